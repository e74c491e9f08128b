// Shows a step of a run: its lanes, fitted to the window, and its legend.
import { append, byId } from "./dom.js";
import { forgetTiles } from "./mosaic.js";
import { PanelView } from "./panel.js";
import { recording } from "./recording.js";

/** Between the panels of a lane, as in page.css. */
const PANEL_GAP = 24;
const LEAST_BOARD_HEIGHT = 260;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{across: number, down: number}} place
 */
function scrollToCentre(canvas, { across, down }) {
  const board = canvas.parentElement;
  board?.scrollTo(
    canvas.offsetLeft + across * canvas.offsetWidth - board.clientWidth / 2,
    canvas.offsetTop + down * canvas.offsetHeight - board.clientHeight / 2,
  );
}

class LaneView {
  /** @param {string} name */
  constructor(name) {
    const lane = append(byId("lanes", HTMLElement), "div", "lane");
    append(lane, "h3", "", name);
    this.name = name;
    this.caption = append(lane, "p", "caption");
    this.board = append(lane, "div", "panels");
    this.board.tabIndex = -1;
    this.readouts = append(lane, "div", "readouts");
    /** @type {PanelView[]} */
    this.panels = [];
  }

  /** @param {import("./recording.js").LaneStep} step */
  toggle([, , panels]) {
    panels.forEach((panel, index) => (this.panels[index] ??= new PanelView(this.board)).toggle(panel));
  }

  /** @param {import("./recording.js").LaneStep} step */
  describe([caption, readouts, panels]) {
    this.caption.textContent = recording.texts[caption];
    this.panels.forEach((panel, index) => ([panel.width = 0, panel.height = 0] = panels[index] ?? []));
    this.readouts.replaceChildren();
    for (let i = 0; i < readouts.length; i += 3) {
      const readout = append(this.readouts, "span", readouts[i + 2] ? "differs" : "", `${recording.texts[readouts[i]]}: `);
      append(readout, "b", "", recording.texts[readouts[i + 1]] || "-");
    }
  }

  /**
   * The scale at which each panel fits. The first leaves room for the others if they are narrow.
   * @param {number} height
   */
  scalesWithin(height) {
    const width = this.board.offsetWidth - 2;
    const beside = this.panels.slice(1).reduce((sum, panel) => sum + (panel.width && panel.width + PANEL_GAP), 0);
    return this.panels.map((panel, index) => {
      const room = index === 0 && beside < 0.45 * width ? width - beside : width;
      return Math.min(1, room / panel.width, height / panel.height);
    });
  }
}

export class Stage {
  /** @param {import("./recording.js").Run} run */
  constructor(run) {
    byId("lanes", HTMLElement).replaceChildren();
    this.run = run;
    this.last = run.first + run.steps.length - 1;
    this.lanes = run.lanes.map((name) => new LaneView(name));
    this.current = run.first - 1;
    /** @type {number[]} */
    this.legend = [];
    /** For the boards. It is measured seldom, so that they keep their size from step to step. */
    this.height = 0;
    for (const { board } of this.lanes) {
      board.addEventListener("click", (event) => this.zoomInOn(event));
      board.addEventListener("scroll", () => this.scrollLike(board));
    }
  }

  get isFullSize() {
    return byId("zoom", HTMLButtonElement).getAttribute("aria-pressed") === "true";
  }

  toggleZoom() {
    byId("zoom", HTMLButtonElement).setAttribute("aria-pressed", String(!this.isFullSize));
    this.paint();
    this.revealDifferences();
  }

  /** @param {MouseEvent} click */
  zoomInOn({ target, offsetX, offsetY }) {
    if (!(target instanceof HTMLCanvasElement) || byId("zoom", HTMLButtonElement).hidden) return;
    const place = { across: offsetX / target.offsetWidth, down: offsetY / target.offsetHeight };
    this.toggleZoom();
    scrollToCentre(target, place);
  }

  revealDifferences() {
    for (const lane of this.lanes) {
      const panel = lane.panels.find((each) => each.firstDifference());
      const place = panel?.firstDifference();
      if (panel && place) scrollToCentre(panel.canvas, place);
    }
  }

  /**
   * Keeps the same cells in view in both lanes, if their boards are alike.
   * @param {HTMLElement} leader
   */
  scrollLike(leader) {
    for (const { board } of this.lanes) {
      const alike = board.scrollWidth === leader.scrollWidth && board.scrollHeight === leader.scrollHeight;
      if (board !== leader && alike) board.scrollTo(leader.scrollLeft, leader.scrollTop);
    }
  }

  /** @param {number} wanted */
  show(wanted) {
    const { first, steps } = this.run;
    const target = Math.min(Math.max(wanted, first), this.last);
    for (let step = Math.min(this.current, target) + 1; step <= Math.max(this.current, target); step++) {
      this.lanes.forEach((lane, index) => lane.toggle(steps[step - first][1][index]));
    }
    this.current = target;
    const [legend, lanes] = steps[target - first];
    this.lanes.forEach((lane, index) => lane.describe(lanes[index]));
    this.showLegend(recording.legends[legend]);
    this.paint();
    if (target === this.run.parting) this.revealDifferences();
  }

  /** @param {number[]} legend */
  showLegend(legend) {
    if (legend === this.legend) return;
    this.legend = legend;
    const list = byId("legend", HTMLElement);
    list.replaceChildren();
    for (let i = 0; i < legend.length; i += 2) {
      const key = append(list, "li");
      key.innerHTML = `<svg width="22" height="22" aria-hidden="true">${recording.sprites[legend[i]]}</svg>`;
      key.append(recording.texts[legend[i + 1]]);
    }
  }

  /** What the window leaves between the words above the boards and those below. */
  measureHeight() {
    const [{ board, readouts }] = this.lanes;
    const above = board.getBoundingClientRect().top - byId("heading", HTMLElement).getBoundingClientRect().top;
    const below = readouts.offsetHeight + byId("legend", HTMLElement).offsetHeight;
    const margins = 44;
    return Math.max(LEAST_BOARD_HEIGHT, innerHeight - above - below - margins);
  }

  paint() {
    this.height ||= this.measureHeight();
    const scales = this.lanes.map((lane) => lane.scalesWithin(this.height));
    const zoom = byId("zoom", HTMLButtonElement);
    if (zoom.hidden && scales.flat().some((scale) => scale < 0.8)) {
      zoom.hidden = false;
      // The button may have wrapped the controls onto another row.
      return this.repaint();
    }
    const fullSize = this.isFullSize;
    this.lanes.forEach((lane, number) => {
      lane.board.style.maxHeight = fullSize ? `${this.height}px` : "";
      lane.panels.forEach((panel, index) => panel.paint(fullSize ? 1 : scales[number][index]));
    });
  }

  /**
   * For when the window or the theme has changed.
   * @returns {void}
   */
  repaint() {
    this.height = 0;
    forgetTiles();
    for (const panel of this.lanes.flatMap((lane) => lane.panels)) panel.mosaic = null;
    this.paint();
  }
}
