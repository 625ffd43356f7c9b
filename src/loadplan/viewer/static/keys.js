// Keyboard use. No key decides an action.

import { h } from "./dom.js";
import { facts } from "./parts.js";
import { go, href } from "./route.js";

const EXPLAINED = [
  ["j  k", "Next or previous step, or thread"],
  ["]  [", "Next or previous model call"],
  ["/", "Search threads, or ask why not"],
  ["u", "Up to the list of threads"],
  ["t", "Light or dark"],
  ["?", "These shortcuts"],
];

export function listenForKeys(switchTheme) {
  const actions = new Map([
    ["j", () => move(1)],
    ["k", () => move(-1)],
    ["]", () => document.querySelector("a[rel=next]")?.click()],
    ["[", () => document.querySelector("a[rel=prev]")?.click()],
    ["/", () => document.querySelector("input[type=search]")?.focus()],
    ["u", () => go(href({ page: "threads" }))],
    ["t", switchTheme],
    ["?", showKeys],
  ]);

  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input, textarea, select");
    if (isTyping && event.key === "Escape") event.target.blur();
    if (isTyping || event.ctrlKey || event.metaKey || !actions.has(event.key)) return;

    event.preventDefault();
    actions.get(event.key)();
  });
}

function move(by) {
  const steps = [...document.querySelectorAll("a.row")];
  const threads = [...document.querySelectorAll("a.opens")];
  if (steps.length) steps[steps.findIndex((row) => row.ariaCurrent) + by]?.click();
  else threads[threads.indexOf(document.activeElement) + by]?.focus();
}

export function showKeys() {
  if (document.querySelector("dialog")) return;

  const keys = (names) => names.split("  ").map((name) => h("kbd", name));
  const dialog = h(
    "dialog",
    { onclose: () => dialog.remove(), onclick: () => dialog.close() },
    h("h3", "Keyboard shortcuts"),
    facts(EXPLAINED.map(([names, meaning]) => [keys(names), meaning])),
  );
  document.body.append(dialog);
  dialog.showModal();
}
