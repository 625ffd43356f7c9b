// A thread's record of actions, and its checkpoints.

import { sendButton } from "./acting.js";
import { get } from "./api.js";
import { itemBody } from "./cards.js";
import { h } from "./dom.js";
import { count, moment, number } from "./format.js";
import { icon } from "./icons.js";
import { badge, empty, pager, table } from "./parts.js";
import { command } from "./recovery.js";
import { near, toStep } from "./route.js";

export async function actionsView({ thread_id: id, status }, { at = 0 }, about) {
  const { actions, more } = await get("actions", { id, page: at });
  if (!actions.length) {
    return empty("No action has run", "Calls that may change the world are listed here.");
  }

  const page = Number(at);
  const links = {
    Newer: page > 0 && near({ at: page - 1 }),
    Older: more && near({ at: page + 1 }),
  };
  const listed = actions.map((each) => action(each, id, status, about));
  return h(".sheet", { "data-keep": `actions ${at}` }, listed, (more || page > 0) && pager("", links));
}

function action({ id, tool, state, attempts, item, proposed, decisions, seq }, thread, status, about) {
  const decided = ({ decision, by, at, reason }) =>
    h("li", badge(decision), ` by ${by}, ${moment(at)}`, reason && `: “${reason}”`);
  const settle = (type, label) => sendButton(label, "settle", { thread, action_id: id, type });
  // While its run waits, the pause above asks the same question.
  const canSettle = state === "open" && about.decides && !["running", "paused"].includes(status);

  return h(
    "section.panel",
    h(
      ".group",
      h("strong", tool),
      badge(state, state === "open" ? "running, or outcome unknown" : state),
      h("span.about", attempts > 0 && count(attempts, "attempt")),
      h("code", id),
      seq && h("a", { href: toStep(seq) }, "Show in the trace"),
    ),
    h(
      ".padded.body",
      decisions.length > 0 && h("ul.origins", decisions.map(decided)),
      proposed && [h("p.muted", "Before the edit"), itemBody(proposed), h("p.muted", "After it")],
      itemBody(item),
      canSettle &&
        h("div", settle("happened", "It happened"), " ", settle("not_happened", "It did not")),
    ),
  );
}

export async function checkpointsView(thread, { at = "" }, about) {
  const { thread_id: id } = thread;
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
      each.next !== "end" && !thread.parent && fork(thread, each.id, about),
    ];
  });

  const links = {
    Newest: at && near({ at: "" }),
    Older: more && near({ at: checkpoints.at(-1).id }),
  };
  return h(
    ".sheet.checkpoints",
    { "data-keep": `checkpoints ${at}` },
    !thread.command && command("", about),
    table(["Checkpoint", "", "Next node", "In the trace", "Saved#", ""], rows),
    (more || at) && pager("", links),
  );
}

function fork({ thread_id: thread, command: resume, status }, checkpoint, about) {
  const isPaused = status === "paused";
  const wanted = { thread, checkpoint, replaces_pause: isPaused };
  if (about.decides && !isPaused) return sendButton("Fork", "resume", wanted);

  const way = about.decides
    ? sendButton("Fork anyway", "resume", wanted)
    : resume && command(`${resume} --from ${checkpoint}`);
  const warning = isPaused && h(".notice.warn", "A pause waits now. The fork replaces it, undecided.");
  return way && h("details.fork", { "data-keep": checkpoint }, h("summary", "Fork"), warning, way);
}
