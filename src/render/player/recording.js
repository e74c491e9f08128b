// What recording.cpp wrote into the page.
import { byId } from "./dom.js";

/**
 * Width, height, then the placements that this step toggles. Toggling is its own inverse, so the
 * same list serves for stepping back.
 * @typedef {number[]} PanelStep
 */
/**
 * The caption, the readouts and the panels. A readout is three numbers: the texts of its name and
 * its value, and 1 if the other lane has another value.
 * @typedef {[number, number[], PanelStep[]]} LaneStep
 */
/**
 * @typedef {object} Run
 * @property {number} caseNumber
 * @property {string} title
 * @property {string[]} lanes Their names.
 * @property {[number, LaneStep[]][]} steps Each has its legend and its lanes.
 * @property {number} first The number of steps[0] in the whole run.
 * @property {number} total The number of the whole run's last step.
 * @property {number} opening
 * @property {number | null} parting The first step at which two lanes differ.
 */
/**
 * @typedef {object} Recording
 * @property {string[]} sprites SVG markup.
 * @property {string[]} texts
 * @property {number[]} placements Four numbers each: layer, x, y, sprite.
 * @property {number[][]} legends For each key, the sprite of its sample and the text of its meaning.
 * @property {Run[]} runs The page opens with the first.
 */

/** @type {Recording} */
export const recording = JSON.parse(byId("recording", HTMLScriptElement).text);
