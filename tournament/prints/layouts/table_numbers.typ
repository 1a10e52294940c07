// Folded along the middle, a page stands on its table and reads the same from both sides.
#import "look.typ": *
#show: base

#let frame = block(width: 186mm, {
  put(0mm, 0mm, data.tournament, 186mm, 11mm, 18pt, fill: soft, to: center + horizon)
  at(0mm, 13mm, lozenges(186mm))
  at(0mm, 26mm, block(width: 122mm, align(center, eyebrow(words.table, size: 22pt))))
  at(126mm, 99mm, block(width: 60mm, align(center, fit(words.hint, 60mm, 18mm, 12pt))))
  at(0mm, 121mm, lozenges(186mm))
})

#let face(table) = block(width: 186mm, height: 124mm, {
  at(0mm, 0mm, frame)
  let size = calc.min(270pt, 630pt / table.number.len())
  at(0mm, 36mm, block(width: 122mm, height: 78mm, align(center + horizon, text(size, weight: "bold", table.number))))
  at(126mm, 27mm, qr(table.qr, 60mm))
  at(126mm, 89mm, block(width: 60mm, align(center, code(table.code, size: 17pt))))
})

#for table in data.tables {
  page({
    at(12mm, 160.5mm, face(table))
    at(0mm, 148.5mm, line(length: 210mm, stroke: (..cut-line, dash: "dotted")))
    at(12mm, 12.5mm, rotate(180deg, face(table)))
  })
}
