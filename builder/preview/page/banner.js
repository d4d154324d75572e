// The strip above the map: the pack's errors, and whether the watcher still runs.

const WATCH_PAUSE = 500;
// The watcher gives a sign of life every few seconds.
const LONGEST_SILENCE = 8000;
const MISSES_UNTIL_STOPPED = 2;
let misses = 0;

function showBanner() {
  const lead = data.isOld ? "The last save has a mistake, so this is the pack as it was before." : "The pack has errors.";
  byId("banner").hidden = !data.banner.length;
  byId("banner").replaceChildren(element("b", "", lead), ...data.banner.map((text) => element("p", "", text)));
}

// The script beside a watched page calls this.
function latestVersion(version, time) {
  if (Date.now() - time < LONGEST_SILENCE) misses = 0;
  if (version === data.watch.version) return;
  writeAddress();
  location.reload();
}

function askForVersion() {
  const script = element("script");
  misses += 1;
  script.onload = script.onerror = () => {
    script.remove();
    byId("stopped").hidden = misses < MISSES_UNTIL_STOPPED;
    setTimeout(askForVersion, WATCH_PAUSE);
  };
  script.src = `./${data.watch.file}?${Date.now()}`;
  document.head.append(script);
}
