// A view listens for as long as it is shown.

// Gives anywidget its `render`. `signal` is aborted when the view is taken down.
export const rendering = (show) => ({ model, el }) => {
  const listening = new AbortController();
  show(model, el, listening.signal);
  return () => listening.abort();
};

export function listen(model, event, listener, signal) {
  model.on(event, listener);
  signal.addEventListener("abort", () => model.off(event, listener));
}

// The traits of one message change one by one. This waits for the last.
export function batched(action) {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      action();
    });
  };
}
