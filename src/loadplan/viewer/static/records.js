// A thread's record of actions, and its checkpoints.

import { get } from "./api.js";
import { itemBody } from "./cards.js";
import { h } from "./dom.js";
import { count, moment, number } from "./format.js";
import { icon } from "./icons.js";
import { badge, empty, pager, prose, table } from "./parts.js";
import { near, toStep } from "./route.js";

export async function actionsView({ thread_id: id }, { at = 0 }) {
  const { actions, more } = await get("actions", { id, page: at });
  if (!actions.length) {
    return empty("No action has run", "Calls that may change the world are listed here.");
  }

  const page = Number(at);
  const links = {
    Newer: page > 0 && near({ at: page - 1 }),
    Older: more && near({ at: page + 1 }),
  };
  return h(".sheet", actions.map(action), (more || page > 0) && pager("", links));
}

function action({ id, tool, state, attempts, item, seq }) {
  return h(
    "section.panel",
    h(
      ".group",
      h("strong", tool),
      badge(state, state === "open" ? "running, or outcome unknown" : state),
      h("span.about", count(attempts, "attempt")),
      h("code", id),
      seq && h("a", { href: toStep(seq) }, "Show in the trace"),
    ),
    h(".padded.body", itemBody(item)),
  );
}

export async function checkpointsView({ thread_id: id }, { at = "" }) {
  const { checkpoints, more } = await get("checkpoints", { id, before: at });
  if (!checkpoints.length) {
    return empty("No checkpoints here", "This agent keeps them in a checkpointer of its own.");
  }

  const rows = checkpoints.map((each, index) => {
    const older = checkpoints[index + 1];
    const isFork = older && each.parent && each.parent !== older.id;
    return [
      h("code", each.id),
      isFork && h("span.branch", icon("branch"), "forked from ", h("code", each.parent)),
      h("span.badge.plain", each.next),
      each.head > 0 && h("a", { href: toStep(each.head) }, `step ${number(each.head)}`),
      h("time.muted", moment(each.at)),
    ];
  });

  const links = {
    Newest: at && near({ at: "" }),
    Older: more && near({ at: checkpoints.at(-1).id }),
  };
  return h(
    ".sheet",
    h("p.muted.footnote", prose("To fork from one: `loadplan resume THREAD --from CHECKPOINT`.")),
    table(["Checkpoint", "", "Next node", "In the trace", "Saved#"], rows),
    (more || at) && pager("", links),
  );
}
