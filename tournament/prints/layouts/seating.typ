#import "look.typ": *
#show: listing

#let name(string, width, size: 12pt) = text(size, wrappable(string, width, size))

#masthead(data.title, data.remark)
#for sitting in data.sittings {
  if sitting.title != "" { subhead(sitting.title) }
  let sides = calc.max(..sitting.tables.map(table => table.sides.len()))
  let width = 162mm / sides
  ruled(
    (words.table, words.sides) + ("",) * (sides - 1),
    sitting.tables.map(table => (
      text(17pt, weight: "bold", table.number),
      ..table.sides.map(side => name(side, width - 3mm, size: if sides > 2 { 12pt } else { 14pt })),
      ..([],) * (sides - table.sides.len()),
    )),
    columns: (18mm,) + (width,) * sides,
    align: (center + horizon,) + (left + horizon,) * sides,
  )
}
#if data.byes != "" { block(above: 4mm, name(data.byes, 180mm)) }

#pagebreak()
#masthead(words.by_name, data.title)
// It is read over other people's shoulders: larger, as long as that takes no second page.
#let size = if data.index.len() <= 48 { 14pt } else { 12pt }
#columns(2, gutter: 8mm, ruled(
  (words.name, words.where),
  data.index.map(((who, where)) => (name(who, 59mm, size: size), text(size, weight: "bold", where))),
  columns: (62mm, 24mm),
  align: (left + horizon, right + horizon),
  inset: if size > 12pt { 2.3mm } else { 1.7mm },
))
