// A page for each role, in the largest type that fits.

#import "theme.typ": *
#import "panels.typ": fitted

#show: common
#set page(margin: (x: 13mm, top: 36mm, bottom: 15mm), footer: imprint)

#for aid in doc.aids {
  page({
    place(dy: -24mm, {
      masthead(heading(aid.title))
      block(above: 4mm, text(10pt, fill: colour.muted, aid.duty))
    })
    fitted(aid.panels, across: 2, width: 184mm, height: 245mm, gutter: 7mm, sizes: (7pt, 10.5pt))
    notes()
  })
}
