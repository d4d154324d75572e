// Who stands where on each step. Step 0 is the set-up, and step n the start of the nth turn.

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

const state = {
  scenario: null,
  step: 0,
  options: new Set(),
  tab: "turn",
  // What the details show: {title, at, pieces, remarks, areas, company}.
  selection: null,
  // The pieces that are in the game on this step, each with how it came to be there.
  standing: new Map(),
  stacks: [],
};

const nameOf = (piece) => piece.name ?? data.units[piece.unit].name;
const isOn = (thing) => thing.option === undefined || state.options.has(thing.option);
const isOpen = (event, step) => (event.steps ?? []).includes(step) || event.certain === step;
const sameSpot = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];

function linkUp(scenario) {
  for (const piece of scenario.pieces) piece.remarks = [];
  for (const event of scenario.events) {
    event.pieces = event.pieces.map((number) => scenario.pieces[number]);
    for (const piece of event.pieces) piece.event = event;
  }
  scenario.remarks = scenario.remarks.map((target) => {
    const pieces = (target.pieces ?? []).map((number) => scenario.pieces[number]);
    const remark = { ...data.remarks[target.remark], ...target, pieces };
    for (const piece of pieces) piece.remarks.push(remark);
    return remark;
  });
}

// Each piece comes with the spans of steps on which it is there, and the options that they need.
function settle() {
  const { scenario, step } = state;
  const present = new Map();
  const fits = (span) => Object.entries(span.options ?? {}).every(([id, on]) => state.options.has(id) === on);
  for (const piece of scenario.pieces) {
    const span = piece.spans.find((each) => each.from <= step && step <= each.to && fits(each));
    if (span) present.set(piece, span.how);
  }
  const stacks = new Map();
  for (const piece of present.keys()) {
    if (!piece.at) continue;
    const key = String(piece.at);
    if (!stacks.has(key)) stacks.set(key, { at: piece.at, pieces: [] });
    stacks.get(key).pieces.push(piece);
  }
  state.standing = present;
  state.stacks = [...stacks.values()].sort((one, other) => one.at[1] - other.at[1]);
}

// A piece that an event withdraws or releases is wherever its counter stands.
function standingCopy(piece) {
  if (!piece.event || piece.event.kind === "arrive") return piece;
  const placed = (each) => each.id === piece.id && (!each.event || each.event.kind === "arrive");
  return [...state.standing.keys()].find(placed) ?? state.scenario.pieces.find(placed) ?? piece;
}

// Where the pack gives a piece no place, the best clue: the units that its line names, else those
// of its smallest formation that has any on the map, else those of its side.
function companyOf(piece) {
  const onMap = [...state.standing.keys()].filter((each) => each.at && each.unit !== undefined);
  const lineageOf = (each) => data.units[each.unit]?.lineage ?? [];
  const circles = [
    ["the units that it may join", (each) => piece.anchors?.includes(each.id)],
    ...lineageOf(piece).map(({ id, name }) => [`the units of ${name}`, (each) => lineageOf(each).some((one) => one.id === id)]),
    [`the ${piece.side} units`, (each) => each.side === piece.side],
  ];
  const found = circles.map(([name, isIn]) => ({ name, spots: onMap.filter(isIn).map((each) => each.at) }));
  return found.find(({ spots }) => spots.length) ?? { spots: [] };
}

function spotsOf(remark) {
  const pieces = remark.pieces.map(standingCopy).filter((piece) => state.standing.has(piece));
  return [...(remark.at ?? []), ...pieces.map((piece) => piece.at).filter(Boolean)];
}
