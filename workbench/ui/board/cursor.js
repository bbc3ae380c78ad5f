// A cursor that does by keyboard what the pointer does.

import { canCarry } from "./pointer.js";
import { sameCell } from "./scene.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Cursor {
  constructor(board) {
    this.board = board;
    this.spot = null;
    this.held = null;
    this.visible = false;
    this.holding = board.scene.outline("held");
    this.ring = board.scene.outline("cursor");
  }

  // The cursor follows the pointer's clicks, unseen, so that the keyboard carries on from there.
  rest(spot) {
    Object.assign(this, { spot, held: null, visible: false });
    this.draw();
  }

  places() {
    const { scene } = this.board;
    const places = [...scene.svg.querySelectorAll("[data-cell]")].map((place) => scene.spotOfElement(place));
    return places.sort((a, b) => a.slot - b.slot || a.cell[1] - b.cell[1] || a.cell[0] - b.cell[0]);
  }

  // The board may have changed under the cursor.
  get at() {
    const { scene } = this.board;
    if (!this.spot) return this.places()[0];
    const piece = this.spot.piece && scene.find("piece", this.spot.piece);
    return piece ? scene.spotOfElement(piece) : scene.spotOfCell(this.spot.cell);
  }

  draw() {
    const { scene, root } = this.board;
    const at = this.visible && this.at;
    this.ring.place(at && scene.boxOfSpot(at));
    this.holding.place(this.held && scene.boxOfSpot(this.held));
    root.dataset.cursor = at ? (at.piece ?? at.cell.join(",")) : "";
  }

  go(spot) {
    if (!spot) return;
    const { model, scene, camera, tip } = this.board;
    Object.assign(this, { spot, visible: true });
    camera.reveal([scene.boxOfSpot(spot)]);
    this.draw();
    const { left, bottom } = this.ring.node.getBoundingClientRect();
    tip.show(scene.tipOf(spot) || model.get("_words").slot, left, bottom - 12);
  }

  // The next place in the grid if there is one; or else the nearest that way, across any gap.
  step([right, down]) {
    const { scene } = this.board;
    const [column, row] = this.at.cell;
    const next = scene.spotOfCell([column + right, row + down]);
    if (next.slot || next.tile !== null) return this.go(next);
    const from = scene.boxOfCell(this.at.cell);
    const cost = ({ cell }) => {
      const { x, y } = scene.boxOfCell(cell);
      const ahead = (x - from.x) * right + (y - from.y) * down;
      return ahead > 0 ? ahead + 2 * Math.abs((x - from.x) * down + (y - from.y) * right) : Infinity;
    };
    this.go(this.places().reduce((best, each) => (cost(each) < cost(best) ? each : best), this.at));
  }

  cycle(spots, by) {
    const { piece, tile } = this.at;
    const index = spots.findIndex((spot) => spot.piece === piece && spot.tile === tile);
    this.go(spots.at(index < 0 ? Math.min(by, 0) : (index + by) % spots.length));
  }

  pieces() {
    const { scene } = this.board;
    const { cell, tile } = this.at;
    const groups = tile === null ? [] : scene.all("on", tile);
    const pieces = groups.flatMap((group) => (group.dataset.piece ? group : [...group.querySelectorAll("[data-piece]")]));
    return [scene.spotOfCell(cell), ...pieces.map((piece) => scene.spotOfElement(piece))];
  }

  marked() {
    const { scene } = this.board;
    const keys = [...scene.svg.querySelectorAll("[data-mark]")].map((mark) => mark.dataset.mark).sort();
    const find = (key) => (key.startsWith("tile ") ? scene.find("tile", key.slice(5)) : scene.find("piece", key));
    return keys.map((key) => scene.spotOfElement(find(key)));
  }

  act(event) {
    const { model, report } = this.board;
    const [at, mode, held] = [this.at, model.get("mode"), this.held];
    this.held = !held && event.key === " " && canCarry(mode, at) ? at : null;
    if (held) {
      const to = held.piece && at.piece !== held.piece ? at : { ...at, piece: null };
      if (held.piece !== at.piece || !sameCell(held.cell, at.cell)) report("drag", event, { at: held, to });
    } else if (mode === "paint") report("paint", event, { at, spots: [at] });
    else if (!this.held) report("click", event, { at });
    Object.assign(this, { spot: at, visible: true });
    this.draw();
  }

  // Returns whether the key was ours. Any other goes on to the shell's shortcuts.
  press(event) {
    const { camera } = this.board;
    const { key } = event;
    if (!this.at) return false;
    if (key === "Enter" || key === " ") this.act(event);
    else if (key === "Escape" && this.held) this.rest(this.at);
    else if (event.ctrlKey || event.metaKey || event.altKey) return false;
    else if (key in ARROWS) this.visible ? this.step(ARROWS[key]) : this.go(this.at);
    else if (key === "." || key === ",") this.cycle(this.pieces(), key === "." ? 1 : -1);
    else if (key === "PageDown" || key === "PageUp") this.cycle(this.marked(), key === "PageDown" ? 1 : -1);
    else if (key === "+" || key === "=" || key === "-") camera.zoom(key === "-" ? 0.8 : 1.25);
    else if (key === "0") camera.fit();
    else return false;
    return true;
  }
}
