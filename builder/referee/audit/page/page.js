// Steps through a game on its map. `web_page.py` writes the data.

/**
 * @typedef {[number, number]} Point
 * @typedef {[boolean, string]} Finding Whether it is a breach, and its words.
 * @typedef {{x: number, y: number, place: string, looks: number[]}} Stack
 * @typedef {object} Step
 * @property {string} chapter
 * @property {string} text
 * @property {[number, number, string, ...number[]][]} stacks Only those that it changes.
 * @property {string} [kind]
 * @property {string} [side]
 * @property {boolean} [isPart]
 * @property {Point[]} [path]
 * @property {Finding[]} [findings]
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/**
 * @type {{title: string, viewer: string | null, verdict: string, unjudged: string[], map: string,
 *   part: number[], counter: number, pitch: number, colours: Record<string, string>,
 *   looks: [string, number[]][], sheet: string, cell: number, across: number, shrunk: number,
 *   steps: Step[]}}
 */
const game = JSON.parse(byId("data").textContent);
const canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const [left, top, right, bottom] = game.part;
// The pixel of the board in the middle of the canvas, and the screen's pixels to one of the board.
const view = { x: (left + right) / 2, y: (top + bottom) / 2, zoom: 1 };
/** @type {Map<number, PointerEvent>} */
const pointers = new Map();
let current = 0;
/** @type {Map<string, Stack>} */
let stacks = new Map();
let dragged = 0;

function picture(/** @type {string} */ address) {
  const image = new Image();
  image.addEventListener("load", draw);
  image.src = address;
  return image;
}

const mapImage = picture(game.map);
const sheet = picture(game.sheet);

function add(
  /** @type {HTMLElement} */ parent,
  /** @type {string} */ tag,
  /** @type {string} */ text,
  className = "",
) {
  const element = document.createElement(tag);
  element.textContent = text;
  element.className = className;
  parent.append(element);
  return element;
}

function addFinding(/** @type {HTMLElement} */ parent, /** @type {Finding} */ [isBreach, text]) {
  const kind = isBreach ? "Breach" : "Remark";
  add(parent, "span", `${kind} · ${text}`, `finding ${kind.toLowerCase()}`);
}

function addButton(
  /** @type {HTMLElement} */ parent,
  /** @type {string} */ text,
  /** @type {string} */ className,
  /** @type {number} */ number,
) {
  const button = add(parent, "button", text, `step ${className}`);
  button.addEventListener("click", () => show(number, parent.id === "story"));
  return button;
}

const rows = game.steps.map((step, number) => {
  if (step.chapter !== game.steps[number - 1]?.chapter) add(byId("story"), "h2", step.chapter);
  const row = addButton(byId("story"), step.text, step.kind ?? "", number);
  row.classList.toggle("part", Boolean(step.isPart));
  for (const finding of step.findings ?? []) {
    addFinding(row, finding);
    addFinding(addButton(byId("findings"), "", "", number), finding);
  }
  return row;
});

function stacksAt(/** @type {number} */ number) {
  const found = new Map();
  for (const step of game.steps.slice(0, number + 1)) {
    for (const [x, y, place, ...looks] of step.stacks)
      found.set(`${x},${y}`, { x, y, place, looks });
  }
  return found;
}

function show(/** @type {number} */ number, scrolls = true) {
  rows[current].removeAttribute("aria-current");
  current = Math.max(0, Math.min(number, rows.length - 1));
  rows[current].setAttribute("aria-current", "step");
  if (scrolls) rows[current].scrollIntoView({ block: "nearest" });
  slider.value = String(current);
  byId("back").toggleAttribute("disabled", current === 0);
  byId("next").toggleAttribute("disabled", current === rows.length - 1);
  byId("stack").hidden = true;
  stacks = stacksAt(current);
  follow(game.steps[current].path ?? []);
  draw();
}

function zoomToFit(/** @type {number} */ width, /** @type {number} */ height) {
  return Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
}

// The view moves only where the step would be out of sight, or too small to read.
function follow(/** @type {Point[]} */ path) {
  if (path.length === 0) return;
  const xs = path.map(([x]) => x);
  const ys = path.map(([, y]) => y);
  const span = (/** @type {number[]} */ values) =>
    Math.max(...values) - Math.min(...values) + 3 * game.pitch;
  const zoom = Math.min(Math.max(view.zoom, 48 / game.counter), zoomToFit(span(xs), span(ys)));
  const isInSight = (/** @type {Point} */ [x, y]) =>
    (Math.abs(x - view.x) + game.pitch) * zoom < canvas.clientWidth / 2 &&
    (Math.abs(y - view.y) + game.pitch) * zoom < canvas.clientHeight / 2;
  view.zoom = zoom;
  if (!path.every(isInSight)) {
    view.x = (Math.min(...xs) + Math.max(...xs)) / 2;
    view.y = (Math.min(...ys) + Math.max(...ys)) / 2;
  }
}

function draw() {
  const density = window.devicePixelRatio;
  canvas.width = canvas.clientWidth * density;
  canvas.height = canvas.clientHeight * density;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.imageSmoothingQuality = "high";
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(view.zoom * density, view.zoom * density);
  pen.translate(-view.x, -view.y);
  if (mapImage.complete) pen.drawImage(mapImage, left, top, right - left, bottom - top);
  for (const stack of sheet.complete ? stacks.values() : []) drawStack(pen, stack);
  drawStep(pen, game.steps[current]);
}

