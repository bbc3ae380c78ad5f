// Puts the board together. Python draws it and knows the rules and the words; this shows it and reports gestures.

import { batched, listen, rendering } from "../common/widget.js";
import { Camera } from "./camera.js";
import { Cursor } from "./cursor.js";
import { listenToPointer } from "./pointer.js";
import { Scene, svgElement } from "./scene.js";

const ICONS = {
  in: "M3 8h10M8 3v10",
  out: "M3 8h10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  help: "M5 6c0-5 7-4 6 0-.5 2-3 2-3 4M8 13.5v.1",
};

function child(parent, name, className) {
  return Object.assign(parent.appendChild(document.createElement(name)), { className });
}

function tooltip(root) {
  const node = child(root, "div", "wb-tip");
  node.setAttribute("role", "status");
  const hide = () => (node.hidden = true);
  hide();
  const show = (words, clientX, clientY) => {
    node.hidden = !words;
    if (!words) return;
    if (node.textContent !== words) node.textContent = words;
    const frame = root.getBoundingClientRect();
    const [x, y] = [clientX - frame.left, clientY - frame.top];
    const below = y + 20 + node.offsetHeight < frame.height;
    node.style.left = `${Math.max(2, Math.min(x + 12, frame.width - node.offsetWidth - 4))}px`;
    node.style.top = `${Math.max(2, below ? y + 20 : y - 12 - node.offsetHeight)}px`;
  };
  return { show, hide };
}

function controls({ model, root, camera, tip }) {
  const bar = child(root, "div", "wb-board-controls");
  bar.dataset.repeats = "button";
  const explain = ({ currentTarget }) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    tip.show(model.get("_words").help, left, top);
  };
  const actions = { in: () => camera.zoom(1.25), out: () => camera.zoom(0.8), fit: () => camera.fit(), help: explain };
  return Object.entries(actions).map(([name, onclick]) => {
    const button = Object.assign(child(bar, "button", ""), { onclick, tabIndex: name === "help" ? 0 : -1 });
    if (name === "help") Object.assign(button, { onpointerenter: explain, onpointerleave: ({ pointerType }) => pointerType === "touch" || tip.hide() });
    button.dataset.control = name;
    button.appendChild(svgElement("svg", { viewBox: "0 0 16 16" })).append(svgElement("path", { d: ICONS[name] }));
    return button;
  });
}

function showBoard(model, el, signal) {
  el.classList.add("wb-board-widget");
  const root = Object.assign(child(el, "div", "wb-board"), { tabIndex: 0 });
  root.setAttribute("role", "application");
  root.dataset.lmSuppressShortcuts = "true";
  const stage = child(root, "div", "wb-board-stage");
  const svg = stage.appendChild(svgElement("svg", { class: "wb-map" }));
  const legend = child(root, "div", "wb-board-legend");
  const report = (kind, event, details) => model.send({ kind, adding: event.shiftKey || event.ctrlKey || event.metaKey, ...details });
  const board = { model, root, report, scene: new Scene(model, svg), camera: new Camera(model, svg), tip: tooltip(root) };
  const { scene, camera, tip } = board;
  const cursor = (board.cursor = new Cursor(board));
  const buttons = controls(board);

  const changed = batched(() => {
    if (cursor.visible) cursor.draw();
    tip.hide();
    root.dataset.revision = Number(root.dataset.revision ?? 0) + 1;
  });
  const watch = (name, update) => {
    const listener = () => {
      update(model.get(name));
      changed();
    };
    listen(model, `change:${name}`, listener, signal);
    listener();
  };
  for (const name of model.get("_part_names")) watch(name, () => scene.patch(name));
  watch("_frame", () => camera.follow());
  watch("_legend", (markup) => (legend.innerHTML = markup));
  watch("mode", (mode) => (root.dataset.mode = mode));
  watch("_words", (words) => {
    root.ariaLabel = words.board ?? "";
    for (const button of buttons) {
      button.ariaLabel = words[button.dataset.control] ?? "";
      if (button.dataset.control !== "help") button.title = button.ariaLabel;
    }
  });

  const obey = (message) => {
    if (message.do === "fit") camera.fit();
    if (message.do === "reveal") {
      const tiles = message.tiles.map((tile) => scene.find("tile", tile)).filter(Boolean);
      camera.reveal(tiles.map((tile) => scene.boxOfSpot(scene.spotOfElement(tile))));
    }
  };
  listen(model, "msg:custom", obey, signal);
  root.addEventListener("keydown", (event) => {
    if (event.target !== root || !cursor.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  root.addEventListener("blur", tip.hide);
  listenToPointer(board, signal);
  const sizes = new ResizeObserver(([entry]) => camera.resize(entry.contentRect));
  sizes.observe(stage);
  signal.addEventListener("abort", () => sizes.disconnect());
}

export default { render: rendering(showBoard) };
