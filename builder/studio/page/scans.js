// Adding scans, correcting the cut of a counter sheet, and fitting a map.

import { artAddress, byId, input, make, offer, onClick, part, select } from "./dom.js";
import { ask, change, current } from "./server.js";
import { boxBetween, View } from "./view.js";

/**
 * @typedef {import("./view.js").Point} Point
 * @typedef {{columns: number, rows: number, corners: [number, number, number, number]}} Block
 * @typedef {{hex: string, x: number, y: number}} HexPick
 * @typedef {object} Scan
 * @property {"counters" | "map"} kind
 * @property {Point} size
 * @property {number} turn
 * @property {string} back
 * @property {number} back_turn
 * @property {boolean} fold
 * @property {string} flip
 * @property {string} board
 * @property {Block[]} blocks
 * @property {HexPick[]} picks
 * @property {string[]} refusals
 * @property {string[]} overlays
 * @property {{x: string, y: string, width: string, height: string}[]} cells
 */

const INK = "#ff00c8";
let name = sessionStorage.getItem("scan") ?? "";
/** @type {Scan | null} */
let scan = null;
/** @type {{block: Block, fixed: Point} | null} The block being dragged, and its other corner. */
let dragged = null;
/** What the lists of blocks and picks show. They are rebuilt only if that changes elsewhere. */
let listed = "";

const address = () => `scans/${encodeURIComponent(name)}`;
const marks = () =>
  JSON.stringify([name, scan?.blocks, scan?.picks].flat(), [
    "columns",
    "rows",
    "corners",
    "hex",
    "x",
    "y",
  ]);
const adjust = (/** @type {Partial<Scan>} */ changes) => change(address(), changes);

function saveMarks() {
  listed = marks();
  view.redraw();
  if (scan) adjust({ blocks: scan.blocks, picks: scan.picks });
}

const view = new View(byId("scan-view", HTMLCanvasElement), {
  draw(pen, pixel) {
    if (!scan) return;
    pen.lineWidth = 2 * pixel;
    pen.strokeStyle = "#00e5ff";
    for (const cell of scan.cells) {
      pen.strokeRect(
        +cell.x - +cell.width / 2,
        +cell.y - +cell.height / 2,
        +cell.width,
        +cell.height,
      );
    }
    pen.strokeStyle = pen.fillStyle = INK;
    for (const { columns, rows, corners } of scan.blocks) {
      const [left, top, right, bottom] = corners;
      const [width, height] = [(right - left) / columns, (bottom - top) / rows];
      for (let n = 0; n < columns * rows; n += 1) {
        pen.strokeRect(
          left + (n % columns) * width,
          top + Math.floor(n / columns) * height,
          width,
          height,
        );
      }
      for (const [x, y] of cornersOf(corners))
        pen.fillRect(x - 5 * pixel, y - 5 * pixel, 10 * pixel, 10 * pixel);
    }
    pen.font = `bold ${16 * pixel}px sans-serif`;
    for (const { hex, x, y } of scan.picks) {
      pen.beginPath();
      pen.arc(x, y, 12 * pixel, 0, 2 * Math.PI);
      pen.stroke();
      pen.fillText(hex, x + 16 * pixel, y);
    }
  },
  press(at, clicks) {
    if (scan?.kind === "map" && clicks < 2) {
      const [x, y] = boxBetween(at, at, scan.size);
      scan.picks.push({ hex: "", x, y });
      listMarks(scan);
      saveMarks();
      part("picks").lastElementChild?.querySelector("input")?.focus();
    } else if (scan?.kind === "counters") {
      dragged = cornerAt(scan, at) ?? {
        block: { columns: 1, rows: 1, corners: boxBetween(at, at, scan.size) },
        fixed: at,
      };
      if (!scan.blocks.includes(dragged.block)) scan.blocks.push(dragged.block);
    }
  },
  drag(at) {
    if (scan && dragged) dragged.block.corners = boxBetween(dragged.fixed, at, scan.size);
  },
  release() {
    if (!scan || !dragged) return;
    dragged = null;
    scan.blocks = scan.blocks.filter(({ corners: c }) => c[2] - c[0] > 8 && c[3] - c[1] > 8);
    listMarks(scan);
    saveMarks();
  },
});

/**
 * Clockwise.
 * @param {Block["corners"]} corners
 * @returns {Point[]}
 */
