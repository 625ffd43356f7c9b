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
  element.append(...rest.flat(Infinity).filter(isPresent));
  return element;
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}

/** Replace what an element holds. Those marked `data-keep` keep their scroll, focus and entry. */
export function swap(parent, content) {
  const marked = () => [...parent.querySelectorAll("[data-keep]")];
  const before = new Map(marked().map((old) => [old.dataset.keep, stateOf(old)]));
  parent.replaceChildren(content);

  const kept = marked().filter((element) => before.has(element.dataset.keep));
  for (const element of kept.reverse()) restore(element, before.get(element.dataset.keep));
}

function stateOf(element) {
  const { scrollTop, open, value, defaultValue, selectionStart, selectionEnd } = element;
  const focused = element === document.activeElement;
  const typed = defaultValue !== undefined && (focused || value !== defaultValue);
  return { scrollTop, open, focused, typed, value, selection: [selectionStart, selectionEnd] };
}

function restore(element, state) {
  if (state.open !== undefined) element.open = state.open;
  if (state.typed) {
    element.value = state.value;
    element.setSelectionRange(...state.selection);
  }
  if (state.focused) element.focus({ preventScroll: true });
  element.scrollTop = state.scrollTop;
}
