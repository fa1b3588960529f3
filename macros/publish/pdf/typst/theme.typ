// The document, and the look that every template shares.

#let doc = json(bytes(sys.inputs.document))
#let words = doc.words
#let colour = doc.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let game-title = words.at(doc.game)

#let hairline = 0.5pt + colour.line
// Prose keeps to a narrow column. Captions and terms hang beside it; tables take both.
#let aside = 38mm
#let gutter = 5mm
#let measure-of-text = 134mm
#let wide(body) = pad(left: -aside, body)

#let display(body, ..style) = text(
  font: (doc.fonts.display, doc.fonts.text),
  weight: 700,
  hyphenate: false,
  ..style,
  body,
)
#let caps(body, fill: colour.accent, size: 0.74em) = text(
  size: size,
  weight: 600,
  tracking: 0.08em,
  fill: fill,
  hyphenate: false,
  upper(body),
)
#let drawing(svg, ..options) = image(bytes(svg), format: "svg", ..options)
#let anchor(name) = [#metadata(none)#label(name)]
// Labels every reference to a place, for the index to find.
#let citation(place) = label("to " + place)
#let page-of(name) = context counter(page).at(label(name)).first()

// Moves on to the next page unless this one has so much room left.
#let need-room(height, above: 0pt) = {
  block(height: height, breakable: false, above: above, below: 0pt)
  v(-height)
}

// A page is left short by no more than what could not be broken at its foot. With a heading and a
// few lines before it, a block of this height still leaves less than a third.
#let tallest-whole = 62mm

// Whatever room is left is ruled for the player's own figures.
#let notes(outdent: 0pt) = block(height: 1fr, width: 100%, spacing: 0pt, layout(room => {
  if room.height < 28mm { return }
  place(dx: -outdent, dy: 8mm, display(size: 11pt, fill: colour.accent, words.notes))
  for row in range(int((room.height - 12mm) / 8mm)) {
    place(dx: -outdent, dy: 20mm + row * 8mm, line(length: 100% + outdent, stroke: hairline))
  }
}))

#let qr-code(width) = link(doc.site.url, drawing(doc.site.code, width: width, alt: doc.site.shown))

#let imprint = text(6.5pt, fill: colour.muted, {
  [Greywing · #game-title]
  if doc.site != none [ · #link(doc.site.url, doc.site.shown)]
  h(1fr)
  words.unofficial
})

#let common(body) = {
  set document(title: doc.title, date: none)
  set page(paper: "a4")
  set text(font: doc.fonts.text, size: 10pt, lang: doc.lang, fill: colour.text)
  set par(leading: 0.68em, spacing: 1.15em)
  set strong(delta: 200)
  set list(marker: text(fill: colour.accent, weight: 600)[•], body-indent: 0.6em)
  set enum(numbering: n => display(fill: colour.accent)[#n.], body-indent: 0.6em)
  body
}

// The top line of a loose sheet.
#let masthead(title, note: none) = {
  show heading: it => display(size: 18pt, it.body)
  grid(
    columns: (auto, 1fr, auto),
    align: (bottom, bottom + center, bottom),
    title,
    text(8pt, fill: colour.muted, note),
    display(size: 12pt, fill: colour.accent, game-title),
  )
}
