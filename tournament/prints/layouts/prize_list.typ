// Large, to be read at arm's length with a microphone in the other hand.
#import "look.typ": *
#show: listing

#masthead(data.title, words.order)
#ruled(
  ("", words.rank, words.name),
  data.rows.map(row => {
    let size = if row.is_on_podium { 21pt } else { 15pt }
    (
      tick-box,
      text(size, weight: "bold", row.rank),
      {
        if row.prize != "" { block(below: 2.5mm, text(12pt, weight: "bold", fill: felt, "★ " + row.prize)) }
        text(size, weight: "bold", wrappable(row.name, 150mm, size))
        if row.detail != "" { block(above: 2.2mm, text(12pt, wrappable(row.detail, 150mm, 12pt))) }
      },
    )
  }),
  columns: (8mm, 19mm, 153mm),
  align: (left + horizon, right + horizon, left + horizon),
  inset: 2.8mm,
)
