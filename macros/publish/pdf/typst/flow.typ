// Arranges a chapter's blocks with an eye to their neighbours.

#import "theme.typ": *
#import "content.typ": illustration, is-kind, listing, see-page, show-in
#import "tables.typ": longest-unbroken

#let is-one-card(node) = (
  is-kind(node, "listing")
    and is-kind(node.body.first(), "cards")
    and node.body.first().cards.len() == 1
)

#let opens-profile(node, after) = (
  is-kind(node, "figure") and node.width < 1.3 * node.height and is-one-card(after)
)

// A chapter that gives each ship a page.
#let is-fleet(nodes) = nodes.windows(2).filter(pair => opens-profile(..pair)).len() > 1

// A ship's plan stands beside its card, and keeps to one page with the tables that follow.
#let profile(plan, listings) = {
  let aside = listings.slice(0, calc.max(calc.min(listings.len() - 1, 2), 1))
  let below = listings.slice(aside.len())
  let fits = aside.map(it => it.length).sum() < longest-unbroken
  block(breakable: not fits, sticky: below != (), spacing: 17pt, wide(grid(
    columns: (72mm, 1fr),
    column-gutter: gutter,
    show-in(plan, "box"), show-in(aside, "box"),
  )))
  for node in below { wide(show-in(node, "box")) }
}

#let characters(nodes) = nodes.map(it => if type(it) == str { 0 } else {
  it.at("length", default: 0)
}).sum(default: 0)

// A table to roll on is read at a glance, so it stays whole. A tall one floats to the head or the
// foot of a page, if the chapter has enough prose after it to close the gap. These are their places.
#let floats(nodes) = range(nodes.len()).filter(place => {
  let node = nodes.at(place)
  (
    is-kind(node, "listing")
      and node.title.any(it => is-kind(it, "die"))
      and 700 < node.length
      and node.length < 2600
      and characters(nodes.slice(place + 1).filter(it => not is-kind(it, "listing"))) > 1000
  )
})

#let afloat(node, before) = {
  let name = node.anchor
  let title = node.title.filter(it => is-kind(it, "group")).map(it => it.body)
  block(link(label(name), {
    caps(words.table)
    h(0.6em)
    text(weight: 600, show-in(title, "title"))
    see-page(name)
  }))
  // Near the start of a chapter, the head of the page is above the chapter's title.
  place(if characters(before) > 700 { auto } else { bottom }, float: true, clearance: 7mm, {
    set align(left)
    block(width: 100%, anchor(name) + listing(node, show-in, "page", afloat: true))
  })
}

// Large enough to count its cells, and so too tall to stay in line.
#let battle-map(node) = place(auto, float: true, clearance: 7mm, {
  set align(left)
  illustration(node, show-in, "page", large: true)
})

#let flow(nodes) = {
  let floating = floats(nodes)
  let at(place) = if 0 <= place and place < nodes.len() { nodes.at(place) }
  let place = 0
  while place < nodes.len() {
    let (before, node, after) = (at(place - 1), at(place), at(place + 1))
    place += 1
    if place - 1 in floating {
      afloat(node, nodes.slice(0, place - 1))
    } else if doc.kind == "missions" and is-kind(node, "figure") {
      battle-map(node)
    } else if opens-profile(node, after) {
      let first = place
      while is-kind(at(place), "listing") { place += 1 }
      profile(node, nodes.slice(first, place))
      if is-fleet(nodes) { notes(outdent: aside) }
    } else if is-kind(node, "paragraph") and before == none {
      set par(justify: false)
      block(sticky: true, below: 14pt, text(11.5pt, show-in(node, "page")))
    } else {
      // A section's only words before its table or ship go to the next page along with it.
      let introduces = (
        is-kind(before, "heading")
          and is-kind(node, "paragraph")
          and (
            is-kind(after, "listing") and node.length < 200
              or opens-profile(after, at(place + 1))
          )
      )
      // Nor does a chapter's last paragraph go there alone.
      let precedes-last = (
        place == nodes.len() - 1
          and is-kind(after, "paragraph")
          and ("paragraph", "quote", "listing").any(kind => is-kind(node, kind))
          and node.length < if node.is == "listing" { 300 } else { 700 }
      )
      if introduces or precedes-last { block(sticky: true, show-in(node, "page")) } else {
        show-in(node, "page")
      }
    }
  }
}
