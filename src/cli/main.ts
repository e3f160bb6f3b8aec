#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

// Loads the built chunks of `program.ts`, each with the bytecode that the build left beside it. That takes a third off a
// command's start, and Node 20 has no such cache of its own. V8 passes over bytecode from another version of itself.

interface Chunk {
  readonly script: Script;
  readonly exports: object;
}

/** By file. The build reads this after a trial run, to save the bytecode. */
export const chunks = new Map<string, Chunk>();

function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const filename = `${__dirname}/${name.slice(2)}`;
  let chunk = chunks.get(filename);
  if (!chunk) {
    const cachedData = existsSync(`${filename}.cache`) ? readFileSync(`${filename}.cache`) : undefined;
    const source = `(function (exports, require, __filename) {${readFileSync(filename, "utf8")}\n})`;
    chunk = { script: new Script(source, { filename, cachedData }), exports: {} };
    chunks.set(filename, chunk);
    chunk.script.runInThisContext()(chunk.exports, load, filename);
  }
  return chunk.exports;
}

load("./program.js");
