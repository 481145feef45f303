// What the page shows, kept in the URL's fragment so that a link or a reload gives the same view.

let values = new URLSearchParams(location.hash.slice(1));
let pendingWrite;
const listeners = [];

export const get = (key) => values.get(key) ?? "";

/** The number under `key`, if there is one. */
export function getNumber(key) {
  const value = Number.parseFloat(get(key));
  return Number.isFinite(value) ? value : undefined;
}

export const keys = () => [...values.keys()];

function changed(changes) {
  const result = new URLSearchParams(values);
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") result.delete(key);
    else result.set(key, value);
  }
  return result;
}

/** The address of the view with these changes. An empty value removes its key. */
export const link = (changes) => `#${changed(changes)}`;

export function set(changes) {
  values = changed(changes);
  // Browsers limit how often the address may change, and a scrubber would pass the limit.
  pendingWrite ??= setTimeout(write, 120);
  notify();
}

function write() {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  history.replaceState(history.state, "", `#${values}`);
}

/** Goes to the view with these changes, as a step that the browser's Back button undoes. */
export function visit(changes) {
  write();
  values = changed(changes);
  history.pushState(null, "", `#${values}`);
  notify();
}

/** A click listener for a link made by `link(changes)`, which leaves "open in a new tab" to the browser. */
export const follow = (changes) => (event) => {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  visit(changes());
};

export const subscribe = (listener) => listeners.push(listener);

function notify() {
  for (const listener of listeners) listener();
}

addEventListener("galley-will-reload", write);
addEventListener("popstate", () => {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  values = new URLSearchParams(location.hash.slice(1));
  notify();
});
