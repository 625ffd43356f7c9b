// The workspace over time: usage by tenant and model, and the turns that went badly.

import { get } from "./api.js";
import { h } from "./dom.js";
import { ago, cost, count, duration, number, percent, sentence, signed, sum, words } from "./format.js";
import { badge, choice, empty, section, share, stats, table, tenantChoice, tone } from "./parts.js";
import { plot } from "./plots.js";
import { href } from "./route.js";

const POLL_SECONDS = 3;
const MOST_SERIES = 6;
const STATUSES = ["answered", "missing_evidence", "conflicting_evidence", "refused"];

const turns = (rows) => sum(rows, "turns");
const tokens = (rows) => sum(rows, "input_tokens") + sum(rows, "output_tokens");
const spent = (rows) => sum(rows, "cost");
const cached = (rows) => sum(rows, "cached_tokens") / sum(rows, "input_tokens");
const latency = (rows) => rows.reduce((all, row) => all + row.mean_turn_seconds * row.turns, 0) / turns(rows);

export async function overviewPage({ tenant = "", model = "", days = 0, by = "model" }) {
  const split = by === "tenant" ? "tenant" : "model";
  const ask = () => get("overview", { tenant, days, by_tenant: split === "tenant" });
  const found = await ask();
  const rows = found.usage.filter((row) => !model || row.model === model);

  const periods = found.periods.map((each) => [each, each > 1 ? `${each} days` : "24 hours"]);
  const models = [...new Set([...found.usage.map((row) => row.model), model])].filter(Boolean);
  const choices = [
    choice("Period", "days", periods, found.days),
    choice("Split", "by", [["model", "By model"], ["tenant", "By tenant"]], split),
    tenantChoice(found.tenants, tenant),
    choice("Model", "model", [["", "All models"], ...models.map((name) => [name, name])], model),
  ];

  const scope = { page: "threads", tenant, model };
  const ofAll = model ? ", under any model" : "";
  const body = () => [
    h(".tiles", totals(rows)),
    h(".plots", plots(rows, found, split, scope)),
    section(`Questions that most often lacked evidence${ofAll}`, null, unanswered(found.unanswered)),
    section(`Turns with bad feedback${ofAll}`, null, feedback(found.feedback)),
    section(`By ${split}`, null, breakdown(rows, split, { ...scope, since: found.starts[0] })),
    section("How threads stand now", null, statusBars(found.statuses, tenant)),
  ];
  const isEmpty = !found.usage.length && !Object.keys(found.statuses).length;
  const content = h(
    ".sheet",
    h(".heading", h("h1", "Overview"), choices),
    isEmpty ? empty("Nothing to count yet", "Run `loadplan ask` or `loadplan run` first.") : body(),
  );
  const hasChanged = async () => JSON.stringify(await ask()) !== JSON.stringify(found);
  return { title: "Overview", content, hasChanged, seconds: POLL_SECONDS };
}

function totals(rows) {
  return stats({
    Turns: number(turns(rows)),
    "Model calls": number(sum(rows, "calls")),
    Tokens: number(tokens(rows)),
    Cost: cost(spent(rows)),
  });
}

/** Return the rows by tenant or by model, those with the most tokens first. */
function grouped(rows, split) {
  return [...Map.groupBy(rows, (row) => row[split])].sort(([, a], [, b]) => tokens(b) - tokens(a));
}

