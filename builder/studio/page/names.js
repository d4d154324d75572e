// The cut cells with their names and factors, the doubtful first.

import { artAddress, byId, input, make, onClick, part, select } from "./dom.js";
import { change, current } from "./server.js";
import { boxBetween, View } from "./view.js";

/**
 * @typedef {import("./view.js").Point} Point
 * @typedef {{kind: string, box: [number, number, number, number]}} Zone
 * @typedef {object} Cell
 * @property {string} cell
 * @property {string} spot
 * @property {string} sheet
 * @property {string} front
 * @property {string} back
 * @property {string} unit
 * @property {string[]} factors
 * @property {boolean} wantsFactors
 * @property {string} fault
 * @property {{unit: string, factors: string[], doubts: string[], certainty: number} | null} proposal
 */

const GROUPS = { doubtful: "Doubtful", unread: "Not read yet", sure: "Sure", done: "Done" };
/** @type {Point} Zones are measured in percent. */
const FACE = [100, 100];
/** @type {Cell[]} In the order shown. */
let cells = [];
/** @type {Record<string, Zone[]>} */
let zones = {};
/** @type {Cell | undefined} */
let chosen;
/** @type {{start: Point, zone: Zone} | null} */
let marking = null;
let isSending = false;

const pictureOf = (/** @type {Cell} */ cell, /** @type {string} */ file) =>
  `${artAddress(file)}?${encodeURIComponent(cell.spot)}`;

/** @returns {keyof typeof GROUPS} */
function groupOf(/** @type {Cell} */ { unit, wantsFactors, fault, proposal }) {
  if (fault) return "doubtful";
  if (unit && !wantsFactors) return "done";
  if (!proposal) return "unread";
  return proposal.doubts.length || (unit && unit !== proposal.unit) ? "doubtful" : "sure";
}

/** What was typed, and else what is proposed. */
function answerOf(/** @type {Cell} */ cell) {
  const isOpen = groupOf(cell) !== "done" && !cell.factors.length;
  return {
    unit: cell.unit || (cell.proposal?.unit ?? ""),
    factors: (isOpen ? (cell.proposal?.factors ?? []) : cell.factors).join(", "),
  };
}

const view = new View(byId("front-view", HTMLCanvasElement), {
  draw(pen, pixel) {
    pen.lineWidth = 2 * pixel;
    for (const { kind, box } of [
      ...(zones[chosen?.sheet ?? ""] ?? []),
      ...(marking ? [marking.zone] : []),
    ]) {
      pen.strokeStyle = kind === "name" ? "#ff00c8" : "#0050ff";
      pen.strokeRect(box[0], box[1], box[2] - box[0], box[3] - box[1]);
    }
  },
  press(start) {
    marking = {
      start,
      zone: { kind: select("zone-kind").value, box: boxBetween(start, start, FACE) },
    };
  },
  drag(at) {
    if (marking) marking.zone.box = boxBetween(marking.start, at, FACE);
  },
  release() {
    const zone = marking?.zone;
    marking = null;
    if (!chosen || !zone || zone.box[2] - zone.box[0] < 4 || zone.box[3] - zone.box[1] < 4) return;
    zones[chosen.sheet] = [...(zones[chosen.sheet] ?? []), zone];
    change("zones", { sheet: chosen.sheet, zones: zones[chosen.sheet] });
  },
});

/** @returns {{unit: string, factors: string} | null} What is typed for it, but not confirmed. */
const draftOf = (/** @type {Cell} */ cell) =>
  JSON.parse(sessionStorage.getItem(`draft ${cell.spot}`) ?? "null");

function keepDraft() {
  const draft = { unit: input("unit").value, factors: input("factors").value };
  if (chosen) sessionStorage.setItem(`draft ${chosen.spot}`, JSON.stringify(draft));
}

