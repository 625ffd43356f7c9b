// The chosen step. An event with no view of its own shows its fields and its texts.

import { answerView, objectionList } from "./answer.js";
import { callView } from "./call.js";
import { itemBody, itemList, itemRow, originList } from "./cards.js";
import { h } from "./dom.js";
import { duration, moment, number, sentence, words } from "./format.js";
import { icon } from "./icons.js";
import { badge, facts, section, share } from "./parts.js";
import { href, toStep } from "./route.js";

const VIEWS = {
  packed: callView, turn_ended: answerView, compacted: compactionView, delegated: subagentView,
};
const LABELS = { seconds: "Took", where: "Filter" };

export async function stepView(step, details, thread, place) {
  const view = VIEWS[step.type] ?? eventView;
  const notes = [details.call?.model, `step ${step.seq}`, moment(step.at)];
  return [
    h(
      "header",
      { "data-type": step.type },
      h("span.glyph", icon(step.type)),
      h("h2", step.title),
      step.state && badge(step.state),
      h("span.notes", notes.filter(Boolean).map((note) => h("span", note))),
      callLinks(thread.calls, step.seq),
    ),
    await view(details, thread, place),
  ];
}

function callLinks(calls, seq) {
  const link = (rel, to, label, arrow) =>
    to
      ? h("a.button", { rel, href: toStep(to), title: label, "aria-label": label }, arrow)
      : h("span.button.off", arrow);
  return h(
    "nav.pager",
    link("prev", calls.findLast((each) => each < seq), "Previous model call", "‹"),
    link("next", calls.find((each) => each > seq), "Next model call", "›"),
  );
}

function eventView({ event, texts = {}, origins = [], settings, why, objections = [], seq }) {
  const lists = Object.entries(texts).map(([name, items]) => {
    const title = LABELS[name] ?? sentence(words(name));
    if (items.length === 1) {
      return section(title, null, h(".panel.padded.body", itemBody(items[0])));
    }

    const rows = items.map((item) => itemRow(item, { why: item.via, place: seq }));
    return section(title, items.length, itemList(rows));
  });
  return [
    why && h(".notice.bad", `${sentence(why)}.`),
    objections.length > 0 && section("Sentences", null, h(".panel.padded", objectionList(objections))),
    lists,
    origins.length > 0 &&
      section("Where its values came from", null, h(".panel.padded", originList(origins))),
    section("Event", null, fields(event, [...Object.keys(texts), "origins", "reasons"])),
    settings && section("Spec", null, h("pre.panel.padded", settings)),
  ];
}

function fields(event, shownElsewhere) {
  const pairs = Object.entries(event)
    .filter(([name]) => !shownElsewhere.includes(name))
    .map(([name, value]) => [LABELS[name] ?? sentence(words(name)), valueOf(name, value)]);
  return h(".panel.padded", facts(pairs));
}

function valueOf(name, value) {
  if (value === null) return "";
  if (name === "seconds") return duration(value);
  if (name.endsWith("_at")) return moment(value);
  if (typeof value !== "object") return String(value);

  const lines = Object.entries(value).map(([key, each]) =>
    h("div", !Array.isArray(value) && h("span.muted", `${words(key)} `), inline(each)),
  );
  return lines.length > 0 && lines;
}

function inline(value) {
  if (value === null || typeof value !== "object") return String(value ?? "");
  return Object.values(value).map(inline).filter(Boolean).join(" · ");
}

function subagentView({ event, steps }) {
  const row = (step) =>
    h(
      "a.row",
      {
        href: href({ page: "thread", id: step.thread, step: step.seq }),
        "data-type": step.type,
        style: { paddingLeft: `${0.5 + 1.5 * step.depth}rem` },
      },
      h(
        "span.label",
        h("span.glyph", icon(step.type)),
        h("span.name", step.title),
        step.state && badge(step.state),
        h("span.note", step.note),
      ),
    );
  const own = h("a", { href: href({ page: "thread", id: event.thread }) }, "Open its thread");
  return section(`What ${event.tool} did`, null, h("nav.panel.nested", steps.map(row)), h("p", own));
}

function compactionView({ event, before, after, seq }) {
  const refs = (items) => new Set(items.map((item) => item.ref));
  const side = (title, items, tokens, others, mark) => {
    const marks = (item) => !others.has(item.ref) && mark();
    const rows = items.map((item) => itemRow(item, { marks: marks(item), place: seq + title }));
    const size = h("span.track", h("i.busy", { style: { width: share(tokens, most) } }));
    return section(`${title}: ${number(tokens)} tokens`, null, size, itemList(rows));
  };

  const most = Math.max(event.tokens_before, event.tokens_after);
  const only = (items, others) => items.filter((item) => !refs(others).has(item.ref));
  const [folded, added] = [only(before, after), only(after, before)];
  const list = (title, items) =>
    items.length > 0 &&
    section(title, items.length, itemList(items.map((item) => itemRow(item, { place: seq + title }))));

  const saved = `from ${number(event.tokens_before)} to ${number(event.tokens_after)} tokens`;
  const told = ["before", "after", "spent", "uncertain", "tokens_before", "tokens_after"];
  return [
    h("p.verdict", `The history went ${saved}.`),
    h(".sides", list("Folded away", folded), list("Kept in their place", added)),
    h(
      "details.whole",
      h("summary", "The whole history, before and after"),
      h(
        ".sides",
        side("Before", before, event.tokens_before, refs(after), () => badge("compacted", "folded")),
        side("After", after, event.tokens_after, refs(before), () => badge("added", "new")),
      ),
    ),
    section("Event", null, fields(event, told)),
  ];
}
