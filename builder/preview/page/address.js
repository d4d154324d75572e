// The address holds the scenario, turn, options and view, so a reload, a link or Back restores them.

let rememberTimer;
function remember() {
  clearTimeout(rememberTimer);
  // Browsers limit how often the address may change.
  rememberTimer = setTimeout(writeAddress, 200);
}

function address() {
  const at = [Math.round(view.x), Math.round(view.y), view.scale.toFixed(3)].join("_");
  const { scenario, step, tab, options } = state;
  return `#${new URLSearchParams({ scenario: scenario.id, step, tab, options: [...options].join(" "), at })}`;
}

function writeAddress() {
  if (state.scenario) history.replaceState(null, "", address());
}

// Does something that Back undoes.
function visit(action) {
  writeAddress();
  const before = address();
  action();
  if (address() !== before) history.pushState(null, "", address());
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const named = data.scenarios.find((scenario) => scenario.id === given.get("scenario"));
  if (Object.hasOwn(TABS, given.get("tab"))) state.tab = given.get("tab");
  choose(named ?? data.scenarios[0]);
  if (!named) return;
  if (given.has("options")) state.options = new Set(given.get("options").split(" ").filter(Boolean));
  goTo(parseInt(given.get("step")) || 0);
  const at = (given.get("at") ?? "").split("_").map(Number);
  if (at.length === 3 && at.every(Number.isFinite)) look(...at);
}
