// What comes before the first chapter.

#import "theme.typ": *
#import "columns.typ": balanced, column-width
#import "content.typ": beside, is-kind, mark

#let cover = page(margin: 0pt, header: none, footer: none, fill: colour.night, {
  set text(fill: colour.on-night, hyphenate: false)
  place(drawing(doc.cover, width: 100%, height: 100%, alt: words.at(doc.game + "_picture")))
  place(dx: 20mm, dy: 22mm, block(width: 172mm, {
    caps(size: if doc.kind == "rulebook" { 12pt } else { 26pt }, fill: colour.glow, words.at(doc.kind))
    set par(leading: 0.32em, justify: false)
    block(above: 9mm, below: 10mm, display(size: 60pt, game-title))
    set par(leading: 0.6em)
    let subject = if doc.kind == "rulebook" { doc.game } else { doc.kind }
    block(width: 105mm, text(15pt, fill: colour.on-night-muted, words.at(subject + "_tagline")))
  }))
  place(bottom, dx: 20mm, dy: -15mm, block(width: 170mm, {
    display(size: 16pt)[Greywing]
    h(1fr)
    caps(size: 9.5pt, fill: colour.on-night, if doc.packs == "" { words.edition } else {
      words.own_edition
    })
  }))
})

#let credits = page(header: none, footer: none, {
  set par(justify: false)
  v(1fr)
  display(size: 22pt, game-title)
  block(above: 10pt, below: 26pt, caps(size: 9pt, words.edition))
  set text(9pt)
  let entry(title, body) = block(spacing: 15pt, beside(
    text(weight: 600, fill: colour.accent, title),
    body,
  ))
  entry(words.the_game, words.at(doc.game + "_credit"))
  entry(words.this_edition, words.about_edition)
  if doc.packs != "" { entry(words.packs, doc.packs) }
  entry(words.marks, words.no_mark)
  for it in doc.marks { block(spacing: 10pt, beside(mark(it), it.meaning)) }
  entry(words.the_site, if doc.site == none { words.about_site } else {
    grid(
      columns: (1fr, auto),
      column-gutter: 8mm,
      par(words.about_site)
        + link(doc.site.url, text(weight: 600, fill: colour.accent, doc.site.shown)),
      qr-code(24mm),
    )
  })
  entry(words.typefaces, words.about_typefaces)
})

#let contents-entry(chapter) = block(breakable: false, below: 9pt, {
  let line(name, title, style) = link(label(name), grid(
    columns: (7.5mm, 1fr, auto),
    align: (left, left, right + bottom),
    ..style(title, page-of(name)),
  ))
  set block(spacing: 5.2pt)
  line(chapter.address, chapter.heading.title, (title, page) => (
    display(fill: colour.accent, chapter.number),
    display(title),
    display(page),
  ))
  set text(8.4pt, fill: colour.muted)
  for node in chapter.body.filter(it => is-kind(it, "heading") and it.level == 2) {
    line(node.anchor, node.title, (title, page) => (
      [],
      [#title #box(width: 1fr, text(fill: colour.line-strong, repeat(gap: 2pt)[.]))],
      [~#page],
    ))
  }
})

#let contents = page(header: none, margin: (left: 19mm, top: 20mm), context {
  set par(justify: false, leading: 0.45em)
  set text(hyphenate: false)
  show heading: it => block(below: 9mm, display(size: 28pt, it.body))
  heading(words.contents)
  let index = (address: "index", heading: (title: words.index), number: "", part: "", body: ())
  let chapters = doc.chapters + if doc.index != () { (index,) }
  let entries = chapters
    .enumerate()
    .map(((place, chapter)) => block(
      breakable: false,
      width: 100%,
      inset: (bottom: 12pt),
      spacing: 0pt,
      {
        if place > 0 and chapter.part != "" and chapter.part != chapters.at(place - 1).part {
          block(
            width: 100%,
            inset: (y: 4pt),
            below: 7pt,
            stroke: (bottom: 0.8pt + colour.accent),
            caps(size: 8pt, chapter.part),
          )
        }
        contents-entry(chapter)
      },
    ))
  let height(across) = entries.map(it => measure(it, width: column-width(across)).height).sum()
  balanced(entries, across: if height(2) < 2 * 205mm { 2 } else { 3 }, height: 232mm)
})
