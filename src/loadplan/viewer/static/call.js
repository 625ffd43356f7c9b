// One model call: its budget, what it kept and left out, the exact request, and what changed.

import { objectionList } from "./answer.js";
import { isExport } from "./api.js";
import { itemBody, itemList, itemRow, messageList } from "./cards.js";
import { h } from "./dom.js";
import { cost, day, duration, number, sentence, signed, words } from "./format.js";
import { badge, empty, facts, section, stats, table, tabs } from "./parts.js";
import { retryTab } from "./retry.js";
import { toStep } from "./route.js";
import { whyBox } from "./why.js";

const LABELS = { "": "Context", request: "Request", changes: "Changes", reply: "Reply" };
const TABS = new Map([
  ["request", requestTab],
  ["changes", changesTab],
  ["reply", replyTab],
  ["retry", !isExport && retryTab],
]);
const FRAMING = "The total, less the items counted one by one.";
const VERDICTS = {
  match: "Rebuilt from the manifest, byte for byte.",
  mismatch: "Rebuilt from the manifest, but it does not match the recorded hash.",
  redacted: "It held a source that has since been erased, which is left out here.",
  not_sent: "It was refused and never sent.",
};

export async function callView(details, thread, { tab = "", why = "" }) {
  const { manifest } = details.event;
  return [
    manifest.refusal && h(".notice.bad", `Not sent: ${manifest.refusal}`),
    budget(manifest, details.call),
    await whyBox(thread.thread_id, details.seq, why),
    tabs("tab", isExport ? LABELS : { ...LABELS, retry: "Try again" }, tab, { step: details.seq }),
    (TABS.get(tab) || contextTab)(details, manifest, thread),
  ];
}

function budget(manifest, { breakdown, usage, drift, seconds, cost: spent, reply }) {
  const sections = Object.entries(breakdown).filter(([, tokens]) => tokens !== 0);
  const piece = ([name, tokens]) =>
    h("i", { "data-section": name, title: name, style: { flex: tokens } });
  const key = ([name, tokens]) =>
    h(
      "span",
      { title: name === "framing" && FRAMING },
      h("i.dot", { "data-section": name }),
      words(name),
      h("b", name === "framing" ? signed(tokens) : number(tokens)),
    );

  const size = [number(manifest.tokens), h("span.muted", ` of ${number(manifest.limit)}`)];
  return h(
    ".panel.padded.budget",
    stats({
      [manifest.exact ? "Tokens counted" : "Tokens estimated"]: size,
      Reported: usage && [number(usage.input_tokens), h("span.muted", ` ${signed(drift ?? 0)}`)],
      Cached: usage?.cached_tokens && number(usage.cached_tokens),
      Output: usage && number(usage.output_tokens),
      Reasoning: usage?.reasoning_tokens && number(usage.reasoning_tokens),
      Latency: reply && duration(seconds),
      Cost: spent && cost(spent),
      Kept: number(manifest.items.length),
      "Left out": number(manifest.omissions.length),
    }),
    h(".stack", sections.filter(([, tokens]) => tokens > 0).map(piece)),
    h(".legend", sections.map(key)),
  );
}

function contextTab({ kept, omitted, queries, gaps, seq }, manifest) {
  const keptRow = (entry) => {
    const marks = [entry.spans && badge("cut", "shortened"), entry.dispute && badge("disputed")];
    const about = { why: entry.reason, tokens: number(entry.tokens), marks, place: seq };
    return itemRow(kept[manifest.items.indexOf(entry)], about);
  };
  const omittedRow = (each) => {
    const about = { why: each.detail, marks: badge(each.reason), score: each.score, place: seq };
    return itemRow(omitted[each.ref] ?? unloaded(each), about);
  };

  const evidence = manifest.items.filter((entry) => entry.section === "evidence");
  const rest = manifest.items.filter((entry) => !evidence.includes(entry));
  const groups = [...Map.groupBy(rest, (entry) => entry.section)].map(([name, entries]) => [
    group(name, sentence(words(name)), "Tokens"),
    entries.map(keptRow),
  ]);

  const { omissions } = manifest;
  const evidenceRows = [group("evidence", "Evidence", "Score", "Tokens"), evidence.map(keptRow)];
  const omittedRows = [group("", "Left out", "Score"), omissions.map(omittedRow)];
  return [
    gaps.length > 0 && h(".notice.warn", `No passage shown covers: ${gaps.join("; ")}`),
    evidence.length > 0 && h("section", itemList(evidenceRows)),
    omissions.length > 0 && h("section", itemList(omittedRows)),
    section(evidence.length ? "The rest of the request" : "The request", null, itemList(groups)),
    section("Manifest", null, h(".panel.padded", manifestFacts(manifest, queries))),
  ];
}

