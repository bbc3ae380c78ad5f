// What the table adds to a panel: where its hand lies, where the focus goes next, and how far its log is scrolled.

import { showPanel } from "../common/panel.js";
import { listen, rendering } from "../common/widget.js";

const FOCUS_ORDER = [".wb-sheet", ".wb-hint", ".wb-dock"];
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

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

function showCurrentMove(el) {
  const pages = el.querySelector(".wb-leaves");
  const entry = pages.querySelector("[aria-current]");
  if (!entry) return (pages.scrollTop = 0);
  const [top, bottom] = [entry.offsetTop, entry.offsetTop + entry.offsetHeight - pages.clientHeight];
  pages.scrollTop = Math.min(top, Math.max(pages.scrollTop, bottom));
}

function showTable(model, el, signal) {
  let first, aimed, timeline, current;
  showPanel(model, el, signal, (draw) => {
    const before = document.activeElement;
    const following = before === el.closest(".wb-shell") || (el.contains(before) && before.closest(".wb-dock, .wb-sheet"));
    draw();
    const wanted = FOCUS_ORDER.map((area) => el.querySelector(`${area} [data-first]`)).find(Boolean);
    // An action that is given up leaves the focus where it was picked.
    const given = aimed?.isConnected && !aimed.ariaPressed && timeline === model.get("timeline") && aimed;
    const opened = wanted !== first && wanted?.closest(".wb-sheet") && el.contains(before);
    if (opened || (following && (wanted !== first || !before.isConnected))) (given || wanted)?.focus({ preventScroll: true });
    [first, aimed, timeline] = [wanted, el.querySelector(".wb-card [aria-pressed]"), model.get("timeline")];
    const now = [el.querySelector("[aria-current]")?.dataset.act, model.get("page").length].join();
    if (now !== current) requestAnimationFrame(() => showCurrentMove(el));
    current = now;
  });
  el.addEventListener("keydown", moveAmongButtons, { signal });

  const resized = () =>
    requestAnimationFrame(() => {
      arrange(el, model.get("map_size"));
      showCurrentMove(el);
    });
  listen(model, "change:map_size", resized, signal);
  const sizes = new ResizeObserver(resized);
  for (const part of el.querySelectorAll('.wb-leaves, [data-region="latest"]')) sizes.observe(part);
  signal.addEventListener("abort", () => sizes.disconnect());
}

export default { render: rendering(showTable) };
