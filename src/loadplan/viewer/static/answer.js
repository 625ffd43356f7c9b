// How a turn ended: the answer, the span behind each citation, and conflicts side by side.

import { get, isExport } from "./api.js";
import { itemBody } from "./cards.js";
import { h } from "./dom.js";
import { badge, empty, problem, section } from "./parts.js";
import { near, toStep } from "./route.js";

export function answerView({ answer, pieces, cited, call, objections, seq }, thread, { cite = "" }) {
  if (!answer) return empty("This answer has been erased", "It drew on a source that was erased.");

  const link = (handle) =>
    cited[handle] ? h("a.handle", { href: near({ step: seq, cite: handle }) }, handle) : `[${handle}]`;
  const source = (citation, open) => quoted(citation, cited[citation.handle], open);
  const sides = answer.conflicts.flatMap((conflict) => conflict.sides);
  const isSide = (each) => sides.some(({ handle, quote }) => handle === each.handle && quote === each.quote);
  const others = answer.citations.filter((each) => !isSide(each));
  const citations = others.map((each) => source(each, each.handle === cite || sides.length > 0));
  const conflicts = answer.conflicts.map(({ about, sides: own }) =>
    section(`Sources disagree: ${about}`, null, h(".sides", own.map((s) => source(s, true)))),
  );
  const missing = answer.missing_evidence.map((each) => h("li", each));
  const actions = answer.actions.map(({ tool, outcome }) => h("li", badge(outcome), ` ${tool}`));

  return [
    answer.answer && h(".panel.padded.text.answer", withVerdicts(pieces, link)),
    answer.as_of.length > 0 && h("p.muted.footnote", `As of ${answer.as_of.join(" and ")}`),
    thread.feedback.filter((each) => each.seq === seq).map(feedbackNote),
    answer.reason && h(".notice.warn", answer.reason),
    objections.length > 0 && h(".notice.warn", removed(answer.removed), objectionList(objections)),
    answer.claims.length > 0 && section("Claims", answer.claims.length, claims(answer, link)),
    actions.length > 0 && section("Actions", actions.length, h("ul.panel.padded.claims", actions)),
    missing.length > 0 && section("Missing", null, h("ul.panel.padded", missing)),
    conflicts,
    citations.length > 0 && section("Citations", citations.length, citations),
    call && h("p.footnote", h("a", { href: toStep(call) }, "What the model saw for this answer")),
    !isExport && asCase(thread.thread_id, seq),
  ];
}

/** The reply, with each claim that is not supported underlined where it stands. */
export function withVerdicts(pieces, link = (handle) => h("span.handle", handle)) {
  return pieces.map(({ text, verdict, handles }) => {
    if (handles.length) return h("span.handles", handles.map(link));
    return verdict ? h(`span.${verdict}`, { title: verdict }, text) : text;
  });
}

/** Each sentence that failed or was not verified, with the reason. */
export function objectionList(objections) {
  return objections.length > 0 && h("ul.objections", objections.map((each) => h("li", each)));
}

export function caseLine(line) {
  const file = `data:application/jsonl,${encodeURIComponent(`${line}\n`)}`;
  const download = h("a", { href: file, download: "case.jsonl" }, "download it");
  return [h("p.muted", "Add this line to your cases, or ", download, "."), h("pre.command", line)];
}

function feedbackNote({ user, score, comment }) {
  return h(`.notice.${score > 0 ? "good" : "bad"}`, `${user} scored it ${score}`, comment ? `: ${comment}` : ".");
}

function asCase(id, seq) {
  const place = h(".body");
  const advice = h("p.muted", "Change “expected” to what should have happened.");
  const show = ({ line }) => [caseLine(line), advice];
  const ontoggle = async ({ target }) => {
    if (target.open) place.replaceChildren(h(".body", await get("case", { id, seq }).then(show, problem)));
  };
  return h("details.whole", { ontoggle }, h("summary", "Make an eval case of this"), place);
}

function claims(answer, link) {
  const rows = answer.claims.map(({ text, handles, verdict }) =>
    h("li.claim", badge(verdict), ` ${text} `, h("span.handles", handles.map(link))),
  );
  return h("ul.panel.padded.claims", rows);
}

function removed(checks) {
  if (!checks.length) return "Not all of it was verified.";
  const sentences = checks.length === 1 ? "One sentence was" : `${checks.length} sentences were`;
  return `${sentences} not delivered. Failed checks: ${[...new Set(checks)].join(", ")}.`;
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
