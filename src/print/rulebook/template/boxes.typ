// Notes, aid cards, examples and widgets.

#import "design.typ": *
#import "runs.typ": anchor

#let box-size = text-size * 0.94

#let note-head(over, title, fill) = if over != none or title != none {
  block(sticky: true, below: 5pt, {
    if over != none { block(below: 2.5pt, sticky: title != none, par(kicker(over, fill: fill))) }
    set par(leading: 1pt)
    if title != none { block(above: 0pt, par(display(13pt, title))) }
  })
}

#let set-note(node, words, blocks) = {
  let shade = shades.at(node.shades)
  set text(size: box-size)
  block(
    width: 100%,
    ..spacing.note,
    inset: (left: 11pt, right: 9pt, y: 8pt),
    fill: if not saves-ink { shade.tint },
    stroke: (left: 2pt + shade.fill, rest: if saves-ink { hairline }),
    breakable: node.keeping == "free",
    {
      note-head(words(node.kicker), words(node.title), shade.text)
      blocks(node.blocks)
    },
  )
}

// The kicker shares the title's line where it can.
#let card-head(title, over, fill) = par(leading: 3pt, {
  display(13pt, title, fill: fill)
  if over != none { text(size: 1pt, " ") + h(1fr) + box(inset: (left: 6pt), kicker(over, fill: fill)) }
})

#let set-aid-card(node, words, blocks) = {
  let shade = shades.at(node.shades)
  let (band, lettering) = if saves-ink { (none, ink) } else { (shade.fill, shade.on) }
  let card = breakable => block(
    width: 100%,
    radius: 7pt,
    fill: raised,
    stroke: 0.9pt + shade.fill,
    breakable: breakable,
    {
      block(
        width: 100%,
        below: 0pt,
        sticky: true,
        radius: (top: 7pt),
        inset: (x: 9pt, top: 5pt, bottom: 4pt),
        fill: band,
        stroke: if saves-ink { (bottom: hairline) },
        card-head(words(node.title), words(node.kicker), lettering),
      )
      show: in-role.with("label", size: node.size * 1pt)
      block(width: 100%, above: 0pt, inset: (x: 9pt, y: 7pt), {
        blocks(node.blocks)
        if node.notice != () { par(text(size: 6.5pt, fill: muted, words(node.notice))) }
      })
    },
  )
  block(..spacing.aidCard, kept(node.keeping, card))
}

#let qr-code(given) = align(center, {
  block(below: 0.5pt, link(given.url, picture(given)))
  block(above: 0pt, bold-label(words.play, size: 6.5pt, fill: muted))
})

#let play-box-head(node, words, blocks) = {
  let told = {
    anchor(node.label)
    // The word "Example" shares the title's line, since these boxes are tall enough already.
    let over = if node.kicker != "" { kicker(node.kicker, fill: shades.sun.text) + h(5pt) }
    let title = if node.title != () { display(13pt, words(node.title)) }
    if over != none or title != none { block(below: 4pt, par(leading: 1pt, over + title)) }
    blocks(node.story)
  }
  block(width: 100%, sticky: node.steps.first().blocks != (), below: 5pt, if "qr" in node {
    grid(columns: (1fr, auto), gutter: 8pt, told, qr-code(node.qr))
  } else { told })
}

#let step-frame(first, last) = {
  let seam = (thickness: 0.5pt, paint: rgb(palette.rule), dash: "dotted")
  if saves-ink {
    let stroke = (top: if first { 1.2pt } else { seam }, bottom: if last { 0.6pt })
    return (inset: (y: 8pt), stroke: stroke)
  }
  let corner(rounded) = if rounded { 5pt } else { 0pt }
  (
    inset: (x: 9pt, y: 6pt),
    fill: raised,
    radius: (top: corner(first), bottom: corner(last)),
    stroke: hairline,
  )
}

// Each step is a block of its own, drawn to join the next, so that a page can end only between two.
#let play-box-steps(node, words, blocks) = {
  node.steps.enumerate().map(((at, step)) => {
    let (first, last) = (at == 0, at == node.steps.len() - 1)
    let piece = breakable => block(width: 100%, breakable: breakable, ..step-frame(first, last), {
      set text(size: box-size)
      if first { play-box-head(node, words, blocks) }
      blocks(step.blocks)
    })
    block(above: 0pt, below: if last { spacing.playBox.below } else { 0pt }, kept(step.keeping, piece))
  })
}

#let set-play-box(node, words, blocks) = {
  need(node.needs, spacing.playBox.above)
  play-box-steps(node, words, blocks).join()
}
