// Prints nothing. It tells floats.ts how tall each block is in a column of this edition.

#import "design.typ": *
#import "blocks.typ": blocks
#import "boxes.typ": play-box-steps
#import "listings.typ": set-contents
#import "runs.typ": runs

#let (contents, pages, width) = json("manuscript.json")

#show: book-text
// A footnote takes its room elsewhere, and a picture's size is known without reading it.
#show footnote: none
#show image: it => block(width: it.width, height: it.height)

#let height-of(body) = measure(body, width: width * 1pt).height.pt()

#let extent-of(node) = {
  let parts = if node.kind == "playBox" {
    play-box-steps(node, runs.with(blocks: blocks), blocks)
  } else if node.kind in ("pageBreak", "fullPage", "wide", "flush") { () } else { (blocks((node,)),) }
  let around = spacing.at(node.at("rank", default: node.kind), default: none)
  (
    heights: parts.map(height-of),
    spacing: if around != none { (above: around.above.pt(), below: around.below.pt()) },
  )
}

// Typst gives each page a thread, and works out what is inside a block only then.
#let report(label, value) = page(block(context [#metadata(value())#label]))

#report(<column>, () => (
  used: if contents == none { 0 } else { height-of(set-contents(contents)) },
  tall: format.tall,
  line: format.textSize,
  leading: leading.to-absolute().pt(),
  paragraphGap: paragraph-gap.to-absolute().pt(),
))
#for nodes in pages { report(<extents>, () => nodes.map(extent-of)) }