function plots(rows, { starts, width }, split, scope) {
  const pointsOf = (own, measure, filter) => {
    const byStart = Map.groupBy(own, (row) => new Date(row.start) / 1000);
    return starts.map((since) => {
      const value = measure(byStart.get(since) ?? []);
      const threads = href({ ...scope, ...filter, since, until: since + width });
      return Number.isNaN(value) ? null : { value, href: threads };
    });
  };

  const groups = grouped(rows, split);
  const named = groups.slice(0, MOST_SERIES).map(([name, own], index) => ({
    name, own, tone: `series-${index}`, filter: { [split]: name },
  }));
  const others = groups.slice(MOST_SERIES).flatMap(([, own]) => own);
  if (others.length) named.push({ name: "others", own: others, tone: "plain" });
  const bySplit = (measure) =>
    named.map((each) => ({ ...each, points: pointsOf(each.own, measure, each.filter) }));

  const byStatus = STATUSES.map((ended) => {
    const measure = (own) => own.reduce((all, row) => all + (row.statuses[ended] ?? 0), 0);
    return { name: words(ended), tone: tone(ended), points: pointsOf(rows, measure, { ended }) };
  });

  // A day is one of UTC, which in local time could be the day before.
  const style = width > 3600 ? { month: "short", day: "numeric", timeZone: "UTC" } : { timeStyle: "short" };
  const times = starts.map((start) => new Date(start * 1000).toLocaleString("en", style));
  const bars = (series, format) => ({ times, series, format, isStacked: true });
  return [
    plot("Turns", bars(bySplit(turns), number)),
    plot("Statuses", bars(byStatus, number)),
    plot("Tokens", bars(bySplit(tokens), number)),
    plot("Cost", bars(bySplit(spent), cost)),
    plot("Input read from the cache", { times, series: bySplit(cached), format: percent }),
    plot("Mean time for a turn", { times, series: bySplit(latency), format: duration }),
  ];
}

function unanswered(questions) {
  if (!questions.length) return h("p.muted", "No turn in this period lacked evidence.");

  const link = ([id, step]) => h("a", { href: href({ page: "thread", id, step }) }, id);
  const row = ({ question, times, latest }) =>
    h(
      "details.item",
      h("summary", h("span.about", h("span.name", question)), h("span.muted", count(times, "time"))),
      h(".body", h(".notes", latest.map(link))),
    );
  return h(".panel.unanswered", questions.map(row));
}

function feedback(given) {
  if (!given.length) return h("p.muted", "No turn in this period has bad feedback.");

  const row = ({ thread_id: id, seq: step, request, comment, score, user, at }) =>
    h(
      "a.finding",
      { href: href({ page: "thread", id, step }) },
      h("span", badge("failed", `score ${signed(score)}`)),
      h("span.about", h("span.name", request), h("span.muted", `${user}, ${ago(at)}`, comment && `: ${comment}`)),
    );
  return h(".panel.feedback", given.map(row));
}

function breakdown(rows, split, scope) {
  const orDash = (value, format) => (Number.isFinite(value) ? format(value) : "–");
  const cells = grouped(rows, split).map(([name, own]) => [
    h("a", { href: href({ ...scope, [split]: name }) }, name),
    ...[turns(own), sum(own, "errors"), sum(own, "calls"), tokens(own)].map(number),
    orDash(cached(own), percent),
    cost(spent(own)),
    orDash(latency(own), duration),
    duration(Math.max(...own.map((row) => row.max_turn_seconds))),
    orDash(sum(own, "drift") / sum(own, "calls"), signed),
  ]);
  const headings = ["Turns#", "Errors#", "Calls#", "Tokens#", "Cached#", "Cost#", "Mean turn#",
    "Slowest#", "Drift#"];
  const notes = "Drift is the input tokens that the provider reported for a call, less those counted. " +
    "Cost needs prices in the policy.";
  return [table([sentence(split), ...headings], cells), h("p.muted.footnote", notes)];
}

function statusBars(statuses, tenant) {
  const total = Object.values(statuses).reduce((a, b) => a + b, 0);
  const largestFirst = Object.entries(statuses).sort(([, a], [, b]) => b - a);
  const bars = largestFirst.map(([status, amount]) =>
    h(
      "a.ranked",
      { href: href({ page: "threads", status, tenant }) },
      h("span", words(status)),
      h("span.track", h(`i.${tone(status)}`, { style: { width: share(amount, total) } })),
      h("span.figure", number(amount)),
      h("span.figure.muted", percent(amount / total)),
    ),
  );
  return h(".panel.padded", bars);
}
