// The game master's screen: its panels in the largest type that fits one page.

#import "theme.typ": *
#import "content.typ": is-kind, show-in

#let across = 4
#let gap = 3.2mm

#let panel(node, size) = {
  set text(size)
  set par(justify: false, leading: 0.48em, spacing: 0.7em)
  let listing = node.body.find(it => is-kind(it, "listing"))
  let title = if node.title == () and listing != none { listing.title } else { node.title }
  block(width: 100%, stroke: (bottom: 1pt + colour.accent), inset: (bottom: 0.4em), below: 0pt, sticky: true, {
    display(size: 1.25em, fill: colour.accent, show-in(title, "title"))
  })
  block(above: 0pt, inset: (top: if listing == none { 0.6em } else { 0pt }), show-in(node.body, "panel"))
}

// Each panel goes to the first column with room for it. None, if one is left over.
#let packed(panels, size, width, height) = {
  let (stacks, used) = (((),) * across, (-gap,) * across)
  for node in panels {
    let drawn = block(width: width, panel(node, size))
    let tall = measure(drawn).height + gap
    let place = used.position(it => it + tall <= height)
    if place == none { return none }
    stacks.at(place).push(drawn)
    used.at(place) += tall
  }
  stacks.zip(used).map(((stack, used)) => std.stack(
    spacing: gap + calc.min((height - used) / calc.max(stack.len() - 1, 1), 4mm),
    ..stack,
  ))
}

#let screen-page(chapter, title, footer: imprint) = page(
  flipped: true,
  margin: (x: 10mm, top: 19mm, bottom: 12mm),
  header: none,
  footer: footer,
  context {
    place(dy: -9mm, masthead(title))
    let panels = chapter.body.filter(it => is-kind(it, "screen")).map(it => it.panels).flatten()
    let width = (277mm - (across - 1) * 4mm) / across
    let (fits, low, high) = (none, 5pt, 9.6pt)
    for _ in range(5) {
      let size = (low + high) / 2
      let stacks = packed(panels, size, width, 179mm)
      if stacks == none { high = size } else { (fits, low) = (stacks, size) }
    }
    // A pack can add more than any page holds.
    if fits == none {
      columns(across, gutter: 4mm, panels.map(it => block(panel(it, 7pt))).join())
    } else { grid(columns: (width,) * across, column-gutter: 4mm, ..fits) }
    show-in(chapter.body.filter(it => not is-kind(it, "screen")), "box")
  },
)
