// The index: the defining page in bold, then the pages of the chapters that refer to it.

#import "theme.typ": *
#import "columns.typ": balanced

#let most-pages = 6

#let headword(word, last-page) = {
  let defined = locate(label(word.defined))
  let others = word
    .cited
    .map(place => query(citation(place)))
    .flatten()
    .map(it => it.location())
    .filter(it => it.page() != defined.page() and it.page() <= last-page)
    .sorted(key: it => it.page())
    .dedup(key: it => it.page())
  let pages = (
    link(defined, text(weight: 600, fill: colour.accent, str(defined.page()))),
    ..others.slice(0, calc.min(others.len(), most-pages)).map(it => link(it, str(it.page()))),
  )
  par(hanging-indent: 1em, {
    word.name
    if word.sense != "" { text(fill: colour.muted)[ (#word.sense)] }
    [,~]
    pages.join[, ]
  })
}

#let index(footer: none) = page(header: none, footer: footer, margin: (left: 19mm), context {
  set par(justify: false, leading: 0.42em, spacing: 0.56em)
  set text(hyphenate: false)
  show heading: it => block(below: 5mm, display(size: 28pt, it.body))
  [#heading(words.index)#label("index")]
  block(below: 7mm, text(9pt, fill: colour.muted, words.index_note))
  let appendix = doc.chapters.find(it => it.appendix)
  let last-page = locate(label(appendix.address)).page() - 1
  set text(9pt)
  let entries = doc
    .index
    .enumerate()
    .map(((place, word)) => block(spacing: 0pt, inset: (bottom: 0.62em), {
      if place == 0 or word.letter != doc.index.at(place - 1).letter {
        block(inset: (top: 7pt), below: 6pt, display(size: 12pt, fill: colour.accent, word.letter))
      }
      headword(word, last-page)
    }))
  balanced(entries, across: 3, height: 228mm)
})
