// A page for each role, in the largest type that fits.

#import "theme.typ": *
#import "panels.typ": fitted

// Whatever room is left is ruled for the player's own figures.
#let notes = block(height: 1fr, width: 100%, spacing: 0pt, layout(room => if room.height > 28mm {
  v(8mm)
  display(size: 13pt, fill: colour.accent, words.notes)
  for row in range(int((room.height - 12mm) / 8mm)) {
    place(top, dy: 12mm + (row + 1) * 8mm, line(length: 100%, stroke: hairline))
  }
}))

#show: common
#set page(margin: (x: 13mm, top: 36mm, bottom: 15mm), footer: imprint)

#for aid in doc.aids {
  page({
    place(dy: -24mm, {
      masthead(heading(aid.title))
      block(above: 4mm, text(10pt, fill: colour.muted, aid.duty))
    })
    fitted(aid.panels, across: 2, width: 184mm, height: 245mm, gutter: 7mm, sizes: (7pt, 10.8pt))
    notes
  })
}
