// Typst does not balance columns, and would leave a few lines alone on a last page.

#let gutter = 6mm
#let column-width(across) = (172mm - (across - 1) * gutter) / across

// Fills each column up to the limit.
#let filled(heights, limit) = {
  let (columns, used) = (((),), 0pt)
  for (number, height) in heights.enumerate() {
    if used > 0pt and used + height > limit {
      columns.push(())
      used = 0pt
    }
    columns.last().push(number)
    used += height
  }
  columns
}

// Blocks with no space between them, in order. Pages are full, and the last has even columns.
#let balanced(blocks, across: 2, height: none) = {
  let heights = blocks.map(it => measure(it, width: column-width(across)).height)
  let pages = filled(heights, height).chunks(across)
  let first = pages.last().first().first()
  let rest = heights.slice(first)
  let limit = range(5, 101)
    .map(share => height * share / 100)
    .find(it => it * across >= rest.sum() and filled(rest, it).len() <= across)
  if limit != none { pages.last() = filled(rest, limit).map(it => it.map(n => first + n)) }
  for page in pages {
    block(breakable: false, grid(
      columns: (1fr,) * across,
      column-gutter: gutter,
      ..page.map(numbers => numbers.map(it => blocks.at(it)).join()),
    ))
  }
}
