const byId = (id) => document.getElementById(id);
const MOST_CHOICES = 80;
let rows = [];
const history = [];
let current = 0;
let choices = [];
let highlighted = 0;
const DRAFTS = `vmod names ${location.pathname}`;

function add(parent, tag, properties = {}) {
  return Object.assign(parent.appendChild(document.createElement(tag)), properties);
}

function addFaces(parent, row) {
  for (const file of [row.cells.front, row.cells.back].filter(Boolean)) {
    const src = "./" + file.split(/[\\/]/).map(encodeURIComponent).join("/");
    add(parent, "img", { loading: "lazy", alt: "", src });
  }
}

function setName(row, piece, text = "") {
  row.piece = piece;
  row.cells.unit = piece === null ? text : DATA.pieces[piece].name;
}

// Even the name that a cell has already settles a dispute with the table.
function giveName(row, piece, text) {
  setName(row, piece, text);
  if (row.disputed !== undefined) row.kept = row.disputed = undefined;
}

// The second click of a double click would act on the next cell.
const once = (action) => (event) => event.detail > 1 || action();

const isBlank = (row) => !row.cells.unit;

function uses() {
  const counts = new Map();
  for (const row of rows) counts.set(row.piece, (counts.get(row.piece) ?? 0) + 1);
  return counts;
}

const spotOf = (cells) => [cells.cell, cells.x, cells.y].join(" ");
const readDrafts = () => JSON.parse(localStorage.getItem(DRAFTS) ?? "{}");

// Each name stays in the browser until the table has it, with what the table said before and the
// names that were saved for the cell.
function keepDrafts() {
  const drafts = readDrafts();
  for (const row of rows.filter((each) => each.cells.unit !== each.kept)) {
    const saved = drafts[spotOf(row.cells)]?.slice(2) ?? [];
    if (row.cells.unit === row.shown && !saved.length) delete drafts[spotOf(row.cells)];
    else drafts[spotOf(row.cells)] = [row.filed, row.cells.unit, ...saved];
    row.kept = row.cells.unit;
  }
  localStorage.setItem(DRAFTS, JSON.stringify(drafts));
}

function pieceNamed(text) {
  const exact = DATA.pieces.findIndex((piece) => piece.name === text);
  const found = exact < 0 ? DATA.pieces.findIndex((piece) => piece.words.includes(text.toLowerCase())) : exact;
  return found < 0 ? null : found;
}

// A new cut moves each cell a little, and may number them otherwise.
function followCut(drafts, table) {
  const spots = new Set(table.map(spotOf));
  const moved = Object.entries(drafts).filter(([spot]) => !spots.has(spot));
  for (const [spot, draft] of moved) {
    const [cell, x, y] = spot.split(" ");
    const sheet = cell.replace(/_\d+$/, "");
    const now = table.find((each) => each.sheet === sheet && Math.hypot(each.x - x, each.y - y) < each.width / 3);
    if (!now) continue;
    drafts[spotOf(now)] ??= draft;
    delete drafts[spot];
  }
}

// Shows the table as vmod last wrote it, with the names that were given here since.
function load(then) {
  const script = add(document.head, "script");
  script.onload = script.onerror = () => {
    const table = window.TABLE ?? { rows: DATA.rows.map((row) => row.cells) };
    const known = new Map(DATA.rows.map((row) => [spotOf(row.cells), row]));
    const drafts = readDrafts();
    if (table.rows.map(spotOf).join() !== rows.map((row) => spotOf(row.cells)).join()) history.length = 0;
    followCut(drafts, table.rows);
    rows = table.rows.map((cells) => {
      const filed = cells.unit ?? "";
      const [before, draft, ...saved] = drafts[spotOf(cells)] ?? [];
      const old = known.get(spotOf(cells));
      const row = { cells: { ...cells }, filed };
      setName(row, (old?.cells.unit ?? "") === filed && old ? old.piece : pieceNamed(filed), filed);
      row.shown = row.cells.unit;
      if (draft === undefined || (draft === row.shown && filed !== before)) {
        delete drafts[spotOf(cells)];
      } else if (["", before, ...saved].includes(filed)) {
        drafts[spotOf(cells)][0] = filed;
        setName(row, pieceNamed(draft), draft);
      } else {
        row.disputed = draft;
      }
      return Object.assign(row, { kept: row.cells.unit });
    });
    localStorage.setItem(DRAFTS, JSON.stringify(drafts));
    addCells();
    script.remove();
    then();
  };
  script.src = `${DATA.script}?${Date.now()}`;
}

function showCells() {
  keepDrafts();
  const counts = uses();
  let wrong = 0;
  rows.forEach((row, number) => {
    const unused = row.cells.unit === DATA.unused;
    const unknown = row.piece === null && !unused && !isBlank(row);
    const twice = row.piece !== null && !DATA.pieces[row.piece].many && counts.get(row.piece) > 1;
    const states = { named: row.piece !== null, unused, wrong: unknown || twice, chosen: number === current };
    for (const [state, on] of Object.entries(states)) row.element.classList.toggle(state, on);
    const text = `${row.cells.cell.split("_").pop()} ${row.cells.unit}`;
    if (row.label.textContent !== text) row.label.textContent = text;
    wrong += states.wrong;
  });
  const blank = rows.filter(isBlank).length;
  const disputes = rows
    .filter((row) => row.disputed !== undefined)
    .map((row) => ` You named ${row.cells.cell} "${row.disputed}", but the table has got "${row.filed}"; name it again.`);
  byId("status").textContent =
    `${blank} of ${rows.length} cells unnamed; ${wrong} unknown or named twice.` + disputes.join("");
}

