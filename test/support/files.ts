import { problemsOf } from "../../src/problem/problem.js";

/** Text in a single-byte code page, by looking each character up in the platform's own table. */
export function inCodePage(text: string, page: string): Uint8Array {
  const table = new TextDecoder(page).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Uint8Array.from(text, (character) => {
    if (!table.includes(character)) throw new Error(`${page} has no ${character}`);
    return table.indexOf(character);
  });
}

/** The problems that `work` refuses with, each as `code line:column`. None if it doesn't refuse. */
export function placedRefusals(work: () => unknown): string[] {
  try {
    work();
    return [];
  } catch (error) {
    return problemsOf(error).map(({ code, place }) => (place ? `${code} ${place.line}:${place.column}` : code));
  }
}
