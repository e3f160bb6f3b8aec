import { startsWith } from "./decode.js";

/** What a file means to be, sound or not. A roster is a table or a JSON list of creatures. */
export type FileKind = "fight" | "encounter" | "rulebook" | "roster";

const ZIP = [0x50, 0x4b, 0x03, 0x04];

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP);
}

export function isJsonLike(text: string): boolean {
  return /^\s*(?:\{|\[\s*[{[\]])/.test(text);
}

function kindOfJson(text: string): FileKind | undefined {
  const has = (key: string): boolean => new RegExp(`[\\s{,]["']?${key}["']?\\s*:`, "i").test(text);
  if (has("combatants") && has("rules")) return "encounter";
  if (has("outcomes") || has("extends")) return "rulebook";
  return has("name") || /^\s*\[/.test(text) ? "roster" : undefined;
}

/** Told from its content, whatever the order of its keys. */
export function kindOfText(text: string): FileKind | undefined {
  if (/"kind"\s*:\s*"tohit-fight"/.test(text)) return "fight";
  if (isJsonLike(text)) return kindOfJson(text);
  if (/^[^\S\n]*["']?combatants["']? *:(?: *$| +[[#])/im.test(text)) return "encounter";
  if (/^(?:actions *:(?: *$| +[{#])|extends *: +\S+ *(?:#.*)?$)/im.test(text)) return "rulebook";
  const lines = text.slice(0, 4000).split(/[\r\n]+/);
  const isYaml = lines.some((line) => /^(?:- )?\w+:(?: [^,;\t|]*)?$/.test(line));
  return !isYaml && lines.filter((line) => /[,;\t|]/.test(line)).length > 1 ? "roster" : undefined;
}
