// Makes a model call again with something changed, and shows the two calls side by side.

import { caseLine, objectionList, withVerdicts } from "./answer.js";
import { post } from "./api.js";
import { itemList, itemRow, messageList } from "./cards.js";
import { h } from "./dom.js";
import { cost, duration, number, words } from "./format.js";
import { badge, problem, section, stats } from "./parts.js";
import { refresh } from "./route.js";

// By call: what is under way, or its result. It outlives a redraw, but not a change to the sources.
const tries = new Map();

export function retryTab({ kept, optional, call, seq }, manifest, thread) {
  const key = `${seq} ${thread.erasures} ${thread.thread_id}`;
  const latest = tries.get(key);

  const prompt = kept.filter(({ kind }) => kind === "instruction").map(textOf).join("\n\n");
  const field = (label, input) => h("label", h("span.muted", label), input);
  const model = h("input", { placeholder: call.model, "data-keep": `model ${seq}` });
  const system = h("textarea", { rows: 3, "data-keep": `prompt ${seq}` }, prompt);
  const example = "[budget]\nevidence_tokens = 4000";
  const policy = h("textarea", { rows: 3, placeholder: example, "data-keep": `policy ${seq}` });
  const boxes = kept.filter(({ ref }) => optional.includes(ref)).map((item) => leaveOut(item, seq));

  const onsubmit = async (event) => {
    event.preventDefault();
    const wanted = {
      thread: thread.thread_id,
      seq,
      model: model.value,
      policy: policy.value,
      system_prompt: system.value === system.defaultValue ? null : system.value,
      without: [...event.target.querySelectorAll(":checked")].map((box) => box.name),
    };
    tries.set(key, { isUnderWay: true });
    refresh();
    tries.set(key, await post("retry", wanted).then((result) => ({ result }), (error) => ({ error })));
    refresh();
  };

  const isBusy = Boolean(latest?.isUnderWay);
  const summary = h("summary", "Leave items out");
  return [
    h(
      "form.panel.padded.retry",
      { onsubmit },
      field("Model", model),
      h(".sides", field("System prompt", system), field("Changes to the policy, as TOML", policy)),
      boxes.length > 0 && h("details", summary, h(".choices", boxes)),
      h(
        ".submit",
        h("button.primary", { disabled: isBusy }, isBusy ? "Asking the model…" : "Run it again"),
        h("span.muted", "It runs no tool and changes no thread. It has the owner's access of today."),
      ),
    ),
    latest?.error && problem(latest.error),
    latest?.result && comparison(latest.result, seq),
  ];
}

function textOf({ parts }) {
  return parts.map(({ text }) => text).join("");
}

function leaveOut({ ref, handle, kind, name }, seq) {
  return h(
    "label",
    h("input", { type: "checkbox", name: ref, "data-keep": `without ${seq} ${ref}` }),
    handle ? h("span.handle", handle) : h("span.muted", words(kind)),
    h("span.name", name),
  );
}

function comparison({ before, after, changed, notes, case: line }, seq) {
  const both = (part) =>
    h(
      ".sides",
      h(".side.before", h("h4", "Before"), part(before, after, "removed")),
      h(".side.now", h("h4", "Now"), part(after, before, "added")),
    );
  const packet = (side, other, mark) => [size(side.call), items(side, other, mark, seq)];
  const requests = both(({ request }) => messageList(request.messages));

  return [
    changed.length > 0 && h("p.footnote.muted", `Settings that differ: ${changed.join(", ")}.`),
    notes.map((note) => h(".notice.warn", note)),
    section("Replies and verdicts", null, both(outcome)),
    line && h("details.whole", h("summary", "Save this as an eval case"), h(".body", caseLine(line))),
    section("Packets", null, both(packet)),
    h("details.whole", h("summary", "The two requests, as they were sent"), requests),
  ];
}

function outcome({ call: { check, manifest }, reply, tool_calls: calls, pieces }) {
  const { answer } = check ?? {};
  const verdicts = check && [
    answer ? badge(answer.status) : badge("failed", "sent back"),
    badge(check.state, `check: ${check.state}`),
  ];
  return h(
    ".panel.padded.body",
    verdicts && h(".marks", verdicts),
    manifest.refusal && h("p", `Not sent: ${manifest.refusal}`),
    pieces.length > 0 && h("p.text.answer", withVerdicts(pieces)),
    reply && (check?.state === "failed" || !pieces.length) && [
      h("p.muted", "As the model wrote it"),
      h("pre", reply),
    ],
    calls.length > 0 && [h("p.muted", "It asked to call"), calls.map((call) => h("pre", call))],
    check && objectionList(check.objections),
  );
}

function size({ model, manifest, reply, seconds, cost: spent }) {
  const figures = {
    Model: model,
    Tokens: number(manifest.tokens),
    Latency: reply && duration(seconds),
    Cost: spent && cost(spent),
  };
  return h(".panel.padded", stats(figures));
}

function items({ kept, call }, other, mark, seq) {
  const others = new Set(other.kept.map(({ ref }) => ref));
  const rows = kept.map((item, index) => {
    const tokens = number(call.manifest.items[index].tokens);
    return itemRow(item, { tokens, marks: !others.has(item.ref) && badge(mark), place: seq + mark });
  });
  return itemList(rows);
}