function choose(/** @type {Cell | undefined} */ cell) {
  // What is being typed stays, unless the cell itself has changed.
  const shownAs = (/** @type {Cell | undefined} */ each) =>
    each && JSON.stringify([each.spot, answerOf(each)]);
  const isSame = shownAs(cell) === shownAs(chosen);
  chosen = cell;
  part("naming").hidden = !cell;
  if (!cell) return;
  document.querySelector(".cell.chosen")?.classList.remove("chosen");
  const tile = document.querySelectorAll(".cell")[cells.indexOf(cell)];
  tile.classList.add("chosen");
  view.show(pictureOf(cell, cell.front), FACE);
  const back = byId("back-view", HTMLImageElement);
  back.hidden = !cell.back;
  if (cell.back) back.src = pictureOf(cell, cell.back);
  const doubts = groupOf(cell) === "done" ? [] : (cell.proposal?.doubts ?? []);
  part("about").textContent = [cell.cell, cell.fault, ...doubts].filter(Boolean).join(" · ");
  if (isSame) return;
  tile.scrollIntoView({ block: "nearest" });
  const { unit, factors } = draftOf(cell) ?? answerOf(cell);
  input("unit").value = unit;
  input("factors").value = factors;
  input("unit").focus();
  input("unit").select();
}

function tileOf(/** @type {Cell} */ cell) {
  const { unit, factors } = answerOf(cell);
  const faces = [cell.front, cell.back].filter(Boolean);
  const tile = make(
    "button",
    { type: "button", className: `cell ${groupOf(cell)}`, title: cell.cell },
    ...faces.map((file) => make("img", { loading: "lazy", alt: "", src: pictureOf(cell, file) })),
    make("span", {}, unit || "?"),
    make("span", {}, factors),
  );
  return onClick(tile, () => choose(cell));
}

export async function refresh() {
  /** @type {{cells: Cell[], names: string[], zones: typeof zones} | null} */
  const state = await current("names");
  if (!state) return;
  const certainty = (/** @type {Cell} */ cell) =>
    groupOf(cell) === "doubtful" ? (cell.proposal?.certainty ?? 0) : 0;
  const groups = Object.entries(GROUPS).map(([key, title]) => ({
    title,
    own: state.cells
      .filter((cell) => groupOf(cell) === key)
      .sort((a, b) => certainty(a) - certainty(b)),
  }));
  [cells, zones] = [groups.flatMap(({ own }) => own), state.zones];
  part("cells").replaceChildren(
    ...groups.flatMap(({ title, own }) =>
      own.length ? [make("h2", {}, `${title}: ${own.length}`), ...own.map(tileOf)] : [],
    ),
    cells.length ? "" : make("p", {}, "Add a counter sheet under Scans first."),
  );
  part("units").replaceChildren(...state.names.map((value) => make("option", { value })));
  const sure = cells.filter((cell) => groupOf(cell) === "sure").length;
  Object.assign(part("accept"), { textContent: `Accept the ${sure} sure`, hidden: !sure });
  const isFirstReading = chosen && !chosen.proposal && cells.some((cell) => cell.proposal);
  const kept = chosen ? cells.find((cell) => cell.spot === chosen?.spot) : cells.find(draftOf);
  choose((!isFirstReading && kept) || cells[0]);
}

/**
 * @param {string} unit
 * @param {string[] | null} factors
 */
async function name(unit, factors) {
  if (!chosen || isSending) return;
  const cell = chosen;
  isSending = true;
  const isSaved = await change("names", { cell: cell.cell, unit, factors });
  isSending = false;
  if (isSaved) sessionStorage.removeItem(`draft ${cell.spot}`);
  const next = cells.slice(cells.indexOf(cell) + 1).find((each) => groupOf(each) !== "done");
  if (isSaved && unit && next) choose(next);
}

function confirmName() {
  if (!chosen) return;
  const [unit, factors] = [input("unit").value, input("factors").value];
  // Factors that are left as the pack has them, or blank, must not pass to another unit.
  const isUntouched = factors === chosen.factors.join(", ");
  if (unit) name(unit, isUntouched ? null : factors.split(/[,;]/));
}

part("naming").oninput = (event) => event.target instanceof HTMLInputElement && keepDraft();
onClick(part("confirm-name"), confirmName);
onClick(part("skip"), () => name("-", null));
onClick(part("clear"), () => name("", null));
onClick(part("read"), () => change("read"));
onClick(part("accept"), () => change("accept"));
onClick(part("clear-zones"), () => chosen && change("zones", { sheet: chosen.sheet, zones: [] }));
