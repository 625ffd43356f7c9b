// The action that waits for a person, and the buttons that decide it.

import { post } from "./api.js";
import { originList } from "./cards.js";
import { h } from "./dom.js";
import { moment, sentence } from "./format.js";
import { icon } from "./icons.js";
import { problem, prose } from "./parts.js";
import { refresh } from "./route.js";

const LABELS = { happened: "It happened", not_happened: "It did not: run it" };

// These outlive a redraw, so that a slow decision is not sent twice and its error is not lost.
const underWay = new Set();
const failures = new Map();

export function approval(thread, about) {
  const failure = failures.has(thread.thread_id) && problem(failures.get(thread.thread_id));
  if (!thread.waiting) return thread.status === "failed" && failure && h(".approval", failure);

  const { description, origins, args, name, expires_at: expires } = thread.waiting;
  const advice = about.decides
    ? `You decide as ${decider(thread, about.caller)}.`
    : "To decide here, start the viewer with `--app FILE.py:NAME`.";

  return h(
    "section.approval",
    h("h3", icon("paused"), description),
    originList(origins),
    about.decides ? form(thread) : h("pre", `${name} ${args}`),
    failure,
    h("p.muted", prose(advice), ` An approval counts until ${moment(expires)}.`),
  );
}

function decider(thread, caller) {
  const { user, tenant } = caller ?? thread;
  return `${user} of ${tenant}${caller ? "" : ", the thread's owner"}`;
}

function form({ thread_id: thread, waiting }) {
  const { action_id: action, decisions } = waiting;
  const box = {
    rows: waiting.args.split("\n").length,
    readonly: !decisions.includes("edit"),
    spellcheck: "false",
    title: "Approving runs the call with the arguments in this box",
    "aria-label": "Arguments",
    "data-keep": action,
  };
  const args = h("textarea", box, waiting.args);
  const message = h("input", {
    placeholder: "A reason or a reply, for the model",
    "aria-label": "Message",
    "data-keep": `message ${action}`,
  });

  const button = (type, index) => {
    const onclick = () => {
      const isEdit = type === "approve" && args.value !== waiting.args;
      const choice = { type: isEdit ? "edit" : type, message: message.value, args: args.value };
      controls.disabled = true;
      send({ thread, action_id: action, ...choice });
    };
    return h(index ? "button" : "button.primary", { onclick }, LABELS[type] ?? sentence(type));
  };
  const line = h("div", message, decisions.filter((type) => type !== "edit").map(button));
  const controls = h("fieldset", { disabled: underWay.has(action) }, args, line);
  return controls;
}

async function send(choice) {
  underWay.add(choice.action_id);
  failures.delete(choice.thread);
  await post("decide", choice).catch((error) => failures.set(choice.thread, error));
  underWay.delete(choice.action_id);
  refresh();
}
