// The canvas: drawing, panning and zooming. `view` is the board pixel in its middle, and a scale.

const canvas = byId("map");
const pen = canvas.getContext("2d");
const view = { x: 0, y: 0, scale: 1 };
const LARGEST_SCALE = 3;
// Below this scale a reduced copy of the board is drawn, which is quicker and smoother.
const THUMBNAIL_SCALE = 0.3;
const REACH = "#0a9b3c";
const HIGHLIGHT = "#f0ba2c";

const board = () => data.boards[state.scenario.board];
const tone = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const images = new Map();
let loading = 0;
function picture(number) {
  if (!images.has(number)) {
    const image = new Image();
    loading += 1;
    image.onload = image.onerror = () => {
      loading -= 1;
      if (!loading) redraw();
    };
    image.src = data.pictures[number];
    images.set(number, image);
  }
  const image = images.get(number);
  return image.complete && image.naturalWidth ? image : null;
}

let redrawDue = false;
function redraw() {
  canvas.setAttribute("aria-busy", "true");
  if (redrawDue) return;
  redrawDue = true;
  requestAnimationFrame(() => {
    redrawDue = false;
    if (state.scenario) draw();
    canvas.setAttribute("aria-busy", String(loading > 0));
  });
}

function draw() {
  const density = window.devicePixelRatio;
  canvas.width = canvas.clientWidth * density;
  canvas.height = canvas.clientHeight * density;
  const scale = view.scale * density;
  const [left, top] = [canvas.width / 2 - view.x * scale, canvas.height / 2 - view.y * scale];
  pen.setTransform(scale, 0, 0, scale, Math.round(left), Math.round(top));
  pen.imageSmoothingQuality = "medium";
  pen.lineJoin = "round";
  drawBoard(scale);
  if (state.step === 0) for (const each of state.scenario.zones) drawCentred(each.picture, each.at);
  drawPlayArea();
  for (const each of state.scenario.victory.filter(isOn)) drawCentred(each.picture, each.at);
  drawFreedoms();
  state.stacks.filter((stack) => isVisible(stack.at)).forEach(drawStack);
  drawReach();
  drawRemarks();
  for (const spot of selectedSpots()) ring(spot, data.counterSize * 0.82, HIGHLIGHT, 4);
  byId("scale").value = `${Math.round(view.scale * 100)}%`;
}

// A length that stays visible however far out the view is.
const atLeast = (pixels) => pixels / Math.min(1, Math.sqrt(view.scale) * 1.2);

function isVisible([x, y]) {
  const reach = (side) => side / 2 / view.scale + 2 * data.counterSize;
  return Math.abs(x - view.x) < reach(canvas.clientWidth) && Math.abs(y - view.y) < reach(canvas.clientHeight);
}

function drawBoard(scale) {
  const [width, height] = board().size;
  let image = picture(board().picture);
  if (!image) return;
  if (scale < THUMBNAIL_SCALE) image = board().thumbnail ??= reduced(image);
  pen.drawImage(image, 0, 0, width, height);
}

function reduced(image) {
  const copy = document.createElement("canvas");
  copy.width = Math.ceil(image.width * THUMBNAIL_SCALE);
  copy.height = Math.ceil(image.height * THUMBNAIL_SCALE);
  const context = copy.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, copy.width, copy.height);
  return copy;
}

function pathOf(outlines) {
  const path = new Path2D();
  for (const outline of outlines) {
    outline.forEach(([x, y], number) => (number ? path.lineTo(x, y) : path.moveTo(x, y)));
    path.closePath();
  }
  return path;
}

function paint(path, fill, stroke, width) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path, "evenodd");
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function ring(at, radius, colour, width) {
  const path = circle(at, Math.max(radius, 9 / view.scale));
  paint(path, null, "#1c1c1e", atLeast(width + 2));
  paint(path, null, colour, atLeast(width));
}

