// Draws a blank sheet as sheets.py describes it.

#import "theme.typ": *

#let gap = 4mm
#let pencil = 0.4pt + colour.line-strong
#let frame = 0.8pt + colour.accent

// Shrinks a caption that would not fit on its line.
#let fitted(body) = layout(region => {
  let width = measure(body).width
  if width <= region.width { body } else {
    scale(region.width / width * 100%, reflow: true, box(width: width, body))
  }
})

#let framed(title, body, note: none) = block(
  width: 100%,
  height: 100%,
  stroke: frame,
  radius: 1.6mm,
  clip: true,
  grid(
    columns: 1fr,
    rows: (6.5mm, 1fr),
    grid.cell(fill: colour.accent-soft, inset: (x: 2.5mm), align: horizon, {
      display(size: 10.5pt, fill: colour.accent, title)
      h(1fr)
      text(7pt, fill: colour.muted, note)
    }),
    body,
  ),
)

#let pip(body) = circle(radius: 3.1mm, inset: 0pt, stroke: 0.7pt + colour.text, {
  align(center + horizon, text(7pt, fill: colour.muted, [#body]))
})

#let blank-table(part) = {
  let choices = part.at("choices", default: ())
  let heads = part.columns.map(it => it.first()) + choices
  let tick = circle(radius: 1.5mm, stroke: 0.6pt + colour.text)
  grid(
    columns: part.columns.map(it => it.last() * 1fr) + (1fr,) * choices.len(),
    rows: (5mm,) + (1fr,) * part.rows,
    inset: (x, _) => (x: if x < part.columns.len() { 2mm } else { 0.5mm }),
    align: (x, _) => (
      horizon + if x >= part.columns.len() or type(heads.at(x)) == int { center } else { left }
    ),
    stroke: (x, y) => (
      top: if y > 0 { pencil },
      left: if x > 0 and x <= part.columns.len() { pencil },
    ),
    ..heads.map(it => fitted(text(7.5pt, weight: 600, fill: colour.muted, [#it]))),
    ..range(part.rows)
      .map(row => (
        fitted([#part.names.at(row, default: none)]),
        ([],) * (part.columns.len() - 1),
        (tick,) * choices.len(),
      ))
      .flatten(),
  )
}

#let squares(part) = layout(region => {
  let side = 5mm
  let faint = (stroke: hairline)
  for x in range(1, calc.ceil(region.width / side)) {
    place(dx: x * side, line(angle: 90deg, length: region.height, ..faint))
  }
  for y in range(1, calc.ceil(region.height / side)) {
    place(dy: y * side, line(length: region.width, ..faint))
  }
  let edges = (
    bow: (top + center, 0deg),
    stern: (bottom + center, 0deg),
    port: (left + horizon, -90deg),
    starboard: (right + horizon, 90deg),
  )
  block(width: region.width, height: region.height, for (side, name) in part.at(
    "sides",
    default: (:),
  ) {
    let (edge, angle) = edges.at(side)
    place(edge, rotate(angle, reflow: true, pad(1.6mm, caps(name))))
  })
})

#let draw(part) = {
  let bands(list) = grid(
    columns: 1fr,
    rows: list.map(it => if it.share == 0 { auto } else { it.share * 1fr }),
    gutter: gap,
    ..list.map(band => grid(
      columns: band.parts.map(it => it.width * 1fr),
      rows: if band.share == 0 { auto } else { 100% },
      gutter: gap,
      ..band.parts.map(draw),
    )),
  )
  let kind = part.is
  if kind == "page" { bands(part.bands) } else if kind == "card" {
    framed(part.title, pad(3.5mm, bands(part.bands)))
  } else if kind == "stack" {
    grid(
      columns: 1fr,
      rows: part.parts.map(it => if "rows" in it {
        (it.rows + if it.is == "table" { 1.8 } else { 1 }) * 1fr
      } else { auto }),
      gutter: gap,
      ..part.parts.map(draw),
    )
  } else if kind == "fields" {
    grid(
      columns: part.fields.map(it => it.last() * 1fr),
      rows: 9mm,
      gutter: gap,
      align: bottom,
      inset: (bottom: 1.2mm),
      stroke: (bottom: frame),
      ..part.fields.map(it => caps(it.first())),
    )
  } else if kind == "counter" {
    block(width: 100%, height: 16mm, stroke: frame, radius: 1.6mm, inset: 1.8mm, align(
      center,
      fitted(caps(part.title)),
    ))
  } else if kind == "track" {
    block(width: 100%, fill: colour.surface, radius: 1.6mm, inset: 2mm, align(center, {
      block(below: 1.8mm, fitted(caps(part.title)))
      block(height: 6.2mm, fitted(stack(dir: ltr, spacing: 2mm, ..part.pips.map(pip))))
    }))
  } else if kind == "lines" {
    framed(part.title, grid(columns: 1fr, rows: (1fr,) * part.rows, stroke: (_, y) => (
        top: if y > 0 { pencil },
      ), ..([],) * part.rows))
  } else if kind == "table" {
    framed(part.title, blank-table(part), note: part.at("note", default: none))
  } else if kind == "squares" { framed(part.title, squares(part)) } else {
    panic("No layout for a part of kind " + kind)
  }
}

#show: common
#set text(9.5pt, hyphenate: false)
#set page(margin: (x: 12mm, top: 12mm, bottom: 15mm), footer: imprint)

#grid(
  columns: 1fr,
  rows: (auto, 1fr),
  gutter: 3mm,
  masthead(heading(doc.heading), note: doc.note),
  draw((is: "page", bands: doc.bands)),
)
