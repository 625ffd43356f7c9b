// Line icons on a 16 by 16 grid.

import { svg } from "./dom.js";

const PATHS = {
  logo: "M2 9.5h7V14H2zM11 9.5h3V14h-3zM2 3h4.5v4.5H2z",
  turn_started: "M2.5 3h11v8H7l-3 2.5V11H2.5z",
  retrieved: "M7 2.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 0 0 0-9M10.5 10.5l3 3",
  packed: "M8 2l1.6 4.4L14 8l-4.4 1.6L8 14l-1.6-4.4L2 8l4.4-1.6z",
  gated: "M8 2l5 2v4c0 3-2.5 5-5 6c-2.5-1-5-3-5-6V4z",
  paused: "M5.5 3.5v9M10.5 3.5v9",
  decided: "M8 2.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5M3 13.5c.5-4.5 9.5-4.5 10 0",
  settled: "M9 2L3.5 9H8l-1 5l5.5-7H8z",
  checked: "M3 8.5l3.5 3.5L13 4.5",
  compacted: "M2.5 8h11M5.5 2.5L8 5l2.5-2.5M5.5 13.5L8 11l2.5 2.5",
  turn_ended: "M3.5 14V2.5h9L10.5 6l2 3.5h-9",
  failed: "M8 2.5l6 11H2zM8 7v3",
  spec_set: "M2.5 5h11M2.5 11h11M6 3v4M10 9v4",
  branch: "M4.5 2.5v11M4.5 10c5 0 7-2 7-6.5",
  theme: "M8 2.5a5.5 5.5 0 1 0 5.5 6.5A4.5 4.5 0 0 1 8 2.5",
  keys: "M1.5 4h13v8h-13zM5 9.5h6M4.5 6.5h0M8 6.5h0M11.5 6.5h0",
  dot: "M8 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5",
};
const ALIKE = { model_called: "packed", intended: "settled", left_open: "settled",
  delegated: "branch" };

export function icon(name) {
  const d = PATHS[ALIKE[name] ?? name] ?? PATHS.dot;
  return svg("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d }));
}
