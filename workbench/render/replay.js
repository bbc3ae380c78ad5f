const one = (selector) => document.querySelector(selector);
const packed = Uint8Array.from(atob(one("#game").textContent), (letter) => letter.charCodeAt(0));
const { layers, frames } = await new Response(new Response(packed).body.pipeThrough(new DecompressionStream("gzip"))).json();
const [slider, log] = [one("input"), one("#log")];
const depth = ([key]) => layers.indexOf(key.split(" ")[0]);

function show(wanted) {
  const at = Math.max(0, Math.min(frames.length - 1, wanted));
  const board = Object.assign({}, ...frames.slice(0, at + 1).map((frame) => frame.board));
  one("main svg").innerHTML = Object.entries(board).sort((a, b) => depth(a) - depth(b)).map(([, drawn]) => drawn).join("");
  one("#sides").innerHTML = frames[at].sides;
  one("output").value = `${at}/${frames.length - 1}`;
  one("#end").hidden = at < frames.length - 1;
  // What is still to come is not told.
  const first = Math.max(0, at - 200);
  log.innerHTML = frames.slice(first, at + 1).map(({ entry }, index) => `<div data-move="${first + index}">${entry}</div>`).join("");
  log.scrollTop = log.scrollHeight;
  slider.value = at;
}

slider.oninput = () => show(slider.valueAsNumber);
onclick = ({ target }) => {
  const { step, move } = target.closest("[data-step], [data-move]")?.dataset ?? {};
  if (step || move) show(step ? slider.valueAsNumber + Number(step) : Number(move));
};
onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  if (!by || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(slider.valueAsNumber + by);
};
one("main").onpointerover = ({ target, currentTarget }) => (currentTarget.title = target.closest("[data-tip]")?.dataset.tip ?? "");
show(0);
