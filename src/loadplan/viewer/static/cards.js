// Items as rows that open to their text.

import { h } from "./dom.js";
import { day, sentence, words } from "./format.js";
import { badge, facts } from "./parts.js";

const LONGEST_VALUE = 60;

/** One item. `why` is the line under its name, and `marks` and `tokens` stand at its right. */
export function itemRow(item, { why, marks, tokens, score = item.score, place }) {
  const isSourced = item.passage || item.kind === "tool_result";
  const notes = [!item.passage && words(item.kind), isSourced && words(item.trust), why];

  return h(
    "details.item",
    { "data-keep": `item ${place} ${item.ref}` },
    h(
      "summary",
      h("span.handle-place", item.handle && h("span.handle", item.handle)),
      h("span.about", h("span.name", item.name), h("span.why", notes.filter(Boolean).join(" · "))),
      h("span.marks", marks),
      h("span.figure.muted", { title: "Relevance score" }, score?.toFixed(1)),
      tokens !== undefined && h("span.figure", { title: "Tokens" }, tokens),
    ),
    h(".body", itemBody(item)),
  );
}

export function itemList(rows) {
  return h(".panel", rows);
}

/** An item's text and where it comes from, with `quote` marked if it is given. */
export function itemBody(item, quote = "") {
  if (item.erased) return h("p.muted", "This text has been erased.");

  const part = ({ text, cut }) =>
    cut ? h("span.cut", { title: "Not shown to the model" }, text) : marked(text, quote);
  const isCode = item.tool || item.kind === "tool_schema";
  return [
    item.tool && h("pre.arguments", `${item.tool} ${item.arguments}`),
    item.parts.some(({ text }) => text) && h(isCode ? "pre" : ".text", item.parts.map(part)),
    item.remark && h("p", `The person who approved it said: ${item.remark}`),
    item.passage && passageFacts(item),
  ];
}

export function messageList(messages) {
  return messages.map(({ role, content, calls }) =>
    h(".panel.message", h(".group", sentence(role)), h("pre", [content, ...calls].join("\n").trim())),
  );
}

/** Where each of a call's values came from. */
export function originList(origins) {
  const line = ({ argument, value, description, suspect }) =>
    h(
      "li",
      h("code", argument, value && [" = ", suspect ? h("mark", value) : shortened(value)]),
      ` ${description} `,
      suspect && badge("untrusted", "questioned"),
    );
  return origins.length > 0 && h("ul.origins", origins.map(line));
}

function shortened(value) {
  return value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
}

function marked(text, quote) {
  const start = quote ? text.indexOf(quote) : -1;
  if (start < 0) return text;
  return [text.slice(0, start), h("mark", quote), text.slice(start + quote.length)];
}

function passageFacts({ passage, trust, label }) {
  const date = (iso) => iso && day(iso);
  return facts([
    ["Source", [h("code", passage.source_id), passage.version && `, version ${passage.version}`]],
    ["Trust", trust && badge(trust)],
    ["Superseded", passage.superseded && "yes, and shown because the question names it"],
    ["Authority", passage.authority],
    ["Roles", label.roles.map((group) => group.join(" or ")).join("; ")],
    ["Updated", date(passage.updated_at)],
    ["Effective", date(passage.effective_at)],
    ["Expires", date(passage.expires_at)],
  ]);
}
