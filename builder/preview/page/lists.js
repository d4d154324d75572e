// The side panel. A pack's words only ever become text nodes.

const MOST_RESULTS = 150;
const VERBS = { arrive: "Arrives", withdraw: "Withdraws", release: "Released", remind: "Reminder" };
const firstStep = (event) => event.steps?.[0] ?? event.certain;
const verbOf = ({ kind, condition, words }) => (condition ? words[1].replace("m", "M") : VERBS[kind]);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.flat().filter(Boolean));
  return made;
}

function clickable(made, action) {
  const act = (event) => {
    if (event.type === "keydown" && event.key !== "Enter") return;
    event.stopPropagation();
    // Dragging over a source line to copy it is no click.
    if (getSelection().isCollapsed || event.type === "keydown") visit(action);
  };
  Object.assign(made, { role: "button", tabIndex: 0, onclick: act, onkeydown: act });
  return made;
}

const heading = (text) => element("h2", "", text);
const aside = (text) => element("p", "aside", text);
const line = (className, ...parts) => parts.some(Boolean) && element("p", className, parts.filter(Boolean).join(" · "));
const ruleOf = (thing) => thing.rule && `rule ${thing.rule}`;

function quote(thing) {
  const [where, text] = data.quotes[thing.source];
  return element("div", "quote", where, text && element("code", "", text));
}

function lookOf(piece) {
  const layers = piece.look.map((number) => Object.assign(new Image(), { src: data.pictures[number], alt: "" }));
  return Object.assign(element("span", "look", layers), { title: nameOf(piece) });
}

const looks = (pieces) =>
  pieces.length && element("div", "looks", pieces.map((piece) => clickable(lookOf(piece), () => showPiece(piece))));

function whenOf({ event }) {
  if (!event) return "";
  return `${verbOf(event)} ${event.condition ? "from " : ""}${event.words[0]}`;
}

function pieceItem(piece, inFull) {
  const option = state.scenario.options.find(({ id }) => id === piece.option);
  const body = element(
    "div", "",
    element("b", "", nameOf(piece)),
    line("", whenOf(piece), (!piece.event || piece.event.kind === "arrive") && piece.place),
    line("freedom", piece.event?.words[2]),
    line("freedom", piece.freedom !== piece.place && piece.freedom),
    line("faint", option && `only with ${option.title}`, ...(inFull ? [...(piece.facts ?? []), ruleOf(piece)] : [])),
    inFull && !state.scenario.reach && line("faint", `For its reach, run: vmod preview ${state.scenario.id}`),
    inFull && quote(piece),
  );
  return clickable(element("div", "item piece", lookOf(piece), body), () => showPiece(piece));
}

function remarkItem(remark) {
  const item = element(
    "div", `item ${remark.kind}`,
    element("p", "", element("span", "kind", remark.kind), remark.title),
    line("faint", remark.text, ruleOf(remark)),
    quote(remark),
  );
  return remark.pieces?.length || remark.at ? clickable(item, () => showRemark(remark)) : item;
}

function eventItem(event) {
  const places = event.kind === "arrive" ? event.pieces.map((piece) => piece.freedom ?? piece.place) : [];
  const item = element(
    "div", "item",
    element("p", "", element("span", "kind", [event.side, verbOf(event)].filter(Boolean).join(" · ")),
      [...new Set(places)].join("; ")),
    line("", event.text),
    line("freedom", event.words[2]),
    looks(event.pieces),
    line("faint", ruleOf(event)),
    quote(event),
  );
  item.style.setProperty("--tone", Object.hasOwn(data.sides, event.side) ? data.sides[event.side] : "#606a74");
  return item;
}

function optionItem(option) {
  const box = Object.assign(element("input"), { type: "checkbox", checked: state.options.has(option.id) });
  box.onchange = () => {
    state.options[box.checked ? "add" : "delete"](option.id);
    goTo(state.step);
  };
  return element("label", "", box, ` ${option.title}`);
}

function grouped(things, keyOf) {
  const groups = new Map();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return [...groups];
}

const eventsNow = () => state.scenario.events.filter((event) => isOn(event) && isOpen(event, state.step));
const offMap = () => [...state.standing].filter(([piece, how]) => !piece.at && how !== "offered").map(([piece]) => piece);
const withFreedom = () => [...state.standing.keys()].filter((piece) => piece.freedom && isChoosing(piece));

