#import "look.typ": *
#show: base

#let gap = 4mm
#let top-of-grid = 49mm
#let side-width(count) = (186mm - gap * (count - 1)) / count
#let side-x(index, count) = index * (side-width(count) + gap)
#let blank(x, y, width) = at(x, y, line(length: width, stroke: hairline))
#let role(label, ticked) = text(9pt, tick-box(ticked) + " " + label)

#let heading = block(width: 186mm, {
  at(0mm, 0mm, slot(data.tournament, 105mm, 9mm, 14pt, weight: "bold", fill: felt))
  at(112mm, 5.5mm, eyebrow(words.round))
  at(152mm, 5.5mm, eyebrow(words.table))
  at(0mm, 10.5mm, lozenges(186mm, height: 1.6mm))
})

// A column for each side in each game, a line for each hand, and the totals below.
#let games(titles) = {
  let width = side-width(titles.len())
  for (index, title) in titles.enumerate() {
    at(side-x(index, titles.len()), top-of-grid, grid(
      columns: (width / 2,) * 2,
      rows: (5.5mm, 5.5mm) + (50mm / data.lines,) * data.lines + (10mm,),
      align: center + horizon,
      stroke: (x, y) => if y == data.lines + 2 { 1.4pt + ink } else if y > 0 {
        (bottom: if y == 1 { rule } else { hairline }, left: if x == 1 { rule })
      },
      grid.cell(colspan: 2, fill: wash, eyebrow(title)),
      text(weight: "bold", "A"),
      text(weight: "bold", "B"),
    ))
  }
  for index in (0, 1) {
    blank(side-x(index, 2), 129mm, side-width(2))
    at(side-x(index, 2), 130.2mm, text(8pt, fill: soft, words.signature + " " + "AB".at(index)))
  }
}

// A column for each player, and a line for each round.
#let rounds(count) = {
  let width = side-width(count)
  for index in range(count) {
    at(side-x(index, count), 40mm, grid(
      columns: (width / 2,) * 2,
      rows: (64mm / data.lines,) * data.lines + (11mm, 8mm),
      inset: 1mm,
      stroke: (_, y) => if y == data.lines { 1.4pt + ink } else if y < data.lines { hairline },
      ..range(2 * data.lines).map(n => text(7pt, fill: soft, str(calc.quo(n, 2) + 1 + calc.rem(n, 2) * data.lines))),
      grid.cell(colspan: 2, text(8pt, fill: soft, words.rounds_won)),
      grid.cell(colspan: 2, align: horizon, role(words.winner, false)),
    ))
  }
  at(0mm, 126mm, slot(words.legend, 186mm, 7mm, 9pt, fill: soft, style: "italic"))
}

#let name-or-line(x, y, name, width, height, size, ..style) = if name == "" {
  blank(x, y + height - 0.5mm, width)
} else {
  at(x, y, slot(name, width, height, size, ..style))
}

#let roles(deals, writes) = role(words.dealer, deals) + h(2mm) + role(words.scribe, writes)

#let pair(side, index) = {
  let x = side-x(index, 2)
  at(x, 17mm, text(17pt, weight: "bold", fill: felt, "AB".at(index)))
  name-or-line(x + 7mm, 14mm, side.name, 84mm, 10mm, 13pt, weight: "bold")
  for (row, player) in side.players.enumerate() {
    let y = 25.5mm + row * 10mm
    name-or-line(x + 7mm, y, player.name, 45mm, 9mm, 11pt)
    at(x + 54mm, y + 3mm, roles(player.deals, player.writes))
  }
}

#let single(side, index, count) = {
  let x = side-x(index, count)
  name-or-line(x, 15mm, side.name, side-width(count), 15mm, 13pt, weight: "bold")
  at(x, 33mm, role(words.scribe, side.players.any(player => player.writes)))
}

#let form(titles, sides) = block(width: 186mm, {
  at(0mm, 0mm, heading)
  if data.is_dice { rounds(sides) } else { games(titles) }
})

#let score-sheet(sheet) = {
  let count = sheet.sides.len()
  at(0mm, 0mm, form(sheet.games, count))
  name-or-line(126mm, 1mm, sheet.round, 23mm, 8mm, 20pt, weight: "bold")
  name-or-line(165mm, 1mm, sheet.table, 21mm, 8mm, 20pt, weight: "bold")
  if sheet.remark != "" { place(right + top, dy: -2.5mm, text(9pt, style: "italic", sheet.remark)) }
  for (index, side) in sheet.sides.enumerate() {
    if data.is_dice { single(side, index, count) } else { pair(side, index) }
  }
}

#cut-apart(data.sheets.map(score-sheet), 2)
