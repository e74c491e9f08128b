// The case and the step in the page's address: "#step=12", or "#case=2&step=12".

// Browsers ignore a page that rewrites its address too often: Safari allows 100 times in 30 s. So a
// few writes go through at once, and after those the latest waits for its turn.
const MOST_AT_ONCE = 20;
const TURN_MS = 400;

let writesOwed = 0;
let waiting = "";

function writeIfAllowed() {
  if (!waiting || waiting === location.hash || writesOwed === MOST_AT_ONCE) return;
  history.replaceState(null, "", waiting);
  if (writesOwed++ === 0) window.setTimeout(endTurn, TURN_MS);
}

function endTurn() {
  if (--writesOwed > 0) window.setTimeout(endTurn, TURN_MS);
  writeIfAllowed();
}

/** @typedef {{caseNumber?: number, step?: number}} Address */

/** @param {Address} address */
export function writeAddress({ caseNumber, step }) {
  const parts = [caseNumber === undefined ? "" : `case=${caseNumber}`, step === undefined ? "" : `step=${step}`];
  waiting = `#${parts.filter(Boolean).join("&")}`;
  writeIfAllowed();
}

/** @returns {Address} */
export function readAddress() {
  const [, caseNumber, step] = /^#(?:case=(\d+)&?)?(?:(?:step=)?(\d+))?$/.exec(location.hash) ?? [];
  return { caseNumber: caseNumber ? Number(caseNumber) : undefined, step: step ? Number(step) : undefined };
}
