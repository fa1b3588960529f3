// Draws the nodes that convert.py makes.
//
// The setting says where a node stands: "page", or within a "box", a table's "cell", a "card",
// a "title" or a "panel" of the screen.

#import "theme.typ": *
#import "tables.typ": cards, data-table, facts, is-crowded, natural-width, table-size

#let mark(node, tied: false) = context {
  let size = calc.min(text.size * 0.72, 6.8pt)
  let homebrew = node.origin == "homebrew"
  if tied { sym.space.nobreak } else { " " }
  box(
    inset: (x: 0.3em),
    outset: (top: 0.16em, bottom: 0.2em),
    radius: 1em,
    fill: if homebrew { colour.warn-soft },
    stroke: (
      thickness: 0.4pt,
      paint: if homebrew { colour.warn } else { colour.line-strong },
      dash: if node.origin == "ruling" { (1.2pt, 1pt) },
    ),
    text(
      font: doc.fonts.text,
      size: size,
      weight: 400,
      style: "normal",
      fill: if homebrew { colour.warn } else { colour.muted },
      node.word,
    ),
  )
}

// Of a fixed width, so that no line moves once the pages are known and the layout always settles.
#let see-page(name) = text(0.82em, weight: 400, fill: colour.muted, {
  sym.space.nobreak
  box(width: 3em, align(right, [(#words.page~#page-of(name))]))
})

#let section(node) = {
  let size = (15pt, 11.5pt, 10pt).at(node.level - 2)
  show heading: it => {
    set par(justify: false)
    let title = display(
      size: size,
      fill: if node.level > 2 { colour.accent } else { colour.text },
      it.body,
    )
    let line = title + node.marks.map(mark).join()
    if node.level > 2 { return block(above: 17pt, below: 8pt, sticky: true, line) }
    block(above: 23pt, below: 10pt, sticky: true, {
      place(horizon, dx: -aside, rect(width: aside - gutter, height: 2.2pt, fill: colour.accent))
      line
    })
  }
  [#heading(level: node.level, node.title)#if "anchor" in node { anchor(node.anchor) }]
}

#let beside(side, body, ..options) = wide(grid(
  columns: (aside - gutter, 1fr),
  column-gutter: gutter,
  ..options,
  {
    set par(justify: false, leading: 0.55em)
    set text(hyphenate: false)
    align(right, side)
  },
  body,
))

#let is-kind(node, kind) = type(node) == dictionary and node.is == kind

#let inset-box(node, show-in, setting, fill: none, stroke: none) = {
  let kicker = node.title.filter(it => is-kind(it, "kicker"))
  let title = display(size: 1.05em, show-in(node.title.filter(it => it not in kicker), "title"))
  let body = block(width: 100%, fill: fill, stroke: stroke, inset: (x: 11pt, y: 10pt), {
    set text(0.92em)
    set par(justify: false, spacing: 0.95em, leading: 0.62em)
    show-in(node.body, "box")
  })
  let side = show-in(kicker, "title") + if kicker != () { linebreak() } + title
  block(
    breakable: node.length > 800,
    spacing: 14pt,
    if setting == "page" { beside(pad(top: 10pt, side), body) } else { side + body },
  )
}

#let listing(node, show-in, setting, afloat: false) = {
  let title = display(show-in(node.title, "title"))
  if setting == "panel" { return show-in(node.body, setting) }
  let inner = node.body.first()
  let table = if inner.is == "group" { inner.body.first() }
  let narrow = if table == none { inner.cards.len() == 1 and not is-crowded(..inner.cards) } else {
    natural-width(table) * table-size * 10pt < measure-of-text * 1.03
  }
  let titled = {
    if node.title != () { block(sticky: true, below: 7pt, text(10.5pt, title)) }
    show-in(node.body, "box")
  }
  let drawn = block(width: 100%, if narrow or setting != "page" { titled } else { wide(titled) })
  if afloat { return drawn }
  if table == none { return block(spacing: 16pt, drawn) }
  context if (
    table.rows.len() <= 10 and measure(drawn, width: measure-of-text).height <= tallest-whole
  ) { block(breakable: false, spacing: 16pt, drawn) } else {
    // A long table does not begin with a row or two at the foot of a page.
    need-room(42mm, above: 16pt)
    block(above: 0pt, below: 16pt, drawn)
  }
}

#let definitions(node, show-in, setting) = {
  if setting != "page" { return facts(node, show-in) }
  // A long list is for looking things up, and is set smaller.
  set text(8.8pt) if node.pairs.len() > 8
  set par(justify: false, leading: 0.6em) if node.pairs.len() > 8
  for pair in node.pairs {
    let link = pair.term.body.find(it => is-kind(it, "link"))
    block(breakable: pair.length > 600, spacing: 1.15em, beside(
      text(weight: 600, show-in(pair.term, "title")),
      pair.meanings.map(it => show-in(it, "box")).join(parbreak())
        + if link != none { see-page(link.to) },
    ))
  }
}

