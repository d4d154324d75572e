// The controls.

const ZOOM_STEP = 1.4;
const PAN_STEP = 120;
const CLICK_SLACK = 4;

function select(selection) {
  state.selection = selection;
  showDetails();
  redraw();
}

function selectAt(pixel) {
  const apart = (at) => Math.max(Math.abs(at[0] - pixel[0]), Math.abs(at[1] - pixel[1]));
  const hit = state.stacks.filter((stack) => apart(stack.at) <= data.counterSize / 2);
  const [name, ...centre] = cellAt(pixel) ?? [];
  const nearest = hit.sort((one, other) => apart(one.at) - apart(other.at))[0];
  if (!nearest && !name) return select(null);
  const at = nearest?.at ?? centre;
  const pieces = [...(state.stacks.find((stack) => sameSpot(stack.at, at))?.pieces ?? [])].reverse();
  const remarks = state.scenario.remarks.filter((remark) => spotsOf(remark).some((spot) => sameSpot(spot, at)));
  select({ title: pieces[0]?.place ?? name, at, pieces, remarks });
}

function showSpot(at) {
  selectAt(at);
  frameSpots([at]);
}

// Switches on the piece's option, and turns to a step on which it is in the game.
function bringOn(piece) {
  const event = piece.event;
  for (const needed of [piece, event ?? {}].filter((each) => !isOn(each))) {
    state.options.add(needed.option);
    goTo(state.step);
  }
  if (event ? !isOpen(event, state.step) && !state.standing.has(piece) : !state.standing.has(piece)) {
    goTo(event ? firstStep(event) : 0);
  }
}

function showPiece(piece) {
  bringOn(piece);
  const copy = standingCopy(piece);
  const areas = copy.at ? [] : board().areas.filter((area) => copy.areas?.includes(area.id));
  const company = copy.placeless && companyOf(copy);
  select({ title: piece.side ?? "Marker", at: copy.at, pieces: [piece], remarks: piece.remarks, areas, company });
  const outlines = [...(data.regions[piece.allowed] ?? []), ...areas.flatMap((area) => area.outlines)];
  frameSpots([...selectedSpots(), ...outlines.flat(), ...(company?.spots ?? [])]);
}

function showArea(area) {
  const pieces = state.scenario.pieces.filter((piece) => piece.areas?.includes(area.id));
  select({ title: area.names[0], pieces, remarks: [], areas: [area] });
  frameSpots(area.outlines.flat());
}

function showRemark(remark) {
  if (!spotsOf(remark).length) bringOn(remark.pieces[0]);
  select({ title: "On the map", pieces: remark.pieces, remarks: [remark] });
  frameSpots([...selectedSpots(), ...(remark.printed ? [remark.printed] : [])]);
}

function goTo(step) {
  const last = state.scenario.turns.length;
  state.step = Math.min(Math.max(step, 0), last);
  byId("turn").value = state.step;
  byId("earlier").disabled = state.step === 0;
  byId("later").disabled = state.step === last;
  settle();
  select(null);
  showList();
  remember();
}

function choose(scenario) {
  state.scenario = scenario;
  state.options = new Set(scenario.options.filter((option) => option.on).map((option) => option.id));
  document.title = `${scenario.title} · ${data.title}`;
  byId("scenario").value = scenario.id;
  byId("turn").replaceChildren(...["Set-up", ...scenario.turns].map((name, step) => new Option(name, step)));
  goTo(0);
  frame(scenario.view);
}

function listenToPointer() {
  const pointers = new Map();
  let travelled = 0;
  const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    travelled = pointers.size > 1 ? Infinity : 0;
  };
  canvas.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    byId("pointer").value = cellAt(boardPixel(event))?.[0] ?? "";
    if (!before) return;
    pointers.set(event.pointerId, event);
    travelled += apart(event, before);
    const other = [...pointers.values()].find((each) => each !== event);
    if (other) return zoom(apart(event, other) / (apart(before, other) || 1), boardPixel(other));
    pan(before.clientX - event.clientX, before.clientY - event.clientY);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    const wasDown = pointers.delete(event.pointerId);
    if (wasDown && event.type === "pointerup" && travelled <= CLICK_SLACK) selectAt(boardPixel(event));
  };
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode ? 3 : 120);
    zoom(ZOOM_STEP ** -notches, boardPixel(event));
  }, { passive: false });
}

const pan = (east, south) => look(view.x + east / view.scale, view.y + south / view.scale, view.scale);

const KEYS = {
  ",": () => goTo(state.step - 1),
  ".": () => goTo(state.step + 1),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  "0": () => frame(state.scenario.view),
  "/": () => byId("search").select(),
  Escape: () => select(null),
  ArrowLeft: () => pan(-PAN_STEP, 0),
  ArrowRight: () => pan(PAN_STEP, 0),
  ArrowUp: () => pan(0, -PAN_STEP),
  ArrowDown: () => pan(0, PAN_STEP),
};

function listenToControls() {
  const buttons = { earlier: ",", later: ".", "zoom-in": "+", "zoom-out": "-", fit: "0" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = KEYS[key];
  let usesPointer = true;
  document.onpointerdown = () => (usesPointer = true);
  const onChoice = (action) => ({ target }) => {
    visit(() => action(target.value));
    if (usesPointer) canvas.focus();
  };
  document.onkeydown = (event) => {
    usesPointer = false;
    // A menu needs the arrow keys, and the search box all keys.
    const typing = event.target.matches(event.key.startsWith("Arrow") ? "select, #search" : "#search");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    KEYS[event.key]();
  };
  byId("scenario").onchange = onChoice((value) => choose(data.scenarios.find(({ id }) => id === value)));
  byId("turn").onchange = onChoice((value) => goTo(Number(value)));
  byId("search").oninput = showList;
  byId("search").onkeydown = (event) => {
    if (event.key === "Enter") byId("list").querySelector(".item")?.onkeydown?.(event);
    if (["Enter", "Escape"].includes(event.key)) canvas.focus();
  };
  byId("layers").onchange = redraw;
  new ResizeObserver(redraw).observe(canvas);
  window.onhashchange = readAddress;
}

function listScenarios() {
  for (const [group, scenarios] of grouped(data.scenarios, (scenario) => scenario.group)) {
    const options = scenarios.map(({ id, title }) => new Option(`${title} (${id})`, id));
    const entries = group ? [Object.assign(element("optgroup", "", options), { label: group })] : options;
    byId("scenario").append(...entries);
  }
}

document.title = byId("title").textContent = data.title;
showBanner();
if (data.scenarios.length) {
  if (data.remarks.some((remark) => remark.kind === "error")) state.tab = "problems";
  data.scenarios.forEach(linkUp);
  listScenarios();
  listenToControls();
  listenToPointer();
  readAddress();
} else {
  for (const id of ["scenario", "clock", "search", "layers", "zoom"]) byId(id).hidden = true;
  state.tab = "problems";
  showList();
  redraw();
}
if (data.watch) askForVersion();
