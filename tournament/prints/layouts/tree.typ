#import "look.typ": *
#show: listing.with(flipped: true)

#let pitch = 19.2mm
#let slot-height = 6.6mm
#let gap = 6mm

#let fixture(fixture, width) = block(width: width, height: 3.4mm + slot-height * fixture.slots.len(), {
  put(0mm, 0mm, fixture.caption, width, 3mm, 7.5pt, fill: soft)
  at(0mm, 3.4mm, rect(width: width, height: slot-height * fixture.slots.len(), radius: 1mm, stroke: 0.7pt + ink))
  for (index, side) in fixture.slots.enumerate() {
    let y = 3.4mm + index * slot-height
    if index > 0 { at(0mm, y, line(length: width, stroke: hairline)) }
    let weight = if side.won { "bold" } else { "regular" }
    // An open place keeps its room for a name in handwriting.
    if side.name == "" {
      at(1.2mm, y + 0.8mm, text(5.5pt, fill: soft, side.placeholder))
    } else {
      put(1.2mm, y + 0.4mm, side.name, width - 7mm, slot-height - 0.8mm, 10pt, weight: weight)
    }
    if side.score != "" { place(right + top, dx: -1.2mm, dy: y + 2mm, text(10pt, weight: weight, side.score)) }
  }
})

#let branch(part) = {
  let step = calc.min((267mm + gap) / part.columns, 70mm)
  let middle(row) = row * pitch + 3.4mm + slot-height
  let (width, height) = (part.columns * step - gap, part.rows * pitch)
  // It hangs on a wall, so a small tree fills the page.
  let zoom = calc.max(1, calc.min(267mm / width, 150mm / height))
  let drawing = block(width: width, height: height, breakable: false, for each in part.fixtures {
    let x = each.column * step
    at(x, each.row * pitch, fixture(each, step - gap))
    for row in each.fed_from {
      at(0mm, 0mm, curve(
        stroke: 0.7pt + ink,
        curve.move((x - gap, middle(row))),
        curve.line((x - gap / 2, middle(row))),
        curve.line((x - gap / 2, middle(each.row))),
        curve.line((x, middle(each.row))),
      ))
    }
  })
  scale(zoom * 100%, origin: top + left, reflow: true, drawing)
}

#let title(body) = block(above: 4mm, below: 4mm, sticky: true, {
  place(right + horizon, logo(10mm))
  slot(body + " · " + data.tournament, 250mm, 10mm, 18pt, weight: "bold", fill: felt)
  block(above: 1mm, lozenges(267mm, height: 2mm))
})

#for part in data.branches {
  title(part.title)
  branch(part)
}
#for level in data.levels {
  title(level.title)
  grid(columns: 4, column-gutter: gap, row-gutter: 4mm, ..level.fixtures.map(each => fixture(each, 62mm)))
}
