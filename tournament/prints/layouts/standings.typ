#import "look.typ": *
#show: listing
#set text(12.5pt)

#for (index, section) in data.sections.enumerate() {
  if index > 0 { pagebreak() }
  masthead(section.title, section.remark)
  for group in section.groups {
    if group.name != "" { subhead(group.name) }
    let count = section.columns.len()
    let width = 165mm - count * 26mm
    ruled(
      (words.rank, words.name, ..section.columns),
      group.rows.map(row => (
        text(weight: "bold", row.rank),
        {
          text(weight: "bold", wrappable(row.name, width - 3mm, 12.5pt))
          if row.detail != "" { text(10.5pt, fill: soft, "  " + wrappable(row.detail, width - 3mm, 10.5pt)) }
        },
        ..row.figures,
      )),
      columns: (15mm, width) + (26mm,) * count,
      align: (right + horizon, left + horizon) + (right + horizon,) * count,
    )
  }
  if section.footnote != "" { block(above: 4mm, text(9.5pt, fill: soft, section.footnote)) }
}
