// Takes away what came after Node 16. It runs before the program, in its process or its context.
"use strict";
{
  /** @type {[unknown, string][]} */
  const newer = [
    [globalThis, "structuredClone fetch Iterator navigator"],
    [Array, "fromAsync"],
    [Array.prototype, "findLast findLastIndex toReversed toSorted toSpliced with"],
    [Object.getPrototypeOf(Int32Array.prototype), "findLast findLastIndex toReversed toSorted with"],
    [Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
      "drop every filter find flatMap forEach map reduce some take toArray"],
    [Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf " +
      "symmetricDifference union"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "try withResolvers"],
  ];
  for (const [owner, names] of newer) {
    for (const name of names.split(" ")) Reflect.deleteProperty(Object(owner), name);
  }
}

if (typeof module === "object") {
  const modules = Object.getPrototypeOf(module);
  const load = modules.require;
  /** @param {string} name */
  modules.require = function (name) {
    if (name.endsWith("readline/promises")) throw new Error(`Cannot find module '${name}'`);
    return load.call(this, name);
  };
}
