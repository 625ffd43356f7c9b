// How a turn ended: the answer, the span behind each citation, and conflicts side by side.

import { get, isExport } from "./api.js";
import { itemBody } from "./cards.js";
import { h } from "./dom.js";
import { badge, empty, problem, section } from "./parts.js";
import { near, toStep } from "./route.js";

export function answerView({ answer, cited, call, reasons, seq }, thread, { cite = "" }) {
  if (!answer) return empty("This answer has been erased", "It drew on a source that was erased.");

  const source = (citation, open) => quoted(citation, cited[citation.handle], open);
  const sides = answer.conflicts.flatMap((conflict) => conflict.sides.map((side) => side.handle));
  const others = answer.citations.filter((each) => !sides.includes(each.handle));
  const citations = others.map((each) => source(each, each.handle === cite || sides.length > 0));
  const conflicts = answer.conflicts.map(({ about, sides: own }) =>
    section(`Sources disagree: ${about}`, null, h(".sides", own.map((s) => source(s, true)))),
  );
  const missing = answer.missing_evidence.map((each) => h("li", each));
  const actions = answer.actions.map(({ tool, outcome }) => h("li", badge(outcome), ` ${tool}`));

  return [
    answer.answer && h(".panel.padded.text.answer", withVerdicts(answer, cited, seq)),
    answer.as_of.length > 0 && h("p.muted.footnote", `As of ${answer.as_of.join(" and ")}`),
    answer.reason && h(".notice.warn", answer.reason),
    answer.removed.length > 0 && h(".notice.warn", removed(answer.removed), h(".text", reasons)),
    answer.claims.length > 0 && section("Claims", answer.claims.length, claims(answer, cited, seq)),
    actions.length > 0 && section("Actions", actions.length, h("ul.panel.padded.claims", actions)),
    missing.length > 0 && section("Missing", null, h("ul.panel.padded", missing)),
    conflicts,
    citations.length > 0 && section("Citations", citations.length, citations),
    call && h("p.footnote", h("a", { href: toStep(call) }, "What the model saw for this answer")),
    !isExport && asCase(thread.thread_id, seq),
  ];
}

/** The reply, with each claim that is not supported underlined where it stands. */
function withVerdicts({ answer, claims: all }, cited, step) {
  const parts = [];
  let rest = answer;
  for (const { text, verdict } of all.filter((claim) => claim.verdict !== "supported")) {
    const words = text.replace(/[.!?]$/, "");
    const start = words ? rest.indexOf(words) : -1;
    if (start < 0) continue;
    parts.push(linked(rest.slice(0, start), cited, step), h(`span.${verdict}`, { title: verdict }, words));
    rest = rest.slice(start + words.length);
  }
  return [parts, linked(rest, cited, step)];
}

function asCase(id, seq) {
  const place = h(".body");
  const advice = "Add this line to your cases, and change “expected” to what should have happened.";
  const show = ({ line }) => [h("p.muted", advice), h("pre.command", line)];
  const ontoggle = async ({ target }) => {
    if (target.open) place.replaceChildren(h("div", await get("case", { id, seq }).then(show, problem)));
  };
  return h("details.whole", { ontoggle }, h("summary", "Make an eval case of this"), place);
}

function claims(answer, cited, step) {
  const rows = answer.claims.map(({ text, handles, verdict }) => {
    const cites = handles.map((handle) => ` [${handle}]`).join("");
    return h("li.claim", badge(verdict), " ", linked(text + cites, cited, step));
  });
  return h("ul.panel.padded.claims", rows);
}

function removed(checks) {
  const sentences = checks.length === 1 ? "One sentence was" : `${checks.length} sentences were`;
  return `${sentences} removed. Failed checks: ${[...new Set(checks)].join(", ")}.`;
}

function linked(text, cited, step) {
  return text.split(/\[(S\d+)\]/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (!cited[piece]) return `[${piece}]`;
    return h("a.handle", { href: near({ step, cite: piece }) }, piece);
  });
}

function quoted({ handle, locator, source_id: source, quote }, item, open) {
  const name = item?.passage ? locator : `${source}, ${locator}`;
  return h(
    "details.item.panel.citation",
    { open, "data-cite": handle },
    h(
      "summary",
      { onclick: showMark },
      h("span.handle", handle),
      h("span.about", h("span.name", name), h("span.why", `“${quote}”`)),
    ),
    h(".body", item ? itemBody(item, quote) : h("mark", quote)),
  );
}

function showMark({ currentTarget }) {
  const mark = currentTarget.parentElement.querySelector("mark");
  requestAnimationFrame(() => mark?.scrollIntoView({ block: "nearest" }));
}
