// The text that a share link carries: `FORMAT.BODY.CHECKSUM`. The body is JSON, deflated, in URL-safe Base64.
import { deflateSync, Inflate } from "fflate";
import { LIMITS } from "../problem/limits.js";
import { Refusal, refuse } from "../problem/problem.js";

const LINK_FORMAT = 1;
const CHECKSUM_LENGTH = 8;
/** Deflate grows at most a thousandfold, so a step overshoots the limit by 1 MB at worst. */
const STEP = 1024;

/** FNV-1a. It stands last, so that a link that was cut short can be told from one that was altered. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, "0");
}

function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

function inflatedText(packed: Uint8Array): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const stream = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > LIMITS.linkBytes) refuse("link-too-large", { limit: LIMITS.linkBytes });
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let at = 0; at < packed.length; at += STEP)
    stream.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  return text;
}

/** Refuses what `unpackLink` would. */
export function packLink(data: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  if (bytes.length > LIMITS.linkBytes) refuse("too-large-for-link");
  const body = toBase64(deflateSync(bytes, { level: 9 }));
  const code = `${LINK_FORMAT}.${body}.${checksumOf(body)}`;
  return code.length > LIMITS.linkLength ? refuse("too-large-for-link") : code;
}

function checkedBody(code: string): string {
  if (code.length > LIMITS.linkLength) refuse("link-too-long", { limit: LIMITS.linkLength });
  // A mail program may have wrapped the link, and a sentence may have left its punctuation at the end.
  const [format = "", body = "", end = ""] = code.replace(/\s/g, "").split(".", 3);
  if (!/^(?:[1-9]\d{0,5})?$/.test(format)) refuse("link-damaged");
  if (Number(format) > LINK_FORMAT) refuse("link-newer", { format, newest: LINK_FORMAT });
  if (end.length < CHECKSUM_LENGTH) refuse("link-cut-short");
  return format !== "" && end.startsWith(checksumOf(body)) ? body : refuse("link-damaged");
}

export function unpackLink(code: string): unknown {
  const body = checkedBody(code);
  try {
    return JSON.parse(inflatedText(fromBase64(body)));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("link-damaged");
  }
}
