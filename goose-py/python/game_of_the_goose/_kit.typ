// A print kit: the board, the rule sheet and the cards. All its words are in the data.
#let kit = json(bytes(sys.inputs.data))
#let (dark, trim, paper) = kit.colors.map(rgb)
// A pale board's colour could not be read on paper.
#let accent = if oklab(dark).components().first() < 55% { dark } else { luma(15%) }
#let svg(source, ..options) = image(bytes(source), format: "svg", ..options)
#let sides(size) = (width: size.at(0) * 1mm, height: size.at(1) * 1mm)

#set document(title: kit.title, date: none)
#set text(font: "Libertinus Serif", size: 12pt, lang: kit.language, hyphenate: false)
#set par(leading: 0.5em)

#page(
  ..sides(kit.board_paper),
  bleed: kit.bleed * 1mm,
  margin: 5mm,
  fill: dark,
  svg(kit.board, width: 100%, height: 100%, fit: "contain"),
)

#set page(..sides(kit.sheet_paper), margin: 16mm)

#align(center, {
  set text(fill: accent)
  block(text(22pt, weight: "bold", kit.title), below: 3.5mm)
  block(text(14pt, style: "italic", kit.headings.at(0)), below: 4mm)
})
#line(length: 100%, stroke: 1.5pt + trim)

#let rule((icon, title, body)) = grid(
  columns: (12mm, 1fr),
  column-gutter: 3mm,
  svg(icon, width: 12mm),
  {
    block(text(13pt, weight: "bold", fill: accent, title), below: 2mm, sticky: true)
    for item in body.split("\n") { block(item, spacing: 2mm) }
  },
)
// A long list takes the page's whole width, and may run on to the next page.
#let is-long(entry) = entry.at(1).len() + entry.at(2).len() > 330
#grid(
  columns: (1fr, 1fr),
  gutter: 5mm,
  ..kit.rules.filter(entry => not is-long(entry)).map(entry => grid.cell(breakable: false, rule(entry))),
)
#for entry in kit.rules.filter(is-long) { block(rule(entry), above: 5mm) }

#block(width: 100%, above: 6mm, inset: 4mm, radius: 2mm, breakable: false, fill: trim.lighten(85%), stroke: trim, {
  block(text(13pt, weight: "bold", fill: accent, kit.headings.at(1)), below: 3mm)
  list(..kit.details, spacing: 2.2mm)
})

// Shrinks what does not fit its place, such as one very long word.
#let fitted(body) = layout(room => {
  let natural = measure(body).width
  if natural <= room.width { body } else { scale(room.width / natural * 100%, reflow: true, box(width: natural, body)) }
})
#let words(size, source, ..style) = {
  set text(size, ..style)
  source.split(" ").map(word => if word.len() > 14 { box(fitted(word)) } else { word }).join(" ")
}
#let card((deck, label, effect)) = block(
  width: 100%,
  height: 100%,
  radius: 3mm,
  clip: true,
  stroke: 1.2pt + accent,
  fill: trim.lighten(85%),
  grid(
    columns: 100%,
    rows: (auto, 1fr),
    align: center + horizon,
    inset: 3mm,
    grid.cell(fill: accent, words(11pt, deck, fill: white, weight: "bold")),
    {
      if label != "" {
        block(words(if label.len() > 32 { 13pt } else { 17pt }, label, weight: "bold", fill: accent), below: 4mm)
        block(line(length: 14mm, stroke: 1.2pt + trim), spacing: 4mm)
      }
      block(words(12pt, effect))
    },
  ),
)
#for cards in kit.cards.chunks(9) {
  page(margin: 10mm, align(center + horizon, grid(
    columns: (60mm,) * 3,
    rows: (82mm,) * 3,
    inset: 3mm,
    stroke: (paint: luma(55%), thickness: 0.4pt, dash: "dashed"),
    ..cards.map(card),
  )))
}
