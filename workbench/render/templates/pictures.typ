// One page for each picture, and nothing else on it.
#let data = json(bytes(sys.inputs.data))
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#data.pictures.map(svg => image(bytes(svg), format: "svg", width: data.width * 1pt)).join(pagebreak())
