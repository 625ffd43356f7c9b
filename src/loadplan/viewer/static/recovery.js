// What a thread needs after a kill or an error, and the way to go on.

import { sendButton } from "./acting.js";
import { isExport } from "./api.js";
import { h } from "./dom.js";
import { prose } from "./parts.js";
import { near } from "./route.js";

const WHAT_HAPPENED = {
  interrupted: "This run was killed or cancelled before it ended.",
  failed: "This run stopped on an error. The last step says why.",
};

export function recovery(thread, about) {
  const { status, waiting, parent, thread_id: id } = thread;
  if (isExport || parent) return null;

  if (!WHAT_HAPPENED[status]) {
    const link = h("a", { href: near({ view: "actions", at: "" }) }, "Settle it");
    return waiting?.question === "settle" && h(".notice.warn", "An action's outcome is unknown. ", link);
  }
  return h(
    "section.approval",
    h("h3", WHAT_HAPPENED[status]),
    h("p", "It goes on from its last checkpoint, with its owner's access. No action is repeated."),
    about.decides && h("div", sendButton("Resume", "resume", { thread: id }, "button.primary")),
    command(thread.command, about),
  );
}

/** A command that works as it is printed, or else how to get one. */
export function command(words, about) {
  if (words) return h("pre.command", words);
  const advice = "To go on from here, start the viewer with `--app` and this thread's agent.";
  return !about.decides && !isExport && h("p.muted", prose(advice));
}
