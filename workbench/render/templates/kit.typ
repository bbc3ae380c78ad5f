// One page of things to cut out, all of one size and edge to edge, so that each cut serves two of them.
#let kit-page(sheet, pictures) = page(margin: 0pt, footer: none, context {
  let (width, height) = (sheet.width * 1mm, sheet.height * 1mm)
  let across = calc.min(sheet.across, sheet.items.len())
  let down = calc.ceil(sheet.items.len() / sheet.across)
  let (left, top) = ((page.width - sheet.across * width) / 2, (page.height - sheet.down * height) / 2)
  for (index, item) in sheet.items.enumerate() {
    place(dx: left + calc.rem(index, across) * width, dy: top + calc.quo(index, across) * height,
      image(bytes(pictures.at(item)), format: "svg", width: width, height: height, fit: "contain"))
  }
  let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3mm, angle: angle, stroke: 0.4pt))
  for column in range(across + 1) {
    for y in (top - 4mm, top + down * height + 1mm) { mark(left + column * width, y, 90deg) }
  }
  for row in range(down + 1) {
    for x in (left - 4mm, left + across * width + 1mm) { mark(x, top + row * height, 0deg) }
  }
  let caption = text(size: 7.5pt, sheet.caption)
  if top >= 12mm { place(dx: left, dy: top - 7mm, caption) } else {
    place(dx: left - 7mm, dy: top, rotate(-90deg, reflow: true, caption))
  }
})
