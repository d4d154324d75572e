// The frame round the four steps: which one shows, progress, Undo, and what is left to do.

import { make, onClick, part, say } from "./dom.js";
import * as names from "./names.js";
import * as scans from "./scans.js";
import { ask, change, changes } from "./server.js";
import * as terrain from "./terrain.js";

/** @type {Record<string, (boards: string[]) => Promise<void>>} */
const STEPS = {
  scans: scans.refresh,
  names: names.refresh,
  terrain: terrain.refresh,
  build: async () => {},
};
const POLL_MILLISECONDS = 400;

/** The version of the folders that the page shows. Empty if it must look again. */
let shown = "";
/** @type {number | undefined} How many jobs had ended at the last look. */
let finished;
let isLooking = false;
let isShowing = false;
let lastFailure = "";

async function showStep() {
  const step = Object.keys(STEPS).find((each) => `#${each}` === location.hash) ?? "scans";
  for (const each of Object.keys(STEPS)) part(`${each}-step`).hidden = each !== step;
  /** @type {{title: string, boards: string[], toDo: {step: string, text: string}[]}} */
  const { title, boards, toDo } = await ask("overview");
  document.title = part("title").textContent = title;
  for (const link of document.querySelectorAll("nav a")) {
    const left = toDo.filter((each) => `#${each.step}` === link.getAttribute("href"));
    link.classList.toggle("chosen", link.getAttribute("href") === `#${step}`);
    link.toggleAttribute("data-left", left.length > 0);
    link.setAttribute("title", left.map(({ text }) => text).join("\n"));
  }
  part("to-do").replaceChildren(
    ...toDo.map((each) => make("li", {}, make("a", { href: `#${each.step}` }, each.text))),
    toDo.length ? "" : make("li", {}, "Nothing."),
  );
  await STEPS[step](boards);
}

function report(/** @type {unknown} */ error) {
  const failure = error instanceof Error ? error.message : String(error);
  if (failure !== lastFailure) say(failure, true);
  lastFailure = failure;
}

/** Apart from `look`, since a job may keep it waiting while the progress must go on showing. */
async function catchUp(/** @type {string} */ version) {
  [shown, isShowing] = [version, true];
  try {
    await showStep();
    lastFailure = "";
  } catch (error) {
    report(error);
  }
  isShowing = false;
  look();
}

async function look() {
  if (changes.waiting) part("progress").textContent = "Saving…";
  if (isLooking || changes.waiting) return;
  isLooking = true;
  const { begun } = changes;
  const status = await ask("status").catch(report);
  isLooking = false;
  if (!status || begun !== changes.begun) return;
  const busy = status.progress ?? status.learning;
  part("progress").textContent = busy ? `${busy}…` : "";
  Object.assign(part("undo"), {
    disabled: !status.undo,
    textContent: status.undo ? `Undo: ${status.undo}` : "Undo",
  });
  if (status.finished > (finished ?? status.finished)) say(status.outcome, status.failed);
  finished = status.finished;
  if (isShowing) return;
  if (status.version !== shown) catchUp(status.version);
  else if (!status.progress) document.body.ariaBusy = "false";
}

function lookAgain() {
  shown = "";
  document.body.ariaBusy = "true";
  setTimeout(look);
}

changes.settled = lookAgain;
window.addEventListener("hashchange", lookAgain);
// The owner may have been to a spreadsheet or an editor.
window.addEventListener("focus", lookAgain);
window.addEventListener("beforeunload", (event) => {
  if (changes.waiting) event.preventDefault();
});
window.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !isTyping) change("undo");
});
onClick(part("undo"), () => change("undo"));
onClick(part("build"), () => change("build"));
onClick(part("message"), () => getSelection()?.isCollapsed && say(""));
setInterval(look, POLL_MILLISECONDS);
look();