function turnList() {
  const { summary, options } = state.scenario;
  if (state.step) return eventsNow().length ? eventsNow().map(eventItem) : [aside("Nothing is due on this turn.")];
  const counters = [...state.standing.keys()].filter((piece) => piece.unit !== undefined);
  const totals = grouped(counters, (piece) => piece.side).map(([side, pieces]) => `${pieces.length} ${side}`);
  return [
    summary && aside(summary),
    aside(`Counters at the start: ${totals.join(", ") || "none"}. Click a hex to see its pieces and their source lines.`),
    options.length && heading("Options"),
    ...options.map(optionItem),
  ];
}

function groupList(pieces, labelOf, none) {
  const item = ([label, members]) => element("div", "item", element("p", "", label), looks(members));
  const label = (piece) => [piece.side, labelOf(piece)].filter(Boolean).join(": ");
  return pieces.length ? grouped(pieces, label).map(item) : [aside(none)];
}

const isErratum = (remark) => remark.kind === "erratum";
const isProblem = (remark) => !isErratum(remark);
const remarksHere = (wanted) => (state.scenario?.remarks ?? data.remarks).filter(wanted);

function remarkList(wanted) {
  const here = remarksHere(wanted);
  const shown = new Set(here.map((each) => each.remark));
  const others = state.scenario ? data.remarks.filter((each, number) => wanted(each) && !shown.has(number)) : [];
  return [
    ...here.map(remarkItem),
    !here.length && aside("None in this scenario."),
    others.length && heading(`Elsewhere in the pack (${others.length})`),
    ...others.map(remarkItem),
  ];
}

// Each tab's label, what it counts, and its content.
const TABS = {
  turn: ["Turn", eventsNow, turnList],
  freedoms: ["Freedoms", withFreedom, () => groupList(withFreedom(), (piece) => piece.freedom, "No choices on this turn.")],
  trays: ["Off map", offMap, () => groupList(offMap(), (piece) => piece.place, "Every piece is on the map.")],
  errata: ["Errata", () => remarksHere(isErratum), () => remarkList(isErratum)],
  problems: ["Problems", () => remarksHere(isProblem), () => remarkList(isProblem)],
};

function tabButton(id, query) {
  const [label, counted] = TABS[id];
  const count = counted().length;
  const broken = id === "problems" && data.remarks.some((remark) => remark.kind === "error");
  const badge = (count || broken) && element("small", "", count ? String(count) : "!");
  const button = element("button", broken ? "error" : "", label, badge);
  button.id = `tab-${id}`;
  button.setAttribute("aria-pressed", String(id === state.tab && !query));
  button.onclick = () => {
    state.tab = id;
    byId("search").value = "";
    showList();
    remember();
  };
  return button;
}

let listed;
function showList() {
  const query = byId("search").value.trim();
  const subject = [state.scenario?.id, query || [state.tab, state.step]].join();
  const tabs = state.scenario ? Object.keys(TABS) : ["problems"];
  byId("tabs").replaceChildren(...tabs.map((id) => tabButton(id, query)));
  byId("list").replaceChildren(...(query ? searchList(query) : TABS[state.tab][2]()).filter(Boolean));
  if (subject !== listed) byId("list").scrollTop = 0;
  listed = subject;
}

const noPlace = ({ name }) =>
  `The pack gives no hex or area for this piece, so it waits for its player to place it.${name ? ` The map marks ${name}.` : ""}`;

function showDetails() {
  const details = byId("details");
  details.hidden = !state.selection;
  if (!state.selection) return;
  const { title, at, pieces, remarks, company } = state.selection;
  const close = clickable(element("button", "", "×"), () => select(null));
  close.setAttribute("aria-label", "Close");
  const scoring = state.scenario.victory.filter((each) => isOn(each) && sameSpot(each.at, at));
  details.replaceChildren(
    element("h2", "", title, close),
    ...(state.selection.areas ?? []).filter((area) => !area.known).map(({ names }) =>
      aside(`The pack gives no hexes for ${names[0]}. It lies somewhere on the part that is marked.`)),
    ...(company ? [aside(noPlace(company))] : []),
    ...remarks.map(remarkItem),
    ...pieces.slice(0, MOST_RESULTS).map((piece) => pieceItem(piece, true)),
    ...scoring.map((each) => element("div", "item", line("", each.text, ruleOf(each)), quote(each))),
  );
  details.scrollTop = 0;
}
