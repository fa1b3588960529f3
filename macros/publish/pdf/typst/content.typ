// Draws the nodes that convert.py makes.
//
// The setting says where a node stands: "page", or within a "box", a table's "cell", a "card",
// a "title" or a "panel" of the screen.

#import "theme.typ": *
#import "tables.typ": cards, data-table, facts, longest-unbroken, natural-width, table-size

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

#let see-page(name) = text(0.82em, weight: 400, fill: colour.muted)[~(#words.page~#page-of(name))]

#let section(node) = {
  let size = (15pt, 11.5pt, 10pt).at(node.level - 2)
  show heading: it => {
    set par(justify: false)
    let title = display(size: size, fill: if node.level > 2 { colour.accent } else { colour.text }, it.body)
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
    breakable: node.length > longest-unbroken,
    spacing: 14pt,
    if setting == "page" { beside(pad(top: 10pt, side), body) } else { side + body },
  )
}

#let listing(node, show-in, setting) = {
  let title = display(show-in(node.title, "title"))
  if setting == "panel" { return show-in(node.body, setting) }
  let inner = node.body.first()
  let table = if inner.is == "group" { inner.body.first() }
  let narrow = if table == none { inner.cards.len() == 1 } else {
    natural-width(table) * table-size * 10pt < measure-of-text * 1.03
  }
  let short = table != none and table.rows.len() <= 12 and node.length < 750
  let whole = {
    block(sticky: true, below: 7pt, text(10.5pt, title))
    show-in(node.body, "box")
  }
  // A long table does not begin with a row or two at the foot of a page.
  let long = table != none and not short
  if long { need-room(48mm, above: 16pt) }
  block(breakable: not short, above: if long { 0pt } else { 16pt }, below: 16pt, width: 100%, {
    if narrow or setting != "page" { whole } else { wide(whole) }
  })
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
      pair.meanings.map(it => show-in(it, "box")).join(parbreak()) + if link != none { see-page(link.to) },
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

#let illustration(node, show-in, setting) = {
  let scale = calc.min(measure-of-text / node.width, 92mm / node.height, 0.215mm)
  let picture = layout(region => align(center, {
    drawing(node.svg, width: calc.min(node.width * scale, region.width), alt: node.alt)
  }))
  let caption = text(8.2pt, fill: colour.muted, style: "italic", show-in(node.caption, "cell"))
  block(breakable: false, spacing: 15pt, width: 100%, {
    if setting == "page" { beside(caption, picture, align: horizon) } else { align(center, picture + par(justify: false, caption)) }
  })
}

#let readings(node, show-in) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.7em,
  row-gutter: 0.9em,
  ..node.items.zip(node.chosen).map(((item, chosen)) => (
    circle(radius: 0.36em, stroke: 0.7pt + colour.accent, fill: if chosen { colour.accent }),
    show-in(item, "box"),
  )).flatten(),
)

#let show-in(node, setting) = {
  if type(node) == str { return node }
  if type(node) == array { return node.map(it => show-in(it, setting)).join() }
  let kind = node.is
  if kind == "heading" { return section(node) }
  let inner = if setting == "page" { "box" } else { setting }
  let body() = show-in(node.body, setting)
  let items() = node.items.map(it => [#show-in(it, inner)])

  if "anchor" in node { anchor(node.anchor) }
  if kind == "group" { body() }
  else if kind == "paragraph" { parbreak() + body() + parbreak() }
  else if kind == "die" {
    if setting == "title" { h(0.6em, weak: true) }
    box(text(weight: 600, fill: colour.accent, body()))
  }
  else if kind == "link" {
    link(label(node.to), {
      text(fill: colour.accent, body())
      if setting in ("page", "box") { see-page(node.to) }
    })
  }
  else if kind == "term" { link(label(node.to), text(weight: 600, body())) }
  else if kind == "strong" { strong(body()) }
  else if kind == "emphasis" { emph(body()) }
  else if kind == "break" { linebreak() }
  else if kind == "mark" { mark(node, tied: setting in ("page", "box")) }
  else if kind == "note" {
    let style = if setting == "card" { "italic" } else { "normal" }
    block(above: 0.55em, text(0.95em, weight: 400, style: style, fill: colour.muted, body()))
  }
  else if kind in ("kicker", "chip") { caps(body()) }
  else if kind == "twin" { linebreak() + text(0.85em, weight: 400, style: "italic", fill: colour.muted, body()) }
  else if kind == "items" {
    if setting in ("cell", "title") { items().join(parbreak()) }
    else {
      // A name stays on one line with its die.
      let whole(item) = type(item.body) == array and item.body.any(it => is-kind(it, "die")) and item.body.len() == 2 and type(item.body.first()) == str and item.body.first().clusters().len() < 20
      node.items.map(it => if whole(it) { box(show-in(it, inner)) } else { show-in(it, inner) }).join(text(fill: colour.line-strong)[~· ])
    }
  }
  else if kind == "bullets" { if true in node.chosen { readings(node, show-in) } else { list(tight: false, spacing: if setting == "panel" { 0.6em } else { 0.85em }, ..items()) } }
  else if kind == "steps" { enum(start: node.start, tight: false, spacing: if setting == "panel" { 0.6em } else { 0.85em }, ..items()) }
  else if kind == "definitions" { definitions(node, show-in, setting) }
  else if kind == "table" { data-table(node, show-in, dense: setting == "panel") }
  else if kind == "cards" { cards(node, show-in) }
  else if kind == "listing" { listing(node, show-in, setting) }
  else if kind == "tiles" { tiles(node, show-in) }
  else if kind == "figure" { illustration(node, show-in, setting) }
  else if kind == "quote" { pad(left: 1.5em, emph(show-in(node.body, inner))) }
  else if kind == "example" {
    inset-box(node, show-in, setting, fill: colour.surface, stroke: (left: 2pt + colour.accent))
  }
  else if kind == "house-rule" { inset-box(node, show-in, setting, stroke: 0.7pt + colour.accent) }
  else if kind in ("advice", "panel") { inset-box(node, show-in, setting, fill: colour.accent-soft) }
  else { panic("No layout for a node of kind " + kind) }
}
