// The action that waits for a person, and the buttons that decide it.

import { isUnderWay, send } from "./acting.js";
import { originList } from "./cards.js";
import { h } from "./dom.js";
import { moment, sentence } from "./format.js";
import { icon } from "./icons.js";
import { prose } from "./parts.js";
import { refresh } from "./route.js";

const LABELS = { happened: "It happened", not_happened: "It did not: run it" };

// By thread, the action whose buttons may be shown. Another must not take its place under the pointer.
const reviewed = new Map();

export function approval(thread, about) {
  if (!thread.waiting) return null;

  const { description, origins, args, name, action_id: action, expires_at: expires } = thread.waiting;
  if (!reviewed.has(thread.thread_id)) reviewed.set(thread.thread_id, action);
  if (about.decides && reviewed.get(thread.thread_id) !== action) {
    const onclick = () => {
      reviewed.set(thread.thread_id, action);
      refresh();
    };
    const review = h("button", { onclick }, "Review it");
    return h("section.approval", h("h3", icon("paused"), `Another action waits: ${name}.`, review));
  }

  const advice = about.decides
    ? `You decide as ${decider(thread, about.caller)}.`
    : "To decide here, start the viewer with `--app` and this thread's agent.";
  const flag = thread.waiting.decisions[0];
  const command = thread.command && `${thread.command} --action ${action} --${flag}`;
  return h(
    "section.approval",
    { "data-keep": `approval ${action}` },
    h("h3", icon("paused"), description),
    originList(origins),
    about.decides ? form(thread) : h("pre", `${name} ${args}`),
    h("p.muted", prose(advice), ` An approval counts until ${moment(expires)}.`),
    !about.decides && command && h("pre.command", command),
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
      send("decide", { thread, action_id: action, ...choice });
    };
    return h(index ? "button" : "button.primary", { onclick }, LABELS[type] ?? sentence(type));
  };
  const line = h("div", message, decisions.filter((type) => type !== "edit").map(button));
  const controls = h("fieldset", { disabled: isUnderWay(thread) }, args, line);
  return controls;
}
