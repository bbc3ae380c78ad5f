// Shows the regions that Python draws, and reports which control was used. It comes after common/patch.js.

const region = (name) => `<div data-region="${name}"></div>`;
const FRAME = `
  <div class="wb-dock">${region("hand")}${region("prompt")}</div>
  ${region("latest")}${region("timeline")}
  <div class="wb-margin">
    ${region("sides")}${region("forecast")}${region("tabs")}
    <div class="wb-leaves">${region("older")}${region("page")}</div>
    ${region("note")}
  </div>
  ${region("sheet")}`;
const FOCUS_ORDER = [".wb-sheet", ".wb-hint", ".wb-dock"];
const REPEATING = '[data-do^="step "], [data-region="timeline"] :is([data-do="undo"], [data-do="redo"])';
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

// A control that has been used no longer follows its attributes by itself.
function restoreValues(place) {
  for (const control of place.querySelectorAll("[data-set]")) {
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (control.matches("select")) control.value = control.querySelector("[selected]")?.value;
    else if (!control.matches(control.type === "range" ? ":active" : ":focus")) control.value = control.defaultValue;
  }
}

function moveAmongButtons(event) {
  const area = event.target.closest(".wb-dock");
  if (!area || !(event.key in STEPS)) return;
  event.preventDefault();
  const step = STEPS[event.key];
  const around = (items, item) => items.at((items.indexOf(item) + step) % items.length);
  const card = event.target.closest(".wb-card");
  if (card && /Left|Right/.test(event.key)) {
    const groups = [...area.querySelectorAll(".wb-card:has(button), .wb-prompt:has(button)")];
    around(groups, card).querySelector("button").focus();
  } else around([...area.querySelectorAll("button")], event.target).focus();
}

// The hand goes beside the board if that leaves the map clearly larger. Under a narrow board, it takes the table's
// whole width, unless that would leave no room for the two sides' goals. The sizes are those of table.css.
function arrange(el, [across, down]) {
  const width = el.querySelector('[data-region="latest"]').clientWidth;
  if (!width) return;
  const height = el.parentElement.clientHeight - 85;
  const scale = (left, foot) => Math.min((width - left - 20) / across, (height - foot) / down);
  const narrow = width < 820;
  const beside = (narrow && height < 500) || scale(238, 0) > (narrow ? 0.85 : 1.15) * scale(0, 162);
  el.toggleAttribute("data-beside", beside);
  el.toggleAttribute("data-narrow", narrow && !beside);
}

function render({ model, el }) {
  // The last two classes keep JupyterLab from reading a user's $x$ as mathematics.
  el.classList.add("wb-panel", "tex2jax_ignore", "mathjax_ignore");
  el.innerHTML = FRAME;
  el.dataset.repeats = REPEATING;
  const places = [...el.querySelectorAll("[data-region]")];
  const pages = el.querySelector(".wb-leaves");
  const shown = new Map();
  let first, aimed, timeline, current, resting;

  const showCurrent = () => {
    const entry = pages.querySelector("[aria-current]");
    if (!entry) return (pages.scrollTop = 0);
    const [top, bottom] = [entry.offsetTop, entry.offsetTop + entry.offsetHeight - pages.clientHeight];
    pages.scrollTop = Math.min(top, Math.max(pages.scrollTop, bottom));
  };

  const draw = () => {
    const before = document.activeElement;
    const following = before === el.closest(".wb-shell") || (el.contains(before) && before.closest(".wb-dock, .wb-sheet"));
    for (const place of places) {
      const markup = model.get(place.dataset.region);
      if (shown.get(place) === markup) continue;
      shown.set(place, markup);
      patch(place, markup);
      restoreValues(place);
    }
    const wanted = FOCUS_ORDER.map((area) => el.querySelector(`${area} [data-first]`)).find(Boolean);
    // An action that is given up leaves the focus where it was picked.
    const given = aimed?.isConnected && !aimed.ariaPressed && timeline === model.get("timeline") && aimed;
    aimed = el.querySelector(".wb-card [aria-pressed]");
    timeline = model.get("timeline");
    const opened = wanted !== first && wanted?.closest(".wb-sheet") && el.contains(before);
    if (opened || (following && (wanted !== first || !before.isConnected))) (given || wanted)?.focus({ preventScroll: true });
    first = wanted;
    const now = [pages.querySelector("[aria-current]")?.dataset.do, model.get("page").length].join();
    if (now !== current) requestAnimationFrame(showCurrent);
    current = now;
    el.dataset.revision = Number(el.dataset.revision ?? 0) + 1;
  };
  const changed = () => {
    if (resting) return;
    resting = true;
    queueMicrotask(() => {
      resting = false;
      draw();
    });
  };

  el.addEventListener("click", (event) => {
    const control = event.target.closest("[data-do]");
    if (!control || (control.ariaDisabled && !control.closest(".wb-card"))) return;
    model.send({ do: control.dataset.do });
  });
  const report = ({ type, target }) => {
    if (!target.dataset.set || (type === "input") !== /range|number/.test(target.type)) return;
    const value = target.type === "checkbox" ? (target.checked ? "on" : "off") : target.value;
    model.send({ do: target.dataset.set, value });
  };
  el.addEventListener("input", report);
  el.addEventListener("change", report);
  el.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Enter" && target.dataset.submit && !event.isComposing) {
      model.send({ do: target.dataset.submit, value: target.value });
      target.value = "";
    } else moveAmongButtons(event);
  });
  const obey = (message) => el.querySelector(message.focus)?.focus({ preventScroll: true });
  const events = places.map((place) => `change:${place.dataset.region}`);
  for (const name of events) model.on(name, changed);
  model.on("msg:custom", obey);
  const resized = () =>
    requestAnimationFrame(() => {
      arrange(el, model.get("map_size"));
      showCurrent();
    });
  model.on("change:map_size", resized);
  const sizes = new ResizeObserver(resized);
  for (const part of [pages, el.querySelector('[data-region="latest"]')]) sizes.observe(part);
  draw();

  return () => {
    sizes.disconnect();
    for (const name of events) model.off(name, changed);
    model.off("change:map_size", resized);
    model.off("msg:custom", obey);
  };
}

export default { render };
