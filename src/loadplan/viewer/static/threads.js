// The list of threads, with its search and filters.

import { get } from "./api.js";
import { h } from "./dom.js";
import { ago, moment, number, words } from "./format.js";
import { badge, empty, pager, table, tenantChoice, tone } from "./parts.js";
import { go, href, near } from "./route.js";

const TYPING_MILLISECONDS = 200;

export async function threadsPage({ q = "", status = "", tenant = "", at = 0 }) {
  const ask = () => get("threads", { q, status, tenant, page: at });
  const found = await ask();

  const content = h(
    ".sheet",
    { "data-keep": `threads ${at}` },
    h(".heading", h("h1", "Threads"), search(q), tenantChoice(found.tenants, tenant)),
    statusFilter(found, status),
    found.threads.length ? list(found, Number(at)) : nothing(q || status || tenant || at),
  );
  const hasChanged = async () => JSON.stringify(await ask()) !== JSON.stringify(found);
  return { title: "Threads", content, hasChanged };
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

function list({ threads, total, page_size: size }, at) {
  const rows = threads.map((thread) => [
    h(
      "a.opens",
      { href: href({ page: "thread", id: thread.thread_id }), "data-keep": thread.thread_id },
      thread.request || "(no text)",
    ),
    badge(thread.status),
    h("span.clip", thread.user, h("span.muted", ` · ${thread.tenant}`)),
    h("code.clip.muted", thread.thread_id),
    h("time.muted", { title: moment(thread.updated_at) }, ago(thread.updated_at)),
  ]);

  const last = at * size + threads.length;
  return [
    table(["First request", "Status", "Caller", "Thread", "Updated#"], rows),
    total > size &&
      pager(`${number(at * size + 1)}–${number(last)} of ${number(total)}`, {
        Newer: at > 0 && near({ at: at - 1 }),
        Older: last < total && near({ at: at + 1 }),
      }),
  ];
}

function nothing(isFiltered) {
  return isFiltered
    ? empty("No thread matches", "Try fewer words, another status or another tenant.")
    : empty("No threads yet", 'Run `loadplan ask "a question"`. Its thread appears here at once.');
}
