// Mouse, pen and touch. A drag is followed here, and only its outcome is reported.

import { TILE, sameCell } from "./scene.js";

const SLACK = 5;

// Follows a pressed pointer. Once it has really moved, `start` gives the drag: {move, finish, clear}.
// The second press of a double click may start a drag, but is no click: the first may have changed what lies there.
function follow(press, { start, click, eager = false }, signal) {
  const following = new AbortController();
  const options = { capture: true, signal: AbortSignal.any([following.signal, signal]) };
  let drag = eager ? start() : null;
  let [second, travelled] = [false, false];
  const stop = () => {
    following.abort();
    drag?.clear?.();
  };
  // A second finger starts a pinch.
  window.addEventListener("pointerdown", (event) => event.isPrimary || stop(), options);
  const moved = (event) => {
    travelled ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (!drag && travelled) drag = start();
    drag?.move(event);
  };
  const released = (event) => {
    stop();
    if (second && !travelled) return;
    if (drag) drag.finish?.(event);
    else click?.(event);
  };
  const escaped = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    stop();
  };
  window.addEventListener("mousedown", (event) => (second = event.detail > 1), options);
  window.addEventListener("pointermove", moved, options);
  window.addEventListener("pointerup", released, options);
  window.addEventListener("pointercancel", stop, options);
  window.addEventListener("keydown", escaped, options);
}

export const canCarry = (mode, spot) => (mode === "move" && spot.tile !== null) || (mode === "pieces" && spot.piece !== null);

function panning({ camera }, press) {
  let last = press;
  return {
    move(event) {
      camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
  };
}

function painting({ scene, report }, press, at) {
  const spots = new Map();
  const outlines = [];
  let last = scene.point(press.clientX, press.clientY);
  const move = (event) => {
    if (!scene.spotUnder(event)) return;
    // A quick stroke jumps over places between two events.
    const next = scene.point(event.clientX, event.clientY);
    const steps = Math.ceil(Math.hypot(next.x - last.x, next.y - last.y) / 20) || 1;
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const cell = scene.cellAt({ x: last.x + (next.x - last.x) * share, y: last.y + (next.y - last.y) * share });
      if (spots.has(String(cell))) continue;
      spots.set(String(cell), scene.spotOfCell(cell));
      outlines.push(scene.outline("stroke"));
      outlines.at(-1).place(scene.boxOfCell(cell));
    }
    last = next;
  };
  move(press);
  return {
    move,
    clear: () => outlines.forEach(({ node }) => node.remove()),
    finish: (event) => report("paint", event, { at, spots: [...spots.values()] }),
  };
}

function carrying({ scene, report }, press, at) {
  const from = scene.point(press.clientX, press.clientY);
  const target = scene.outline("target");
  const ghost = scene.ghost(at);
  const destination = (event) => {
    const to = scene.spotUnder(event);
    return to && (at.piece && to.piece !== at.piece ? to : { ...to, piece: null });
  };
  return {
    move(event) {
      const [now, to] = [scene.point(event.clientX, event.clientY), destination(event)];
      ghost.setAttribute("transform", `translate(${now.x - from.x} ${now.y - from.y})`);
      target.place(to && scene.boxOfSpot(to));
    },
    clear: () => [ghost, target.node].forEach((node) => node.remove()),
    finish(event) {
      const to = destination(event);
      if (!to) return;
      // A hand that slips a little while clicking has still clicked.
      const slipped = sameCell(at.cell, to.cell) && (!at.piece || scene.spotUnder(event).piece === at.piece);
      report(slipped ? "click" : "drag", event, slipped ? { at } : { at, to });
    },
  };
}

function banding({ scene, report }, press, at) {
  const from = scene.point(press.clientX, press.clientY);
  const band = scene.outline("band");
  const boxTo = (event) => {
    const to = scene.point(event.clientX, event.clientY);
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
  };
  return {
    move: (event) => band.place(boxTo(event)),
    clear: () => band.node.remove(),
    finish(event) {
      const { x, y, width, height } = boxTo(event);
      const tiles = [...scene.svg.querySelectorAll("[data-tile]")].map((tile) => scene.spotOfElement(tile));
      const spots = tiles.filter(({ cell }) => {
        const box = scene.boxOfCell(cell);
        return box.x < x + width && x < box.x + TILE && box.y < y + height && y < box.y + TILE;
      });
      report("select", event, { at, spots });
    },
  };
}

