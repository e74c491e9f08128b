// A step as a picture that stands on its own: title, lanes one below the other, and legend.
import { MOST_PIXELS } from "./panel.js";
import { recording } from "./recording.js";
import { Brush, spriteNumbered } from "./sprites.js";

const MARGIN = 20;
const LINE = 24;
const SAMPLE = 22;
const LEAST_WIDTH = 560;

/** Sets words and pictures in rows from the top down. It paints later, once its size is known. */
class Sheet {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} width
   */
  constructor(context, width) {
    this.context = context;
    this.width = width;
    this.x = 0;
    this.y = 0;
    this.bottom = 0;
    /** @type {((scale: number) => void)[]} */
    this.marks = [];
  }

  /** @param {number} [gap] */
  newRow(gap = 0) {
    this.x = 0;
    this.y = this.bottom += gap;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {(x: number, y: number, scale: number) => void} paint
   */
  place(width, height, paint) {
    if (this.x > 0 && this.x + width > this.width) this.newRow();
    const [x, y] = [MARGIN + this.x, MARGIN + this.y];
    this.marks.push((scale) => paint(x, y, scale));
    this.x += width;
    this.bottom = Math.max(this.bottom, this.y + height);
  }

  /**
   * Text that is not broken, perhaps after a legend's sample.
   * @param {string} text
   * @param {string} style
   * @param {number} [sample]
   */
  phrase(text, style, sample) {
    const { context } = this;
    const { color, fontFamily } = getComputedStyle(document.body);
    const font = (context.font = `${style} ${fontFamily}`);
    const indent = sample === undefined ? 0 : SAMPLE + 6;
    this.place(indent + context.measureText(text).width, LINE + 2, (x, y, scale) => {
      if (sample !== undefined) new Brush(context, scale).paint(spriteNumbered(sample), x, y);
      context.setTransform(scale, 0, 0, scale, 0, 0);
      Object.assign(context, { font, fillStyle: color, textAlign: "start", globalAlpha: 1 }).fillText(text, x + indent, y + 16);
    });
  }

  /**
   * @param {string} text
   * @param {string} style
   */
  paragraph(text, style) {
    for (const word of text.match(/\S+\s*/g) ?? []) this.phrase(word, style);
    this.newRow();
  }
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {string[]} headings
 */
export function savePng(stage, headings) {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return;
  const rows = stage.lanes.map((lane) => lane.panels.filter((panel) => panel.width > 0));
  const sheet = new Sheet(context, Math.max(LEAST_WIDTH, ...rows.map((row) => row.reduce((sum, panel) => sum + panel.width + MARGIN, 0))));

  for (const heading of headings) sheet.paragraph(heading, "700 16px");
  stage.lanes.forEach((lane, index) => {
    sheet.newRow(10);
    sheet.paragraph(lane.name, "700 15px");
    sheet.paragraph(lane.caption.textContent ?? "", "15px");
    for (const panel of rows[index]) {
      sheet.place(panel.width + MARGIN, panel.height + 6, (x, y, scale) => panel.paintWith(new Brush(context, scale), x, y));
    }
    sheet.newRow();
    for (const readout of Array.from(lane.readouts.children)) {
      sheet.phrase(`${readout.textContent}    `, readout.className === "differs" ? "700 14px" : "14px");
    }
  });
  sheet.newRow(10);
  for (let i = 0; i < stage.legend.length; i += 2) sheet.phrase(`${recording.texts[stage.legend[i + 1]]}     `, "13px", stage.legend[i]);

  const [width, height] = [sheet.width + 2 * MARGIN, sheet.bottom + 2 * MARGIN];
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const mark of sheet.marks) mark(scale);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `gridwalk-step-${stage.current}.png` }).click();
}
