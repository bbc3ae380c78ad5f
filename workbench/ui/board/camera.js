// Which part of the table is in view. It follows the map until the user zooms or pans.

const MARGIN = 10;
const LARGEST_FIT = 0.9;
const LARGEST = 3;

export class Camera {
  constructor(model, svg) {
    Object.assign(this, { model, svg, width: 0, height: 0, x: 0, y: 0, scale: 1, fitted: true });
  }

  resize({ width, height }) {
    Object.assign(this, { width, height });
    this.update();
  }

  get bounds() {
    const [x, y, width, height] = this.model.get("_frame").bounds;
    return { x, y, width, height };
  }

  scaleFor(box) {
    const [across, down] = [this.width, this.height].map((length) => Math.max(length - 2 * MARGIN, 1));
    return Math.min(LARGEST_FIT, across / box.width, down / box.height);
  }

  centreOn(box) {
    this.x = box.x + box.width / 2;
    this.y = box.y + box.height / 2;
  }

  // While a map is being laid, it stays where it is under the pointer for as long as all of it can be seen.
  follow() {
    const { x, y, width, height } = this.bounds;
    const seen = (start, length, middle, pixels) => Math.abs(start + length / 2 - middle) + length / 2 <= pixels / this.scale / 2;
    const steady = this.model.get("_frame").steady && seen(x, width, this.x, this.width) && seen(y, height, this.y, this.height);
    if (!steady) this.update();
  }

  update() {
    if (!this.width || !this.height) return;
    if (this.fitted) {
      this.scale = this.scaleFor(this.bounds);
      this.centreOn(this.bounds);
    }
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    const view = [this.x - width / 2, this.y - height / 2, width, height].join(" ");
    if (view !== this.svg.getAttribute("viewBox")) this.svg.setAttribute("viewBox", view);
  }

  fit() {
    this.fitted = true;
    this.update();
  }

  pan(right, down) {
    this.fitted = false;
    this.x -= right / this.scale;
    this.y -= down / this.scale;
    this.update();
  }

  zoom(factor, about = this) {
    const scale = Math.min(LARGEST, Math.max(this.scaleFor(this.bounds) / 2, this.scale * factor));
    const kept = this.scale / scale;
    Object.assign(this, { x: about.x + (this.x - about.x) * kept, y: about.y + (this.y - about.y) * kept, scale });
    this.fitted = false;
    this.update();
  }

  reveal(boxes) {
    if (this.fitted || !boxes.length) return;
    const [x, y] = ["x", "y"].map((key) => Math.min(...boxes.map((box) => box[key])));
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
    this.scale = Math.min(this.scale, this.width / width, this.height / height);
    const [across, down] = [this.width / this.scale / 2, this.height / this.scale / 2];
    this.x = Math.min(x + across, Math.max(x + width - across, this.x));
    this.y = Math.min(y + down, Math.max(y + height - down, this.y));
    this.update();
  }
}
