// What all sheets share. Their data is strings, which typst shows and never evaluates.

#let data = json(bytes(sys.inputs.data))
#let words = data.at("words", default: (:))

// The first value of each token is that of the light theme.
#let tokens = read("/static/tournament/tokens.css")
#let token(name) = rgb(tokens.match(regex("--" + name + ": (#[0-9a-f]{6})")).captures.first())
#let ink = token("ink")
#let soft = token("ink-soft")
#let felt = token("felt")
#let accent = token("accent")
#let hairline = 0.4pt + token("line-strong")
#let rule = 0.9pt + ink
#let cut-line = (paint: token("line-strong"), thickness: 0.4pt, dash: "dashed")

#let eyebrow(body, size: 8.5pt) = text(size, fill: soft, tracking: 0.06em, upper(body))
#let code(body, size: 13pt) = text(size, font: "DejaVu Sans Mono", weight: "bold", body)
#let tick-box = rect(width: 3.4mm, height: 3.4mm, stroke: 0.6pt + ink)
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Never less than the text's width in ems, and far quicker than measuring it.
#let wide-letters = regex("[^a-ln-vx-z0-9 .,:/-]")
#let most-ems(string) = 0.62 * string.len() + 0.45 * string.matches(wide-letters).len()

// Lets a word that is wider than its column break anywhere.
#let wrappable(string, width, size) = {
  if most-ems(string) * size <= width { return string }
  let loosen(word) = if most-ems(word) * size <= width { word } else {
    context if word.split("-").all(part => measure(text(size, part + "-")).width <= width) {
      word
    } else {
      word.clusters().join("\u{200b}")
    }
  }
  string.split(" ").map(loosen).join(" ")
}

// All of the text within width and height: a little smaller if that will do, else on more lines.
#let fit(string, width, height, size, ..style) = {
  if most-ems(string) * size <= width { return text(size, ..style, string) }
  context {
    let share = width / measure(text(size, ..style, string)).width
    if share >= 0.8 { return text(size * calc.min(share * 0.99, 1), ..style, string) }
    let lines(size) = block(width: width, {
      set par(leading: 0.35em)
      text(size, ..style, wrappable(string, width, size))
    })
    let smaller = size * calc.min(0.85, calc.sqrt(share * (height / size)))
    while measure(lines(smaller)).height > height { smaller *= 0.92 }
    lines(smaller)
  }
}

// The same in a box of just that size.
#let slot(string, width, height, size, to: left + horizon, ..style) = block(
  width: width,
  height: height,
  align(to, fit(string, width, height, size, ..style)),
)

// A slot at a given spot. Most texts are short, and are set much faster without the box.
#let put(x, y, string, width, height, size, to: left + horizon, ..style) = {
  if string == "" { return }
  if to == left + horizon and most-ems(string) * size <= width {
    at(x, y + height / 2 - size / 3, text(size, ..style, string))
  } else {
    at(x, y, slot(string, width, height, size, to: to, ..style))
  }
}

// Straight lines, each as two points. On hundreds of pages, that is far quicker than a grid.
#let strokes(stroke, lines) = place(top + left, curve(
  stroke: stroke,
  ..lines.map(((from, to)) => (curve.move(from), curve.line(to))).join(),
))
#let across(x, y, width) = ((x, y), (x + width, y))
#let down(x, y, height) = ((x, y), (x, y + height))
#let around(x, y, width, height) = (
  across(x, y, width), across(x, y + height, width), down(x, y, height), down(x + width, y, height),
)

#let logo(size) = image("/static/tournament/logo.svg", width: size)
#let qr(svg, size) = image(bytes(svg), format: "svg", width: size)

// One symbol of one of the site's sprite sheets.
#let sprite(path, id, box, ..size) = {
  let svg = read(path).replace("<svg ", "<svg viewBox='0 0 " + box + "' ", count: 1)
  image(bytes(svg.replace("</svg>", "<use href='#" + id + "'/></svg>")), format: "svg", ..size)
}
#let card(id, width) = sprite("/static/tournament/deck.svg", id, "100 170", width: width)
#let picture(id, width) = sprite("/static/tournament/rules/pictures.svg", id, "100 100", width: width)

