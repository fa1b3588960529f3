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

// Blocks with no space between them, in order, on the fewest pages and in even columns.
#let balanced(blocks, across: 2, height: none) = {
  let heights = blocks.map(it => measure(it, width: column-width(across)).height)
  let pages = calc.ceil(filled(heights, height).len() / across)
  let even = range(10, 101)
    .map(share => height * share / 100)
    .find(limit => limit * pages * across >= heights.sum() and (
      filled(heights, limit).len() <= pages * across
    ))
  let stacks = filled(heights, if even == none { height } else { even })
  for row in stacks.chunks(across) {
    block(breakable: false, grid(
      columns: (1fr,) * across,
      column-gutter: gutter,
      ..row.map(numbers => numbers.map(it => blocks.at(it)).join()),
    ))
  }
}
