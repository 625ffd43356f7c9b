// A page of steps as a tree of turns and calls, each with its bar on the turn's clock.

import { h } from "./dom.js";
import { duration, number } from "./format.js";
import { icon } from "./icons.js";
import { badge, pager, share } from "./parts.js";
import { go, toStep } from "./route.js";

const UNDER_A_CALL = ["model_called", "checked", "gated", "paused", "decided", "intended",
  "settled", "left_open", "reconciled", "delegated", "planned"];
// These go without saying.
const USUAL_STATES = ["run", "done", "passed"];

/** Split steps where a turn or a branch begins. Settings belong to the turn that follows. */
export function turnsOf(steps) {
  const turns = [];
  for (const step of steps) {
    const last = turns.at(-1)?.at(-1);
    const followsSettings = last?.type === "spec_set" && turns.at(-1).length === 1;
    const beginsTurn = step.type === "turn_started" && !followsSettings;

    if (!last || step.departs === "fork" || beginsTurn || last.type === "turn_ended") turns.push([step]);
    else turns.at(-1).push(step);
  }
  return turns;
}

export function tree(turns, chosen) {
  const current = chosen.part_of ?? chosen.seq;
  return turns.map((turn) => {
    const steps = turn.filter((step) => !step.part_of);
    const clock = clockOf(steps);
    const opening = steps.filter((step) => step.type === "turn_started");
    const ordered = [...opening, ...steps.filter((step) => !opening.includes(step))];

    const rows = ordered.map((step) => [
      turn.some((each) => each.departs === "resume" && (each.part_of ?? each.seq) === step.seq) &&
        h(".resumed.muted", "The run had stopped, and was resumed here"),
      row(step, clock, step.seq === current),
    ]);
    return h(".turn", turn[0].departs === "fork" && branchNote(turn[0]), rows);
  });
}

/** Place each step in time. The wait for a person, or for a resume, is left out. */
function clockOf(steps) {
  const ends = new Map();
  let total = 0;
  steps.forEach((step, index) => {
    const before = steps[index - 1];
    const waited = !before || step.departs || ["paused", "failed"].includes(before.type);
    total += waited ? step.seconds : (new Date(step.at) - new Date(before.at)) / 1000;
    ends.set(step, total);
  });
  return { ends, total };
}

function row(step, { ends, total }, isCurrent) {
  const isTurn = step.type === "turn_started";
  const depth = isTurn ? 0 : 1 + UNDER_A_CALL.includes(step.type);
  const seconds = isTurn ? total : step.seconds;
  const start = isTurn ? 0 : Math.max(ends.get(step) - seconds, 0);
  const place = { left: `min(${share(start, total)}, 100% - 3px)`, width: share(seconds, total) };

  return h(
    `a.row.depth-${depth}`,
    { href: toStep(step.seq), "aria-current": isCurrent && "true", "data-type": step.type },
    h(
      "span.label",
      h("span.glyph", icon(step.type)),
      h("span.name", step.title),
      step.state && !USUAL_STATES.includes(step.state) && badge(step.state),
      h("span.note", step.note),
    ),
    h("span.time", seconds > 0 && duration(seconds)),
    h("span.lane", h("i", { style: place })),
  );
}

function branchNote({ parent }) {
  const from = parent ? h("a", { href: toStep(parent) }, `step ${parent}`) : "the start";
  return h(".branch", icon("branch"), h("span", "A new branch, from ", from));
}

export function stepPager({ head, calls, page_size: size }, page) {
  const last = Math.min((page + 1) * size, head);
  const onchange = ({ target }) => {
    if (target.value && target.reportValidity()) go(toStep(calls[target.value - 1]));
  };

  const bar = pager(`${number(page * size + 1)}–${number(last)} of ${number(head)}`, {
    Earlier: page > 0 && toStep(page * size),
    Later: last < head && toStep(last + 1),
  });
  const limits = { type: "number", min: 1, max: calls.length };
  bar.append(h("input", { ...limits, placeholder: "Call no.", "aria-label": "Call", onchange }));
  return bar;
}
