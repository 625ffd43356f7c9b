// Builds elements. Every string becomes a text node, so no content is ever parsed as markup.

const SVG = "http://www.w3.org/2000/svg";

/** Make an element from `tag.class.class`, optional attributes, and children. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, rest);
}

function fill(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes.filter(Boolean));

  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.drawnOpen = element.open;
  element.append(...rest.flat(Infinity).filter(isPresent));
  return element;
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}

const STATEFUL = "[data-keep], a, button, details, summary, input, select, textarea, pre, .text";

/** Replace what an element holds, keeping what is open, scrolled, focused or half typed. */
export function swap(parent, content) {
  const before = new Map(keyed(parent).map(([key, old]) => [key, stateOf(old)]));
  parent.replaceChildren(content);

  // What is open decides what can scroll and take the focus, so it comes first.
  const kept = keyed(parent).filter(([key]) => before.has(key));
  for (const [key, element] of kept) {
    if (before.get(key).open !== undefined) element.open = before.get(key).open;
  }
  for (const [key, element] of kept.reverse()) restore(element, before.get(key));
}

/** Name each element by its `data-keep`, or else by its words and the marked element around it. */
function keyed(parent) {
  const seen = new Map();
  return [...parent.querySelectorAll(STATEFUL)].map((element) => {
    const around = element.parentElement.closest("[data-keep]")?.dataset.keep;
    const named = element.matches("details") ? element.firstElementChild : element;
    const words = named.textContent.slice(0, 30);
    const name = element.dataset.keep ?? [around, element.tagName, element.ariaLabel ?? words].join();
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name} ${seen.get(name)}`, element];
  });
}

/** Only what the reader changed is kept: the rest belongs to the address that was drawn. */
function stateOf(element) {
  const { scrollTop, scrollLeft, open, drawnOpen, value, defaultValue, checked } = element;
  const { selectionStart, selectionEnd } = element;
  return {
    scrollTop,
    scrollLeft,
    defaultValue,
    checked,
    open: open === drawnOpen ? undefined : open,
    focused: element === document.activeElement,
    typed: defaultValue !== undefined && value !== defaultValue ? value : undefined,
    selection: Number.isInteger(selectionStart) && [selectionStart, selectionEnd],
  };
}

function restore(element, state) {
  // What was typed for one address must not stand above the results for another.
  const isOutdated = element.dataset.followsAddress && element.defaultValue !== state.defaultValue;
  if (state.typed !== undefined && !isOutdated) element.value = state.typed;
  if (state.checked) element.checked = true;
  if (state.focused) element.focus({ preventScroll: true });
  if (state.focused && state.selection) element.setSelectionRange(...state.selection);
  if (state.scrollTop || state.scrollLeft) element.scrollTo(state.scrollLeft, state.scrollTop);
}
