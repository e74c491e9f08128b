// The controls of a page. It knows no rules: each step only switches ready-made sprites on and off.
import { readAddress, writeAddress } from "./address.js";
import { byId, filled } from "./dom.js";
import { savePng } from "./png.js";
import { recording } from "./recording.js";
import { forgetSprites } from "./sprites.js";
import { Stage } from "./stage.js";

const player = byId("player", HTMLElement);
const scrub = byId("scrub", HTMLInputElement);
const stepBox = byId("step", HTMLInputElement);
const position = byId("position", HTMLOutputElement);
const speed = byId("speed", HTMLSelectElement);
const partingButton = byId("parting", HTMLButtonElement);
const caseChoice = document.querySelector("select#case");
const [firstRun] = recording.runs;

let stage = new Stage(firstRun);
let playing = false;
let playTimer = 0;

/** @param {number} wanted */
function show(wanted) {
  const { caseNumber, total, parting } = stage.run;
  const step = Math.min(Math.max(wanted, stage.run.first), stage.last);
  scrub.value = stepBox.value = String(step);
  position.value = `${step} / ${total}`;
  if (parting !== null) {
    partingButton.textContent = filled(partingButton.dataset[step === parting ? "here" : "elsewhere"], parting);
    partingButton.classList.toggle("here", step === parting);
  }
  stage.show(step);
  writeAddress({ caseNumber: stage.run === firstRun ? undefined : caseNumber, step });
}

/** @param {boolean} wanted */
function setPlaying(wanted) {
  playing = wanted && stage.current < stage.last;
  byId("play", HTMLButtonElement).setAttribute("aria-pressed", String(playing));
  window.clearTimeout(playTimer);
  if (!playing) return;
  playTimer = window.setTimeout(() => {
    show(stage.current + 1);
    setPlaying(true);
  }, 1000 / Number(speed.value));
}

/** @param {number} step */
function goTo(step) {
  show(step);
  setPlaying(false);
}

function togglePlaying() {
  if (!playing && stage.current === stage.last) show(stage.run.first);
  setPlaying(!playing);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

function fitControlsToRun() {
  const { title, first, total, parting } = stage.run;
  byId("heading", HTMLElement).textContent = title;
  byId("total", HTMLElement).textContent = `/ ${total}`;
  for (const input of [scrub, stepBox]) Object.assign(input, { min: first, max: stage.last });
  stepBox.style.setProperty("--digits", String(String(total).length));
  partingButton.hidden = parting === null;
  partingButton.disabled = parting === null || parting < first || parting > stage.last;
  const tick = byId("tick", HTMLElement);
  tick.hidden = partingButton.disabled;
  tick.style.setProperty("--at", String(((parting ?? 0) - first) / Math.max(1, stage.last - first)));
}

/** @param {import("./address.js").Address} address */
function openAt({ caseNumber = firstRun.caseNumber, step }) {
  const offered = caseChoice instanceof HTMLSelectElement && caseNumber >= 1 && caseNumber <= caseChoice.length;
  const number = offered ? caseNumber : firstRun.caseNumber;
  if (caseChoice instanceof HTMLSelectElement) caseChoice.value = String(number);
  for (const notice of Array.from(document.querySelectorAll(".notice"))) {
    notice.toggleAttribute("hidden", notice.getAttribute("data-case") !== String(number));
  }
  const run = recording.runs.find((each) => each.caseNumber === number);
  player.hidden = !run;
  byId("heading", HTMLElement).hidden = !run;
  if (!run) {
    setPlaying(false);
    return writeAddress({ caseNumber: number });
  }
  if (run !== stage.run) stage = new Stage(run);
  fitControlsToRun();
  goTo(step ?? run.opening);
}

/** @type {Record<string, () => void>} */
const buttons = {
  first: () => goTo(stage.run.first),
  back: () => goTo(stage.current - 1),
  play: togglePlaying,
  next: () => goTo(stage.current + 1),
  last: () => goTo(stage.last),
  parting: () => partingButton.disabled || goTo(stage.run.parting ?? 0),
  zoom: () => stage.toggleZoom(),
  save: () => savePng(stage, [
    `${stage.run.title}: ${filled(position.dataset.label, stage.current, stage.run.total)}`,
    partingButton.hidden ? "" : partingButton.textContent ?? "",
  ]),
};
/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  Home: buttons.first,
  ArrowLeft: buttons.back,
  " ": buttons.play,
  ArrowRight: buttons.next,
  End: buttons.last,
  KeyD: buttons.parting,
  "+": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

/**
 * Whether what has the focus has its own use for the key.
 * @param {KeyboardEvent} event
 */
function isSpokenFor({ target, key }) {
  if (!(target instanceof HTMLElement) || target === document.body || target === scrub) return false;
  if (target.matches("button, summary")) return key === " ";
  return target.matches("input, select") || target.scrollWidth > target.clientWidth || target.scrollHeight > target.clientHeight;
}

function repaint() {
  if (!player.hidden) stage.repaint();
}

for (const [id, action] of Object.entries(buttons)) {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    action();
    // After a click with the mouse, space should play, not press the same button again.
    if (event.detail > 0) button.blur();
  });
}
document.addEventListener("keydown", (event) => {
  // A letter goes by its place, so that it works while the keyboard is in Korean.
  const action = keys[event.key] ?? (event.code.startsWith("Key") ? keys[event.code] : undefined);
  if (!action || player.hidden || isSpokenFor(event) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
stepBox.addEventListener("focus", () => setPlaying(false));
stepBox.addEventListener("change", () => goTo(stepBox.value === "" ? stage.current : Math.round(Number(stepBox.value))));
if (caseChoice instanceof HTMLSelectElement) caseChoice.addEventListener("change", () => openAt({ caseNumber: Number(caseChoice.value) }));
window.addEventListener("hashchange", () => openAt(readAddress()));
window.addEventListener("resize", repaint);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  forgetSprites();
  repaint();
});
openAt(readAddress());