function drawStack(
  /** @type {CanvasRenderingContext2D} */ pen,
  /** @type {Stack} */ { x, y, looks },
) {
  const size = game.cell / game.shrunk;
  const rise = (game.counter / 10) * Math.min(1, 3 / Math.max(1, looks.length - 1));
  looks.forEach((look, height) => {
    const shift = (height - (looks.length - 1) / 2) * rise;
    for (const sprite of game.looks[look][1]) {
      const { cell, across } = game;
      const [fromX, fromY] = [(sprite % across) * cell, Math.floor(sprite / across) * cell];
      const [toX, toY] = [x + shift - size / 2, y - shift - size / 2];
      pen.drawImage(sheet, fromX, fromY, cell, cell, toX, toY, size, size);
    }
  });
}

// An arrow along a move, and a ring where anything else happens.
function drawStep(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Step} */ step) {
  const path = step.path ?? [];
  if (path.length === 0) return;
  const [x, y] = path[path.length - 1];
  pen.beginPath();
  if (path.length === 1) {
    pen.arc(x, y, game.counter * 0.85, 0, 2 * Math.PI);
  } else {
    const [fromX, fromY] = path[path.length - 2];
    const heading = Math.atan2(y - fromY, x - fromX);
    /** @type {(from: Point, length: number, turn?: number) => Point} */
    const behind = ([atX, atY], length, turn = 0) => [
      atX - length * Math.cos(heading + turn),
      atY - length * Math.sin(heading + turn),
    ];
    const tip = behind([x, y], game.counter * 0.4);
    for (const stop of [...path.slice(0, -1), tip]) pen.lineTo(...stop);
    pen.moveTo(...behind(tip, game.counter / 3, 0.5));
    pen.lineTo(...tip);
    pen.lineTo(...behind(tip, game.counter / 3, -0.5));
  }
  pen.lineCap = pen.lineJoin = "round";
  const stroke = (/** @type {string} */ colour, /** @type {number} */ width) => {
    pen.strokeStyle = colour;
    pen.lineWidth = game.counter * width;
    pen.stroke();
  };
  stroke("#ffffff", 0.17);
  stroke(new Map(Object.entries(game.colours)).get(step.side ?? "") ?? "#b3261e", 0.1);
}

function zoomBy(/** @type {number} */ factor) {
  const least = zoomToFit(right - left, bottom - top) / 2;
  view.zoom = Math.max(least, Math.min(view.zoom * factor, 200 / game.counter));
  draw();
}

function listStack(/** @type {PointerEvent} */ event) {
  const x = view.x + (event.offsetX - canvas.clientWidth / 2) / view.zoom;
  const y = view.y + (event.offsetY - canvas.clientHeight / 2) / view.zoom;
  const near = [...stacks.values()].filter(
    (stack) => stack.looks.length > 0 && Math.hypot(stack.x - x, stack.y - y) < game.counter * 0.7,
  );
  const names = near.flatMap((stack) => stack.looks.map((look) => game.looks[look][0]).reverse());
  byId("stack").textContent = [near[0]?.place, ...names].join("\n");
  byId("stack").hidden = near.length === 0;
}

function movePointer(/** @type {PointerEvent} */ event) {
  const was = pointers.get(event.pointerId);
  if (!was) return;
  const other = [...pointers.values()].find((each) => each !== was);
  const gap = (/** @type {PointerEvent} */ one) =>
    other ? Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)) : 1;
  const [east, south] = [event.clientX - was.clientX, event.clientY - was.clientY];
  pointers.set(event.pointerId, event);
  dragged += Math.hypot(east, south);
  view.x = Math.max(left, Math.min(view.x - east / view.zoom / pointers.size, right));
  view.y = Math.max(top, Math.min(view.y - south / view.zoom / pointers.size, bottom));
  zoomBy(gap(event) / gap(was));
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
  dragged = 0;
});
canvas.addEventListener("pointermove", movePointer);
canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
canvas.addEventListener("pointerup", (event) => {
  pointers.delete(event.pointerId);
  if (dragged < 8) listStack(event);
});
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15);
});
byId("in").addEventListener("click", () => zoomBy(1.4));
byId("out").addEventListener("click", () => zoomBy(1 / 1.4));
byId("back").addEventListener("click", () => show(current - 1));
byId("next").addEventListener("click", () => show(current + 1));
slider.addEventListener("input", () => show(Number(slider.value)));
byId("verdict").addEventListener("click", () => byId("findings-title").scrollIntoView());
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider) show(current + by);
});
window.addEventListener("resize", draw);

document.title = game.title;
byId("title").textContent = game.title + (game.viewer ? ` (as ${game.viewer} sees it)` : "");
byId("verdict").textContent = game.verdict;
byId("verdict").classList.toggle("breach", document.querySelector(".finding.breach") !== null);
slider.max = String(rows.length - 1);
if (!byId("findings").hasChildNodes()) add(byId("findings"), "div", "None.", "step");
for (const text of game.unjudged) add(byId("unjudged"), "li", text);
view.zoom = Math.min(zoomToFit(right - left, bottom - top), 80 / game.counter);
show(0);

export {};
