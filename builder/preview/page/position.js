// Who stands where on each step. Step 0 is the set-up, and step n the start of the nth turn.

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

const state = {
  scenario: null,
  step: 0,
  options: new Set(),
  tab: "turn",
  // What the details show: {title, at, pieces, remarks}.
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

// Nothing moves here, and a conditional event counts only from the turn on which it is forced.
function settle() {
  const { scenario, step } = state;
  const present = new Map();
  for (const piece of scenario.pieces.slice(0, scenario.setUp).filter(isOn)) {
    present.set(piece, "set up");
  }
  const withId = (id) => [...present.keys()].filter((piece) => piece.id === id);
  const events = scenario.events.filter(isOn);
  const sure = events.filter((event) => event.certain <= step);
  for (const event of sure.sort((one, other) => one.certain - other.certain)) {
    for (const piece of event.pieces) {
      const copies = withId(piece.id);
      if (event.kind === "withdraw") copies.forEach((copy) => present.delete(copy));
      if (event.kind !== "arrive" || (event.condition && copies.some((copy) => copy.at))) continue;
      copies.filter((copy) => !copy.at).forEach((copy) => present.delete(copy));
      present.set(piece, event.certain === step ? "new" : "arrived");
    }
  }
  for (const event of events) {
    if (event.kind !== "arrive" || !isOpen(event, step) || event.certain <= step) continue;
    for (const piece of event.pieces) if (!withId(piece.id).length) present.set(piece, "offered");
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

function spotsOf(remark) {
  const pieces = remark.pieces.map(standingCopy).filter((piece) => state.standing.has(piece));
  return [...(remark.at ?? []), ...pieces.map((piece) => piece.at).filter(Boolean)];
}
