const byId = (id) => document.getElementById(id);
const map = byId("map");
const compact = (name) => name.replace(/\s/g, "").toUpperCase();
const hexes = new Map(DATA.hexes.map((name) => [compact(name), name]));
const picks = new Set();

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
  byId("status").textContent = ready ? "Copy this command and run it:" : `${named.length} of 3 named.`;
}

function addPick(x, y) {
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
  input.placeholder = DATA.hexes[0];
  input.ariaLabel = "The hex's name";
  input.oninput = showCommand;
  where.textContent = `${x}, ${y}`;
  remove.textContent = "Remove";
  remove.onclick = () => {
    picks.delete(pick);
    mark.remove();
    item.remove();
    showCommand();
  };
  input.focus();
  showCommand();
}

function zoom(factor) {
  const view = map.parentElement;
  map.style.width = `${map.offsetWidth * factor}px`;
  view.scrollLeft = (view.scrollLeft + view.clientWidth / 2) * factor - view.clientWidth / 2;
  view.scrollTop = (view.scrollTop + view.clientHeight / 2) * factor - view.clientHeight / 2;
}

map.firstElementChild.src = DATA.picture;
map.onclick = (event) => {
  const box = map.getBoundingClientRect();
  addPick(
    Math.round(((event.clientX - box.left) / box.width) * DATA.width),
    Math.round(((event.clientY - box.top) / box.height) * DATA.height),
  );
};
byId("closer").onclick = () => zoom(2);
byId("further").onclick = () => zoom(0.5);
byId("command").onfocus = (event) => event.target.select();
showCommand();
