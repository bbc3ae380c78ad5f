// Shows HTML made in Python. It comes after common/patch.js, and reports which control was used.

const FIELDS = "input[data-act]:not([type=file]), select[data-act], textarea[data-act]";
const REPEATING = '[data-step], [data-drag], [data-act="undo"], [data-act="redo"]';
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

function render({ model, el }) {
  const listening = new AbortController();
  const on = (name, listener, options) => el.addEventListener(name, listener, { signal: listening.signal, ...options });
  let stamp = 0;
  el.dataset.repeats = REPEATING;

  const settle = () => {
    for (const field of el.querySelectorAll(FIELDS)) {
      if (!field.typing && !(field.stamp > model.get("_answered"))) showStoredValue(field);
    }
  };
  let opener = null;
  const draw = () => {
    const focused = document.activeElement;
    const key = el.contains(focused) && focused.dataset.act;
    const dialog = el.querySelector("[role=dialog]");
    const typed = focused.value;
    patch(el, model.get("html"));
    settle();
    // A refused name has come back into its emptied form.
    if (typed === "" && focused.form && focused.type === "text") focused.selectionStart = focused.value.length;
    if (key && (!focused.isConnected || focused.dataset.act !== key)) {
      el.querySelector(`[data-act="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
    }
    const opened = el.querySelector("[role=dialog]");
    if (opened && opened !== dialog) {
      if (!dialog) opener = focused;
      const first = opened.querySelector("[data-first]") ?? opened.querySelector(FOCUSABLE);
      first.focus({ preventScroll: true });
      first.select?.();
    } else if (dialog && !opened && el.closest(".wb-shell")?.contains(opener)) opener.focus({ preventScroll: true });
  };

  const commit = (field) => {
    // The shell makes its panels inert once the kernel has stopped.
    if (field.closest("[inert]")) return;
    field.typing = false;
    if (field.validity.badInput) return showStoredValue(field);
    field.stamp = stamp = Math.max(Date.now(), stamp + 1);
    field.sent = valueOf(field);
    model.send({ act: field.dataset.act, value: field.sent, stamp });
  };
  const upload = async (field) => {
    const chosen = [...field.files];
    let room = Number(field.dataset.limit);
    const files = chosen.map((file) => [file.name, (room -= file.size) >= 0]);
    const buffers = await Promise.all(chosen.filter((_, index) => files[index][1]).map((file) => file.arrayBuffer()));
    if (chosen.length) model.send({ act: field.dataset.act, files }, undefined, buffers);
    field.value = "";
  };

  on("input", ({ target }) => {
    target.typing = true;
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
  on("focusout", ({ target }) => target.typing && target.matches(FIELDS) && commit(target));
  on("click", ({ target, detail }) => {
    const button = target.closest("button");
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
    } else if (button.dataset.act && button.type === "button") model.send({ act: button.dataset.act });
  });
  on("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const fields = [...form.elements].filter((field) => field.name);
    const value = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
    model.send({ act: event.submitter.dataset.act, value });
    if ("clears" in form.dataset) form.reset();
  });
  on("keydown", (event) => {
    const { target, key } = event;
    const dialog = target.closest("[role=dialog]");
    if (key === "Escape") el.querySelector("details.menu[open]")?.removeAttribute("open");
    if (dialog && key === "Tab") {
      const stops = [...dialog.querySelectorAll(FOCUSABLE)];
      if (target !== stops.at(event.shiftKey ? 0 : -1)) return;
      event.preventDefault();
      stops.at(event.shiftKey ? -1 : 0).focus();
    }
    if (!target.matches(FIELDS)) return;
    if (key === "Escape" && target.typing && !target.matches("textarea")) {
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
  document.addEventListener("pointerdown", closeMenus, { signal: listening.signal, capture: true });

  model.on("change:html", draw);
  model.on("change:_answered", settle);
  draw();
  return () => {
    listening.abort();
    model.off("change:html", draw);
    model.off("change:_answered", settle);
  };
}

export default { render };
