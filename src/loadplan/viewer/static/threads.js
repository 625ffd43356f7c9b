// The list of threads, with its search and filters.

import { get } from "./api.js";
import { h } from "./dom.js";
import { ago, moment, number, words } from "./format.js";
import { empty, pager, statusBadges, table, tenantChoice, tone } from "./parts.js";
import { go, href, near } from "./route.js";

const TYPING_MILLISECONDS = 200;

export async function threadsPage({ page, at = "", ...filter }) {
  const { q = "", status = "", tenant = "" } = filter;
  const ask = () => get("threads", { ...filter, after: at });
  const found = await ask();

  const content = h(
    ".sheet.threads",
    h(".heading", h("h1", "Threads"), search(q), tenantChoice(found.tenants, tenant)),
    scope(filter),
    statusFilter(found, status),
    found.threads.length ? list(found, at) : nothing(at || Object.keys(filter).length),
  );
  const hasChanged = async () => JSON.stringify(await ask()) !== JSON.stringify(found);
  return { title: "Threads", content, hasChanged };
}

/** The filter that a point of the overview has set. */
function scope({ since, until, ended, model }) {
  const time = (seconds) => moment(Number(seconds) * 1000);
  const conditions = [
    ended && `a turn that ended ${words(ended)}`,
    model && `the model ${model}`,
    since && `activity from ${time(since)}${until ? ` to ${time(until)}` : ""}`,
  ].filter(Boolean);

  const every = near({ since: "", until: "", ended: "", model: "", at: "" });
  const clear = h("a", { href: every }, "Show all");
  return conditions.length > 0 && h("p.verdict", h("span", `With ${conditions.join(", and ")}. `, clear));
}

function search(value) {
  let waiting;
  const oninput = (event) => {
    const apply = () => go(near({ q: event.target.value, at: "" }), { replace: true });
    clearTimeout(waiting);
    if (!event.isComposing) waiting = setTimeout(apply, TYPING_MILLISECONDS);
  };
  return h("input", {
    type: "search",
    value,
    placeholder: "Search first request, id or user",
    "aria-label": "Search threads",
    "data-keep": "search",
    oninput,
    oncompositionend: oninput,
  });
}

function statusFilter({ statuses, waiting }, current) {
  const chip = (status, amount) =>
    h(
      "a.chip",
      { href: near({ status, at: "" }), "aria-current": status === current && "true" },
      status && h(`i.dot.${tone(status)}`),
      words(status || "all"),
      h("span.amount", number(amount)),
    );
  const total = Object.values(statuses).reduce((a, b) => a + b, 0);
  // The filter that is on stays, even if it matches nothing.
  const counts = { ...(waiting && { waiting }), ...statuses };
  if (current && !Object.hasOwn(counts, current)) counts[current] = 0;
  return h("nav.chips", chip("", total), Object.entries(counts).map((each) => chip(...each)));
}

function list({ threads, next }, at) {
  const rows = threads.map((thread) => [
    h(
      "a.opens",
      { href: href({ page: "thread", id: thread.thread_id }), "data-keep": thread.thread_id },
      thread.request || "(no text)",
    ),
    statusBadges(thread),
    h("span.clip", thread.user, h("span.muted", ` · ${thread.tenant}`)),
    h("code.clip.muted", thread.thread_id),
    h("time.muted", { title: moment(thread.updated_at) }, ago(thread.updated_at)),
  ]);

  const links = { Newest: at && near({ at: "" }), Older: next && near({ at: next }) };
  return [
    table(["First request", "Status", "Caller", "Thread", "Updated#"], rows),
    Boolean(at || next) && pager("", links),
  ];
}

function nothing(isFiltered) {
  return isFiltered
    ? empty("No thread matches", "Try fewer words, another status or another tenant.")
    : empty("No threads yet", 'Run `loadplan ask "a question"`. Its thread appears here at once.');
}
