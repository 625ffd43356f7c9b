// Small parts that several pages use.

import { h } from "./dom.js";
import { number, words } from "./format.js";
import { go, near } from "./route.js";

const TONES = {
  good: ["answered", "supported", "done", "passed", "approve", "happened", "shown", "match", "added"],
  warn: ["missing_evidence", "stale", "over_budget", "unknown", "open", "cut", "compacted",
    "redacted", "not_retrieved", "not_ingested", "user_supplied", "public", "untrusted",
    "unverified"],
  bad: ["refused", "failed", "interrupted", "not_allowed", "denied", "deny", "reject", "rejected",
    "mismatch", "not_sent", "erased", "removed"],
  split: ["conflicting_evidence", "disputed"],
  busy: ["running", "paused", "queued", "ask", "started", "edit", "waiting"],
};

export function tone(state) {
  return Object.keys(TONES).find((name) => TONES[name].includes(state)) ?? "plain";
}

export function badge(state, label = words(state)) {
  return h(`span.badge.${tone(state)}`, label);
}

/** A thread's status, and each write that its last answer left undone. */
export function statusBadges({ status, failed_actions: failed }) {
  const named = new Map(failed.map(({ tool, outcome }) => [`${tool} ${outcome}`, outcome]));
  return h("span.marks", badge(status), [...named].map(([label, outcome]) => badge(outcome, label)));
}

/** Text in which `backticks` mark a command. */
export function prose(text) {
  return text.split("`").map((piece, index) => (index % 2 ? h("code", piece) : piece));
}

export function empty(title, advice) {
  return h(".empty", h("h3", title), h("p", prose(advice)));
}

export function problem(error) {
  return h(".notice.bad", { role: "alert" }, prose(error.message));
}

export function section(title, amount, ...content) {
  const counted = amount === null ? null : h("span.amount", number(amount));
  return h("section", h("h3", title, counted), content);
}

/** A row of named figures, less those that have no value. */
export function stats(named) {
  const given = Object.entries(named).filter(([, value]) => value);
  return h("dl.stats", given.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
}

export function facts(pairs) {
  const given = pairs.filter(([, value]) => value);
  return h("dl.facts", given.map(([name, value]) => [h("dt", name), h("dd", value)]));
}

/** Links that set one part of the address. The first is the default. */
export function tabs(parameter, labels, current, reset = {}) {
  const links = Object.entries(labels).map(([value, label]) => {
    const attributes = {
      href: near({ ...reset, [parameter]: value }),
      "aria-current": value === current && "page",
      "data-keep": `${parameter} ${value}`,
    };
    return h("a", attributes, label);
  });
  return h("nav.tabs", links);
}

/** A heading that ends in # marks a column of numbers. */
export function table(headings, rows) {
  const kind = (column) => (headings[column].endsWith("#") ? ".figure" : "");
  const head = headings.map((heading, column) => h(`th${kind(column)}`, heading.replace("#", "")));
  const body = rows.map((cells) => h("tr", cells.map((cell, at) => h(`td${kind(at)}`, cell))));
  return h(".panel", h("table", h("thead", h("tr", head)), h("tbody", body)));
}

export function pager(label, links) {
  const buttons = Object.entries(links).map(([name, address]) =>
    address ? h("a.button", { href: address }, name) : h("span.button.off", name),
  );
  return h("nav.pager", h("span.muted", label), buttons);
}

/** A menu that sets one part of the address. Each option is a value and its label. */
export function choice(label, parameter, options, current) {
  const onchange = (event) => go(near({ [parameter]: event.target.value, at: "" }));
  const option = ([value, name]) => h("option", { value, selected: value === current }, name);
  return h("select", { "aria-label": label, "data-keep": parameter, onchange }, options.map(option));
}

export function tenantChoice(tenants, current) {
  if (tenants.length < 2 && !current) return null;

  const names = [...new Set([...tenants, current])].filter(Boolean);
  return choice("Tenant", "tenant", [["", "All tenants"], ...names.map((name) => [name, name])], current);
}

export function share(part, whole) {
  return `${(100 * part) / (whole || 1)}%`;
}
