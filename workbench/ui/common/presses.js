// A second click, or a held or repeated key, never acts on what the first one brought up.
//
// A press is settling until the kernel has answered it, and the eye has had time to see that. Controls that are meant
// to be pressed again and again match the selector in the `data-repeats` of an element around them.

const AFTER_PRESS = 500;
const AFTER_ANSWER = 200;
const PRESSED = "button, summary, a, label, [type=checkbox], [type=radio]";
const TYPED_IN = "input:not([type=checkbox], [type=radio], [type=file]), textarea, select, [contenteditable]";
const STEPPING_KEYS = /^(ctrl\+(shift\+)?[yz]|escape|j|k)$/;

const controlAt = (target) => target.closest(`${PRESSED}, ${TYPED_IN}`) ?? target;

function repeats(control) {
  const selector = control.closest("[data-repeats]")?.dataset.repeats;
  return control.matches(TYPED_IN) || Boolean(selector && control.matches(selector));
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// `shell.answered()` resolves once the kernel has dealt with all that was sent. `shortcutOf` names a shortcut's key.
export function guardPresses(shell, shortcutOf, signal) {
  const on = (name, listener) => shell.addEventListener(name, listener, { signal, capture: true });
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  // It lies under the pointer, for the second clicks that the system does not count: slow, unsteady or by touch.
  const shield = Object.assign(document.createElement("div"), { className: "wb-shield" });
  let latest = null;

  const settle = async (press) => {
    latest = press;
    shell.dataset.settling = "";
    // The question must follow the control's own message.
    const seen = pause(0).then(shell.answered).then(() => (press.answered = true));
    await Promise.all([pause(AFTER_PRESS), seen.then(() => pause(AFTER_ANSWER))]);
    if (latest !== press) return;
    latest = null;
    shield.remove();
    delete shell.dataset.settling;
  };

  let first = null;
  const isSecond = ({ detail, target }) => detail > 1 && !(controlAt(target) === first && repeats(first));
  on("mousedown", (event) => {
    if (event.detail <= 1) first = controlAt(event.target);
    // Elsewhere, a double click selects a word.
    else if (isSecond(event) && event.target.closest(`${PRESSED}, ${TYPED_IN}`)) swallow(event);
    if (event.target === shield) swallow(event);
  });
  on("click", (event) => {
    const control = controlAt(event.target);
    if (isSecond(event) || (control === latest?.control && !latest.answered)) return swallow(event);
    if (!event.detail || !control.matches(PRESSED) || repeats(control)) return;
    const frame = shell.getBoundingClientRect();
    shield.style.translate = `${event.clientX - frame.left}px ${event.clientY - frame.top}px`;
    shell.append(shield);
    settle({ control });
  });

  // JupyterLab would take the focus for the cell.
  on("dblclick", swallow);

  let release = null;
  on("keydown", (event) => {
    const { target, key } = event;
    const shortcut = shortcutOf(event);
    const submits = key === "Enter" && target.matches("form input");
    const presses = submits || ((key === "Enter" || key === " ") && !target.matches(TYPED_IN));
    if (shortcut ? STEPPING_KEYS.test(shortcut) : !presses) return void (latest && (latest.key = null));
    const name = shortcut ?? key;
    const again = event.repeat || latest?.key === name;
    const stepping = !shortcut && !submits && repeats(target);
    if (stepping && (!again || target === first)) return void (first = target);
    first = null;
    if (key === " " && !event.repeat) release = again ? swallow : () => settle({ key });
    if (again) swallow(event);
    settle({ key: name });
  });
  // Space presses a button as it comes up.
  on("keyup", (event) => {
    if (event.key !== " ") return;
    release?.(event);
    release = null;
  });
  signal.addEventListener("abort", () => shield.remove());
}
