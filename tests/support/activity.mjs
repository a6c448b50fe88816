/** Runs in the page: lists in `window.calls` every timer that is set and every canvas drawing. */
export function recordActivity() {
  window.calls = [];
  const watch = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...values) {
      window.calls.push(name);
      return original.apply(this, values);
    };
  };
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) watch(window, name);
  for (const name of ["fill", "drawImage"]) watch(CanvasRenderingContext2D.prototype, name);
}
