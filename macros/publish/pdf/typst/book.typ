#import "theme.typ": *
#import "content.typ": mark
#import "flow.typ": floats, flow, is-fleet
#import "front.typ": contents, cover, credits
#import "index.typ": index
#import "panels.typ": screen-page

#let on-outer-edge(outer, inner) = context {
  if calc.odd(here().page()) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }
}

#let folio = on-outer-edge(
  display(size: 10pt, fill: colour.accent, context counter(page).display()),
  text(7pt, fill: colour.muted)[Greywing · #words.edition],
)

#let running-head = context {
  let now = here().page()
  let chapters = query(heading.where(level: 1))
  let chapter = chapters.filter(it => it.location().page() < now).last()
  let opens(it) = it.location().page() == now and it.location().position().y < 55mm
  if not chapters.any(opens) {
    wide(block(width: 100%, inset: (bottom: 5pt), stroke: (bottom: hairline), on-outer-edge(
      caps(size: 7.5pt, chapter.body),
      caps(size: 7.5pt, fill: colour.muted, game-title),
    )))
  }
}

#let chapter-title(chapter) = {
  [#heading(chapter.heading.title)#label(chapter.address)]
  if "anchor" in chapter.heading { anchor(chapter.heading.anchor) }
}

#let opening(chapter) = {
  set par(justify: false, leading: 0.4em)
  show heading: it => display(size: 27pt, it.body) + chapter.heading.marks.map(mark).join()
  block(above: 0pt, below: 8mm, sticky: true, wide(block(
    width: 100%,
    height: 36mm,
    fill: colour.accent-soft,
    clip: true,
    {
      place(right, drawing(doc.ornament, height: 100%))
      grid(
        columns: (aside - gutter, 108mm),
        rows: 36mm,
        column-gutter: gutter,
        align: (center + horizon, horizon),
        grid.cell(fill: colour.accent, display(size: 48pt, fill: colour.on-accent, {
          if chapter.number == "" { "§" } else { chapter.number }
        })),
        {
          block(below: 10pt, caps(size: 8.5pt, {
            if chapter.appendix { words.appendix } else if doc.kind != "rulebook" {
              words.at(doc.kind)
            } else if chapter.part == "" {
              words.first_steps
            } else { chapter.part }
          }))
          chapter-title(chapter)
        },
      )
    },
  )))
}

#show: common
#set page(
  margin: (left: 19mm + aside, right: 19mm, top: 22mm, bottom: 20mm),
  header: running-head,
  footer: wide(folio),
)
#set par(justify: true)

#cover
#credits
#{
  set page(footer: folio)
  contents
}
#for chapter in doc.chapters {
  if chapter.layout == "screen" {
    screen-page(chapter, chapter-title(chapter), footer: folio)
    continue
  }
  // A chapter opens a new page, unless that would leave most of the last one blank.
  if doc.kind != "rulebook" or is-fleet(chapter.body) { pagebreak(weak: true) }
  need-room(140mm, above: 14mm)
  opening(chapter)
  flow(chapter.body)
  // Or a table that floats might land in the next chapter.
  if floats(chapter.body) != () { pagebreak(weak: true) }
}
#if doc.index != () { index(footer: folio) }
