#import "look.typ": *
#show: base

#let rounds = calc.max(1, ..data.cards.map(card => card.rounds.len()))
#let per-page = calc.floor(297mm / (71mm + rounds * 9mm))
#let row-height = calc.min(13mm, (297mm / per-page - 71mm) / rounds)
#let boxes = calc.min(data.games, 5)
#let box-width = if boxes == 1 { 36mm } else { calc.min(19mm, 70mm / boxes) }
#let score-x = 186mm - boxes * box-width
#let table-x = if data.is_timed { 34mm } else { 15mm }
#let opponent-x = table-x + 15mm

#let form(count) = {
  at(0mm, 51.5mm, eyebrow(words.round))
  if data.is_timed { at(14mm, 51.5mm, eyebrow(words.start)) }
  at(table-x, 51.5mm, eyebrow(words.table))
  at(opponent-x, 51.5mm, eyebrow(words.opponents))
  at(score-x, 51.5mm, eyebrow(words.score))
  let (rows, lefts) = (range(count), range(boxes + 1).map(n => score-x + n * box-width))
  strokes(rule, (across(0mm, 55mm, 186mm),))
  strokes(hairline, (
    ..rows.map(n => across(0mm, 55mm + (n + 1) * row-height, 186mm)),
    ..lefts.map(x => down(x, 55mm, count * row-height)),
  ))
  // The colon in each game's box, as two dots.
  if not data.is_dice and count > 0 {
    strokes((paint: soft, thickness: 0.45mm, cap: "round"), for x in lefts.slice(0, -1) {
      for n in rows {
        (-0.7mm, 0.7mm).map(dy => across(x + box-width / 2, 55mm + (n + 0.5) * row-height + dy, 0.01mm))
      }
    })
  }
}

#let round-row(round, y) = {
  put(1mm, y, round.number, 12mm, row-height, 12pt)
  put(14mm, y, round.start, 19.5mm, row-height, 10pt)
  put(table-x, y, round.table, 14mm, row-height, 16pt, weight: "bold")
  put(opponent-x, y + 0.6mm, round.opponents, score-x - opponent-x - 2mm, row-height - 1.2mm, 11pt)
}

// Partners' codes are far apart, so that a camera sees one at a time.
#let partner(player, side) = {
  let (x, beside) = if side == left { (-3mm, 33mm) } else { (154mm, 95mm) }
  at(x, 9mm, qr(player.qr, 35mm))
  put(beside, 24.5mm, player.name, 58mm, 10mm, 13pt, to: side + horizon)
  place(top + side, dx: if side == left { 33mm } else { -33mm }, dy: 36mm, code(player.code))
}

#let single(title, player) = {
  at(-3mm, 9mm, qr(player.qr, 35mm))
  put(33mm, 12mm, title, 153mm, 6mm, 12pt)
  put(33mm, 19mm, player.name, 153mm, 13mm, 24pt, weight: "bold", fill: felt)
  at(33mm, 36mm, code(player.code))
}

#let heading = {
  put(0mm, 0mm, data.tournament, 130mm, 4.5mm, 10pt, fill: soft)
  place(right, dy: 1mm, text(10pt, fill: soft, data.date))
  at(0mm, 5.5mm, lozenges(186mm, height: 1.6mm))
  put(0.5mm, 44mm, words.hint, 185mm, 4mm, 9pt, fill: soft, style: "italic")
}

#let team-card(card) = {
  heading
  if card.players.len() == 1 { single(card.name, ..card.players) } else {
    put(33mm, 10mm, card.name, 120mm, 11mm, 20pt, weight: "bold", fill: felt, to: center + horizon)
    for (player, side) in card.players.zip((left, right)) { partner(player, side) }
  }
  form(card.rounds.len())
  for (index, round) in card.rounds.enumerate() { round-row(round, 55mm + index * row-height) }
}

#cut-apart(data.cards.map(team-card), per-page)
