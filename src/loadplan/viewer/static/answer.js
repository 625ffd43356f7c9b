// How a turn ended: the answer, the span behind each citation, and conflicts side by side.

import { itemBody } from "./cards.js";
import { h } from "./dom.js";
import { badge, empty, section } from "./parts.js";
import { near, toStep } from "./route.js";

export function answerView({ answer, cited, call, seq }, thread, { cite = "" }) {
  if (!answer) return empty("This answer has been erased", "It drew on a source that was erased.");

  const source = (citation, open) => quoted(citation, cited[citation.handle], open);
  const citations = answer.citations.map((each) => source(each, each.handle === cite));
  const conflicts = answer.conflicts.map(({ about, sides }) =>
    section(`Sources disagree: ${about}`, null, h(".sides", sides.map((s) => source(s, true)))),
  );
  const missing = answer.missing_evidence.map((each) => h("li", each));

  return [
    answer.answer && h(".panel.padded.text.answer", linked(answer.answer, cited, seq)),
    answer.as_of.length > 0 && h("p.muted.footnote", `As of ${answer.as_of.join(" and ")}`),
    answer.reason && h(".notice.warn", answer.reason),
    answer.claims.length > 0 && section("Claims", answer.claims.length, claims(answer, cited, seq)),
    answer.removed.length > 0 && h(".notice.warn", removed(answer.removed)),
    missing.length > 0 && section("Missing", null, h("ul.panel.padded", missing)),
    conflicts,
    !conflicts.length && citations.length > 0 && section("Citations", citations.length, citations),
    call && h("p.footnote", h("a", { href: toStep(call) }, "What the model saw for this answer")),
  ];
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
    { open },
    h(
      "summary",
      h("span.handle", handle),
      h("span.about", h("span.name", name), h("span.why", `“${quote}”`)),
    ),
    h(".body", item ? itemBody(item, quote) : h("mark", quote)),
  );
}