function dropping({ scene, report }, source) {
  const ghost = (source.closest("[popover]") ?? document.body).appendChild(document.createElement("div"));
  ghost.className = "wb-tray-ghost";
  ghost.append((source.querySelector("svg, img") ?? source).cloneNode(true));
  const target = scene.outline("target");
  const item = source.dataset.drag;
  return {
    move(event) {
      ghost.style.transform = `translate(${event.clientX}px, ${event.clientY}px) translate(-50%, -50%)`;
      const at = scene.spotUnder(event);
      target.place(at && scene.boxOfSpot(at));
    },
    clear: () => [ghost, target.node].forEach((node) => node.remove()),
    finish(event) {
      const at = scene.spotUnder(event);
      if (at) report("drop", event, { at, item });
    },
  };
}

// Two fingers zoom about their middle, and pan with it.
function listenToPinches({ scene, camera }, on) {
  const fingers = new Map();
  const span = () => {
    const [one, other] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, width: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
  };
  const note = ({ pointerId, clientX, clientY }) => fingers.set(pointerId, { x: clientX, y: clientY });
  on("pointerdown", (press) => {
    if (press.isPrimary) fingers.clear();
    note(press);
  });
  on("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 && span();
    note(event);
    if (!before) return;
    const now = span();
    camera.pan(now.x - before.x, now.y - before.y);
    camera.zoom(now.width / before.width, scene.point(now.x, now.y));
  });
  for (const name of ["pointerup", "pointercancel"]) on(name, ({ pointerId }) => fingers.delete(pointerId));
}

export function listenToPointer(board, signal) {
  const { model, root, scene, camera, cursor, report, tip } = board;
  const on = (name, listener, options) => scene.svg.addEventListener(name, listener, { signal, ...options });
  const explain = ({ target, clientX, clientY }, spot) =>
    tip.show(target.closest("[data-marker]")?.dataset.tip ?? scene.tipOf(spot), clientX, clientY);

  listenToPinches(board, on);
  on("pointerdown", (press) => {
    const [at, mode] = [scene.spotUnder(press), model.get("mode")];
    if (!at || !press.isPrimary) return;
    root.focus({ preventScroll: true });
    cursor.rest(at);
    tip.hide();
    let drag = panning;
    if (press.button === 0 && mode === "paint") drag = painting;
    else if (press.button === 0 && mode === "move" && (press.shiftKey || at.tile === null)) drag = banding;
    else if (press.button === 0 && canCarry(mode, at)) drag = carrying;
    const click = (event) => {
      // A finger cannot hover.
      if (press.pointerType === "touch") explain(press, at);
      if (press.button !== 1) report(press.button ? "context" : "click", event, { at });
    };
    follow(press, { start: () => drag(board, press, at), click, eager: drag === painting }, signal);
  });
  // JupyterLab would select the cell's text, move the focus, or open its own menu.
  for (const name of ["mousedown", "contextmenu"]) {
    on(name, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  on("pointermove", (event) => {
    const spot = !event.buttons && scene.spotUnder(event);
    if (spot) explain(event, spot);
    else tip.hide();
  });
  on("pointerleave", ({ pointerType }) => pointerType === "touch" || tip.hide());
  const wheel = (event) => {
    // Until the board has been clicked, the wheel scrolls the notebook.
    if (!event.ctrlKey && !root.contains(document.activeElement)) return;
    event.preventDefault();
    const pixels = Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1)));
    camera.zoom(Math.exp(-pixels / 500), scene.point(event.clientX, event.clientY));
  };
  on("wheel", wheel, { passive: false });

  const fromTray = (press) => {
    const source = press.button === 0 && press.target.closest?.("[data-drag]");
    if (!source || source.closest(".wb-shell") !== root.closest(".wb-shell") || !root.offsetParent) return;
    follow(press, { start: () => dropping(board, source) }, signal);
  };
  document.addEventListener("pointerdown", fromTray, { signal, capture: true });
}
