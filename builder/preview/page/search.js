// Finding pieces, events, areas, places and hexes by what the reader types.

const searchKey = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f.]/g, "").toLowerCase();

// Whether `short` could stand for `word`, as Abn does for Airborne.
function abbreviates(short, word) {
  if (!/^[a-z]{2,}$/.test(short) || short[0] !== word[0]) return false;
  return new RegExp([...short].join(".*")).test(word);
}

function matcherOf(query) {
  const words = searchKey(query).split(/\s+/);
  const everyWord = (test) => (name) => words.every((word) => test(searchKey(name), word));
  const someWordOf = (name, test) => name.split(/[\s,;:()]+/).some(test);
  return {
    joined: words.join(""),
    starts: (name) => searchKey(name).startsWith(words.join(" ")),
    holds: everyWord((name, word) => name.includes(word)),
    hasWords: everyWord((name, word) => someWordOf(name, (each) => each.startsWith(word))),
    isShortFor: everyWord((name, word) => someWordOf(name, (each) => each.startsWith(word) || abbreviates(each, word))),
  };
}

// The lower the better; 0 for a piece that is not meant.
function rankOf(piece, query, areas) {
  const { aliases = [], formations = [] } = data.units[piece.unit] ?? {};
  const names = [nameOf(piece), ...aliases];
  const tests = [
    () => names.some(query.starts),
    () => names.some(query.holds),
    () => formations.some(query.holds),
    () => areas.some((area) => piece.areas?.includes(area.id)),
    () => !areas.length && [piece.event?.text, ...(piece.facts ?? [])].filter(Boolean).some(query.hasWords),
    () => [...names, ...formations].some(query.isShortFor),
  ];
  return tests.findIndex((test) => test()) + 1;
}

function searchList(text) {
  const query = matcherOf(text);
  const { cells, names, outlines } = board();
  const areas = board().areas.filter((area) => area.names.some(query.hasWords));
  const ranked = state.scenario.pieces.map((piece) => [rankOf(piece, query, areas), piece]).filter(([rank]) => rank);
  const pieces = ranked.sort((one, other) => one[0] - other[0]).map(([, piece]) => piece);
  const events = state.scenario.events.filter((event) => !event.pieces.length && query.hasWords(event.text ?? ""));
  const isCell = ([name]) => (outlines ? query.holds(name) : name.toLowerCase() === query.joined);
  const isNamed = (spot) => (/\d$/.test(spot[0]) ? isCell(spot) : query.holds(spot[0]));
  const named = (name, action) => clickable(element("div", "item", element("b", "", name)), action);
  const found = [
    ...[...cells.filter(isCell), ...names.filter(isNamed)].map(([name, ...at]) => named(name, () => showSpot(at))),
    ...areas.map((area) => named(area.names[0], () => showArea(area))),
    ...pieces.slice(0, MOST_RESULTS).map((piece) => pieceItem(piece, false)),
    ...events.slice(0, MOST_RESULTS).map((event) => clickable(eventItem(event), () => goTo(firstStep(event)))),
  ];
  if (pieces.length > MOST_RESULTS) found.push(aside(`And ${pieces.length - MOST_RESULTS} more.`));
  return found.length ? found : [aside("Nothing of that name is in this scenario.")];
}
