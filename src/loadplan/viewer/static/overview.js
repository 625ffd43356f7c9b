// The workspace in figures: statuses, and model calls by model and spec.

import { get } from "./api.js";
import { h } from "./dom.js";
import { cost, duration, number, signed, sum, words } from "./format.js";
import { empty, section, share, stats, table, tenantChoice, tone } from "./parts.js";
import { href } from "./route.js";

const HEADINGS = ["Model", "Spec", "Threads#", "Calls#", "Tokens#", "Cached#", "Cost#", "Median#",
  "95th pct#", "Mean drift#", "Worst drift#"];

export async function overviewPage({ tenant = "" }) {
  const { statuses, figures, latest, tenants } = await get("overview", { tenant });
  const total = Object.values(statuses).reduce((a, b) => a + b, 0);

  const totals = stats({
    Threads: number(total),
    "Model calls": number(sum(figures, "calls")),
    Tokens: number(sum(figures, "tokens")),
    Cost: cost(sum(figures, "cost")),
  });
  const scope = total > latest && `Calls are those of the latest ${number(latest)} threads. `;
  const notes = h(
    "p.muted.footnote",
    scope,
    "Times are for one model call. Drift is the input tokens that the provider reported, " +
      "less those counted. Cost needs prices in the policy.",
  );

  const body = [
    h(".tiles", totals),
    section("How threads stand", null, statusBars(statuses, total, tenant)),
    section("By model and spec", null, table(HEADINGS, figures.map(row)), notes),
  ];
  const content = h(
    ".sheet",
    h(".heading", h("h1", "Overview"), tenantChoice(tenants, tenant)),
    total ? body : empty("Nothing to count yet", "Run `loadplan ask` or `loadplan run` first."),
  );
  return { title: "Overview", content };
}

function statusBars(statuses, total, tenant) {
  const largestFirst = Object.entries(statuses).sort(([, a], [, b]) => b - a);
  const bars = largestFirst.map(([status, amount]) =>
    h(
      "a.ranked",
      { href: href({ page: "threads", status, tenant }) },
      h("span", words(status)),
      h("span.track", h(`i.${tone(status)}`, { style: { width: share(amount, total) } })),
      h("span.figure", number(amount)),
      h("span.figure.muted", `${Math.round((100 * amount) / total)}%`),
    ),
  );
  return h(".panel.padded", bars);
}

function row(each) {
  const drift = (value) => (value === null ? "–" : signed(value));
  return [
    h("strong", each.model),
    h("code.muted", { title: each.spec }, each.spec.slice(0, 8)),
    ...[each.threads, each.calls, each.tokens, each.cached_tokens].map(number),
    cost(each.cost),
    ...[each.median_seconds, each.slow_seconds].map(duration),
    ...[each.mean_drift, each.worst_drift].map(drift),
  ];
}
