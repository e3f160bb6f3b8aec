import { readdirSync, readFileSync } from "node:fs";
import { packTree } from "../src/document/packed.js";
import { readYaml } from "../src/document/yaml.js";

const FOLDER = new URL("../rulebooks/", import.meta.url);
const files = readdirSync(FOLDER).filter((file) => file.endsWith(".yaml"));
const packed = files.map((file) => [file, packTree(readYaml(readFileSync(new URL(file, FOLDER), "utf8")))]);

/** For Vite's `define`: the systems, already parsed. See `src/rulebook/built-in.ts`. */
export const PACKED_SYSTEMS = { "import.meta.env.PACKED_SYSTEMS": JSON.stringify(packed) };