function cornersOf([left, top, right, bottom]) {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

function cornerAt(/** @type {Scan} */ { blocks }, /** @type {Point} */ at) {
  for (const block of blocks) {
    const corners = cornersOf(block.corners);
    const near = corners.findIndex(([x, y]) => Math.hypot(x - at[0], y - at[1]) * view.zoom < 10);
    if (near >= 0) return { block, fixed: corners[(near + 2) % 4] };
  }
  return null;
}

function listMarks(/** @type {Scan} */ shown) {
  const remover = (/** @type {unknown[]} */ list, /** @type {number} */ number) =>
    onClick(make("button", { type: "button" }, "Remove"), () => {
      list.splice(number, 1);
      listMarks(shown);
      saveMarks();
    });
  const count = (/** @type {Block} */ block, /** @type {"columns" | "rows"} */ key) => {
    const field = make("input", {
      type: "number",
      min: "1",
      max: "99",
      value: `${block[key]}`,
      ariaLabel: key,
    });
    field.oninput = () => {
      if (!field.value || !field.validity.valid) return;
      block[key] = field.valueAsNumber;
      saveMarks();
    };
    return field;
  };
  const hexField = (/** @type {HexPick} */ pick) => {
    const field = make("input", { value: pick.hex, ariaLabel: "The hex's name" });
    field.oninput = () => {
      pick.hex = field.value.trim();
      saveMarks();
    };
    return field;
  };
  part("blocks").replaceChildren(
    ...shown.blocks.map((block, n) =>
      make(
        "li",
        {},
        count(block, "columns"),
        " across, ",
        count(block, "rows"),
        " down ",
        remover(shown.blocks, n),
      ),
    ),
  );
  part("picks").replaceChildren(
    ...shown.picks.map((pick, n) =>
      make(
        "li",
        {},
        hexField(pick),
        " ",
        remover(shown.picks, n),
        make("span", { className: "refusal" }),
      ),
    ),
  );
}

export async function refresh(/** @type {string[]} */ boards) {
  /** @type {{scans: string[]}} */
  const { scans } = await ask("scans");
  offer(select("scan-choice"), scans, name);
  const asked = select("scan-choice").value;
  /** @type {Scan | null} */
  const fresh = asked ? await current(`scans/${encodeURIComponent(asked)}`) : null;
  if (dragged || (asked && !fresh)) return;
  const before = scan;
  [name, scan] = [asked, fresh];
  sessionStorage.setItem("scan", name);
  part("scan-tools").hidden = !scan;
  if (!scan) return view.show("", [1, 1]);
  if (before && listed === marks())
    Object.assign(scan, { blocks: before.blocks, picks: before.picks });
  else listMarks(scan);
  listed = marks();
  part("picks")
    .querySelectorAll(".refusal")
    .forEach((span, n) => {
      span.textContent = fresh?.refusals[n] ?? "";
    });
  part("cut-tools").hidden = scan.kind !== "counters";
  part("fit-tools").hidden = scan.kind !== "map";
  part("back-tools").hidden = !scan.back;
  part("turn-back").textContent = `Turn ${scan.back} clockwise (now ${scan.back_turn}°)`;
  input("fold").checked = scan.fold;
  input("upwards").checked = scan.flip === "upwards";
  offer(select("scan-board"), boards, scan.board);
  Object.assign(part("contact"), {
    href: artAddress(`${name}-contact.png`),
    hidden: !scan.cells.length,
  });
  part("overlays").replaceChildren(
    ...scan.overlays.map((file) =>
      make("a", { href: artAddress(file), target: "_blank" }, `Check the fit in ${file} `),
    ),
  );
  view.show(`api/${address()}/picture?${scan.turn}&${scan.size}`, scan.size);
}

for (const kind of ["counters", "map", "back"]) {
  const field = input(`add-${kind}`);
  field.onchange = async () => {
    const file = field.files?.[0];
    if (!file) return;
    const query = new URLSearchParams({
      kind: kind === "map" ? "map" : "counters",
      file: file.name,
      page: input("add-page").value,
      front: kind === "back" ? name : "",
    });
    const added = await change(`scans?${query}`, file);
    field.value = "";
    name = added?.name ?? name;
    if (added && kind !== "map") change(`${address()}/cut`);
  };
}
select("scan-choice").onchange = () => {
  [name, scan] = [select("scan-choice").value, null];
  window.dispatchEvent(new Event("hashchange"));
};
select("scan-board").onchange = () => adjust({ board: select("scan-board").value });
input("fold").onchange = () => adjust({ fold: input("fold").checked });
input("upwards").onchange = () =>
  adjust({ flip: input("upwards").checked ? "upwards" : "sideways" });
onClick(part("turn"), () => {
  if (!scan) return;
  // The marks turn with the scan.
  const [, height] = scan.size;
  adjust({
    turn: (scan.turn + 90) % 360,
    picks: scan.picks.map(({ hex, x, y }) => ({ hex, x: height - y, y: x })),
    blocks: scan.blocks.map(({ columns, rows, corners: [left, top, right, bottom] }) => ({
      columns: rows,
      rows: columns,
      corners: [height - bottom, left, height - top, right],
    })),
  });
});
onClick(part("turn-back"), () => scan && adjust({ back_turn: (scan.back_turn + 90) % 360 }));
onClick(part("cut"), () => change(`${address()}/cut`));
onClick(part("fit"), () => change(`${address()}/fit`));
