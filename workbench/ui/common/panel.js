// Shows HTML made in Python, and reports which control was used. A field's value is sent once it is complete.

import { patch } from "./patch.js";
import { batched, listen, rendering } from "./widget.js";

const FIELDS = "input[data-act]:not([type=file]), select[data-act], textarea[data-act]";
const PAUSE = 2000;
const NOTING = 300;
const FOCUSABLE = ":is(button, input, select, textarea, summary):not(:disabled, [tabindex='-1'])";

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  return field.value;
}

function showStoredValue(field) {
  if (field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field.options) field.selectedIndex = Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  else if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

// As in a spreadsheet: the field below, or above, in the same column.
function fieldBeside(field, up) {
  const cell = field.closest("td");
  let row = cell?.parentElement;
  while ((row = up ? row?.previousElementSibling : row?.nextElementSibling)) {
    const next = row.cells[cell.cellIndex]?.querySelector(FIELDS);
    if (next) return next;
  }
}

function toggleWindow(shell) {
  // The top layer is the only way out of a notebook, whose panels contain even fixed elements.
  shell.popover = shell.popover ? null : "manual";
  if (shell.popover) shell.showPopover();
}

// Only the view is barred by a question. `showModal` would bar all of JupyterLab, even from a notebook out of sight.
const QUESTION = "dialog[aria-modal]";

function keepTabInside(event) {
  const stops = [...(event.target.closest(QUESTION)?.querySelectorAll(FOCUSABLE) ?? [])];
  if (event.target !== stops.at(event.shiftKey ? 0 : -1)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0).focus();
}

// `around` is given each drawing to call, and may do more before and after it.
export function showPanel(model, el, signal, around = (draw) => draw()) {
  const on = (name, listener) => el.addEventListener(name, listener, { signal });
  Object.assign(el.dataset, model.get("_data"));
  el.innerHTML = model.get("_frame");
  const regions = el.firstChild ? [...el.querySelectorAll("[data-region]")] : [el];
  const traitOf = (region) => region.dataset.region ?? "html";
  const shown = new Map();
  let [stamp, opener] = [0, null];

  const draw = () => {
    const focused = document.activeElement;
    const [inside, key, typed] = [el.contains(focused), focused.dataset.act, focused.value];
    const question = el.querySelector(QUESTION);
    for (const region of regions) {
      const html = model.get(traitOf(region));
      if (shown.get(region) !== html) patch(region, html);
      shown.set(region, html);
    }
    // A field that has been used no longer follows its attributes by itself.
    for (const field of el.querySelectorAll(FIELDS)) {
      if (!field.typing && !(field.stamp > model.get("_answered"))) showStoredValue(field);
    }
    // A refused name has come back into its emptied form.
    if (typed === "" && focused.form && focused.type === "text") focused.selectionStart = focused.value.length;
    if (inside && key && (!focused.isConnected || focused.dataset.act !== key)) {
      el.querySelector(`[data-act="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
    }
    const opened = el.querySelector(QUESTION);
    if (opened && opened !== question) {
      if (!question) opener = focused;
      const first = opened.querySelector("[data-first]") ?? opened.querySelector(FOCUSABLE);
      first.focus({ preventScroll: true });
      first.select?.();
    } else if (question && !opened && el.closest(".wb-shell")?.contains(opener)) opener.focus({ preventScroll: true });
    el.dataset.revision = Number(el.dataset.revision ?? 0) + 1;
  };

  const send = (field) => {
    field.stamp = stamp = Math.max(Date.now(), stamp + 1);
    field.sent = valueOf(field);
    model.send({ act: field.dataset.act, value: field.sent, stamp });
  };
  const commit = (field) => {
    // The shell makes its panels inert once the kernel has stopped.
    if (field.closest("[inert]")) return;
    field.typing = false;
    if (field.validity.badInput) showStoredValue(field);
    else send(field);
  };
  const upload = async (field, given = field.files) => {
    const chosen = [...given];
    let room = Number(field.dataset.limit);
    const files = chosen.map((file) => [file.name, (room -= file.size) >= 0]);
    const buffers = await Promise.all(chosen.filter((_, index) => files[index][1]).map((file) => file.arrayBuffer()));
    if (chosen.length) model.send({ act: field.dataset.act, files }, undefined, buffers);
    field.value = "";
  };

  // The page may move on while a form is filled in, and only it knows the `data-moment` of the first key.
  on("beforeinput", ({ target: { form, value } }) => form && !value && (form.begun = form.dataset.moment));
  on("input", ({ target }) => {
    target.typing = target.type !== "range";
    if (target.dataset.live) send(target);
    // A long text is sent at each pause, so that the autosave has it.
    clearTimeout(target.pause);
    if (target.dataset.prose) target.pause = setTimeout(() => target.typing && commit(target), PAUSE);
    // One that must not be applied half-typed is only noted, by the element around it.
    const noter = target.closest("[data-typing]");
    if (!noter || target.noting) return;
    target.noting = setTimeout(() => {
      target.noting = null;
      if (target.typing) model.send({ act: noter.dataset.act, value: target.value });
    }, NOTING);
  });
  on("change", ({ target }) => {
    if (target.type === "file") upload(target);
    else if (target.matches(FIELDS) && (target.typing || valueOf(target) !== target.sent)) commit(target);
  });
  // JupyterLab would take a dropped file for itself.
  for (const name of ["dragover", "drop"]) {
    on(name, (event) => {
      if (event.target.type !== "file") return;
      event.preventDefault();
      event.stopPropagation();
      if (name === "drop") upload(event.target, event.dataTransfer.files);
    });
  }
  on("focusout", ({ target }) => target.typing && target.matches(FIELDS) && commit(target));
  on("click", ({ target, detail }) => {
    const button = target.closest("button, [data-clickable]");
    if (!button) return;
    // Safari gives a clicked button no focus, and the next key would go to the notebook.
    if (!el.contains(document.activeElement)) button.focus({ preventScroll: true });
    button.closest("details.menu")?.removeAttribute("open");
    // An item that was picked up by keyboard is put down by keyboard.
    if (button.dataset.drag && !detail) el.closest(".wb-shell").querySelector(".wb-board").focus({ preventScroll: true });
    if ("window" in button.dataset) toggleWindow(el.closest(".wb-shell"));
    else if (button.dataset.step) {
      const field = button.parentElement.querySelector("input");
      field.stepUp(Number(button.dataset.step));
      commit(field);
    } else if (button.dataset.act && (!button.form || button.type === "button")) model.send({ act: button.dataset.act });
  });
  on("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const fields = [...form.elements].filter((field) => field.name);
    const value = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
    model.send({ act: (event.submitter ?? form).dataset.act, value: { ...value, begun: form.begun } });
    if ("clears" in form.dataset) form.reset();
  });
  on("keydown", (event) => {
    const { target, key } = event;
    if (key === "Escape") el.querySelector("details.menu[open]")?.removeAttribute("open");
    if (key === "Tab") keepTabInside(event);
    if (!target.matches(FIELDS)) return;
    if (key === "Escape" && target.typing && target.matches("[data-undoable] :not(textarea)")) {
      target.typing = false;
      showStoredValue(target);
      event.stopPropagation();
    } else if (target.typing && (event.ctrlKey || event.metaKey) && /^(s|o|enter)$/i.test(key)) commit(target);
    else if (key === "Enter" && target.matches("td input")) {
      const next = fieldBeside(target, event.shiftKey);
      next?.focus();
      next?.select?.();
    }
  });
  const closeMenus = ({ target }) => {
    for (const menu of el.querySelectorAll("details.menu[open]")) menu.open = menu.contains(target);
  };
  document.addEventListener("pointerdown", closeMenus, { signal, capture: true });

  const changed = batched(() => around(draw));
  for (const name of [...regions.map(traitOf), "_answered"]) listen(model, `change:${name}`, changed, signal);
  listen(model, "msg:custom", ({ focus }) => el.querySelector(focus)?.focus({ preventScroll: true }), signal);
  around(draw);
}

export default { render: rendering(showPanel) };
