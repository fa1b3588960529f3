// The game master's screen: its panels in the largest type that fits one page.

#import "theme.typ": *
#import "content.typ": is-kind, show-in

#let gap = 3.2mm

#let panel(node, size) = {
  set text(size)
  set par(justify: false, leading: 0.48em, spacing: 0.7em)
  let listing = node.body.find(it => is-kind(it, "listing"))
  let title = if node.title == () and listing != none { listing.title } else { node.title }
  block(
    width: 100%,
    stroke: (bottom: 1pt + colour.accent),
    inset: (bottom: 0.4em),
    below: 0pt,
    sticky: true,
    {
      display(size: 1.25em, fill: colour.accent, show-in(title, "title"))
    },
  )
  block(above: 0pt, inset: (top: if listing == none { 0.6em } else { 0pt }), show-in(
    node.body,
    "panel",
  ))
}

// Each panel goes to the first column with room for it. None, if one is left over.
#let first-fit(heights, across, limit) = {
  let (columns, used) = (((),) * across, (-gap,) * across)
  for (number, height) in heights.enumerate() {
    let column = used.position(it => it + gap + height <= limit)
    if column == none { return none }
    columns.at(column).push(number)
    used.at(column) += gap + height
  }
  columns.zip(used)
}

// The columns, as even as they can be.
#let packed(panels, size, across, width, height) = {
  let drawn = panels.map(it => block(width: width, panel(it, size)))
  let heights = drawn.map(it => measure(it).height)
  let fit = range(50, 101)
    .map(share => first-fit(heights, across, height * share / 100))
    .find(it => it != none)
  if fit == none { return none }
  fit.map(((numbers, used)) => stack(
    spacing: gap + calc.min((height - used) / calc.max(numbers.len() - 1, 1), 4mm),
    ..numbers.map(it => drawn.at(it)),
  ))
}

#let fitted(panels, across: 3, width: 277mm, height: 178mm, gutter: 4mm, sizes: none) = context {
  let width = (width - (across - 1) * gutter) / across
  let (low, high) = sizes
  let fits = packed(panels, high, across, width, height)
  for _ in range(if fits == none { 4 } else { 0 }) {
    let size = (low + high) / 2
    let stacks = packed(panels, size, across, width, height)
    if stacks == none { high = size } else { (fits, low) = (stacks, size) }
  }
  // A pack can add more than any page holds.
  if fits == none {
    columns(across, gutter: gutter, panels.map(it => block(panel(it, 7pt))).join())
  } else { grid(columns: (width,) * across, column-gutter: gutter, ..fits) }
}

#let screen-page(chapter, title, footer: imprint) = page(
  flipped: true,
  margin: (x: 10mm, top: 20mm, bottom: 12mm),
  header: none,
  footer: footer,
  {
    place(dy: -10mm, masthead(title))
    let panels = chapter.body.filter(it => is-kind(it, "screen")).map(it => it.panels).flatten()
    fitted(panels, sizes: (5.4pt, 9pt))
    show-in(chapter.body.filter(it => not is-kind(it, "screen")), "box")
  },
)
