#import "look.typ": *
#show: base

#let gap = 4mm
#let column-width(count) = (186mm - gap * (count - 1)) / count
#let lefts(count) = range(count).map(index => index * (column-width(count) + gap))
#let heavy = (paint: ink, thickness: 1.3pt, cap: "square")
#let small(x, y, body) = at(x, y, text(8pt, fill: soft, body))

#let role(x, y, label, ticked) = {
  at(x, y, tick-box)
  if ticked { strokes(heavy, (((x, y), (x + 3.4mm, y + 3.4mm)), ((x, y + 3.4mm), (x + 3.4mm, y)))) }
  at(x + 4.4mm, y + 0.7mm, text(9pt, weight: if ticked { "bold" } else { "regular" }, label))
}

#let name-or-line(x, y, name, width, height, size, ..style) = if name == "" {
  strokes(hairline, (across(x, y + height - 0.5mm, width),))
} else {
  put(x, y, name, width, height, size, ..style)
}

#let heading = {
  put(0mm, 0mm, data.tournament, 105mm, 9mm, 14pt, weight: "bold", fill: felt)
  at(112mm, 5.5mm, eyebrow(words.round))
  at(152mm, 5.5mm, eyebrow(words.table))
  at(0mm, 10.5mm, lozenges(186mm, height: 1.6mm))
}

// A column for each side in each game, a line for each hand, and the totals below.
#let games(titles) = {
  let (width, xs) = (column-width(titles.len()), lefts(titles.len()))
  for (x, title) in xs.zip(titles) {
    place(top + center, dx: x + width / 2 - 93mm, dy: 49mm, eyebrow(title, size: 10pt))
    at(x + width / 4 - 1.3mm, 55.5mm, text(weight: "bold", "A"))
    at(x + width * 3 / 4 - 1.3mm, 55.5mm, text(weight: "bold", "B"))
  }
  let rows = range(1, data.lines).map(n => 60mm + n * 50mm / data.lines)
  strokes(hairline, for x in xs { rows.map(y => across(x, y, width)) })
  strokes(rule, for x in xs { (across(x, 60mm, width), down(x + width / 2, 54mm, 66mm)) })
  strokes(heavy, for x in xs { around(x, 110mm, width, 10mm) })
  for x in xs { small(x + 1mm, 111mm, words.total) }
  strokes(hairline, lefts(2).map(x => across(x, 129mm, column-width(2))))
  for (x, letter) in lefts(2).zip(("A", "B")) { small(x, 130.2mm, words.signature + " " + letter) }
}

// A column for each player, and a line for each throw.
#let throws(count) = {
  let (width, xs) = (column-width(count), lefts(count))
  let rows = range(data.lines).map(n => 40mm + n * 64mm / data.lines)
  strokes(hairline, for x in xs {
    rows.map(y => across(x, y, width)) + range(3).map(n => down(x + n * width / 2, 40mm, 64mm))
  })
  strokes(heavy, for x in xs { around(x, 104mm, width, 11mm) })
  for x in xs {
    small(x + 1mm, 105mm, words.rounds_won)
    role(x, 118mm, words.winner, false)
  }
  put(0mm, 126mm, words.legend, 186mm, 7mm, 9pt, fill: soft, style: "italic")
}

#let pair(side, x, letter) = {
  at(x, 17mm, text(17pt, weight: "bold", fill: felt, letter))
  name-or-line(x + 7mm, 14mm, side.name, 84mm, 10mm, 13pt, weight: "bold")
  for (row, player) in side.players.enumerate() {
    let y = 25.5mm + row * 10mm
    name-or-line(x + 7mm, y, player.name, 42mm, 9mm, 11pt)
    role(x + 51mm, y + 2.8mm, words.dealer, player.deals)
    role(x + 67mm, y + 2.8mm, words.scribe, player.writes)
  }
}

#let single(side, x, width) = {
  name-or-line(x, 15mm, side.name, width, 15mm, 13pt, weight: "bold")
  role(x, 33mm, words.scribe, side.players.any(player => player.writes))
}

#let score-sheet(sheet) = {
  let count = sheet.sides.len()
  heading
  name-or-line(126mm, 1mm, sheet.round, 23mm, 8mm, 20pt, weight: "bold")
  name-or-line(165mm, 1mm, sheet.table, 21mm, 8mm, 20pt, weight: "bold")
  if sheet.remark != "" { at(152mm, -1.5mm, text(9pt, style: "italic", sheet.remark)) }
  for (side, x, letter) in sheet.sides.zip(lefts(count), "ABCD".clusters()) {
    if data.is_dice { single(side, x, column-width(count)) } else { pair(side, x, letter) }
  }
  if data.is_dice { throws(count) } else { games(sheet.games) }
}

#cut-apart(data.sheets.map(score-sheet), 2)
