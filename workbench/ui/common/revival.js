// Covers a panel whose kernel has stopped, and hands its bookmark to the one that takes its place.

const GONE = /^(restarting|autorestarting|terminating|dead)$/;

// Resolves when the kernel stops. Only JupyterLab and Notebook 7 tell.
export function kernelStops(model, signal) {
  const kernel = model.widget_manager?.kernel;
  return new Promise((resolve) => {
    if (!kernel?.statusChanged) return;
    const changed = () => (kernel.isDisposed || GONE.test(kernel.status)) && resolve();
    for (const news of [kernel.statusChanged, kernel.disposed]) {
      news.connect(changed);
      signal.addEventListener("abort", () => news.disconnect(changed));
    }
    changed();
  });
}

export function cover(shell, model) {
  if (shell.parentElement?.closest(".wb-shell")) return;
  const veil = Object.assign(document.createElement("div"), { className: "wb-stopped", role: "alert" });
  veil.innerHTML = model.get("stopped");
  for (const part of shell.children) part.inert = true;
  shell.append(veil);
  // A panel that fills the window would hide JupyterLab's own dialog, which waits for an answer.
  shell.popover = null;
  const button = veil.querySelector("button");
  if (shell.contains(document.activeElement)) button.focus({ preventScroll: true });
  button.onclick = (event) => {
    // The cell outlives its output.
    const cell = shell.closest(".jp-Cell");
    if (cell) cell.wbBookmark = { place: model.get("bookmark"), language: model.get("language") };
    // JupyterLab asks before it runs a widget's command, but not that of HTML which this kernel has output.
    const saved = cell?.querySelector(".wb-asleep button");
    if (!saved) return;
    event.stopPropagation();
    saved.click();
  };
}

export function takeBookmark(shell) {
  const cell = shell.closest(".jp-Cell");
  const bookmark = cell?.wbBookmark;
  if (bookmark) delete cell.wbBookmark;
  return bookmark;
}
