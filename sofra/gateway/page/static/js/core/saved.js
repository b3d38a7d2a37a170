// What outlives a reload. A browser may refuse storage; the page then works, and forgets.

const PREFIX = "sofra.";

export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function forgetAll() {
  for (const name of ["session", "conversation", "guest"]) save(name, null);
}

/** When another tab saves it. */
export function onSavedElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}
