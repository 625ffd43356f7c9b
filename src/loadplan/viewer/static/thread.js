// One thread: its heading, what waits, and its trace, actions or checkpoints.

import { failure } from "./acting.js";
import { get, isExport } from "./api.js";
import { approval } from "./approval.js";
import { h } from "./dom.js";
import { cost, count, moment } from "./format.js";
import { graph } from "./graph.js";
import { empty, problem, statusBadges, tabs } from "./parts.js";
import { actionsView, checkpointsView } from "./records.js";
import { recovery } from "./recovery.js";
import { go, href, near, toStep } from "./route.js";
import { stepView } from "./step.js";
import { stepPager, tree, turnsOf } from "./tree.js";

const LABELS = { "": "Trace", actions: "Actions", checkpoints: "Checkpoints" };
const VIEWS = new Map([
  ["actions", actionsView],
  ["checkpoints", checkpointsView],
]);

export async function threadPage(place, about) {
  const { id = "", view = "" } = place;
  const thread = await get("thread", { id });

  const content = h(
    ".thread",
    h("header", heading(thread), tabs("view", LABELS, view, { at: "" })),
    thread.error && h(".notice.bad", `A queued turn failed: ${thread.error}`),
    approval(thread, about),
    recovery(thread, about),
    failure(id),
    thread.plan.length > 0 && plan(thread.plan),
    await (VIEWS.get(view) ?? traceView)(thread, place, about),
  );
  const hasChanged = async () => {
    const pulse = await get("pulse", { id });
    return Object.entries(pulse).some(([name, value]) => value !== thread[name]);
  };
  return { title: thread.request.slice(0, 60) || id, content, hasChanged };
}

function plan(steps) {
  const done = steps.filter((step) => /^\d+\. \[done\]/.test(step)).length;
  return h(
    "details.notice.plan",
    { "data-keep": "plan" },
    h("summary", `Plan: ${done} of ${count(steps.length, "step")} done`),
    steps.map((step) => h("div", step)),
  );
}

function following({ step }) {
  const link = h("a", { href: toStep("") }, "Follow the latest call");
  return h("p.following.muted", step ? link : "Following the latest call");
}

function heading(thread) {
  const { spent, request, roles } = thread;
  const notes = [
    h("code", thread.thread_id),
    thread.parent &&
      h("a", { href: href({ page: "thread", id: thread.parent }) }, `sub-agent of ${thread.parent}`),
    `${thread.user} of ${thread.tenant}${roles.length ? ` (${roles.join(", ")})` : ""}`,
    thread.models.join(", "),
    count(spent.calls, "model call"),
    count(spent.tokens, "token"),
    spent.cost > 0 && `cost ${cost(spent.cost)}`,
    moment(thread.created_at),
  ];
  return h(
    ".title",
    h(".line", h("h1", { title: request }, request || thread.thread_id), statusBadges(thread)),
    h(".notes", notes.filter(Boolean).map((note) => h("span", note))),
  );
}

async function traceView(thread, place) {
  const id = thread.thread_id;
  if (!thread.head) return empty("Nothing has run yet", "Steps appear here as they are recorded.");

  // With no step chosen, the page follows the latest call.
  const seq = Number(place.step) || thread.calls.at(-1) || thread.head;
  const page = Math.floor((seq - 1) / thread.page_size);
  const [{ steps }, details] = await Promise.all([
    get("steps", { id, page }),
    get("step", { id, seq }),
  ]);

  const step = steps.find((each) => each.seq === seq);
  const turns = turnsOf(steps);
  const turn = turns.find((each) => each.includes(step));
  const shown = await stepView(step, details, thread, place).catch(problem);
  // Whoever opens an item is reading it, so the page stops following.
  const pin = ({ target }) => {
    if (!place.step && target.closest("summary")) go(near({ step: seq }), { replace: true });
  };

  return h(
    ".trace",
    h(
      "aside",
      !isExport && following(place),
      thread.head > thread.page_size && stepPager(thread, page),
      h("nav.tree", { "aria-label": "Steps", "data-keep": `tree ${page}` }, tree(turns, step)),
      graph(turn, step),
    ),
    h("article.step", { "data-keep": `step ${seq}`, onclick: pin }, shown),
  );
}
