#import "look.typ": *
#show: listing
#set par(leading: 0.5em)

#let caption(title, body) = block(above: 1.8mm, text(9.5pt, strong(title) + "\n" + body))

#let rung(rung, index) = {
  stack(dir: ltr, spacing: 0.8mm, ..rung.cards.map(id => card(id, 18mm)))
  caption(str(index + 1) + ". " + rung.name, rung.remark)
}

#let ladder(rungs) = {
  let drawn = rungs.enumerate().map(((index, each)) => rung(each, index))
  let (upper, trumps, rest) = (drawn.slice(0, -2), drawn.at(-2), drawn.last())
  let widths = rungs.slice(0, -2).map(each => if each.cards.len() > 1 { 1fr } else { 25mm })
  grid(columns: widths, column-gutter: 4mm, ..upper)
  block(above: 4mm, grid(columns: (auto, 1fr), column-gutter: 5mm, align: (top, horizon), trumps, rest))
}

#let figures(examples) = grid(columns: (1fr,) * examples.len(), column-gutter: 6mm, ..examples.map(example => {
  block(height: 40mm, for tile in example.tiles {
    at(tile.x * 9.5mm, tile.y * 9.5mm, die(tile.letter, 9.5mm, joker: tile.joker))
  })
  caption(example.name, example.remark)
}))

#let chapter((title, body)) = block(below: 3.2mm, breakable: false, text(weight: "bold", fill: felt, title) + h(0.6em) + body)

#masthead(data.title, data.summary)
#subhead(data.pictures)
#block(below: 3mm, data.example)
#if data.is_dice { figures(data.figures) } else { ladder(data.ladder) }

#block(above: 6mm, grid(
  columns: (1fr, 54mm),
  column-gutter: 7mm,
  data.chapters.map(chapter).join(),
  block(stroke: rule, radius: 2mm, inset: 3mm, {
    text(12pt, weight: "bold", fill: felt, words.house_rules)
    for each in data.house_rules {
      block(above: 2.8mm, text(10.5pt, each.name + ": " + strong(each.setting) + if not each.is_usual { " ★" }))
    }
    if data.house_rules.any(each => not each.is_usual) {
      block(above: 3.5mm, text(9pt, style: "italic", "★ " + words.unusual))
    }
  }),
))
#if data.extra_words != "" {
  subhead(words.extra_words)
  data.extra_words
}
