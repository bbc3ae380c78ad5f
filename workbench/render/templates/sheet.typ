// The scenario sheet, then any print-and-play pages. Every word comes from the data, as a string and never as markup.
#import "kit.typ": kit-page
#let data = json(bytes(sys.inputs.data))
#let words = data.words
#let (ink, faint, rule, sand) = (rgb("#2b2118"), rgb("#5f5344"), rgb("#b9ab8e"), rgb("#f6efdc"))
#let sans = text.with(font: "DejaVu Sans")
#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)

#set document(title: data.title, author: data.author, date: none)
#set text(font: ("Libertinus Serif", "DejaVu Sans"), size: data.size * 1pt, lang: data.language, fill: ink)
#set text(hyphenate: false, ligatures: false)
#set par(leading: 0.5em, spacing: 1em)
#set page(paper: data.paper, margin: (x: 14mm, top: 13mm, bottom: 17mm), footer-descent: 4mm, footer: context {
  set text(size: 7.5pt, fill: faint)
  grid(columns: (1fr, auto), gutter: 1em, words.footer, [#counter(page).display() / #query(<pages>).first().value])
})
#show heading: it => block(width: 100%, above: 1.1em, below: 0.55em, sticky: true, stroke: (bottom: 0.6pt + rule),
  inset: (bottom: 0.3em), sans(size: data.size * 0.86pt, weight: "bold", tracking: 0.04em, upper(it.body)))
// A word too long for its column may break anywhere, rather than run off the page.
#show regex("\S{26,}"): it => it.text.clusters().map(box).join()

#let prose(paragraphs) = for paragraph in paragraphs { par(paragraph.split("\n").join(linebreak())) }
#let label(body) = sans(size: 0.74em, weight: "bold", fill: faint, body)
#let subhead(body) = block(above: 1.1em, below: 0.5em, sticky: true, label(upper(body)))
#let entries(rows) = for (name, value) in rows {
  block(above: 0.75em, below: 0.75em, par(hanging-indent: 1em)[#strong(name) #h(0.3em) #value])
}

#let masthead = block(width: 100%, stroke: (bottom: 2pt + ink), inset: (bottom: 0.7em), below: 0.9em, {
  par(leading: 0.35em, sans(size: if data.title.len() > 70 { 1.3em } else { 1.95em }, weight: "bold", data.title))
  if data.byline != "" { block(above: 0.7em, text(style: "italic", fill: faint, data.byline)) }
})
#let briefing = prose(data.briefing)
#let legend = picture(data.legend, width: 100%)

// The map takes what the first page has left. A long briefing comes after it, rather than squeeze it.
#context {
  let (width, height) = (page.width - 28mm, page.height - 30mm)
  let tall(body) = measure(body, width: width).height
  let room = height - tall(masthead) - tall(legend) - 14mm
  let wanted = calc.min(width / data.map.across, 38mm) * data.map.down
  let first = room - tall(briefing) >= calc.min(wanted, room * 0.62)
  let map-height = calc.min(wanted, calc.max(60mm, if first { room - tall(briefing) } else { room * 0.75 }) * data.share)
  masthead
  if first { briefing }
  block(breakable: false, width: 100%, above: 4mm, {
    align(center, picture(data.map.svg, height: map-height))
    block(above: 3mm, legend)
  })
  [#metadata(map-height.mm() / data.map.down) <tile>]
  if not first { heading(words.briefing); briefing }
}

#let special(each) = block(above: 0.7em, below: 0.7em, grid(columns: (2.6em, 1fr), column-gutter: 0.5em,
  align(right, {
    set par(leading: 0.2em)
    if each.once { box(square(size: 0.75em, stroke: 0.7pt + ink)) }
    for sign in each.signs { h(0.15em, weak: true); box(height: 0.75em, width: 1.2em, place(horizon, picture(sign, width: 1.2em, height: 1.2em))) }
  }), {
    strong(each.name)
    h(0.55em)
    if each.story != "" { emph(each.story); [ ] }
    each.words.split("\n").join(linebreak())
  }))

