// The SVG's content: fragments drawn in Python, and where things lie among them.

const SVG = "http://www.w3.org/2000/svg";
export const TILE = 200;

export function svgElement(name, attributes = {}) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const odd = (number) => Math.abs(number % 2);
export const sameCell = (one, other) => one[0] === other[0] && one[1] === other[1];

export class Scene {
  constructor(model, svg) {
    this.model = model;
    this.svg = svg;
    this.layers = new Map(model.get("_layers").map((name) => [name, svgElement("g", { class: `wb-layer-${name}` })]));
    this.above = svgElement("g", { class: "wb-layer-above" });
    svg.append(...this.layers.values(), this.above);
    this.parts = new Map();
  }

  patch(name) {
    const fragments = this.model.get(name);
    const shown = this.parts.get(name) ?? new Map();
    this.parts.set(name, shown);
    for (const [key, { node }] of shown) {
      if (key in fragments) continue;
      node.remove();
      shown.delete(key);
    }
    for (const [key, markup] of Object.entries(fragments)) {
      if (shown.get(key)?.markup === markup) continue;
      const node = shown.get(key)?.node ?? this.layers.get(key.split(" ", 1)[0]).appendChild(svgElement("g"));
      node.innerHTML = markup;
      shown.set(key, { markup, node });
    }
  }

  all(attribute, value) {
    return [...this.svg.querySelectorAll(`:scope > :not(.wb-layer-above) [data-${attribute}="${CSS.escape(value)}"]`)];
  }

  find(attribute, value) {
    return this.all(attribute, value)[0];
  }

  get byColumns() {
    return this.model.get("_frame").stagger === "columns";
  }

  cellAt({ x, y }) {
    const [along, across] = this.byColumns ? [y / TILE, x / TILE] : [x / TILE, y / TILE];
    const line = Math.floor(across);
    const place = Math.floor(along - odd(line) / 2);
    return this.byColumns ? [line, place] : [place, line];
  }

  boxOfCell([column, row]) {
    const [x, y] = this.byColumns ? [column, row + odd(column) / 2] : [column + odd(row) / 2, row];
    return { x: x * TILE, y: y * TILE, width: TILE, height: TILE };
  }

  point(clientX, clientY) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
  }

  boxOf(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [from, to] = [this.point(left, top), this.point(right, bottom)];
    return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
  }

  spotOfCell(cell) {
    const place = this.find("cell", cell.join(","));
    return { cell, tile: place?.dataset.tile ?? null, piece: null, slot: Boolean(place?.dataset.slot) };
  }

  spotOfElement(element) {
    const place = element.closest("[data-cell]") ?? this.find("tile", element.closest("[data-on]").dataset.on);
    const { cell, tile = null, slot } = place.dataset;
    return { cell: cell.split(",").map(Number), tile, piece: element.dataset.piece ?? null, slot: Boolean(slot) };
  }

  // What lies under the pointer, or null if the pointer is off this board.
  spotUnder({ clientX, clientY }) {
    const top = document.elementFromPoint(clientX, clientY);
    if (!this.svg.contains(top)) return null;
    const spot = this.spotOfCell(this.cellAt(this.point(clientX, clientY)));
    const thing = top.closest("[data-piece], [data-tile]");
    if (!thing) return spot;
    const { tile, piece } = this.spotOfElement(thing);
    return { ...spot, tile, piece };
  }

  elementOf(spot) {
    if (spot.piece) {
      // A counter with a choice of tiles is drawn on each.
      const drawn = this.all("piece", spot.piece);
      return drawn.find((each) => each.closest("[data-on]")?.dataset.on === spot.tile) ?? drawn[0];
    }
    return spot.tile === null ? this.find("cell", spot.cell.join(",")) : this.find("tile", spot.tile);
  }

  boxOfSpot(spot) {
    const piece = spot.piece && this.elementOf(spot);
    return piece ? this.boxOf(piece) : this.boxOfCell(spot.cell);
  }

  tipOf(spot) {
    const keys = [spot.piece, spot.tile && `tile ${spot.tile}`].filter(Boolean);
    const mark = keys.map((key) => this.find("mark", key)).find((each) => each?.dataset.tip);
    return [this.elementOf(spot)?.dataset.tip, mark?.dataset.tip].filter(Boolean).join("\n");
  }

  // A rectangle above the board, which `place` moves or hides.
  outline(kind) {
    const node = this.above.appendChild(svgElement("rect", { class: `wb-${kind}`, rx: 8, display: "none" }));
    const place = (box) => {
      node.setAttribute("display", box ? "inline" : "none");
      if (box) for (const key of ["x", "y", "width", "height"]) node.setAttribute(key, box[key]);
    };
    return { node, place };
  }

  // A see-through copy of what a drag from this spot carries.
  ghost(spot) {
    let carried = [this.elementOf(spot)];
    if (!spot.piece) {
      const marks = this.svg.querySelectorAll('[data-mark^="tile "][data-tone="select"]');
      const selected = [...marks].map((mark) => mark.dataset.mark.slice("tile ".length));
      const tiles = selected.includes(spot.tile) ? selected : [spot.tile];
      carried = tiles.flatMap((tile) => [this.find("tile", tile), ...this.all("on", tile)]);
    }
    const ghost = this.above.appendChild(svgElement("g", { class: "wb-ghost" }));
    for (const element of carried.filter(Boolean)) {
      const copy = ghost.appendChild(element.cloneNode(true));
      const { a, b, c, d, e, f } = this.svg.getScreenCTM().inverse().multiply(element.getScreenCTM());
      copy.setAttribute("transform", `matrix(${[a, b, c, d, e, f]})`);
      for (const each of [copy, ...copy.querySelectorAll("*")]) {
        for (const key of Object.keys(each.dataset)) delete each.dataset[key];
      }
    }
    return ghost;
  }
}
