// Cards to cut out. They share their edges, so that one cut parts two of them.

#import "theme.typ": *
#import "content.typ": show-in

#let sheet = (width: 189mm, height: 264mm)
#let margin = 3.2mm
#let sizes = (9pt, 8.2pt, 7.5pt, 6.8pt, 6pt)

#let face(card, size, width) = block(width: width, {
  set text(size, hyphenate: false)
  set par(justify: false, leading: 0.48em, spacing: 0.7em)
  block(
    width: 100%,
    fill: colour.accent-soft,
    stroke: (top: 2pt + colour.accent),
    inset: 0.6em,
    below: 0.7em,
    display(size: 1.25em, show-in(card.title, "title")),
  )
  show-in(card.body, "card")
})

#let cut-out(card, width, height) = context {
  let (width, room) = (width - 2 * margin, height - 2 * margin - 4mm)
  let size = sizes.find(it => measure(face(card, it, width)).height <= room)
  // A pack can say more than the smallest type holds.
  if size == none {
    scale(x: auto, y: room, reflow: true, face(card, sizes.last(), width))
  } else { face(card, size, width) }
  place(bottom, text(6.5pt, fill: colour.muted, show-in(card.deck, "title")))
}

#show: common
#set page(
  margin: (x: 10.5mm, top: 18mm, bottom: 15mm),
  header: masthead(display(size: 14pt, words.cards), note: words.cards_note),
  footer: imprint,
)

#for deck in doc.decks {
  let (across, down) = deck.grid
  let (width, height) = (sheet.width / across, sheet.height / down - 0.01mm)
  for cards in deck.cards.chunks(across * down) {
    page(grid(
      columns: (width,) * across,
      rows: height,
      stroke: (paint: colour.line-strong, thickness: 0.4pt, dash: "dashed"),
      ..cards.map(it => block(width: width, height: height, inset: margin, {
        cut-out(it, width, height)
      })),
    ))
  }
}
