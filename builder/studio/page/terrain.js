// Painting terrain and areas, and looking over what is proposed.

import { Board, paintsHexes } from "./board.js";
import { byId, input, make, offer, onClick, part, select } from "./dom.js";
import { ask, change, current } from "./server.js";
import { View } from "./view.js";

/**
 * @typedef {import("./view.js").Point} Point
 * @typedef {import("./board.js").Brush} Brush
 */

const LISTS = {
  ground: "Hexes",
  roads: "Roads",
  rivers: "Rivers",
  features: "Other hexsides",
  areas: "Entry areas, lines and zones",
  unchecked: "Hexes that you have compared with the map",
};
/** @type {Board | null} */
let board = null;
/** @type {Brush[]} */
let brushes = [];
/** @type {Brush[]} Named by the owner, and unknown to the pack until they are used. */
const invented = [];
/** @type {Record<string, number[]>} By list, the least certain first. */
let doubts = {};
let chosen = { list: "ground", key: "clear" };
/** @type {{members: Set<number>, last: Point, hex: number | undefined} | null} */
let stroke = null;
/** @type {number | undefined} The hex or hexside that is being looked over. */
let doubt;
/** What the buttons of the brushes show. */
let listed = "";

const isChosen = (/** @type {Brush} */ { list, key }) => list === chosen.list && key === chosen.key;
const address = () => `boards/${encodeURIComponent(board?.id ?? "")}`;
const brushOn = (/** @type {number} */ member) =>
  brushes.find((each) => each.list === chosen.list && each.inferred.includes(member));

