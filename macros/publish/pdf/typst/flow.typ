// Arranges a chapter's blocks with an eye to their neighbours.

#import "theme.typ": *
#import "content.typ": is-kind, show-in
#import "tables.typ": longest-unbroken

#let is-one-card(node) = (
  is-kind(node, "listing")
    and is-kind(node.body.first(), "cards")
    and node.body.first().cards.len() == 1
)

// A ship's plan stands beside its card, and keeps to one page with the tables that follow.
#let profile(plan, listings) = {
  let aside = listings.slice(0, calc.max(calc.min(listings.len() - 1, 2), 1))
  let below = listings.slice(aside.len())
  let fits = aside.map(it => it.length).sum() < longest-unbroken
  block(breakable: not fits, sticky: below != (), spacing: 17pt, wide(grid(
    columns: (70mm, 1fr),
    column-gutter: gutter,
    show-in(plan, "box"), show-in(aside, "box"),
  )))
  for node in below { wide(show-in(node, "box")) }
}

#let flow(nodes) = {
  let at(place) = if 0 <= place and place < nodes.len() { nodes.at(place) }
  let place = 0
  while place < nodes.len() {
    let (before, node, after) = (at(place - 1), at(place), at(place + 1))
    place += 1
    if is-kind(node, "figure") and node.width < 1.3 * node.height and is-one-card(after) {
      let first = place
      while is-kind(at(place), "listing") { place += 1 }
      profile(node, nodes.slice(first, place))
    } else if is-kind(node, "paragraph") and before == none {
      set par(justify: false)
      block(sticky: true, below: 14pt, text(11.5pt, show-in(node, "page")))
    } else {
      // A section's only words before its table or picture go to the next page along with it.
      let introduces = (
        is-kind(before, "heading")
          and is-kind(node, "paragraph")
          and (is-kind(after, "listing") or is-kind(after, "figure"))
      )
      // Nor does a chapter's last paragraph go there alone.
      let precedes-last = (
        place == nodes.len() - 1
          and is-kind(after, "paragraph")
          and (is-kind(node, "paragraph") or is-kind(node, "listing") and node.length < 300)
      )
      if introduces or precedes-last { block(sticky: true, show-in(node, "page")) } else {
        show-in(node, "page")
      }
    }
  }
}