#let die(letter, size, joker: false) = box(width: size, height: size, {
  place(picture(if not joker { "die" } else if letter == "" { "joker" } else { "named-joker" }, size))
  place(center + horizon, text(size * 0.62, weight: "bold", letter))
})

// The game's sign: a hand of cards, or a row of dice.
#let emblem(size) = {
  let pieces = data.emblem
  let step = size * if data.is_dice { 0.62 } else { 0.4 }
  box(width: step * pieces.len() + size * 0.3, height: size * if data.is_dice { 0.7 } else { 1.15 }, {
    for (index, piece) in pieces.enumerate() {
      let off = index - (pieces.len() - 1) / 2
      if data.is_dice {
        let tilt = if calc.even(index) { -6deg } else { 5deg }
        place(center + horizon, dx: off * step, rotate(tilt, die(piece, size * 0.55)))
      } else {
        let face = rotate(off * 11deg, card(piece, size / 1.7))
        place(center + top, dx: off * step, dy: off * off * size * 0.04, face)
      }
    }
  })
}

// A band of Bavarian lozenges.
#let lozenges(width, height: 3mm) = {
  let count = calc.round(width / height / 1.8)
  let step = width / count
  let zigzag(y) = range(int(count)).map(n => (((n + 0.5) * step, y), ((n + 1) * step, height / 2))).join()
  polygon(fill: accent, (0mm, height / 2), ..zigzag(0mm), ..zigzag(height).rev())
}

#let base(body) = {
  set document(title: data.title + " · " + data.tournament)
  set text(font: "Libertinus Serif", size: 11pt, fill: ink, lang: data.language, number-width: "tabular")
  set page(paper: "a4", margin: 0mm)
  set block(spacing: 0mm)
  body
}

// Pieces of one size, `count` to a page, with a line to cut along between them.
#let cut-apart(pieces, count) = for chunk in pieces.chunks(count) {
  let height = 297mm / count
  page(for (index, piece) in chunk.enumerate() {
    at(12mm, index * height + 8mm, block(width: 186mm, height: height - 16mm, piece))
    if index + 1 < count { at(0mm, (index + 1) * height, line(length: 210mm, stroke: cut-line)) }
  })
}

// For what runs on from page to page. Each page says what it belongs to.
#let listing(body, flipped: false) = {
  let width = if flipped { 267mm } else { 180mm }
  show: base
  set page(flipped: flipped, margin: (x: 15mm, top: 14mm, bottom: 18mm), footer: {
    set text(fill: soft)
    let about = (data.tournament, data.title, data.printed).join(" · ")
    place(right + top, context text(9pt, str(here().page())))
    slot(about, width - 12mm, 6mm, 9pt, to: left + top)
  })
  body
}

#let masthead(title, remark, width: 180mm) = block(below: 5mm, sticky: true, {
  place(right + top, logo(15mm))
  slot(data.tournament, width - 20mm, 7mm, 13pt, fill: soft, to: left + top)
  slot(title, width - 20mm, 10mm, 26pt, weight: "bold", fill: felt)
  if remark != "" { block(above: 1.5mm, text(12pt, style: "italic", remark)) }
  block(above: 3mm, lozenges(width, height: 2mm))
})

#let subhead(title) = block(above: 6mm, below: 2.5mm, sticky: true, text(14pt, weight: "bold", fill: felt, title))

// No row is parted by the end of a page, and every page repeats the headings.
#let ruled(headings, rows, inset: 2mm, ..options) = {
  set table.cell(breakable: false)
  table(
    stroke: (_, y) => (bottom: if y == 0 { rule } else { hairline }),
    inset: (x: 1.5mm, y: inset),
    ..options,
    table.header(..headings.map(eyebrow)),
    ..rows.flatten(),
  )
}
