#import "look.typ": *
#show: base
#set page(margin: (x: 22mm, y: 22mm), background: {
  at(12mm, 11mm, lozenges(186mm, height: 4mm))
  at(12mm, 282mm, lozenges(186mm, height: 4mm))
})

#let is-wordy = data.text.len() > 700 or data.timetable.len() > 6

#align(center, {
  emblem(if is-wordy { 28mm } else { 46mm })
  block(above: 6mm, eyebrow(data.title, size: 15pt))
  block(above: 5mm, fit(data.tournament, 166mm, 28mm, 42pt, weight: "bold", fill: felt))
  if data.when != "" { block(above: 8mm, text(19pt, weight: "bold", data.when)) }
  if data.place != "" { block(above: 4mm, fit(data.place, 166mm, 13mm, 17pt)) }
})

#place(bottom, float: true, clearance: 6mm, block(stroke: rule, radius: 3mm, inset: 3mm, grid(
  columns: (46mm, 1fr),
  column-gutter: 4mm,
  align: horizon,
  qr(data.qr, 46mm),
  {
    text(20pt, weight: "bold", fill: felt, words.call)
    for fact in data.facts { block(above: 3mm, text(12pt, fact)) }
    block(above: 4mm, fit(data.address, 106mm, 11mm, 13pt, weight: "bold"))
  },
)))

#let size = if data.text.len() > 1800 { 9.5pt } else if is-wordy { 11pt } else { 13.5pt }
#block(above: 8mm, width: 100%, {
  set text(size)
  set par(leading: 0.55em, spacing: 1.1em)
  set align(if data.text.len() > 400 { left } else { center })
  for paragraph in data.text.split(regex("\n\s*\n")) {
    par(paragraph.split("\n").map(row => wrappable(row, 166mm, size)).join("\n"))
  }
})

#if data.timetable != () {
  let entry((time, label)) = (text(weight: "bold", time), wrappable(label, 48mm, 11pt))
  let halves = data.timetable.chunks(if data.timetable.len() > 5 { calc.ceil(data.timetable.len() / 2) } else { 5 })
  align(center, block(above: 7mm, grid(
    columns: halves.len(),
    column-gutter: 10mm,
    ..halves.map(half => grid(columns: 2, gutter: 2.6mm, align: (right, left), ..half.map(entry).flatten())),
  )))
}