function group(name, title, ...columns) {
  return h(
    ".group",
    h("i.dot.plain", { "data-section": name }),
    h("strong.about", title),
    columns.map((column) => h("span.figure", column)),
  );
}

/** A stale source that the search passed over: the manifest names it, and holds no text of it. */
function unloaded({ kind, source_id: source, version }) {
  const parts = [{ text: "The search passed over this version, so its text was never loaded." }];
  return { kind, parts, ref: source + version, name: `${source}, version ${version}` };
}

function manifestFacts(manifest, queries) {
  const { tenant, user, roles } = manifest.caller;
  const dates = manifest.dates.length ? manifest.dates : [manifest.as_of];
  return facts([
    ["Searched for", queries.length > 0 && queries.map((query) => h("div", query))],
    ["Access filter", `${user} of ${tenant}, with roles: ${roles.join(", ") || "none"}`],
    ["Valid at", dates.map(day).join("; ")],
    ["Profile", manifest.profile],
    ["Too large, so it shed", manifest.ladder.join(", ")],
    ["Tokenizer", manifest.tokenizer],
    ["Manifest", h("code", manifest.id)],
    ["Spec", h("code", manifest.spec)],
  ]);
}

function requestTab({ request }) {
  const folded = (title, text) =>
    h("details.item", h("summary", h("span.name", title)), h(".body", h("pre", text)));

  const tools = request.tools.map((tool) => folded(tool.name, tool.schema));
  return [
    h("p.verdict", badge(request.status), VERDICTS[request.status]),
    messageList(request.messages),
    tools.length > 0 && section("Tools on offer", tools.length, itemList(tools)),
    h("section", itemList(folded("The whole request as JSON", request.json))),
  ];
}

function changesTab({ since, call: { breakdown }, kept, seq }, manifest) {
  if (!since) return empty("This is the first call", "There is no earlier one to compare it with.");

  const names = Object.keys({ ...since.breakdown, ...breakdown });
  const sizes = [
    ...names.map((name) => [name, since.breakdown[name] ?? 0, breakdown[name] ?? 0]),
    ["whole request", since.tokens, manifest.tokens],
  ].map(([name, then, now]) => [sentence(name), number(then), number(now), signed(now - then)]);

  const among = (refs) => kept.filter((item) => refs.includes(item.ref));
  const rows = (items, ...mark) =>
    items.map((item) => itemRow(item, { marks: badge(...mark), place: `${seq} changes` }));
  const changed = [
    ...rows(among(since.added), "added"),
    ...rows(among(since.recut), "cut", "cut anew"),
    ...rows(since.removed, "removed"),
  ];

  const prefix = manifest.prefix_break
    ? `The prefix is new, because ${manifest.prefix_break}.`
    : "It extends that request, so a provider's cache can be used.";
  const earlier = h("a", { href: toStep(since.seq) }, "the call before");
  return [
    h("p.verdict", h("span", "Compared with ", earlier, ". ", prefix)),
    table(["Tokens", "Before#", "Now#", "Change#"], sizes),
    changed.length > 0 && section("Items", changed.length, itemList(changed)),
  ];
}

function replyTab({ reply, reasoning, call }) {
  if (!reply) return empty("No reply", "The model was not called, failed, or is still at work.");

  const hasText = reply.erased || reply.parts.some(({ text }) => text);
  const text = hasText ? itemBody(reply) : h("p.muted", "The model only called tools.");
  const objections = call.check && objectionList(call.check.objections);
  const then = call.then.map((happening) => h("li", happening));
  return [
    reasoning.map((item) => section("Its reasoning", null, h(".panel.padded", itemBody(item)))),
    section("As the model wrote it, before any check", null, h(".panel.padded", text)),
    call.check && section("Its check", null, h(".panel.padded", badge(call.check.state), objections)),
    then.length > 0 && section("Then", null, h("ol.panel.padded", then)),
  ];
}
