// Shows the notebook's own views in a plain page, with Python in a worker, and does what only a browser can do.

import board from "../board/board.js";
import panel from "../common/panel.js";
import shell, { save } from "../common/shell.js";
import table from "../table/table.js";

const root = document.documentElement;
const one = (selector) => document.querySelector(selector);
const about = JSON.parse(one("#about").textContent);
const PREFIX = `undaunted-workbench ${about.revision} `;
const LANGUAGE = "undaunted-workbench language";

// A browser may refuse to keep anything.
function attempt(step, otherwise = () => null) {
  try {
    return step();
  } catch {
    return otherwise();
  }
}

function fail(reason) {
  root.dataset.state = "failed";
  root.dataset.view = "briefing";
  one(".wb-reason-why").textContent = reason;
}

const worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(about.worker)}`, { type: "module" });
const send = (from, body) => worker.postMessage({ from, body });

// As much of a widget's model as the views use.
class Model {
  listeners = new Map();

  constructor(name, traits = {}) {
    Object.assign(this, { name, traits });
  }

  get = (name) => this.traits[name];
  on = (event, listener) => this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  off = (event, listener) => this.listeners.set(event, this.listeners.get(event).filter((each) => each !== listener));
  emit = (event, message) => this.listeners.get(event)?.forEach((listener) => listener(message));
  send = (body) => send(this.name, body);

  update(traits) {
    Object.assign(this.traits, traits);
    for (const name of Object.keys(traits)) this.emit(`change:${name}`);
  }
}

const models = Object.fromEntries(["page", "link", "panel", "board"].map((name) => [name, new Model(name)]));
models.lobby = new Model("lobby", { _frame: "", _data: {}, html: "" });

function speak(language) {
  root.lang = language;
  document.title = about.titles[language];
  if (root.dataset.state !== "ready") models.lobby.update({ html: about.lobbies[language] });
  for (const button of document.querySelectorAll("[data-language]")) button.ariaPressed = button.dataset.language === language;
}

function show(view) {
  root.dataset.view = view;
  if (view === "table") (one(".wb-table .wb-sheet [data-first]") ?? one(".wb-table")).focus({ preventScroll: true });
}

function setTable() {
  if (one(".wb-board")) return;
  shell.render({ model: models.link, el: one("#link") });
  table.render({ model: models.panel, el: one("#panel") });
  board.render({ model: models.board, el: one("#board") });
}

async function copy(button) {
  const code = button.parentElement.querySelector("code");
  getSelection().selectAllChildren(code);
  const byCommand = () => document.execCommand("copy");
  const copied = await (navigator.clipboard?.writeText(code.textContent).then(() => true, byCommand) ?? byCommand());
  if (copied) button.textContent = button.dataset.copied;
}

models.page.on("msg:custom", (message) => {
  if (message.download) save(message.download, message.text);
  if (message.store) attempt(() => localStorage.setItem(PREFIX + message.store, message.value), () => (root.dataset.forgets = ""));
  if (!message.show) return;
  // Each tab has its own game to come back to.
  attempt(() => sessionStorage.setItem(PREFIX, message.game ?? ""));
  root.toggleAttribute("data-playing", Boolean(message.game));
  show(message.show);
  if (message.game) setTable();
});

worker.onerror = (error) => fail(error.message ?? "");
worker.onmessage = ({ data: { failure, traits, events } }) => {
  if (failure) return fail(failure);
  root.dataset.state = "ready";
  for (const [name, changed] of Object.entries(traits)) models[name].update(changed);
  for (const [name, message] of events) models[name].emit("msg:custom", message);
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { language, show: view, copied } = button.dataset;
  if (view) show(view);
  if (copied) copy(button);
  if (root.dataset.state === "loading" && button.dataset.act) {
    one("#lobby [aria-busy]")?.removeAttribute("aria-busy");
    button.ariaBusy = true;
  }
  if (!language) return;
  speak(language);
  attempt(() => localStorage.setItem(LANGUAGE, language));
  send("page", { language });
});
document.addEventListener("input", ({ target, inputType }) => {
  if (inputType === "insertFromPaste") target.closest(".wb-paste")?.requestSubmit();
});
window.addEventListener("storage", ({ key, newValue }) => {
  if (key?.startsWith(PREFIX)) send("page", { stored: { [key.slice(PREFIX.length)]: newValue } });
});

const wanted = [attempt(() => localStorage.getItem(LANGUAGE)), about.language, navigator.language.slice(0, 2)];
speak(wanted.find((language) => language in about.titles) ?? "en");
panel.render({ model: models.lobby, el: one("#lobby") });

const parts = [...document.querySelectorAll("script[data-part]")];
worker.postMessage(Object.fromEntries(parts.map((part) => [part.dataset.part, part.textContent])));
for (const part of parts) part.remove();
const kept = (attempt(() => Object.entries(localStorage)) ?? []).filter(([key]) => key.startsWith(PREFIX));
const stored = Object.fromEntries(kept.map(([key, value]) => [key.slice(PREFIX.length), value]));
send("page", { language: root.lang, stored, game: attempt(() => sessionStorage.getItem(PREFIX)) });
