import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { packTree } from "../src/document/packed.js";
import { readYaml } from "../src/document/yaml.js";

const FOLDER = new URL("../rulebooks/", import.meta.url);
const files = ["", "samples/"].flatMap((folder) =>
  readdirSync(new URL(folder, FOLDER)).flatMap((file) => (file.endsWith(".yaml") ? folder + file : [])),
);
const packed = files.map((file) => [basename(file), packTree(readYaml(readFileSync(new URL(file, FOLDER), "utf8")))]);

/** For Vite's `define`: the built-in rulebooks, already parsed. See `src/rulebook/built-in.ts`. */
export const PACKED_SYSTEMS = { "import.meta.env.PACKED_SYSTEMS": JSON.stringify(packed) };
