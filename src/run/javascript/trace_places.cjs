// Runs before a program, and logs where it is from a second thread, by V8's counters of coverage.
// The protocol is in tracer.hpp.
"use strict";
const fs = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread, workerData } = require("worker_threads");

const INTERVAL_MS = 20;

/** @param {{script: string, started: Int32Array}} job */
function follow({ script, started }) {
  const source = fs.readFileSync(script, "utf8");
  const log = fs.openSync(String(process.env.GRIDWALK_LOG), "w");
  /** @type {Map<string, number>} */
  const places = new Map();

  /** @param {import("inspector").Profiler.CoverageRange} range @param {number} [entry] */
  function placeOf(range, entry) {
    const key = `${range.startOffset} ${entry ?? `to ${range.endOffset}`}`;
    const place = places.get(key) ?? places.size;
    if (!places.has(key)) {
      const line = source.slice(0, range.startOffset).split("\n").length;
      fs.writeSync(log, `place ${place} ${entry ?? place} ${line}\n`);
      places.set(key, place);
    }
    return place;
  }

  /** @param {import("inspector").Profiler.FunctionCoverage} counts The first range is all of it. */
  function visitsIn({ ranges }) {
    const entry = placeOf(ranges[0]);
    return ranges.filter((range) => range.count > 0)
      .map((range) => ` ${range === ranges[0] ? entry : placeOf(range, entry)} ${range.count}`);
  }

  const session = new Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true }, () => {
    Atomics.store(started, 0, 1);
    Atomics.notify(started, 0);
  });
  setInterval(() => session.post("Profiler.takePreciseCoverage", (error, coverage) => {
    const own = error ? undefined : coverage.result.find(({ url }) => /gridwalk_source/.test(url));
    if (own) fs.writeSync(log, `visits${own.functions.flatMap(visitsIn).join("")}\n`);
  }), INTERVAL_MS);
}

if (isMainThread) {
  const started = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { execArgv: [], workerData: { script: process.argv[1], started } }).unref();
  Atomics.wait(started, 0, 0, 5000);
} else {
  follow(workerData);
}