function showChoices() {
  const counts = uses();
  const typed = byId("search").value.toLowerCase().replace(/\.(?!\d)/g, "").trim();
  const parts = typed.split(/\s+/);
  const free = (piece) => !counts.has(piece) || DATA.pieces[piece].many;
  // With nothing typed, the counter after the one before is the likeliest.
  const after = typed ? -1 : (rows[current - 1]?.piece ?? -1);
  const units = DATA.pieces.map((piece, number) => ({ ...piece, members: [number], placed: !free(number) }));
  const formations = DATA.formations.map((formation) => {
    const members = formation.members.filter(free);
    return { ...formation, members, name: `${formation.name} (${members.length} counters)`, placed: !members.length };
  });
  const rank = (choice) => (choice.words.includes(typed) ? 0 : 1 + choice.placed);
  choices = [...units.slice(after + 1), ...units.slice(0, after + 1), ...formations]
    .filter((choice) => choice.members.length)
    .filter((choice) => choice.words.some((word) => parts.every((part) => word.includes(part))))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MOST_CHOICES);
  highlighted = Math.max(0, Math.min(highlighted, choices.length - 1));
  byId("choices").replaceChildren();
  choices.forEach((choice, number) => {
    const item = add(byId("choices"), "li", { textContent: choice.name, onclick: once(() => fill(choice.members)) });
    item.classList.toggle("placed", choice.placed);
    item.classList.toggle("chosen", number === highlighted);
  });
  byId("choices").children[highlighted]?.scrollIntoView({ block: "nearest" });
}

function choose(number) {
  current = number;
  highlighted = 0;
  const row = rows[current];
  byId("large").replaceChildren();
  addFaces(byId("large"), row);
  byId("about").textContent = [row.cells.cell, row.cells.piece, row.cells.doubt].filter(Boolean).join(" · ");
  byId("search").value = "";
  byId("search").focus();
  row.element.scrollIntoView({ block: "nearest" });
  showCells();
  showChoices();
}

function remember() {
  history.push({ current, names: rows.map((row) => [row.piece, row.cells.unit]) });
}

function moveOn() {
  const next = rows.findIndex((row, number) => number > current && isBlank(row));
  choose(next < 0 ? current : next);
}

function fill(members) {
  remember();
  const sheet = rows[current].cells.sheet;
  const blanks = rows.slice(current + 1).filter((row) => row.cells.sheet === sheet && isBlank(row));
  [rows[current], ...blanks].slice(0, members.length).forEach((row, n) => giveName(row, members[n]));
  moveOn();
}

function csv(changes) {
  const altered = new RegExp(DATA.altered);
  const quoted = (value = "") => `"${(altered.test(value) ? "'" + value : value).replaceAll('"', '""')}"`;
  const lines = [DATA.columns, ...changes.map((change) => DATA.columns.map((name) => change[name]))];
  return "\ufeff" + lines.map((line) => line.map((value) => quoted(value)).join(",") + "\r\n").join("");
}

function addCells() {
  let sheet;
  byId("cells").replaceChildren();
  rows.forEach((row, number) => {
    if (!number || row.cells.sheet !== rows[number - 1].cells.sheet) {
      add(byId("cells"), "h2", { textContent: row.cells.sheet });
      sheet = add(byId("cells"), "div", { className: "sheet" });
    }
    row.element = add(sheet, "div", { className: "cell", onclick: () => choose(number) });
    addFaces(row.element, row);
    row.label = add(row.element, "span");
  });
}

byId("search").oninput = () => {
  highlighted = 0;
  showChoices();
};
byId("search").onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    highlighted += step;
    showChoices();
  } else if (event.key === "Enter" && choices.length) {
    fill(choices[highlighted].members);
  }
};
byId("skip").onclick = once(() => {
  remember();
  giveName(rows[current], null, DATA.unused);
  moveOn();
});
byId("clear").onclick = () => {
  remember();
  giveName(rows[current], null);
  choose(current);
};
byId("undo").onclick = () => {
  const before = history.pop();
  if (!before) return;
  before.names.forEach(([piece, text], number) => setName(rows[number], piece, text));
  choose(before.current);
};
byId("save").onclick = () =>
  load(() => {
    choose(Math.min(current, rows.length - 1));
    const drafts = readDrafts();
    const changes = rows.flatMap(({ cells }) => {
      const [was, unit, ...saved] = drafts[spotOf(cells)] ?? [];
      if (unit !== undefined && !saved.includes(unit)) drafts[spotOf(cells)].push(unit);
      return unit === undefined ? [] : [{ ...cells, was, unit }];
    });
    localStorage.setItem(DRAFTS, JSON.stringify(drafts));
    const href = URL.createObjectURL(new Blob([csv(changes)], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: DATA.file }).click();
  });
// Another tab has named a cell.
window.onstorage = (event) => event.key === DRAFTS && load(() => choose(Math.min(current, rows.length - 1)));
load(() => choose(Math.max(0, rows.findIndex(isBlank))));
