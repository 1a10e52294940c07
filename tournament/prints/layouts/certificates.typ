#import "look.typ": *
#show: base

#let centred(y, body) = at(30mm, y, block(width: 150mm, align(center, body)))
#let centred-slot(y, string, height, size, ..style) = put(30mm, y, string, 150mm, height, size, to: center + horizon, ..style)

#set page(background: block(width: 210mm, height: 297mm, {
  at(12mm, 12mm, rect(width: 186mm, height: 273mm, stroke: 2.4pt + felt))
  at(14.5mm, 14.5mm, rect(width: 181mm, height: 268mm, stroke: 0.6pt + felt))
  centred(30mm, if data.is_dice { picture("gold", 32mm) } else { logo(32mm) })
  centred(72mm, text(58pt, weight: "bold", fill: felt, tracking: 0.03em, words.certificate))
  centred(95mm, lozenges(80mm))
  centred-slot(104mm, data.tournament, 18mm, 24pt)
  centred-slot(236mm, data.when_and_where, 11mm, 13pt)
  centred(264mm, line(length: 75mm, stroke: hairline))
  centred(266mm, eyebrow(words.organizers))
}))

#for each in data.certificates {
  page(if each.name == "" {
    for y in (153mm, 185mm, 208mm) { centred(y, line(length: if y < 160mm { 70mm } else { 140mm }, stroke: hairline)) }
    centred(155mm, eyebrow(words.rank))
  } else {
    centred-slot(130mm, each.prize, 24mm, 50pt, weight: "bold")
    centred-slot(163mm, each.name, 30mm, 34pt, weight: "bold", fill: felt)
    centred-slot(195mm, each.players, 16mm, 20pt)
    centred-slot(213mm, each.club, 10mm, 15pt, style: "italic")
  })
}
