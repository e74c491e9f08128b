// One board: which sprites are switched on, and the canvas that shows them.
import { Mosaic } from "./mosaic.js";
import { recording } from "./recording.js";
import { Brush, sideOf, spriteNumbered } from "./sprites.js";

const { placements } = recording;
const PLACEMENT_COUNT = placements.length / 4;
/** As in drawing.hpp. */
const [CELL_LAYER, DIFFERENCE_LAYER] = [1, 4];
const MOST_CELLS_PAINTED = 600;
/** Some browsers refuse a larger canvas. */
export const MOST_PIXELS = 16_000_000;

export class PanelView {
  /** @param {Element} parent */
  constructor(parent) {
    this.canvas = parent.appendChild(document.createElement("canvas"));
    this.width = 0;
    this.height = 0;
    this.on = new Uint8Array(PLACEMENT_COUNT);
    /** @type {Mosaic | null} */
    this.mosaic = null;
    /** The placements that the mosaic has. */
    this.laid = new Uint8Array(0);
  }

  /** @param {import("./recording.js").PanelStep} step */
  toggle(step) {
    for (let i = 2; i < step.length; i++) this.on[step[i]] ^= 1;
  }

  /** The placements that are on, by layer. */
  layers() {
    /** @type {number[][]} */
    const layers = [[], []];
    for (let at = this.on.indexOf(1); at >= 0; at = this.on.indexOf(1, at + 1)) (layers[placements[4 * at]] ??= []).push(at);
    return layers;
  }

  /** How far across and down the board its first marked difference lies, from 0 to 1. */
  firstDifference() {
    const at = this.layers()[DIFFERENCE_LAYER]?.[0];
    return at === undefined ? null : { across: placements[4 * at + 1] / this.width, down: placements[4 * at + 2] / this.height };
  }

  /**
   * Paints with the board's corner at `x`, `y`.
   * @param {Brush} brush
   * @param {number} x
   * @param {number} y
   */
  paintWith(brush, x, y, layers = this.layers()) {
    for (const at of layers.flat()) {
      brush.paint(spriteNumbered(placements[4 * at + 3]), x + placements[4 * at + 1], y + placements[4 * at + 2]);
    }
  }

  /**
   * Brings the mosaic up to date, and returns its picture.
   * @param {number[]} cells
   * @param {number} side
   * @param {number} density
   */
  tiled(cells, side, density) {
    const { width, height } = this.canvas;
    if (this.mosaic?.side !== side || this.mosaic.image.width !== width || this.mosaic.image.height !== height) {
      this.mosaic = new Mosaic(width, height, side);
      this.laid = new Uint8Array(PLACEMENT_COUNT);
    }
    const { mosaic, laid, on } = this;
    /** @type {(at: number, sprite: number | null) => void} */
    const lay = (at, sprite) => {
      // The nudge keeps places that are half a pixel in from rounding different ways.
      mosaic.lay(sprite, Math.round(placements[4 * at + 1] * density + 0.001), Math.round(placements[4 * at + 2] * density + 0.001));
      laid[at] = on[at];
    };
    for (let at = laid.indexOf(1); at >= 0; at = laid.indexOf(1, at + 1)) if (!on[at]) lay(at, null);
    for (const at of cells) if (!laid[at]) lay(at, placements[4 * at + 3]);
    return mosaic.image;
  }

  /** @param {number} scale Page pixels to one of the drawing's, at most. */
  paint(scale) {
    const { canvas } = this;
    canvas.hidden = this.width === 0;
    const context = canvas.getContext("2d");
    if (!context || canvas.hidden) return;
    const layers = this.layers();
    const cells = layers[CELL_LAYER];
    const possible = Math.min(scale * devicePixelRatio, Math.sqrt(MOST_PIXELS / (this.width * this.height)));
    // Tiles need a whole number of pixels to a cell.
    const unit = cells.length > MOST_CELLS_PAINTED ? sideOf(placements[4 * cells[0] + 3]) : 0;
    const side = Math.floor(unit * possible);
    const density = side > 0 ? side / unit : possible;

    const [width, height] = [Math.ceil(this.width * density), Math.ceil(this.height * density)];
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width * scale / possible}px`, height: `${height * scale / possible}px` });
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (side === 0) return this.paintWith(new Brush(context, density), 0, 0, layers);

    context.putImageData(this.tiled(cells, side, density), 0, 0);
    this.paintWith(new Brush(context, density), 0, 0, layers.filter((layer) => layer !== cells));
  }
}
