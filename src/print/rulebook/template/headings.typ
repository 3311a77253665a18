#import "design.typ": *

#let summary(node, words, gap) = if node.at("summary", default: ()) != () {
  block(above: gap, sticky: true, par(emph(text(fill: muted, words(node.summary)))))
}

#let set-heading(node, words) = {
  let (rank, size) = (node.rank, node.size * 1pt)
  let (above, below) = spacing.at(rank)
  let body = words(node.runs)
  let shown = if rank in ("chapter", "page") {
    display(size, body, fill: accent.text)
  } else if rank == "section" {
    display(size, body)
  } else {
    in-role("label", bold-label(body, slanted: rank == "minor"), size: size, fill: accent.text)
  }
  if node.needs > 0 {
    need(node.needs, above)
    above = 0pt
  }

  // The heading's own body is its bookmark, which can only be plain text.
  show heading: _ => block(spacing: 0pt, {
    set par(leading: 0.08 * size)
    shown
  })
  block(width: 100%, breakable: false, sticky: true, above: above, below: below, {
    if "running" in node [#metadata(node.running)<running>]
    let title = [#heading(level: node.level, node.words)#label(node.label)]
    if rank == "chapter" {
      set align(center)
      if "banner" in node {
        block(radius: 6pt, clip: true, below: 12pt, picture(node.banner))
      } else { v(8pt) }
      title
      block(above: 6pt, below: 0pt, picture(ornament))
      summary(node, words, 8pt)
    } else if rank == "page" {
      title
      let rule = (if saves-ink { 0.8pt } else { 1pt }) + shades.sun.fill
      block(above: 4pt, below: 0pt, line(length: 100%, stroke: rule))
      summary(node, words, 6pt)
    } else { title }
  })
}
