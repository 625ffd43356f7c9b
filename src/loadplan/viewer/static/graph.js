// The agent's graph, with the path that one turn took.

import { h, svg } from "./dom.js";
import { FOLLOWERS } from "./edges.js";

const WIDTH = 72;
const HEIGHT = 24;
const NODES = {
  admit: [44, 30], retrieve: [136, 30], eligibility: [228, 30], pack: [320, 30],
  generate: [412, 30], compact: [136, 82], validate: [320, 82], execute: [136, 132],
  gate: [412, 132], approve: [412, 180],
};
const BENDS = {
  "generate eligibility": 44, "gate execute": 10, "execute gate": 10, "gate approve": 12,
  "approve gate": 12, "admit eligibility": -30,
};
const RECORDED_BY = {
  turn_started: "admit", retrieved: "retrieve", packed: "pack", model_called: "generate",
  gated: "gate", paused: "approve", decided: "approve", intended: "execute", settled: "execute",
  left_open: "execute", compacted: "compact", checked: "validate", turn_ended: "validate",
  delegated: "execute", planned: "execute",
};

export function graph(turn, chosen) {
  const path = pathOf(turn);
  const taken = new Set(path.slice(1).map((to, index) => `${path[index]} ${to}`));

  const edges = Object.entries(FOLLOWERS).flatMap(([from, followers]) =>
    followers.map((to) => edge(from, to, taken.has(`${from} ${to}`))),
  );
  const nodes = Object.keys(NODES).map((name) =>
    node(name, path.includes(name), name === RECORDED_BY[chosen.type]),
  );

  const about = { viewBox: "0 0 456 196", role: "img", "aria-label": path.join(", ") };
  return h(
    "details.graph",
    { open: innerHeight > 700, "data-keep": "graph" },
    h("summary", "Path of this turn"),
    svg("svg", about, arrowhead("idle"), arrowhead("taken"), edges, nodes),
  );
}

function pathOf(turn) {
  const path = [];
  for (const step of turn.filter((each) => !isSummary(each))) {
    const name = RECORDED_BY[step.type];
    if (name) path.push(...(path.length ? shortestWay(path.at(-1), name) : [name]));
  }
  return path;
}

/** A summary and a judge call a model without passing `pack` or `generate`. */
function isSummary(step) {
  return step.purpose !== "step";
}

/** Return the nodes after `from`, up to and with `to`. */
function shortestWay(from, to) {
  const ways = new Map([[from, []]]);
  for (const [name, way] of ways) {
    for (const next of FOLLOWERS[name]) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(to) ?? [to];
}

function node(name, isTaken, isCurrent) {
  const [x, y] = NODES[name];
  const box = { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 6 };
  const classes = `${isTaken ? ".taken" : ""}${isCurrent ? ".current" : ""}`;
  return svg(`g.node${classes}`, svg("rect", box), svg("text", { x, y }, name));
}

function edge(from, to, isTaken) {
  const [[x1, y1], [x2, y2]] = [NODES[from], NODES[to]];
  const bend = (BENDS[`${from} ${to}`] ?? 0) / Math.hypot(x2 - x1, y2 - y1);
  const via = [(x1 + x2) / 2 - (y2 - y1) * bend, (y1 + y2) / 2 + (x2 - x1) * bend];

  const state = isTaken ? "taken" : "idle";
  return svg(`path.edge.${state}`, {
    d: `M${rim(NODES[from], via)} Q${via} ${rim(NODES[to], via)}`,
    "marker-end": `url(#${state})`,
    "data-edge": `${from} ${to}`,
  });
}

/** Return where the line from a node's centre to a point leaves the node. */
function rim([x, y], [towardsX, towardsY]) {
  const [dx, dy] = [towardsX - x, towardsY - y];
  const reach = Math.min((WIDTH / 2 + 2) / Math.abs(dx), (HEIGHT / 2 + 2) / Math.abs(dy));
  return [x + dx * reach, y + dy * reach];
}

function arrowhead(id) {
  const size = { markerWidth: 6, markerHeight: 6, markerUnits: "userSpaceOnUse" };
  const tip = svg(`path.tip.${id}`, { d: "M0 0L6 3L0 6z" });
  return svg("marker", { id, ...size, refX: 5, refY: 3, orient: "auto" }, tip);
}
