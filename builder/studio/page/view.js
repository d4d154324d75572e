// A picture on a canvas that zooms and moves, and passes drags on in the picture's own pixels.

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Tool
 * @property {(pen: CanvasRenderingContext2D, pixel: number) => void} draw
 *   `pixel` is the size of one of the screen's.
 * @property {(at: Point, clicks: number) => void} press
 * @property {(at: Point) => void} drag
 * @property {() => void} release
 */

export class View {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Tool} tool
   */
  constructor(canvas, tool) {
    this.canvas = canvas;
    this.tool = tool;
    this.picture = new Image();
    this.address = "";
    /** @type {Point} */
    this.size = [1, 1];
    /** @type {Point} */
    this.middle = [0, 0];
    this.zoom = 0;
    this.isDue = false;
    this.picture.onload = () => this.redraw();
    new ResizeObserver(() => this.redraw()).observe(canvas);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onmousedown = (event) => this.follow(event);
    canvas.onwheel = (event) => {
      event.preventDefault();
      const before = this.pointOf(event);
      this.zoom = Math.min(8, Math.max(0.02, this.zoom * 1.002 ** -event.deltaY));
      this.keepUnder(event, before);
    };
  }

  /**
   * @param {string} address Empty for no picture.
   * @param {Point} size
   */
  show(address, size) {
    if (size.join() !== this.size.join()) this.zoom = 0;
    if (address && address !== this.address) this.picture.src = address;
    this.address = address;
    this.size = size;
    this.redraw();
  }

  /**
   * @param {Point} middle
   * @param {number} zoom
   */
  lookAt(middle, zoom) {
    this.middle = middle;
    this.zoom = zoom;
    this.redraw();
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return [
      this.middle[0] + (event.clientX - box.left - box.width / 2) / this.zoom,
      this.middle[1] + (event.clientY - box.top - box.height / 2) / this.zoom,
    ];
  }

  /**
   * @param {MouseEvent} event
   * @param {Point} point
   */
  keepUnder(event, point) {
    const [x, y] = this.pointOf(event);
    this.lookAt([this.middle[0] + point[0] - x, this.middle[1] + point[1] - y], this.zoom);
  }

  /** @param {MouseEvent} first */
  follow(first) {
    first.preventDefault();
    // A field that is being typed in is saved by losing the focus.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const start = this.pointOf(first);
    const moves = first.button !== 0 || first.shiftKey;
    if (!moves) this.tool.press(start, first.detail);
    this.redraw();
    window.onmousemove = (event) => {
      if (moves) this.keepUnder(event, start);
      else this.tool.drag(this.pointOf(event));
      this.redraw();
    };
    window.onmouseup = () => {
      window.onmousemove = window.onmouseup = null;
      if (!moves) this.tool.release();
      this.redraw();
    };
  }

  redraw() {
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  draw() {
    this.isDue = false;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const pen = this.canvas.getContext("2d");
    if (!pen || !width) return;
    if (!this.zoom) {
      this.middle = [this.size[0] / 2, this.size[1] / 2];
      this.zoom = Math.min(width / this.size[0], height / this.size[1]);
    }
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(width / 2, height / 2);
    pen.scale(this.zoom, this.zoom);
    pen.translate(-this.middle[0], -this.middle[1]);
    if (this.address && this.picture.complete && this.picture.naturalWidth) {
      pen.drawImage(this.picture, 0, 0, ...this.size);
    }
    this.tool.draw(pen, 1 / this.zoom);
  }

  /** Whether a point is on the screen, or no further from it than `margin`. */
  shows(/** @type {Point} */ [x, y], /** @type {number} */ margin) {
    return (
      Math.abs(x - this.middle[0]) <
        this.canvas.width / devicePixelRatio / 2 / this.zoom + margin &&
      Math.abs(y - this.middle[1]) < this.canvas.height / devicePixelRatio / 2 / this.zoom + margin
    );
  }
}

/**
 * The rectangle between two points, in whole pixels within `size`.
 * @param {Point} one
 * @param {Point} other
 * @param {Point} size
 * @returns {[number, number, number, number]}
 */
export function boxBetween(one, other, size) {
  const edge = (/** @type {0 | 1} */ axis, /** @type {typeof Math.min} */ pick) =>
    Math.round(Math.max(0, Math.min(size[axis], pick(one[axis], other[axis]))));
  return [edge(0, Math.min), edge(1, Math.min), edge(0, Math.max), edge(1, Math.max)];
}
