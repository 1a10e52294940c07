#import "look.typ": *
#show: base

#let row-height = 9mm
#let rounds = calc.max(..data.cards.map(card => card.rounds.len()))
#let boxes = calc.min(data.games, 5)
#let box-width = if boxes == 1 { 30mm } else { calc.min(19mm, 70mm / boxes) }
#let score-x = 186mm - boxes * box-width
#let table-x = if data.is_timed { 34mm } else { 15mm }
#let opponent-x = table-x + 15mm

// What is the same on every card is laid out once.
#let form(count) = block(width: 186mm, {
  at(0mm, 0mm, eyebrow(words.round))
  if data.is_timed { at(14mm, 0mm, eyebrow(words.start)) }
  at(table-x, 0mm, eyebrow(words.table))
  at(opponent-x, 0mm, eyebrow(words.opponents))
  at(score-x, 0mm, eyebrow(words.score))
  at(0mm, 3.5mm, grid(
    columns: (score-x,) + (box-width,) * boxes,
    rows: (row-height,) * count,
    align: center + horizon,
    stroke: (x, y) => (top: if y == 0 { rule } else { hairline }, bottom: hairline) + if x > 0 { (x: hairline) },
    ..(([],) + (text(fill: soft, if data.is_dice { "" } else { ":" }),) * boxes) * count,
  ))
})

#let round-row(round) = {
  at(1mm, 3mm, text(12pt, round.number))
  if round.start != "" { at(14mm, 0.6mm, slot(round.start, 19mm, row-height - 1.2mm, 10pt)) }
  if round.table != "" { at(table-x, 2.5mm, text(16pt, weight: "bold", round.table)) }
  at(opponent-x, 0.6mm, slot(round.opponents, score-x - opponent-x - 2mm, row-height - 1.2mm, 11pt))
}

// Partners' codes are far apart, so that a camera sees one at a time.
#let holder(player, side) = {
  let (x, beside) = if side == left { (-3mm, 33mm) } else { (154mm, 95mm) }
  at(x, 9mm, qr(player.qr, 35mm))
  at(beside, 23mm, slot(player.name, 58mm, 10mm, 13pt, to: side + bottom))
  at(beside, 36mm, block(width: 58mm, align(side, code(player.code))))
}

#let heading = block(width: 186mm, {
  at(0mm, 0mm, slot(data.tournament, 130mm, 4.5mm, 10pt, fill: soft))
  place(right, dy: 1mm, text(10pt, fill: soft, data.date))
  at(0mm, 5.5mm, lozenges(186mm, height: 1.6mm))
  at(0mm, 44mm, slot(words.hint, 186mm, 4mm, 9pt, fill: soft, style: "italic", to: center + horizon))
})

#let team-card(card) = {
  at(0mm, 0mm, heading)
  let is-pair = card.players.len() > 1
  at(33mm, 10mm, slot(card.name, if is-pair { 120mm } else { 153mm }, 11mm, 20pt,
    weight: "bold", fill: felt, to: horizon + if is-pair { center } else { left }))
  for (player, side) in card.players.zip((left, right)) { holder(player, side) }
  at(0mm, 51.5mm, form(card.rounds.len()))
  for (index, round) in card.rounds.enumerate() {
    at(0mm, 55mm + index * row-height, block(width: 186mm, round-row(round)))
  }
}

#cut-apart(data.cards.map(team-card), calc.floor(297mm / (71mm + rounds * row-height)))