function drawPlayArea() {
  const { region } = state.scenario.playAreas.find(({ options }) => options.every((id) => state.options.has(id)));
  if (region === null) return;
  const inside = pathOf(data.regions[region]);
  const outside = new Path2D(inside);
  outside.rect(0, 0, ...board().size);
  paint(outside, "#3a404659");
  paint(inside, null, "#be2860", atLeast(5));
}

// `turned` is a fraction of a full turn to the right.
function drawCentred(number, [x, y], turned = 0) {
  const image = picture(number);
  if (!image) return;
  pen.save();
  pen.translate(x, y);
  pen.rotate(2 * Math.PI * turned);
  pen.drawImage(image, -image.width / 2, -image.height / 2);
  pen.restore();
}

// Every choice is outlined. That of a selected piece is filled, as are the units it may join.
function drawFreedoms() {
  const colour = tone("freedom");
  const chosen = state.selection?.pieces ?? [];
  const regions = (pieces) => [...new Set(pieces.map((piece) => piece.allowed))].filter(Number.isInteger);
  if (byId("show-freedoms").checked) {
    const free = [...state.standing.keys()].filter((piece) => isChoosing(piece) && piece.freedom);
    pen.setLineDash([atLeast(8), atLeast(6)]);
    for (const region of regions(free)) paint(pathOf(data.regions[region]), null, `${colour}90`, atLeast(2));
    pen.setLineDash([]);
  }
  for (const region of regions(chosen)) paint(pathOf(data.regions[region]), `${colour}40`, colour, atLeast(4));
  for (const area of state.selection?.areas ?? []) paint(pathOf(area.outlines), `${colour}40`, colour, atLeast(4));
  const anchors = new Set(chosen.flatMap((piece) => piece.anchors ?? []));
  const company = state.selection?.company?.spots ?? [];
  const isMarked = ({ at, pieces }) => pieces.some(({ id }) => anchors.has(id)) || company.some((spot) => sameSpot(spot, at));
  for (const stack of state.stacks.filter(isMarked)) {
    paint(circle(stack.at, data.counterSize * 0.85), `${colour}60`, colour, atLeast(3));
  }
}

// The cost of each hex that the first selected unit could reach from its set-up.
function drawReach() {
  const unit = state.selection?.pieces.find((piece) => !piece.event && piece.unit !== undefined);
  const reach = state.step === 0 && unit && state.scenario.reach?.[unit.id];
  const radius = board().pitch / 5;
  pen.font = `bold ${radius}px sans-serif`;
  pen.textAlign = "center";
  for (const [cost, hexes] of Object.entries(reach || {})) {
    for (const [, x, y] of hexes.map((hex) => board().cells[hex])) {
      paint(circle([x, y], radius), REACH, "#fff", 2);
      pen.fillStyle = "#fff";
      pen.fillText(cost, x, y + radius * 0.36, 1.7 * radius);
    }
  }
}

// Whether the player decides the piece's place on this step.
const isChoosing = (piece) => (piece.event ? state.standing.get(piece) !== "arrived" : state.step === 0);

