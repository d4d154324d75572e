// A board's geometry, and its terrain drawn over the scan.

/**
 * @typedef {import("./view.js").Point} Point
 * @typedef {object} Brush
 * @property {string} list
 * @property {string} name
 * @property {string} key
 * @property {string} colour
 * @property {number[]} confirmed Hexes or hexsides, by their numbers.
 * @property {number[]} inferred
 */

export const paintsHexes = (/** @type {string} */ list) =>
  ["ground", "areas", "unchecked"].includes(list);

export class Board {
  /**
   * @param {{id: string, width: number, height: number, shape: Point[], names: string[],
   *   centres: Point[], sides: [number, number][]}} data
   */
  constructor(data) {
    this.id = data.id;
    /** @type {Point} */
    this.size = [data.width, data.height];
    this.shape = data.shape;
    this.names = data.names;
    this.centres = data.centres;
    this.sides = data.sides;
    this.radius = Math.hypot(...data.shape[0]);
    this.sideNumbers = new Map(data.sides.map((pair, number) => [pair.join(), number]));
  }

  /** The two nearest hexes and their distances, or none if the point is off the board. */
  nearest(/** @type {Point} */ [x, y]) {
    const near = [];
    for (let hex = 0; hex < this.centres.length; hex += 1) {
      const [dx, dy] = [this.centres[hex][0] - x, this.centres[hex][1] - y];
      if (dx * dx + dy * dy < 4 * this.radius ** 2) near.push({ hex, apart: Math.hypot(dx, dy) });
    }
    near.sort((one, other) => one.apart - other.apart);
    return near[0]?.apart <= this.radius ? near.slice(0, 2) : [];
  }

  sideBetween(/** @type {number} */ one, /** @type {number} */ other) {
    return this.sideNumbers.get([Math.min(one, other), Math.max(one, other)].join());
  }

  /** The hexside whose middle is no further away than `reach` of a hex's radius. */
  sideAt(/** @type {Point} */ at, /** @type {number} */ reach) {
    const [one, other] = this.nearest(at);
    const side = other && this.sideBetween(one.hex, other.hex);
    if (side === undefined) return undefined;
    const [x, y] = this.middleOf("rivers", side);
    return Math.hypot(x - at[0], y - at[1]) < reach * this.radius ? side : undefined;
  }

  /** @returns {Point} */
  middleOf(/** @type {string} */ list, /** @type {number} */ member) {
    if (paintsHexes(list)) return this.centres[member];
    const [one, other] = this.sides[member].map((hex) => this.centres[hex]);
    return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
  }

  nameOf(/** @type {string} */ list, /** @type {number} */ member) {
    return (paintsHexes(list) ? [member] : this.sides[member])
      .map((hex) => this.names[hex])
      .join("–");
  }

  /**
   * Adds a hex, shrunk by `scale`, or the line of a road or a hexside to the path.
   * @param {Path2D} path
   * @param {string} list
   * @param {number} member
   * @param {number} scale
   */
  trace(path, list, member, scale) {
    const [x, y] = this.middleOf(list, member);
    if (paintsHexes(list)) {
      path.moveTo(x + scale * this.shape[0][0], y + scale * this.shape[0][1]);
      for (const [dx, dy] of [...this.shape.slice(1), this.shape[0]])
        path.lineTo(x + scale * dx, y + scale * dy);
      return;
    }
    const end = this.centres[this.sides[member][1]];
    const [dx, dy] = [end[0] - x, end[1] - y];
    const along = Math.tan(Math.PI / this.shape.length);
    const [east, south] = list === "roads" ? [dx, dy] : [-dy * along, dx * along];
    path.moveTo(x - east, y - south);
    path.lineTo(x + east, y + south);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./view.js").View} view
   * @param {Brush[]} brushes
   */
  draw(pen, view, brushes) {
    const pathOf = (/** @type {string} */ list, /** @type {number[]} */ members, scale = 1) => {
      const path = new Path2D();
      for (const member of members) {
        if (view.shows(this.middleOf(list, member), this.radius))
          this.trace(path, list, member, scale);
      }
      return path;
    };
    const [pixel, isBare] = [1 / view.zoom, !view.address];
    const all = [...this.names.keys()];
    pen.lineWidth = pixel;
    pen.strokeStyle = "#555";
    if (isBare) {
      pen.fillStyle = "#fbfaf4";
      pen.fillRect(0, 0, ...this.size);
      pen.stroke(pathOf("ground", all));
    }
    for (const { list, colour, confirmed, inferred } of brushes.filter(
      (each) => each.list === "ground",
    )) {
      pen.fillStyle = colour;
      // On a scan, the printed terrain must stay visible round the mark.
      for (const path of [
        pathOf(list, confirmed, isBare ? 0.95 : 0.5),
        pathOf(list, inferred, 0.22),
      ]) {
        pen.fill(path);
        if (this.radius > 12 * pixel) pen.stroke(path);
      }
    }
    pen.lineWidth = Math.max(2 * pixel, this.radius / 12);
    for (const { list, colour, confirmed, inferred } of brushes.filter(
      (each) => each.list !== "ground",
    )) {
      pen.strokeStyle = colour;
      pen.stroke(pathOf(list, confirmed, 0.8));
      pen.setLineDash([this.radius / 6]);
      pen.stroke(pathOf(list, inferred, 0.8));
      pen.setLineDash([]);
    }
    if (isBare && this.radius > 20 * pixel) {
      Object.assign(pen, {
        fillStyle: "#333",
        font: `${this.radius / 3}px sans-serif`,
        textAlign: "center",
      });
      for (const hex of all.filter((each) => view.shows(this.centres[each], this.radius))) {
        pen.fillText(this.names[hex], this.centres[hex][0], this.centres[hex][1] - this.radius / 2);
      }
    }
  }
}
