// The place in the viewer. All of it is in the address, so any view can be linked to.

export function here() {
  return placeOf(location.hash);
}

export function placeOf(address) {
  const [page, query] = address.replace(/^#\/?/, "").split("?");
  return { ...Object.fromEntries(new URLSearchParams(query)), page: page || "threads" };
}

export function href({ page, ...query }) {
  const given = Object.entries(query).filter(([, value]) => value);
  return `#/${page}${given.length ? "?" : ""}${new URLSearchParams(given)}`;
}

/** Link to this place with some of it changed. */
export function near(changes) {
  return href({ ...here(), ...changes });
}

/** Link to a step of the thread that is open. The tab and the question stay as they are. */
export function toStep(step) {
  return near({ step, view: "", at: "", cite: "" });
}

export function go(address, { replace = false } = {}) {
  if (address === location.hash) refresh();
  else if (replace) location.replace(address);
  else location.assign(address);
}

export function refresh() {
  dispatchEvent(new Event("hashchange"));
}