function drawStack({ at, pieces }) {
  const size = data.counterSize;
  const chosen = (piece) => Number(state.selection?.pieces.includes(piece) ?? false);
  const step = Math.min(size / 10, (0.3 * size) / Math.max(1, pieces.length - 1));
  [...pieces].sort((one, other) => chosen(one) - chosen(other)).forEach((piece, height) => {
    const shift = Math.round((height - (pieces.length - 1) / 2) * step);
    const [x, y] = [at[0] + shift, at[1] - shift];
    const standing = state.standing.get(piece);
    if (standing === "new") {
      pen.fillStyle = HIGHLIGHT;
      const side = size + atLeast(10);
      pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
    pen.globalAlpha = standing === "offered" ? 0.5 : 1;
    piece.look.forEach((number, layer) => drawCentred(number, [x, y], layer ? 0 : piece.turned));
    pen.globalAlpha = 1;
  });
  if (byId("show-freedoms").checked && pieces.some((piece) => piece.freedom && isChoosing(piece))) {
    paint(circle([at[0] - size / 2, at[1] + size / 2], 7), tone("freedom"), "#fff", 2);
  }
}

function drawRemarks() {
  const shown = (remark) => byId(remark.kind === "erratum" ? "show-errata" : "show-problems").checked;
  // The gravest come first, and are drawn last.
  for (const remark of state.scenario.remarks.filter(shown).reverse()) {
    const colour = tone(remark.kind);
    const spots = spotsOf(remark);
    if (remark.printed && spots.length && state.selection?.remarks.includes(remark)) {
      drawMove(remark.printed, spots[0], colour);
    }
    const corner = ((remark.kind === "erratum" ? -1 : 1) * data.counterSize) / 2;
    for (const [x, y] of spots.filter(isVisible)) {
      const at = [x + corner, y - data.counterSize / 2 - 4];
      paint(circle(at, atLeast(9)), colour, "#fff", atLeast(2));
      pen.fillStyle = "#fff";
      pen.font = `bold ${atLeast(13)}px sans-serif`;
      pen.textAlign = "center";
      pen.fillText({ erratum: "E", question: "?" }[remark.kind] ?? "!", at[0], at[1] + atLeast(4.5));
    }
  }
}

function drawMove(printed, corrected, colour) {
  pen.setLineDash([atLeast(10), atLeast(7)]);
  paint(new Path2D(`M${printed}L${corrected}`), null, colour, atLeast(3));
  paint(circle(printed, data.counterSize / 2), `${colour}30`, colour, atLeast(3));
  pen.setLineDash([]);
}

function selectedSpots() {
  if (!state.selection) return [];
  const { at, pieces, remarks } = state.selection;
  if (at) return [at];
  const here = pieces.map(standingCopy).filter((piece) => state.standing.has(piece));
  return [...here.flatMap((piece) => (piece.at ? [piece.at] : (piece.along ?? []))), ...remarks.flatMap((remark) => remark.at ?? [])];
}

function look(x, y, scale) {
  const [width, height] = board().size;
  const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
  const whole = Math.min(canvas.clientWidth / width, canvas.clientHeight / height);
  view.scale = clamp(scale, Math.min(whole * 0.8, 1) || 0.01, LARGEST_SCALE);
  [view.x, view.y] = [clamp(x, 0, width), clamp(y, 0, height)];
  redraw();
  remember();
}

function frame([left, top, right, bottom]) {
  const scale = Math.min(canvas.clientWidth / (right - left), canvas.clientHeight / (bottom - top));
  look((left + right) / 2, (top + bottom) / 2, Math.min(scale, 1));
}

function frameSpots(spots) {
  if (!spots.length) return;
  const room = 3 * data.counterSize;
  const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
  frame([Math.min(...xs) - room, Math.min(...ys) - room, Math.max(...xs) + room, Math.max(...ys) + room]);
}

function boardPixel({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return [
    view.x + (clientX - box.left - box.width / 2) / view.scale,
    view.y + (clientY - box.top - box.height / 2) / view.scale,
  ];
}

// The board pixel `at` stays where it is on the screen.
function zoom(factor, at = [view.x, view.y]) {
  const before = { ...view };
  look(view.x, view.y, view.scale * factor);
  const share = before.scale / view.scale;
  look(at[0] + (before.x - at[0]) * share, at[1] + (before.y - at[1]) * share, view.scale);
}

// The cell under a board pixel, as its name and centre.
function cellAt([x, y]) {
  const { cells, outlines, pitch } = board();
  if (outlines) {
    pen.save();
    pen.resetTransform();
    const found = cells.find((_, number) => pen.isPointInPath(pathOf([outlines[number]]), x, y));
    pen.restore();
    return found;
  }
  let [nearest, least] = [undefined, pitch * 0.72];
  for (const cell of cells) {
    if (Math.abs(cell[1] - x) > least) continue;
    const distance = Math.hypot(cell[1] - x, cell[2] - y);
    if (distance < least) [nearest, least] = [cell, distance];
  }
  return nearest;
}
