// Runs a script once for each request, in a new context so that its globals start afresh.
// Arguments: script, a prelude or "", and those of the protocol in warm_host.hpp.
//
// The script gets the little of Node that reading and printing take. Whatever else it reaches for
// spoils the case, which then goes to an ordinary process.
"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const MOST_OUTPUT = 1 << 20;
const [script, preludeFile, inputFile, outputFile] = process.argv.slice(2);
const [REQUESTS, REPLIES] = process.argv.slice(-2).map(Number);

const prelude = new vm.Script(preludeFile && fs.readFileSync(preludeFile, "utf8"));
const program = new vm.Script(asFunction(fs.readFileSync(script, "utf8").replace(/^#!/, "//")));
const standardNames = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const nodeNames = Object.getOwnPropertyNames(globalThis).filter((name) => !standardNames.has(name));

/**
 * A module's plain imports become calls. Any other module syntax ends the host, which is no loss.
 * @param {string} source
 */
function asFunction(source) {
  if (!script.endsWith(".mjs")) {
    return `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  }
  const plainImport = /^import\s+(?:\*\s+as\s+)?(\w+|\{[\w\s,]*\})\s+from\s+(["'][\w:]+["'])/gm;
  const body = source.replace(plainImport, "const $1 = __import($2)");
  return `((__exports, __import) => {"use strict"; ${body}\n})`;
}

class Case {
  /** @type {Buffer[]} */
  output = [];
  size = 0;
  clean = true;
  /** After process.exit(), nothing that the script goes on to do counts. */
  exited = false;
  inputTaken = false;
  /** @type {fs.ReadStream | undefined} */
  stdin;

  spoil() {
    this.clean &&= this.exited;
  }

  /** @returns {never} */
  refuse() {
    this.spoil();
    throw new Error("left to an ordinary process");
  }

  /**
   * Stands for one of Node's objects, of which only `known` may be used.
   * @param {object} known
   */
  only(known) {
    return new Proxy(known, {
      get: (target, name) => (name in target ? Reflect.get(target, name) : this.refuse()),
      set: () => this.refuse(),
      has: (target, name) => name in target || this.refuse(),
      ownKeys: () => this.refuse(),
    });
  }

  /** @param {Buffer} bytes */
  print(bytes) {
    if (this.exited) return;
    this.size += bytes.length;
    if (this.size > MOST_OUTPUT) process.exit(1);
    this.output.push(bytes);
  }

  /** What a second reader would get depends on the first. */
  takeInput() {
    if (this.inputTaken) this.refuse();
    this.inputTaken = true;
  }

  fakeFs() {
    return this.only({
      /** @type {(file: unknown, options?: BufferEncoding) => string | Buffer} */
      readFileSync: (file, options) => {
        if (file !== 0 && file !== "/dev/stdin" && file !== "../case") this.refuse();
        this.takeInput();
        return fs.readFileSync(inputFile, options);
      },
    });
  }

  /** @param {Writable} stdout @param {Writable} stderr */
  fakeProcess(stdout, stderr) {
    const openInput = () => {
      if (!this.stdin) this.takeInput();
      return (this.stdin ??= fs.createReadStream(inputFile));
    };
    return this.only({
      get stdin() {
        return openInput();
      },
      stdout,
      stderr,
      platform: process.platform,
      env: { ...process.env },
      argv: [process.argv[0], script],
      /** @param {unknown} code */
      exit: (code) => {
        if (code) this.spoil();
        this.exited = true;
        throw new Error("exited");
      },
    });
  }

  makeContext() {
    const stdout = new Writable({ write: (bytes, _, done) => done(void this.print(bytes)) });
    const stderr = new Writable({ write: (_bytes, _, done) => done() });
    /** @type {Record<string, unknown>} */
    const globals = {
      console: new Console({ stdout, stderr }),
      process: this.fakeProcess(stdout, stderr),
      Buffer,
      setTimeout,
      setImmediate,
    };
    for (const name of nodeNames.filter((name) => !(name in globals))) {
      Object.defineProperty(globals, name, {
        configurable: true,
        get: () => this.refuse(),
        set: () => {
          this.refuse();
        },
      });
    }
    return vm.createContext(globals);
  }

  start() {
    const context = this.makeContext();
    prelude.runInContext(context);
    /** @type {Record<string, object>} */
    const modules = {
      fs: this.fakeFs(),
      path,
      readline: this.only({ createInterface: readline.createInterface }),
    };
    const module = { exports: {} };
    const load = Object.assign(
      (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? this.refuse(),
      { main: module });
    program.runInContext(context).call(
      module.exports, module.exports, load, module, script, path.dirname(script));
  }

  finish() {
    this.stdin?.destroy();
    if (this.clean) fs.writeFileSync(outputFile, Buffer.concat(this.output));
    fs.writeSync(REPLIES, this.clean ? "1" : "0");
  }
}

/** @type {Case | undefined} */
let current;
process.on("uncaughtException", () => current?.spoil());
// A case ends as a process would: when nothing is left to wait for.
process.on("beforeExit", () => {
  current?.finish();
  if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) process.exit(0);
  const next = (current = new Case());
  setImmediate(() => next.start());
});
