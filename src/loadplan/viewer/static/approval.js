// What waits for a person, and the buttons that answer it: an action, or a tool's own question.

import { isUnderWay, send } from "./acting.js";
import { isExport } from "./api.js";
import { originList } from "./cards.js";
import { h } from "./dom.js";
import { moment, sentence } from "./format.js";
import { icon } from "./icons.js";
import { prose } from "./parts.js";
import { href, refresh } from "./route.js";

const LABELS = { happened: "It happened", not_happened: "It did not: run it" };
const NEEDS_APP = "To decide here, start the viewer with `--app` and this thread's agent.";

// By thread, the action whose buttons may be shown. Another must not take its place under the pointer.
const reviewed = new Map();

export function approval(thread, about) {
  const { waiting, parent, status, root } = thread;
  if (parent && status === "paused" && !isExport) {
    const link = h("a", { href: href({ page: "thread", id: root }) }, `Decide it on ${root}`);
    return box("This sub-agent waits for a person.", h("p", link));
  }
  if (waiting?.question === "input") return question(thread, about);
  return waiting?.action_id ? decision(thread, about) : null;
}

function box(title, ...content) {
  return h("section.approval", { "data-keep": "approval" }, h("h3", icon("paused"), title), content);
}

function decision(thread, about) {
  const { thread_id: id, waiting } = thread;
  const { description, origins, args, tool, action_id: action, expires_at: expires } = waiting;
  if (!reviewed.has(id)) reviewed.set(id, action);
  if (about.decides && reviewed.get(id) !== action) {
    const onclick = () => {
      reviewed.set(id, action);
      refresh();
    };
    return box([`Another action waits: ${tool}.`, h("button", { onclick }, "Review it")]);
  }

  const roles = about.caller?.roles ?? thread.roles;
  const lacksRole = !waiting.owner_may_approve && !waiting.approvers.some((role) => roles.includes(role));
  const notes = [
    about.decides ? `You decide as ${decider(thread, about.caller)}.` : NEEDS_APP,
    !waiting.owner_may_approve && `Approving needs one of these roles: ${waiting.approvers.join(", ")}.`,
    expires && `An approval counts until ${moment(expires)}.`,
  ];
  const command = waiting.command && `${waiting.command} --action ${action} --${waiting.decisions[0]}`;
  return box(
    description,
    originList(origins),
    about.decides ? decisionForm(thread) : h("pre", `${tool} ${args}`),
    h("p.muted", prose(notes.filter(Boolean).join(" "))),
    (!about.decides || lacksRole) && command && h("pre.command", command),
  );
}

function decider(thread, caller) {
  const { user, tenant } = caller ?? thread;
  return `${user} of ${tenant}${caller ? "" : ", the thread's owner"}`;
}

function decisionForm({ thread_id: thread, waiting }) {
  const { action_id: action, decisions } = waiting;
  const attributes = {
    rows: waiting.args.split("\n").length,
    readonly: !decisions.includes("edit"),
    spellcheck: "false",
    title: "Approving runs the call with the arguments in this box",
    "aria-label": "Arguments",
    "data-keep": action,
  };
  const args = h("textarea", attributes, waiting.args);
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

function question({ thread_id: thread, waiting, command }, about) {
  const { interrupt_id: id, asked } = waiting;
  if (!id) return box("A tool asks a question, which is in the agent's own checkpointer.");

  const text = h("input", { "aria-label": "Your answer", "data-keep": `answer ${id} ${asked}` });
  const isJson = h("input", { type: "checkbox", "data-keep": `json ${id}` });
  const onsubmit = (event) => {
    event.preventDefault();
    send("answer", { thread, question: id, asked, text: text.value, is_json: isJson.checked });
  };
  const line = h("div", text, h("label", isJson, "As JSON"), h("button.primary", "Answer"));
  const form = h("form", { onsubmit }, h("fieldset", { disabled: isUnderWay(thread) }, line));

  const advice = [h("p.muted", prose(NEEDS_APP)), command && h("pre.command", `${command} --answer TEXT`)];
  return box("A tool asks a question.", h("pre", asked), about.decides ? form : advice);
}
