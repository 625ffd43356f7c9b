// The box that asks why a source or a phrase was, or was not, in a call.

import { get, isExport } from "./api.js";
import { h } from "./dom.js";
import { sentence } from "./format.js";
import { icon } from "./icons.js";
import { badge, problem } from "./parts.js";
import { go, near } from "./route.js";

export async function whyBox(id, seq, sought) {
  // The answer may name sources that the caller could not read, so it is never exported.
  if (isExport) return null;

  const input = h("input", {
    type: "search",
    value: sought,
    maxlength: 500,
    placeholder: "Why not this source, or this phrase?",
    "aria-label": "A source's id, or a phrase",
    "data-keep": "why",
    "data-follows-address": true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(near({ why: input.value.trim(), step: seq }));
  };

  const form = h("form", { onsubmit }, icon("retrieved"), input, h("button", "Explain"));
  const found = sought && (await get("why", { id, seq, q: sought }).then(findings, problem));
  return h(".why-box", form, found);
}

function findings(answer) {
  const row = ({ verdict, name, detail, handle, version }) =>
    h(
      ".finding",
      h("span", badge(verdict)),
      h(
        "span.about",
        h("span.name", name, version && h("span.muted", ` · version ${version}`)),
        h("span.muted", `${sentence(detail)}`),
      ),
      handle && h("span.handle", handle),
    );
  return h(".panel", { role: "status" }, answer.findings.map(row));
}
