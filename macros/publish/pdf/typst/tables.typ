// Tables and stat cards. `show-in` draws a node in a setting: see content.typ.

#import "theme.typ": *

#let padding = 0.55
#let table-size = 0.86
// In characters. Anything longer might not fit a page, and so must be free to break.
#let longest-unbroken = 1500

// In em, the width at which no cell would wrap.
#let natural-width(node) = node.columns.map(it => it.most + 2 * padding).sum()

// Every column gets its longest word. The rest goes to those with most to say, until they fit.
#let share-out(columns, room, padding) = {
  let widths = columns.map(it => it.least)
  let spare = room - widths.sum()
  for _ in columns {
    let wanting = range(columns.len()).filter(i => widths.at(i) < columns.at(i).most)
    if spare < 0.01 or wanting == () { break }
    let (need, pot) = (wanting.map(i => columns.at(i).need).sum(), spare)
    for i in wanting {
      let column = columns.at(i)
      let extra = calc.min(pot * column.need / need, column.most - widths.at(i))
      widths.at(i) += extra
      spare -= extra
    }
  }
  widths.map(it => (it + 2 * padding + calc.max(spare, 0) / columns.len()) * 1fr)
}

#let data-table(node, show-in, dense: false) = layout(region => {
  let padding = if dense { 0.36 } else { padding }
  let count = node.columns.len()
  let least = node.columns.map(it => it.least + 2 * padding).sum()
  let wanted = if dense { calc.min(text.size * 0.9, 8.4pt) } else { text.size * table-size }
  let size = calc.min(wanted, region.width / least)
  set text(size, hyphenate: true, costs: (hyphenation: 2000%))
  set par(justify: false, leading: 0.5em, spacing: 0.62em)
  let cells(row) = row
    .cells
    .enumerate()
    .map(((place, cell)) => table.cell(
      breakable: row.length > longest-unbroken,
      {
        if place == 0 and "anchor" in row { anchor(row.anchor) }
        set text(weight: 600) if cell.strong
        show-in(cell, "cell")
      },
    ))
  // An unseen last column ties the last two rows, so that one never stands alone on a page.
  let rows = node.rows.map(row => (..cells(row), table.cell(inset: 0pt)[]))
  if rows.len() > 3 and node.rows.slice(-2).all(it => it.length < longest-unbroken / 3) {
    rows.at(-2).at(-1) = table.cell(inset: 0pt, rowspan: 2, breakable: false)[]
    let _ = rows.at(-1).pop()
  }
  table(
    columns: (..share-out(node.columns, region.width / size - 2 * padding * count, padding), 0pt),
    inset: (x: padding * 1em, y: if dense { 0.33em } else { 0.52em }),
    align: (x, y) => (
      (if x < count and node.columns.at(x).figures and (x > 0 or count < 4) { center } else { left })
        + (if y == 0 { horizon } else { top })
    ),
    fill: (_, y) => if y == 0 {
      if dense { colour.accent-soft } else { colour.accent }
    } else if calc.even(y) { colour.surface },
    stroke: (_, y) => (bottom: if y > 0 { hairline }),
    table.header(..node.head.map(cell => text(
      weight: 600,
      size: 0.94em,
      hyphenate: false,
      fill: if dense { colour.accent } else { colour.on-accent },
      show-in(cell, "cell"),
    )), table.cell(inset: 0pt)[]),
    ..rows.flatten(),
    table.hline(stroke: if dense { hairline } else { 0.8pt + colour.accent }),
  )
})

#let facts(node, show-in) = context grid(
  columns: (
    calc.min(7.4 * text.size, calc.max(..node.pairs.map(it => {
      measure(strong(show-in(it.term, "card"))).width
    }))),
    1fr,
  ),
  column-gutter: 0.9em,
  inset: (y: 0.45em),
  stroke: (_, y) => (top: if y > 0 { hairline }),
  ..node
    .pairs
    .map(pair => (
      text(weight: 600, fill: colour.accent, hyphenate: true, costs: (hyphenation: 2000%), show-in(
        pair.term,
        "card",
      )),
      pair.meanings.map(it => show-in(it, "card")).join(parbreak()),
    ))
    .flatten(),
)

// In facts. So many would make a card too tall to stay whole without leaving a gap before it.
#let crowded = 6
#let is-crowded(card) = card.body.any(it => (
  type(it) == dictionary and it.is == "definitions" and it.pairs.len() >= crowded
))

// The brief facts stand on the left, and the rest beside them.
#let side-by-side(node, show-in) = {
  if node.is != "definitions" { return show-in(node, "card") }
  let brief = node.pairs.filter(it => it.length < 24)
  let left = brief.slice(0, calc.min(brief.len(), calc.ceil(node.pairs.len() * 0.6)))
  let halves = (left, node.pairs.filter(it => it not in left)).filter(it => it != ())
  grid(
    columns: (1fr, 1.9fr).slice(0, halves.len()),
    column-gutter: 1.6em,
    ..halves.map(pairs => facts((pairs: pairs), show-in)),
  )
}

#let card(node, show-in, broad) = {
  block(
    width: 100%,
    fill: colour.accent-soft,
    inset: (x: 0.9em, y: 0.75em),
    below: 0pt,
    sticky: true,
    {
      if "anchor" in node { anchor(node.anchor) }
      display(size: 1.3em, show-in(node.title, "title"))
    },
  )
  block(inset: (x: 0.9em, top: 0.7em, bottom: 0.4em), above: 0pt, {
    if broad { node.body.map(it => side-by-side(it, show-in)).join() } else {
      show-in(node.body, "card")
    }
  })
}

// One grid for each pair, so that the two are as tall as each other and stay on one page.
#let cards(node, show-in) = {
  set text(table-size * 1em, hyphenate: false)
  set par(justify: false, leading: 0.55em, spacing: 0.7em)
  let broad = node.cards.any(is-crowded)
  let across = if broad { 1 } else { calc.min(node.cards.len(), 2) }
  for pair in node.cards.chunks(calc.max(across, 1)) {
    block(breakable: pair.any(it => it.length > longest-unbroken), spacing: 4mm, grid(
      columns: (1fr,) * across,
      column-gutter: 4mm,
      ..pair.map(it => grid.cell(
        stroke: (top: 2pt + colour.accent, rest: 0.6pt + colour.line),
        card(it, show-in, broad),
      )),
    ))
  }
}
