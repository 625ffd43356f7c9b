// Starts the viewer: draws the page that the address names, and again when it changes.

import { get, isExport } from "./api.js";
import { h, swap } from "./dom.js";
import { icon } from "./icons.js";
import { listenForKeys, showKeys } from "./keys.js";
import { overviewPage } from "./overview.js";
import { problem } from "./parts.js";
import { go, here, href, placeOf } from "./route.js";
import { threadPage } from "./thread.js";
import { threadsPage } from "./threads.js";

const PAGES = new Map([
  ["threads", threadsPage],
  ["overview", overviewPage],
  ["thread", threadPage],
]);

let about;
let drawing = 0;
let drawn;
// By address, how far its page was scrolled when the reader left it.
const scrolled = new Map();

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
    // What is on the page stays, with whatever was typed, until the server answers again.
    const keeps = error.isDropped && drawn === location.hash;
    const content = !keeps && h(".sheet", problem(error));
    page = { title: "Error", content, hasChanged: error.isDropped && (async () => true) };
  }
  if (!isCurrent()) return;

  showConnection(Boolean(page.content));
  if (page.content) {
    document.title = `${page.title} · Loadplan`;
    show(page.content, place);
  }
  if (page.hasChanged && !isExport) watch(page, isCurrent);
}

function show(content, place) {
  // On a narrow screen the window scrolls, and otherwise the sheet.
  const sheet = () => document.querySelector("main > .sheet");
  const left = drawn === undefined ? "" : href(placeOf(drawn));
  const isSameThread = place.id && place.id === placeOf(left).id;
  scrolled.set(left, { window: scrollY, sheet: sheet()?.scrollTop ?? 0 });

  swap(document.getElementById("bar"), bar(place));
  swap(document.getElementById("page"), content);
  const earlier = scrolled.get(isSameThread ? left : href(place));
  scrollTo(0, earlier?.window ?? 0);
  sheet()?.scrollTo(0, earlier?.sheet ?? 0);

  if (drawn !== location.hash) reveal(place);
  drawn = location.hash;
}

/** Scroll to what the address names. A live update does not, or it would undo a reader's scrolling. */
function reveal({ cite }) {
  // Only the tree is scrolled. On a phone, the window would leave the approval or the step.
  const position = scrollY;
  document.querySelector(".row[aria-current]")?.scrollIntoView({ block: "nearest" });
  scrollTo(0, position);

  const cited = cite && document.querySelector(`[data-cite="${CSS.escape(cite)}"]`);
  if (cited) cited.open = true;
  if (cited) (cited.querySelector("mark") ?? cited).scrollIntoView({ block: "center" });
}

function showConnection(isUp) {
  document.body.classList.toggle("offline", !isUp);
}

async function watch({ hasChanged, seconds = 1 }, isCurrent) {
  while (isCurrent()) {
    await new Promise((wake) => setTimeout(wake, 1000 * seconds));
    if (document.hidden || !isCurrent()) continue;
    // A dropped poll is tried again. Any other error is shown by drawing the page.
    let isUp = true;
    const isNew = await hasChanged().catch((error) => (isUp = !error.isDropped));
    showConnection(isUp);
    if (isNew && isCurrent()) return draw();
  }
}

function bar(place) {
  const link = (to, label, isHere) =>
    h("a", { href: href(to), "aria-current": isHere && "page" }, label);
  const button = (name, label, onclick) =>
    h("button.quiet", { onclick, title: label, "aria-label": label }, icon(name));

  const inOverview = place.page === "overview";
  const inWaiting = place.status === "waiting";
  const links = [
    link({ page: "threads" }, "Threads", !inOverview && !inWaiting),
    link({ page: "threads", status: "waiting" }, "Needs a person", inWaiting),
    link({ page: "overview" }, "Overview", inOverview),
  ];
  return h(
    ".bar",
    h("span.brand", icon("logo"), "Loadplan"),
    h("nav", isExport ? h("span.muted", "Exported thread") : links),
    h("span.connection", "No connection. Trying again."),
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
