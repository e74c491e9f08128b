// The cells of a large board as ready-made tiles of pixels. Copying one takes a tenth of the time of
// painting it, which matters when thousands change at each step.
import { recording } from "./recording.js";
import { Brush, sideOf, spriteNumbered } from "./sprites.js";

const kiln = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
/** By their side, then by their sprite. @type {Map<number, Uint32Array[]>} */
const tiles = new Map();
let bakingTimer = 0;

/** For when the window or the theme changes. */
export function forgetTiles() {
  tiles.clear();
}

/**
 * @param {number} number Of a cell's sprite.
 * @param {number} side In pixels.
 */
function tileOf(number, side) {
  const ready = tiles.get(side) ?? [];
  if (ready[number] || !kiln) return ready[number];
  tiles.set(side, ready);
  if (kiln.canvas.width !== side) Object.assign(kiln.canvas, { width: side, height: side });
  kiln.resetTransform();
  kiln.clearRect(0, 0, side, side);
  new Brush(kiln, side / sideOf(number)).paint(spriteNumbered(number), 0, 0);
  return (ready[number] = new Uint32Array(kiln.getImageData(0, 0, side, side).data.buffer));
}

/**
 * Makes the tiles of later steps a few at a time, while the page is idle.
 * @param {number} side
 */
function bakeAhead(side, next = 0) {
  const until = performance.now() + 5;
  for (; next < recording.sprites.length && performance.now() < until; next++) {
    if (recording.sprites[next].includes('class="cell')) tileOf(next, side);
  }
  window.clearTimeout(bakingTimer);
  if (next < recording.sprites.length) bakingTimer = window.setTimeout(() => bakeAhead(side, next));
}

export class Mosaic {
  /**
   * @param {number} width
   * @param {number} height
   * @param {number} side Of a cell. All three are in pixels.
   */
  constructor(width, height, side) {
    this.side = side;
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.blank = new Uint32Array(side * side);
    bakeAhead(side);
  }

  /**
   * @param {number | null} sprite Null to leave the cell empty.
   * @param {number} left
   * @param {number} top
   */
  lay(sprite, left, top) {
    const { side, pixels, image: { width } } = this;
    const tile = sprite === null ? this.blank : tileOf(sprite, side);
    for (let row = 0, from = 0; row < side; row++) {
      for (let to = (top + row) * width + left, end = to + side; to < end; to++) pixels[to] = tile[from++];
    }
  }
}