const view = new View(byId("board-view", HTMLCanvasElement), {
  draw(pen, pixel) {
    if (!board) return;
    board.draw(
      pen,
      view,
      brushes.filter((each) => !["areas", "unchecked"].includes(each.list) || isChosen(each)),
    );
    const path = new Path2D();
    for (const member of stroke?.members ?? []) board.trace(path, chosen.list, member, 0.9);
    if (doubt !== undefined) {
      const [x, y] = board.middleOf(chosen.list, doubt);
      const radius = board.radius * (paintsHexes(chosen.list) ? 1.05 : 0.6);
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
    Object.assign(pen, { strokeStyle: "#ff00c8", lineWidth: 3 * pixel }).stroke(path);
  },
  press(at, clicks) {
    stroke = clicks < 2 ? { members: new Set(), last: at, hex: undefined } : null;
    touch(at);
  },
  drag(at) {
    if (!stroke || !board) return;
    // A quick hand skips hexes between two events.
    const [x, y] = stroke.last;
    const steps = Math.ceil((5 * Math.hypot(at[0] - x, at[1] - y)) / board.radius);
    for (let n = 1; n <= steps; n += 1)
      touch([x + ((at[0] - x) * n) / steps, y + ((at[1] - y) * n) / steps]);
    stroke.last = at;
  },
  release() {
    const brush = brushes.find(isChosen);
    const clicked =
      stroke && !paintsHexes(chosen.list) ? board?.sideAt(stroke.last, 0.6) : undefined;
    if (stroke && !stroke.members.size && clicked !== undefined) stroke.members.add(clicked);
    if (brush && stroke?.members.size) paint(brush, [...stroke.members], select("mode").value);
    stroke = null;
  },
});

function touch(/** @type {Point} */ at) {
  if (!stroke || !board) return;
  const [near] = board.nearest(at);
  let member;
  if (paintsHexes(chosen.list)) {
    member = near?.hex;
  } else if (chosen.list !== "roads") {
    member = board.sideAt(at, 0.3);
  } else if (near && near.apart < 0.7 * board.radius) {
    // A road does not enter a hex whose corner it only grazes.
    member = stroke.hex === undefined ? undefined : board.sideBetween(stroke.hex, near.hex);
    stroke.hex = near.hex;
  }
  if (member !== undefined) stroke.members.add(member);
}

/**
 * Shown at once; the next refresh shows what was saved.
 * @param {Brush} brush
 * @param {number[]} members
 * @param {string} mode
 */
function paint(brush, members, mode) {
  const touched = new Set(members);
  const others = (/** @type {number[]} */ list) => list.filter((each) => !touched.has(each));
  const keepsOthers = mode === "add" || brush.list === "areas" || brush.list === "features";
  for (const each of brushes.filter(({ list }) => list === brush.list)) {
    each.inferred = others(each.inferred);
    if (each === brush || !keepsOthers) each.confirmed = others(each.confirmed);
  }
  if (mode !== "erase") brush.confirmed.push(...members);
  doubts[brush.list] = others(doubts[brush.list] ?? []);
  change(`${address()}/stroke`, {
    kind: brush.list,
    name: brush.list === "ground" || brush.list === "features" ? brush.name : brush.key,
    members,
    mode,
  });
  if (doubt !== undefined && touched.has(doubt)) showDoubt(doubts[chosen.list][0]);
  view.redraw();
}

function showDoubt(/** @type {number | undefined} */ member) {
  doubt = member;
  part("right").hidden = member === undefined;
  part("doubt").textContent = "";
  view.redraw();
  if (member === undefined || !board) return;
  describeDoubt();
  view.lookAt(board.middleOf(chosen.list, member), Math.max(view.zoom, 60 / board.radius));
}

function describeDoubt() {
  if (doubt === undefined || !board) return;
  const taken = brushOn(doubt)?.name ?? "empty";
  part("doubt").textContent =
    `${board.nameOf(chosen.list, doubt)} is taken to be ${taken}. If it is not, paint or erase it.`;
}

function confirmDoubt() {
  const brush = doubt === undefined ? undefined : brushOn(doubt);
  const any = brush ?? brushes.find(isChosen);
  if (any && doubt !== undefined) paint(any, [doubt], brush ? "paint" : "erase");
}

function listBrushes() {
  const button = (/** @type {Brush} */ brush) => {
    const element = make(
      "button",
      { type: "button", className: isChosen(brush) ? "chosen" : "" },
      brush.name,
    );
    element.style.borderLeftColor = brush.colour;
    return onClick(element, () => {
      if (brush.list !== chosen.list) showDoubt(undefined);
      chosen = brush;
      listBrushes();
    });
  };
  // A button that is replaced between press and release loses its click.
  const wanted = JSON.stringify([chosen, ...brushes], ["list", "key", "name", "colour"]);
  if (wanted !== listed)
    part("brushes").replaceChildren(
      ...Object.entries(LISTS).flatMap(([list, title]) => {
        const own = brushes.filter((each) => each.list === list);
        return own.length ? [make("h3", {}, title), ...own.map(button)] : [];
      }),
    );
  listed = wanted;
  const noun = { ground: "hex", roads: "road", rivers: "river" }[chosen.list];
  Object.assign(part("next-doubt"), {
    textContent: `Show the most doubtful ${noun}`,
    hidden: !doubts[chosen.list]?.length,
  });
  view.redraw();
}

export async function refresh(/** @type {string[]} */ boards) {
  offer(select("board-choice"), boards, select("board-choice").value);
  const id = select("board-choice").value;
  if (board?.id !== id) {
    [brushes, doubt] = [[], undefined];
    board = new Board(await ask(`boards/${encodeURIComponent(id)}`));
  }
  /** @type {{brushes: Brush[], doubts: typeof doubts, proposed: boolean, unchecked: number, picture: string, hexes: number} | null} */
  const state = await current(`${address()}/terrain`);
  if (!state) return;
  if (state.hexes !== board.names.length) return location.reload();
  const isNew = (/** @type {Brush} */ own) =>
    !state.brushes.some(({ list, key }) => list === own.list && key === own.key);
  [brushes, doubts] = [[...state.brushes, ...invented.filter(isNew)], state.doubts];
  part("review").hidden = !state.proposed;
  Object.assign(part("confirm-all"), {
    textContent: state.proposed ? "Confirm all the rest" : "No terrain is missing",
    hidden: !(state.proposed || state.unchecked),
  });
  part("propose").hidden = !state.picture;
  if (!state.proposed) showDoubt(undefined);
  describeDoubt();
  listBrushes();
  view.show(
    state.picture && `api/${address()}/picture?${encodeURIComponent(state.picture)}`,
    board.size,
  );
}

byId("new-brush", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  const name = input("brush-name").value.trim();
  const brush = {
    list: select("brush-list").value,
    name,
    key: name.toLowerCase(),
    colour: "#c7a5d9",
    confirmed: [],
    inferred: [],
  };
  chosen = brush;
  if (!brushes.some(isChosen)) for (const list of [invented, brushes]) list.push(brush);
  input("brush-name").value = "";
  showDoubt(undefined);
  listBrushes();
};
window.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof HTMLInputElement;
  if (event.key !== "Enter" || doubt === undefined || isTyping || part("terrain-step").hidden)
    return;
  event.preventDefault();
  if (!event.repeat) confirmDoubt();
});
select("board-choice").onchange = () => window.dispatchEvent(new Event("hashchange"));
onClick(part("propose"), () => change(`${address()}/propose`));
onClick(part("next-doubt"), () => showDoubt(doubts[chosen.list]?.[0]));
onClick(part("right"), confirmDoubt);
onClick(part("confirm-all"), () => change(`${address()}/confirm`));
onClick(part("drop-all"), () => change(`${address()}/drop`));