#if data.rules.len() + data.played.len() > 0 {
  heading(words.rules)
  data.played.map(special).join()
  if data.played.len() > 0 and data.rules.len() > 0 { v(0.4em) }
  prose(data.rules)
  if data.conventions != "" { subhead(words.conventions); block(text(size: 0.86em, data.conventions)) }
}

#let banner(side) = block(width: 100%, fill: rgb(side.fill), stroke: 0.8pt + rgb(side.edge), sticky: true,
  radius: if side.round { 0.8em } else { 0pt }, inset: (x: 0.8em, y: 0.45em), below: 0.7em,
  sans(size: 0.95em, weight: "bold", fill: rgb(side.ink), side.name))
#let abreast(cell) = grid(columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 5mm, ..data.sides.map(cell))
// Kept on one page if it is short enough for that to be sensible.
#let together(body) = context block(width: 100%, above: 1.2em, body,
  breakable: measure(body, width: page.width - 28mm).height > page.height * data.whole)

#together({
  heading(words.victory)
  abreast(side => {
    banner(side)
    side.goals.map(par).join(block(above: 0.65em, below: 0.65em, label(upper(words.at("or")))))
    entries(side.exits)
  })
  block(width: 100%, fill: sand, inset: 0.6em, radius: 2pt, above: 0.9em, entries(data.terms))
})

#if data.sides.len() > 0 {
  together({
    heading(words.forces)
    abreast(side => {
      banner(side)
      let last = side.cards.len()
      table(columns: (auto, 1fr, ..side.piles.map(_ => auto)), align: (x, _) => if x == 1 { horizon } else { center + horizon },
        inset: (x: 0.35em, y: 0.3em), stroke: (_, y) => (bottom: if y in (0, last - 1) { 0.7pt + ink } else if y < last { 0.3pt + rule }),
        table.header([], label(words.card), ..side.piles.map(label)),
        ..side.cards.enumerate(start: 1).map(((row, (icon, ..cells))) => (
          if icon != "" { picture(icon, height: 0.9em) },
          ..cells.map(cell => if row == last { strong(cell) } else { cell }),
        )).flatten())
      for (name, rows) in side.lists { if rows.len() > 0 { subhead(name); entries(rows) } }
    })
  })
}

#if data.sides.any(side => side.values.len() > 0) {
  together({
    heading(words.values)
    block(sticky: true, below: 0.8em, emph(words.values_note))
    abreast(side => if side.values.len() > 0 { banner(side); entries(side.values) })
  })
}

#together({ heading(words.components); entries(data.components) })
#if data.notes.len() > 0 { heading(words.notes); prose(data.notes) }
#let blank(name) = grid(columns: (auto, 1fr), column-gutter: 0.4em, align: bottom, name, line(length: 100%, stroke: 0.5pt + rule))
#block(width: 100%, breakable: false, stroke: 0.6pt + rule, radius: 2pt, inset: 0.6em, above: 1.1em, {
  let result = data.result
  set text(size: 0.9em)
  grid(columns: (1fr, auto), label(upper(result.title)), label(result.code))
  block(above: 0.9em, grid(columns: (auto, 1fr), column-gutter: 1.2em, align: bottom, {
    strong(result.winner)
    for each in result.winners { h(0.9em); box(square(size: 0.75em, stroke: 0.7pt + ink)); h(0.3em); each }
  }, blank(result.round)))
  block(above: 1.2em, grid(columns: (1fr, 1fr), gutter: 1.2em, ..result.players.map(blank)))
  block(above: 1.2em, blank(result.remarks))
})
#context [#metadata(counter(page).get().first()) <pages>]

#for sheet in data.kit.pages { kit-page(sheet, data.kit.pictures) }
