// Makes the surrounding box focusable, keeps its keys from JupyterLab, and does what only a browser can do.

import { guardPresses } from "./presses.js";
import { cover, kernelStops, takeBookmark } from "./revival.js";
import { listen, rendering } from "./widget.js";

const TEXT_EDITING = /^ctrl\+(shift\+)?([acvxyz]|arrow\w+|home|end|backspace|delete)$/;

function keyName(event) {
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  // Shift is part of how a digit or a sign is typed on many keyboards.
  const shift = event.shiftKey && (key.length > 1 || key !== key.toUpperCase());
  const held = [(event.ctrlKey || event.metaKey) && "ctrl", event.altKey && "alt", shift && "shift"];
  return [...held.filter(Boolean), key].join("+");
}

function belongsToField(event, name) {
  if (event.target.matches("button, summary, a, [type=checkbox], [type=radio]")) return /^(enter|space)$/.test(name);
  if (!event.target.matches("input, textarea, select, [contenteditable]")) return false;
  // A field whose changes are steps of undo has nothing of its own to undo until it is typed in again.
  if (event.target.matches("[data-undoable] [data-act]") && !event.target.typing && /^ctrl\+(shift\+)?[yz]$/.test(name)) return false;
  return name.startsWith("ctrl+") ? TEXT_EDITING.test(name) : name !== "escape";
}

// The kernel takes messages in order, so its echo says that all earlier ones have been dealt with.
function echo(model) {
  const token = Math.random();
  return new Promise((resolve) => {
    const heard = (message) => {
      if (message.echo !== token) return;
      model.off("msg:custom", heard);
      resolve();
    };
    model.on("msg:custom", heard);
    model.send({ echo: token });
  });
}

function adopt(shell, model, signal) {
  shell.tabIndex = 0;
  shell.dataset.lmSuppressShortcuts = "true";
  const shortcutOf = (event) => {
    const name = event.key && keyName(event);
    return model.get("shortcuts").includes(name) && !belongsToField(event, name) ? name : null;
  };
  const stopped = kernelStops(model, signal);
  stopped.then(() => cover(shell, model));
  shell.answered = () => (shell.querySelector(".wb-stopped") ? stopped : Promise.race([echo(model), stopped]));
  guardPresses(shell, shortcutOf, signal);
  const pressed = (event) => {
    // Even with its shortcuts suppressed, JupyterLab swallows Enter in any field of a cell.
    event.stopPropagation();
    const name = shortcutOf(event);
    if (!name || event.defaultPrevented) return;
    event.preventDefault();
    model.send({ shortcut: name });
  };
  shell.addEventListener("keydown", pressed, { signal });
  // Background games can then stand aside before the gesture ends in an edit.
  const reaching = () => shell.querySelector('[data-meter="playing"]') && model.send({ press: true });
  shell.addEventListener("pointerdown", reaching, { signal, capture: true });

  // A redraw may remove or hide the control that has the focus, and the next key would then go to the notebook.
  let focused = null;
  shell.addEventListener("focusin", (event) => (focused = event.target), { signal });
  const left = (event) => shell.contains(event.target) || (focused = null);
  for (const name of ["focusin", "pointerdown"]) document.addEventListener(name, left, { signal, capture: true });
  const redraws = new MutationObserver(() => {
    if (!focused || ![document.body, focused].includes(document.activeElement)) return;
    if (!focused.isConnected || focused.checkVisibility?.() === false) shell.focus({ preventScroll: true });
  });
  redraws.observe(shell, { childList: true, subtree: true, attributeFilter: ["class", "hidden"] });
  signal.addEventListener("abort", () => redraws.disconnect());
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// A view is rendered before it is put in the page, and only a custom element is told when that happens.
if (!customElements.get("wb-arrival")) {
  customElements.define(
    "wb-arrival",
    class extends HTMLElement {
      connectedCallback() {
        this.arrived?.();
      }
    },
  );
}

function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => message.download && save(message.download, buffers[0]));
}

function showLink(model, el, signal) {
  el.classList.add("wb-link");
  const notice = Object.assign(document.createElement("div"), { className: "wb-notice", role: "alert" });
  const words = notice.appendChild(document.createElement("span"));
  const dismiss = Object.assign(notice.appendChild(document.createElement("button")), { textContent: "×" });
  dismiss.onclick = () => {
    el.closest(".wb-shell").focus({ preventScroll: true });
    model.send({ dismiss: true });
  };
  const show = () => {
    const current = model.get("notice");
    notice.hidden = !current.words;
    notice.dataset.tone = current.tone ?? "";
    words.textContent = current.words ?? "";
    dismiss.title = dismiss.ariaLabel = current.dismiss ?? "";
  };
  listen(model, "change:notice", show, signal);
  show();

  const arrival = document.createElement("wb-arrival");
  arrival.arrived = () => {
    arrival.arrived = null;
    const shell = el.closest(".wb-shell") ?? el.parentElement;
    adopt(shell, model, signal);
    // JupyterLab's own language says more than the browser's, unless it is the default.
    const lab = document.documentElement.lang;
    model.send({ locale: lab && !lab.startsWith("en") ? lab : navigator.language });
    const bookmark = takeBookmark(shell);
    if (bookmark) model.send({ bookmark });
    // Whoever ran this cell and stayed on it, as our buttons do, wants to see all of it.
    if (shell.closest(".jp-Cell.jp-mod-active")) shell.answered().then(() => shell.scrollIntoView({ block: "nearest" }));
  };
  el.append(notice, arrival);
}

export default { initialize, render: rendering(showLink) };
