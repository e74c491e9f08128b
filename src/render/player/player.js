// Plays a recording made by recording.cpp. It knows no rules and draws nothing of its own: each
// step only switches ready-made SVG sprites on and off.

/**
 * Width, height, then the placements that this step toggles. Toggling is its own inverse, so the
 * same list serves for stepping back.
 * @typedef {number[]} PanelStep
 */
/**
 * The caption, the readouts as name and value in turn (all as numbers of texts), and the panels.
 * @typedef {[number, number[], PanelStep[]]} LaneStep
 */
/**
 * @typedef {object} Recording
 * @property {string[]} sprites SVG markup.
 * @property {string[]} texts
 * @property {number[]} placements Four numbers each: layer, x, y, sprite.
 * @property {[string, string][]} legend A sample's markup, and its meaning.
 * @property {string[]} lanes Their names.
 * @property {LaneStep[][]} steps
 * @property {number} first The number of steps[0] in the whole run.
 * @property {number} total The number of the whole run's last step.
 * @property {number} opening
 */

const SVG = "http://www.w3.org/2000/svg";
const LAYERS = 6;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [className]
 * @param {string} [text]
 * @returns {HTMLElement}
 */
function append(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** @type {Recording} */
const recording = JSON.parse(byId("recording", HTMLScriptElement).text);
const last = recording.first + recording.steps.length - 1;

class PanelView {
  /** @param {Element} parent */
  constructor(parent) {
    this.svg = parent.appendChild(document.createElementNS(SVG, "svg"));
    this.layers = Array.from({ length: LAYERS }, () => this.svg.appendChild(document.createElementNS(SVG, "g")));
    /** @type {Map<number, Element>} */
    this.shown = new Map();
    /** Toggled an odd number of times since the last paint. @type {Set<number>} */
    this.pending = new Set();
  }

  /** @param {PanelStep} step */
  toggle(step) {
    for (const placement of step.slice(2)) {
      if (!this.pending.delete(placement)) this.pending.add(placement);
    }
  }

  /** @param {PanelStep} step */
  paint([width = 0, height = 0]) {
    for (const placement of this.pending) {
      this.shown.get(placement)?.remove();
      if (this.shown.delete(placement)) continue;
      const [layer, x, y, sprite] = recording.placements.slice(4 * placement, 4 * placement + 4);
      const group = this.layers[layer].appendChild(document.createElementNS(SVG, "g"));
      group.setAttribute("transform", `translate(${x} ${y})`);
      group.innerHTML = recording.sprites[sprite];
      this.shown.set(placement, group);
    }
    this.pending.clear();
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.setAttribute("width", String(width));
    this.svg.setAttribute("height", String(height));
  }
}

class LaneView {
  /** @param {string} name */
  constructor(name) {
    const lane = append(byId("lanes", HTMLElement), "div", "lane");
    append(lane, "h3", "", name);
    this.name = name;
    this.caption = append(lane, "p", "caption");
    this.board = append(lane, "div", "panels");
    this.readouts = append(lane, "div", "readouts");
    /** @type {PanelView[]} */
    this.panels = [];
  }

  /** @param {LaneStep} step */
  toggle([, , panels]) {
    panels.forEach((panel, index) => (this.panels[index] ??= new PanelView(this.board)).toggle(panel));
  }

  /** @param {LaneStep} step */
  paint([caption, readouts, panels]) {
    this.caption.textContent = recording.texts[caption];
    this.panels.forEach((panel, index) => panel.paint(panels[index] ?? []));
    this.readouts.replaceChildren();
    for (let i = 0; i < readouts.length; i += 2) {
      const readout = append(this.readouts, "span", "", `${recording.texts[readouts[i]]}: `);
      append(readout, "b", "", recording.texts[readouts[i + 1]] || "-");
    }
  }
}

const lanes = recording.lanes.map((name) => new LaneView(name));
const scrub = byId("scrub", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const playButton = byId("play", HTMLButtonElement);
let current = recording.first - 1;
let playing = false;
let playTimer = 0;
let addressTimer = 0;

/** @param {number} wanted */
function show(wanted) {
  const target = Math.min(Math.max(wanted, recording.first), last);
  for (let step = Math.min(current, target) + 1; step <= Math.max(current, target); step++) {
    lanes.forEach((lane, index) => lane.toggle(recording.steps[step - recording.first][index]));
  }
  current = target;
  lanes.forEach((lane, index) => lane.paint(recording.steps[current - recording.first][index]));
  scrub.value = String(current);
  byId("position", HTMLOutputElement).value = `${current} / ${recording.total}`;
}

/** Browsers limit how often the address may change, so fast playing updates it only now and then. */
function updateAddress() {
  const update = () => {
    addressTimer = 0;
    history.replaceState(null, "", `#step=${current}`);
  };
  if (playing) addressTimer ||= window.setTimeout(update, 400);
  else update();
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted && current < last;
  playButton.setAttribute("aria-pressed", String(playing));
  window.clearTimeout(playTimer);
  updateAddress();
  if (!playing) return;
  playTimer = window.setTimeout(() => {
    show(current + 1);
    setPlaying(true);
  }, 1000 / Number(speed.value));
}

/** @param {number} step */
function goTo(step) {
  show(step);
  setPlaying(false);
}

function togglePlaying() {
  if (!playing && current === last) show(recording.first);
  setPlaying(!playing);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

function followAddress() {
  const step = /^#(?:step=)?(\d+)$/.exec(location.hash);
  goTo(step ? Number(step[1]) : recording.opening);
}

/**
 * @param {SVGSVGElement} svg
 * @returns {Promise<HTMLImageElement>}
 */
async function toImage(svg) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  copy.appendChild(document.createElementNS(SVG, "style")).textContent = byId("drawing-style", HTMLStyleElement).textContent;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Saves the lanes one below the other, each with its caption and readouts. */
async function savePng() {
  const [margin, lineHeight, font] = [20, 26, "15px system-ui, sans-serif"];
  const step = current;
  const rows = await Promise.all(lanes.map(async (lane) => ({
    caption: [lane.name, lane.caption.textContent].filter(Boolean).join(": "),
    readouts: Array.from(lane.readouts.children, (readout) => readout.textContent).join("    "),
    images: await Promise.all(lane.panels.filter((panel) => panel.shown.size > 0).map((panel) => toImage(panel.svg))),
  })));
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) return;

  context.font = font;
  const heights = rows.map((row) => Math.max(0, ...row.images.map((image) => image.height)) + 2 * lineHeight + margin);
  const width = 2 * margin + Math.max(...rows.flatMap((row) => [
    row.images.reduce((sum, image) => sum + image.width + margin, -margin),
    context.measureText(row.caption).width,
    context.measureText(row.readouts).width,
  ]));
  const height = heights.reduce((sum, each) => sum + each, margin);
  const scale = Math.min(2, 8000 / Math.max(width, height));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  context.scale(scale, scale);
  const { backgroundColor, color } = getComputedStyle(document.body);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, height);
  Object.assign(context, { font, fillStyle: color, textBaseline: "top" });

  let y = margin;
  rows.forEach((row, index) => {
    context.fillText(row.caption, margin, y);
    let x = margin;
    for (const image of row.images) {
      context.drawImage(image, x, y + lineHeight);
      x += image.width + margin;
    }
    y += heights[index];
    context.fillText(row.readouts, margin, y - margin - lineHeight + 6);
  });
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `gridwalk-step-${step}.png` }).click();
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => goTo(recording.first),
  back: () => goTo(current - 1),
  play: togglePlaying,
  next: () => goTo(current + 1),
  last: () => goTo(last),
  save: () => void savePng(),
};
/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  Home: buttons.first,
  ArrowLeft: buttons.back,
  " ": buttons.play,
  ArrowRight: buttons.next,
  End: buttons.last,
  "+": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(buttons)) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    action();
    // After a click with the mouse, space should play, not press the same button again.
    if (event.detail > 0) button.blur();
  });
}
document.addEventListener("keydown", (event) => {
  const action = keys[event.key];
  const forControl = event.target === speed || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (!action || forControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
Object.assign(scrub, { min: recording.first, max: last });
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
window.addEventListener("hashchange", followAddress);

for (const [sample, meaning] of recording.legend) {
  const key = append(byId("legend", HTMLElement), "li");
  key.innerHTML = `<svg width="22" height="22" aria-hidden="true">${sample}</svg>`;
  key.append(meaning);
}
followAddress();