#let tiles(node, show-in) = block(spacing: 12pt, breakable: false, grid(
  columns: (1fr, 1fr),
  column-gutter: 6mm,
  ..node.tiles.map(tile => grid.cell(stroke: (top: hairline), inset: (y: 6pt), breakable: false, {
    set par(justify: false, leading: 0.55em)
    text(weight: 600, show-in(tile.title, "cell"))
    if tile.to != none { h(1fr) + display(fill: colour.accent, page-of(tile.to)) }
    block(above: 0.55em, text(0.88em, fill: colour.muted, show-in(tile.body, "cell")))
  })),
))

#let illustration(node, show-in, setting, large: false) = {
  let tallest = if large { 140mm } else if setting == "page" { 76mm } else { 110mm }
  let unit = if large { 0.26mm } else { 0.215mm }
  let scale = calc.min(measure-of-text / node.width, tallest / node.height, unit)
  let picture = layout(region => align(center, {
    drawing(node.svg, width: calc.min(node.width * scale, region.width), alt: node.alt)
  }))
  let caption = text(8.2pt, fill: colour.muted, style: "italic", show-in(node.caption, "cell"))
  block(breakable: false, spacing: 15pt, width: 100%, {
    if setting == "page" { beside(caption, picture, align: horizon) } else {
      align(center, picture + par(justify: false, caption))
    }
  })
}

#let readings(node, show-in) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.7em,
  row-gutter: 0.9em,
  ..node
    .items
    .zip(node.chosen)
    .map(((item, chosen)) => (
      circle(radius: 0.36em, stroke: 0.7pt + colour.accent, fill: if chosen { colour.accent }),
      show-in(item, "box"),
    ))
    .flatten(),
)

#let within(setting) = if setting == "page" { "box" } else { setting }
#let in-prose(setting) = setting in ("page", "box")

#let marked-list(node, show-in, setting) = {
  if true in node.chosen { return readings(node, show-in) }
  let kind = if node.is == "steps" { enum.with(start: node.start) } else { list }
  let items = node.items.map(it => [#show-in(it, within(setting))])
  kind(tight: false, spacing: if setting == "panel" { 0.6em } else { 0.85em }, ..items)
}

// One to a line in a table, and run together elsewhere. A name stays on the line of its die.
#let items(node, show-in, setting) = {
  let drawn(item) = show-in(item, within(setting))
  if setting in ("cell", "title") { return node.items.map(drawn).join(parbreak()) }
  let has-die(item) = item.body.any(it => is-kind(it, "die"))
  let entries = node.items.map(it => if has-die(it) { box(drawn(it)) } else { drawn(it) })
  entries.join(text(fill: colour.line-strong)[~· ])
}

#let cite-place(node) = [#metadata(none)#citation(node.to)]

#let cross-reference(node, show-in, setting) = link(label(node.to), {
  cite-place(node)
  text(fill: colour.accent, show-in(node.body, setting))
  if in-prose(setting) { see-page(node.to) }
})

#let muted = text.with(weight: 400, fill: colour.muted)

// The kinds that only restyle what they hold.
#let styles = (
  group: (body, _) => body,
  paragraph: (body, _) => parbreak() + body + parbreak(),
  strong: (body, _) => strong(body),
  emphasis: (body, _) => emph(body),
  "break": (_, _) => linebreak(),
  quote: (body, _) => block(
    width: 100%,
    inset: (left: 11pt, y: 4pt),
    stroke: (left: 2pt + colour.accent),
    emph(body),
  ),
  kicker: (body, _) => caps(body),
  chip: (body, _) => h(0.3em) + caps(body),
  twin: (body, _) => linebreak() + muted(0.85em, emph(body)),
  note: (body, setting) => block(above: 0.55em, muted(0.95em, {
    if setting == "card" { emph(body) } else { body }
  })),
  die: (body, setting) => {
    if setting == "title" { h(0.6em, weak: true) }
    box(text(weight: 600, fill: colour.accent, body))
  },
)

#let layouts = (
  link: cross-reference,
  term: (node, show-in, setting) => link(label(node.to), {
    cite-place(node)
    strong(show-in(node.body, setting))
  }),
  mark: (node, _, setting) => mark(node, tied: in-prose(setting)),
  items: items,
  bullets: marked-list,
  steps: marked-list,
  definitions: definitions,
  table: (node, show-in, setting) => data-table(node, show-in, dense: setting in ("panel", "card")),
  cards: (node, show-in, _) => cards(node, show-in),
  listing: listing,
  tiles: (node, show-in, _) => tiles(node, show-in),
  figure: illustration,
  example: inset-box.with(fill: colour.surface, stroke: (left: 2pt + colour.accent)),
  house-rule: inset-box.with(stroke: 0.7pt + colour.accent),
  advice: inset-box.with(fill: colour.accent-soft),
  panel: inset-box.with(fill: colour.accent-soft),
)

#let show-in(node, setting) = {
  if type(node) == str { return node }
  if type(node) == array { return node.map(it => show-in(it, setting)).join() }
  if node.is == "heading" { return section(node) }
  if "anchor" in node { anchor(node.anchor) }
  if node.is == "paragraph" and node.body.len() == 1 and is-kind(node.body.first(), "strong") {
    // A bold line by itself heads what follows.
    block(sticky: true, show-in(node.body, setting))
  } else if node.is in styles {
    styles.at(node.is)([#show-in(node.body, setting)], setting)
  } else {
    layouts.at(node.is)(node, show-in, setting)
  }
}
