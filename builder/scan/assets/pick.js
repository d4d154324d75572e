const byId = (id) => document.getElementById(id);
const map = byId("map");
const compact = (name) => name.replace(/\s/g, "").toUpperCase();
const hexes = new Map(DATA.hexes.map((name) => [compact(name), name]));
const picks = new Set();
const DRAFTS = `vmod picks ${location.pathname} ${DATA.width} ${DATA.height}`;

function whyRefused(text) {
  const meant = DATA.sheets.map((sheet) => hexes.get(compact(sheet + text))).filter(Boolean);
  return meant.length ? `"${text}" needs its sheet: ${meant.join(" or ")}.` : `The board has no hex "${text}".`;
}

function showCommand() {
  const named = [...picks].filter((pick) => hexes.has(compact(pick.input.value)));
  for (const pick of picks) {
    pick.input.classList.toggle("wrong", pick.input.value !== "" && !named.includes(pick));
  }
  const options = named.map(
    (pick) => `--hex "${hexes.get(compact(pick.input.value))}=${pick.x},${pick.y}"`,
  );
  const ready = named.length >= 3;
  byId("command").value = ready ? [DATA.command, ...options].join(" ") : "";
  const refused = [...picks].filter((pick) => pick.input.classList.contains("wrong"));
  byId("status").textContent = [
    ...refused.map((pick) => whyRefused(pick.input.value)),
    ready ? "Copy this command and run it:" : `${named.length} of 3 named.`,
  ].join(" ");
}

function keepPicks() {
  showCommand();
  localStorage.setItem(DRAFTS, JSON.stringify([...picks].map((pick) => [pick.x, pick.y, pick.input.value])));
}

function addPick(x, y, name = "") {
  const mark = map.appendChild(document.createElement("div"));
  mark.className = "mark";
  mark.textContent = "+";
  mark.style.left = `${(100 * x) / DATA.width}%`;
  mark.style.top = `${(100 * y) / DATA.height}%`;
  const item = byId("picks").appendChild(document.createElement("li"));
  const [input, where, remove] = ["input", "span", "button"].map((tag) =>
    item.appendChild(document.createElement(tag)),
  );
  const pick = { x, y, input };
  picks.add(pick);
  input.value = name;
  input.placeholder = DATA.hexes[0];
  input.ariaLabel = "The hex's name";
  input.oninput = keepPicks;
  where.textContent = `${x}, ${y}`;
  remove.textContent = "Remove";
  remove.onclick = (event) => {
    // The next pick has moved under the second click of a double click.
    if (event.detail > 1) return;
    picks.delete(pick);
    mark.remove();
    item.remove();
    keepPicks();
  };
  input.focus();
}

function zoom(factor) {
  const view = map.parentElement;
  map.style.width = `${map.offsetWidth * factor}px`;
  view.scrollLeft = (view.scrollLeft + view.clientWidth / 2) * factor - view.clientWidth / 2;
  view.scrollTop = (view.scrollTop + view.clientHeight / 2) * factor - view.clientHeight / 2;
}

map.firstElementChild.src = DATA.picture;
map.onclick = (event) => {
  if (event.detail > 1) return;
  const box = map.getBoundingClientRect();
  addPick(
    Math.round(((event.clientX - box.left) / box.width) * DATA.width),
    Math.round(((event.clientY - box.top) / box.height) * DATA.height),
  );
  keepPicks();
};
byId("closer").onclick = () => zoom(2);
byId("further").onclick = () => zoom(0.5);
byId("command").onfocus = (event) => event.target.select();
// Chromium may give a file's page an empty store if it asks too early. Reading a file, even the
// page itself as a picture, holds back `onload` until the browser knows the page.
new Image().src = location.href;
window.onload = () => {
  // Else this tab would save its own picks over those of another.
  window.onstorage = (event) => event.key === DRAFTS && location.reload();
  for (const draft of JSON.parse(localStorage.getItem(DRAFTS) ?? "[]")) addPick(...draft);
  showCommand();
};
