/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { decodeText } from "../document/decode.js";
import { LIMITS } from "../problem/limits.js";
import { refuseWorkbook } from "./zip.js";

/** An attribute of the element that has just opened. `:id` finds `id` under any prefix. */
export type Attribute = (name: string) => string | undefined;

/** Names come without their namespace's prefix, which each program chooses for itself. */
export interface XmlVisitor {
  readonly open?: (name: string, attribute: Attribute, parent: string | undefined) => void;
  /** `text` is what the element held, if it had no children. */
  readonly close?: (name: string, text: string, parent: string | undefined) => void;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Walks a part of a workbook without building a tree. A missing part is empty. No entity is ever defined or fetched. */
export function visitXml(bytes: Uint8Array | undefined, { open, close }: XmlVisitor): void {
  if (!bytes) return;
  const path: string[] = [];
  let text = "";
  const parser = new Parser();
  parser.on("openTag", (tag, attributes, decode) => {
    const attribute: Attribute = (name) => {
      const all = attributes();
      const value = all[name.startsWith(":") ? (Object.keys(all).find((key) => key.endsWith(name)) ?? name) : name];
      return value === undefined ? undefined : decode(value);
    };
    open?.(localName(tag), attribute, path.at(-1));
    if (path.push(localName(tag)) > LIMITS.nesting) refuseWorkbook();
    text = "";
  });
  parser.on("closeTag", () => {
    const name = path.pop() ?? "";
    close?.(name, text, path.at(-1));
    text = "";
  });
  parser.on("text", (written, decode) => {
    text += decode(written);
  });
  parser.on("cdata", (written) => {
    text += written;
  });
  parser.on("error", refuseWorkbook);
  parser.on("warn", refuseWorkbook);
  parser.parse(decodeText(bytes, { encoding: "utf-8" }));
}

/** A workbook writes a character that XML can't hold as `_x000D_`. */
export function unescapeText(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");
}

export function isSet(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}
