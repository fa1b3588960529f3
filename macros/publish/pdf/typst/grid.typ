// The battle grid, and a page of counters that fit its cells.

#import "theme.typ": *

#let cell = 15mm
#let (across, down) = (18, 12)
#let paints = (rgb(doc.site_accent), colour.bad, colour.good, colour.warn)

#let counter(number, paint) = box(width: cell, height: cell, {
  let corners = ((50%, 5%), (88%, 92%), (50%, 78%), (12%, 92%))
  place(polygon(fill: paint, ..corners))
  place(center, dy: 46%, display(size: 11pt, fill: colour.on-accent, str(number)))
})

#show: common
#set page(flipped: true, margin: (left: 15mm, right: 12mm, top: 7mm, bottom: 10mm), footer: imprint)

#masthead(heading(doc.captions.grid))
#place(bottom, {
  let number(n) = text(7pt, fill: colour.muted, str(n + 1))
  for x in range(across) {
    place(dx: x * cell, dy: -3mm, box(width: cell, align(center, number(x))))
  }
  for y in range(down) {
    place(dx: -6mm, dy: y * cell, box(width: 4.5mm, height: cell, align(
      right + horizon,
      number(y),
    )))
  }
  box(stroke: 1pt + colour.accent, grid(
    columns: (cell,) * across,
    rows: (cell,) * down,
    stroke: 0.4pt + colour.line-strong,
    align: center + horizon,
    ..(circle(radius: 0.3mm, fill: colour.line),) * across * down,
  ))
})

#pagebreak()
#masthead(heading(doc.captions.counters))
#doc.captions.counters_note

#for (team, paint) in doc.teams.zip(paints) {
  block(above: 9mm, below: 3mm, display(size: 12pt, fill: paint, team))
  grid(
    columns: (cell,) * across,
    stroke: (paint: colour.line-strong, thickness: 0.4pt, dash: "dashed"),
    ..range(across).map(n => counter(n + 1, paint)),
  )
}
