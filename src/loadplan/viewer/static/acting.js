// Sends what a person chose. This outlives a redraw, so that nothing is sent twice and no error is lost.

import { post } from "./api.js";
import { h } from "./dom.js";
import { problem } from "./parts.js";
import { refresh } from "./route.js";

const underWay = new Set();
const failures = new Map();

export function isUnderWay(thread) {
  return underWay.has(thread);
}

/** The error of the last thing that was sent for a thread, whatever has happened to it since. */
export function failure(thread) {
  if (!failures.has(thread)) return null;

  const onclick = () => {
    failures.delete(thread);
    refresh();
  };
  return h(".refusal", problem(failures.get(thread)), h("button", { onclick }, "Dismiss"));
}

export async function send(route, body) {
  if (underWay.has(body.thread)) return;
  underWay.add(body.thread);
  failures.delete(body.thread);
  refresh();

  await post(route, body).catch((error) => failures.set(body.thread, error));
  underWay.delete(body.thread);
  refresh();
}

export function sendButton(label, route, body, selector = "button") {
  return h(selector, { disabled: isUnderWay(body.thread), onclick: () => send(route, body) }, label);
}
