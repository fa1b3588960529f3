// What comes before the first chapter.

#import "theme.typ": *
#import "content.typ": beside, is-kind, mark

#let cover = page(margin: 0pt, header: none, footer: none, fill: colour.night, {
  set text(fill: colour.on-night, hyphenate: false)
  place(drawing(doc.cover, width: 100%, height: 100%, alt: words.at(doc.game + "_picture")))
  place(dx: 20mm, dy: 22mm, block(width: 172mm, {
    caps(size: 12pt, fill: colour.glow, words.rulebook)
    set par(leading: 0.32em, justify: false)
    block(above: 9mm, below: 10mm, display(size: 60pt, game-title))
    set par(leading: 0.6em)
    block(width: 105mm, text(15pt, fill: colour.on-night-muted, words.at(doc.game + "_tagline")))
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
  entry(words.the_site, words.about_site)
  entry(words.typefaces, words.about_typefaces)
})

#let contents-entry(number, chapter) = block(breakable: false, below: 9pt, {
  let line(name, title, style) = link(label(name), grid(
    columns: (7.5mm, 1fr, auto),
    align: (left, left, right + bottom),
    ..style(title, page-of(name)),
  ))
  set block(spacing: 5.2pt)
  line(chapter.address, chapter.heading.title, (title, page) => (
    display(fill: colour.accent, number),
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

#let contents = page(header: none, margin: (left: 20mm, top: 20mm), context {
  set par(justify: false, leading: 0.45em)
  set text(hyphenate: false)
  show heading: it => block(below: 9mm, display(size: 28pt, it.body))
  heading(words.contents)
  let entries = doc
    .chapters
    .enumerate()
    .map(((place, chapter)) => block(
      breakable: false,
      width: 81mm,
      inset: (bottom: 12pt),
      spacing: 0pt,
      {
        if chapter.part != "" and chapter.part != doc.chapters.at(place - 1).part {
          block(
            width: 100%,
            inset: (y: 4pt),
            below: 7pt,
            stroke: (bottom: 0.8pt + colour.accent),
            caps(size: 8pt, chapter.part),
          )
        }
        contents-entry(if place > 0 { str(place) }, chapter)
      },
    ))
  // Typst does not balance columns: break at the chapter that leaves them most even.
  let heights = entries.map(it => measure(it).height)
  let taller(cut) = calc.max(heights.slice(0, cut).sum(), heights.slice(cut).sum())
  let cut = range(1, entries.len()).sorted(key: taller).first()
  columns(2, gutter: 10mm, {
    entries.slice(0, cut).join()
    if taller(cut) < 235mm { colbreak() }
    entries.slice(cut).join()
  })
})
