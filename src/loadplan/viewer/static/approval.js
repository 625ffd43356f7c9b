// The action that waits for a person, and the buttons that decide it.

import { isExport, post } from "./api.js";
import { h } from "./dom.js";
import { moment, sentence, words } from "./format.js";
import { icon } from "./icons.js";
import { problem, prose } from "./parts.js";
import { refresh } from "./route.js";

const LABELS = { happened: "It happened", not_happened: "It did not: run it" };

// Outlives a redraw, so that a slow decision is not sent twice and its error is not lost.
const sent = new Map();

export function approval(thread, about) {
  const { description, args, name, expires_at: expires } = thread.waiting;
  const call = h("pre", `${name} ${args}`);
  const advice = isExport ? "" : "To decide here, start the viewer with `--app FILE.py:NAME`.";

  return h(
    "section.approval",
    h("h3", icon("paused"), description),
    about.decides ? form(thread) : [call, h("p.muted", prose(advice))],
    h("p.muted", about.decides && `You decide as ${decider(thread, about.caller)}. `,
      `An approval counts until ${moment(expires)}.`),
  );
}

function decider(thread, caller) {
  const { user, tenant } = caller ?? thread;
  return `${user} of ${tenant}${caller ? "" : ", the thread's owner"}`;
}

function form({ thread_id: thread, waiting }) {
  const { action_id: action, decisions } = waiting;
  const rows = Math.min(waiting.args.split("\n").length, 10);
  const readonly = !decisions.includes("edit");
  const args = h(
    "textarea",
    { rows, readonly, spellcheck: "false", "aria-label": "Arguments", "data-keep": action },
    waiting.args,
  );
  const message = h("input", {
    placeholder: "A reason or a reply, for the model",
    "aria-label": "Message",
    "data-keep": `message ${action}`,
  });

  const decide = async (type) => {
    // Approving would run the call as it was proposed, which is not what the box now shows.
    const isEdited = args.value !== waiting.args;
    const choice = { thread, action_id: action, message: message.value, args: args.value };

    sent.set(action, "under way");
    controls.disabled = true;
    const outcome = post("decide", { ...choice, type: type === "approve" && isEdited ? "edit" : type });
    await outcome.then(() => sent.delete(action), (error) => sent.set(action, error));
    refresh();
  };

  const buttons = decisions.filter((type) => type !== "edit").map((type, index) => {
    const label = LABELS[type] ?? sentence(words(type));
    return h(index ? "button" : "button.primary", { onclick: () => decide(type) }, label);
  });
  const state = sent.get(action);
  const controls = h("fieldset", { disabled: state === "under way" }, args, h("div", message, buttons));
  return [controls, state instanceof Error && problem(state)];
}
