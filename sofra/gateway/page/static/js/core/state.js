// What the parts of the page share. A value is replaced, never changed in place.

export const state = {
  options: null, // The reply of /api/options.
  filters: null, // The search in force, as the webhook writes it; null until the page's address has been read.
  bbox: null, // Of "search this area". The chat does not know it.
  results: null, // {total, venues, question} or {error, retry}; null while they load.
  marks: null, // The reply of /api/map.
  advice: null, // What the assistant offers when nothing matches.
  venueId: null, // The venue whose sheet is open,
  venue: null, // and that venue, once it has loaded.
  compared: [],
  location: null,
  turn: null, // The latest reply: {texts, buttons, custom}.
  tab: "places",
};

const watchers = [];
const changed = new Set();

/** Watchers run once for all that was set together. */
export function set(changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (state[key] === value) continue;
    state[key] = value;
    if (!changed.size) queueMicrotask(notify);
    changed.add(key);
  }
}

export function watch(keys, watcher) {
  watchers.push({ keys, watcher });
}

function notify() {
  const due = watchers.filter(({ keys }) => keys.some((key) => changed.has(key)));
  changed.clear();
  for (const { watcher } of due) watcher();
}
