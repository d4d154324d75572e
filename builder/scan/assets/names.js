const byId = (id) => document.getElementById(id);
const MOST_CHOICES = 80;
const rows = DATA.rows;
const history = [];
let current = 0;
let choices = [];
let highlighted = 0;
let unsaved = false;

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

const isBlank = (row) => !row.cells.unit;

function uses() {
  const counts = new Map();
  for (const row of rows) counts.set(row.piece, (counts.get(row.piece) ?? 0) + 1);
  return counts;
}

function showCells() {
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
  byId("status").textContent = `${blank} of ${rows.length} cells unnamed; ${wrong} unknown or named twice.`;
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
    const item = add(byId("choices"), "li", { textContent: choice.name, onclick: () => fill(choice.members) });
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
  unsaved = true;
}

function moveOn() {
  const next = rows.findIndex((row, number) => number > current && isBlank(row));
  choose(next < 0 ? current : next);
}

function fill(members) {
  remember();
  const sheet = rows[current].cells.sheet;
  const blanks = rows.slice(current + 1).filter((row) => row.cells.sheet === sheet && isBlank(row));
  [rows[current], ...blanks].slice(0, members.length).forEach((row, n) => setName(row, members[n]));
  moveOn();
}

function csv() {
  const altered = new RegExp(DATA.altered);
  const quoted = (value = "") => `"${(altered.test(value) ? "'" + value : value).replaceAll('"', '""')}"`;
  const lines = [DATA.columns, ...rows.map((row) => DATA.columns.map((name) => row.cells[name]))];
  return "\ufeff" + lines.map((line) => line.map((value) => quoted(value)).join(",") + "\r\n").join("");
}

let sheet;
rows.forEach((row, number) => {
  if (!number || row.cells.sheet !== rows[number - 1].cells.sheet) {
    add(byId("cells"), "h2", { textContent: row.cells.sheet });
    sheet = add(byId("cells"), "div", { className: "sheet" });
  }
  row.element = add(sheet, "div", { className: "cell", onclick: () => choose(number) });
  addFaces(row.element, row);
  row.label = add(row.element, "span");
  setName(row, row.piece, row.cells.unit ?? "");
});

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
byId("skip").onclick = () => {
  remember();
  setName(rows[current], null, DATA.unused);
  moveOn();
};
byId("clear").onclick = () => {
  remember();
  setName(rows[current], null);
  choose(current);
};
byId("undo").onclick = () => {
  const before = history.pop();
  if (!before) return;
  before.names.forEach(([piece, text], number) => setName(rows[number], piece, text));
  unsaved = true;
  choose(before.current);
};
byId("save").onclick = () => {
  const href = URL.createObjectURL(new Blob([csv()], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: DATA.file }).click();
  unsaved = false;
};
window.onbeforeunload = (event) => {
  if (unsaved) event.preventDefault();
};
choose(Math.max(0, rows.findIndex(isBlank)));
