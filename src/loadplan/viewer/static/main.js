// Starts the viewer: draws the page that the address names, and again when it changes.

import { get, isExport } from "./api.js";
import { h, swap } from "./dom.js";
import { icon } from "./icons.js";
import { listenForKeys, showKeys } from "./keys.js";
import { overviewPage } from "./overview.js";
import { problem } from "./parts.js";
import { go, here, href } from "./route.js";
import { threadPage } from "./thread.js";
import { threadsPage } from "./threads.js";

const PAGES = new Map([
  ["threads", threadsPage],
  ["overview", overviewPage],
  ["thread", threadPage],
]);
const POLL_MILLISECONDS = 1000;

let about;
let drawing = 0;
let revealed;

async function draw() {
  const mine = ++drawing;
  const place = here();
  const isCurrent = () => mine === drawing;

  let page;
  try {
    about ??= await get("about");
    if (isExport && place.page !== "thread") {
      const start = { page: "thread", id: about.thread, step: about.opens_at };
      return go(href(start), { replace: true });
    }
    page = await (PAGES.get(place.page) ?? threadsPage)(place, about);
  } catch (error) {
    page = { title: "Error", content: h(".sheet", problem(error)) };
  }
  if (!isCurrent()) return;

  document.title = `${page.title} · Loadplan`;
  swap(document.getElementById("bar"), bar(place));
  swap(document.getElementById("page"), page.content);
  reveal(document.querySelector(".row[aria-current]"));
  if (page.hasChanged && !isExport) watch(page.hasChanged, isCurrent);
}

/** Scroll to the chosen step once, so that a live update does not undo a reader's scrolling. */
function reveal(row) {
  if (row?.href !== revealed) row?.scrollIntoView({ block: "nearest" });
  revealed = row?.href;
}

async function watch(hasChanged, isCurrent) {
  while (isCurrent()) {
    await new Promise((wake) => setTimeout(wake, POLL_MILLISECONDS));
    if (document.hidden || !isCurrent()) continue;
    // An error counts as a change: drawing the page again is what shows it.
    if ((await hasChanged().catch(() => true)) && isCurrent()) return draw();
  }
}

function bar(place) {
  const link = (page, label, isHere) =>
    h("a", { href: href({ page }), "aria-current": isHere && "page" }, label);
  const button = (name, label, onclick) =>
    h("button.quiet", { onclick, title: label, "aria-label": label }, icon(name));

  const inOverview = place.page === "overview";
  const links = [link("threads", "Threads", !inOverview), link("overview", "Overview", inOverview)];
  return h(
    ".bar",
    h("span.brand", icon("logo"), "Loadplan"),
    h("nav", isExport ? h("span.muted", "Exported thread") : links),
    button("keys", "Keyboard shortcuts", showKeys),
    button("theme", "Light or dark", switchTheme),
  );
}

function switchTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (!isExport) localStorage.theme = root.dataset.theme;
}

if (!isExport && localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
addEventListener("hashchange", draw);
listenForKeys(switchTheme);
draw();
