// Paints the SVG sprites on a canvas, as the page's style sheet has them. Left as elements, the
// thousands of numbers on a large board take a browser most of a second to lay out at each step.
import { recording } from "./recording.js";

/**
 * @typedef {object} Look
 * @property {string} fill
 * @property {string} stroke
 * @property {number} lineWidth
 * @property {CanvasLineCap} lineCap
 * @property {CanvasLineJoin} lineJoin
 * @property {number[]} dashes
 * @property {number} opacity
 * @property {string} font
 * @property {CanvasTextAlign} textAlign
 */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{matrix: number[], look: Look, box: Box, text?: string, path?: Path2D}} Shape */
/** @typedef {Shape[]} Sprite */

/** Sprites pass through here, to have their styles resolved. */
const workshop = document.body.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
workshop.id = "workshop";

/** By all that a style may depend on. @type {Map<string, Look>} */
const looks = new Map();
/** @type {Sprite[]} */
const sprites = [];

/** For when the theme changes. */
export function forgetSprites() {
  looks.clear();
  sprites.length = 0;
}

/**
 * @param {Element} element
 * @returns {Look}
 */
function lookOf(element) {
  const style = getComputedStyle(element);
  let opacity = Number(style.opacity);
  for (let group = element.parentElement; group?.tagName === "g"; group = group.parentElement) {
    opacity *= Number(getComputedStyle(group).opacity);
  }
  // The attribute escapes a browser's least font size.
  const size = parseFloat(element.getAttribute("font-size") ?? style.fontSize);
  return {
    fill: style.fill,
    stroke: style.stroke,
    lineWidth: parseFloat(style.strokeWidth),
    lineCap: /** @type {CanvasLineCap} */ (style.strokeLinecap),
    lineJoin: /** @type {CanvasLineJoin} */ (style.strokeLinejoin),
    dashes: style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? [],
    opacity,
    font: `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`,
    textAlign: style.textAnchor === "middle" ? "center" : /** @type {CanvasTextAlign} */ (style.textAnchor),
  };
}

/**
 * @param {Element} element A rect, circle, path or text.
 * @returns {Pick<Shape, "box" | "text" | "path">} A plain rectangle has only its box.
 */
function outlineOf(element) {
  const [x, y, width, height, r, rx] = ["x", "y", "width", "height", "r", "rx"].map((name) => Number(element.getAttribute(name)));
  const box = { x, y, width, height };
  if (element.tagName === "text") return { box, text: element.textContent ?? "" };
  if (element.tagName === "rect" && rx === 0) return { box };
  const path = new Path2D(element.getAttribute("d") ?? "");
  if (r > 0) path.arc(0, 0, r, 0, 2 * Math.PI);
  if (rx > 0) path.roundRect(x, y, width, height, rx);
  return { box, path };
}

/**
 * @param {Element} parent
 * @param {DOMMatrix} outer
 * @param {string} ancestry
 * @returns {Shape[]}
 */
function shapesIn(parent, outer, ancestry) {
  return Array.from(/** @type {Iterable<SVGGraphicsElement>} */ (/** @type {unknown} */ (parent.children))).flatMap((element) => {
    const own = element.hasAttribute("transform") && element.transform.baseVal.consolidate();
    const matrix = own ? outer.multiply(own.matrix) : outer;
    const key = [ancestry, element.tagName, ...["class", "font-size", "stroke-width"].map((name) => element.getAttribute(name))].join();
    if (element.tagName === "g") return shapesIn(element, matrix, key);
    const look = looks.get(key) ?? lookOf(element);
    looks.set(key, look);
    return [{ matrix: [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f], look, ...outlineOf(element) }];
  });
}

/**
 * @param {number} number
 * @returns {Sprite}
 */
export function spriteNumbered(number) {
  if (sprites[number]) return sprites[number];
  workshop.innerHTML = recording.sprites[number];
  sprites[number] = shapesIn(workshop, new DOMMatrix(), "");
  workshop.replaceChildren();
  return sprites[number];
}

/** @param {number} number Of a cell's sprite, which begins with its square. */
export function sideOf(number) {
  return spriteNumbered(number)[0].box.width;
}

/** Paints sprites, and sets only the styles that change, which is most of the cost. */
export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} scale
   */
  constructor(context, scale) {
    this.context = context;
    this.scale = scale;
    /** @type {Partial<Look>} */
    this.held = {};
  }

  /**
   * @param {Look} look
   * @param {boolean} writes
   */
  dip(look, writes) {
    const { context, held } = this;
    if (look.opacity !== held.opacity) context.globalAlpha = held.opacity = look.opacity;
    if (look.fill !== "none" && look.fill !== held.fill) context.fillStyle = held.fill = look.fill;
    if (writes && look.font !== held.font) context.font = held.font = look.font;
    if (writes && look.textAlign !== held.textAlign) context.textAlign = held.textAlign = look.textAlign;
    if (look.stroke === "none" || look.dashes === held.dashes) return;
    const { stroke: strokeStyle, lineWidth, lineCap, lineJoin } = look;
    Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin }).setLineDash((held.dashes = look.dashes));
  }

  /**
   * @param {Sprite} sprite
   * @param {number} x
   * @param {number} y
   */
  paint(sprite, x, y) {
    const { context, scale } = this;
    for (const { matrix: [a, b, c, d, e, f], look, box, text, path } of sprite) {
      context.setTransform(scale * a, scale * b, scale * c, scale * d, scale * (x + e), scale * (y + f));
      this.dip(look, text !== undefined);
      if (text !== undefined) {
        context.fillText(text, box.x, box.y);
      } else if (path) {
        if (look.fill !== "none") context.fill(path);
        if (look.stroke !== "none") context.stroke(path);
      } else {
        if (look.fill !== "none") context.fillRect(box.x, box.y, box.width, box.height);
        if (look.stroke !== "none") context.strokeRect(box.x, box.y, box.width, box.height);
      }
    }
  }
}
