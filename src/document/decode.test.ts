import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inCodePage, placedRefusals } from "../../test/support/files.js";
import { decodeFile, decodeText } from "./decode.js";

const TEXT = "name: Małgorzata, Орк, cœur 🎲\n";
const utf16le = (text: string) => Buffer.from(text, "utf16le");

describe("Unicode", () => {
  test.each([
    ["utf-8", Buffer.from(TEXT)],
    ["utf-8", Buffer.from(`\uFEFF${TEXT}`)],
    ["utf-8", Buffer.from(`${TEXT}\x1a`)],
    ["utf-16le", utf16le(TEXT)],
    ["utf-16le", utf16le(`\uFEFF${TEXT}`)],
    ["utf-16be", utf16le(TEXT).swap16()],
    ["utf-16be", utf16le(`\uFEFF${TEXT}`).swap16()],
  ])("%s is no guess (%#)", (encoding, bytes) => {
    expect(decodeFile(bytes)).toEqual({ text: TEXT, encoding, isGuess: false });
  });

  test("UTF-16 with no mark and hardly any ASCII", () => {
    const text = "Имя;Сторона\nСеребряный дракон;чудовища";
    expect(decodeText(utf16le(text))).toBe(text);
  });

  test("a broken byte in UTF-8 is located, not taken for a code page", () => {
    const bytes = Buffer.concat([Buffer.from("Väinö\nKäärme "), Buffer.of(0xe4), Buffer.from(" x")]);
    expect(placedRefusals(() => decodeText(bytes))).toEqual(["broken-encoding 2:8"]);
  });

  test("a replacement character that the file really holds is kept", () => {
    expect(decodeText(Buffer.from("a\ufffd"))).toBe("a\ufffd");
  });
});

describe("code pages", () => {
  test.each([
    ["windows-1250", "Małgorzata"],
    ["windows-1250", "Książę, Żaba"],
    ["windows-1251", "Орк"],
    ["windows-1251", "damage: 1к6"],
    ["windows-1252", "Väinö"],
    ["windows-1252", "Cœur d’acier, 5 €"],
    ["windows-1252", "João é um anão"],
  ])("%s is told from the spelling of %s, whatever the user's language", (encoding, text) => {
    for (const language of ["en", "pl", "ru"])
      expect(decodeFile(inCodePage(text, encoding), { language })).toEqual({ text, encoding, isGuess: true });
  });

  test("where spelling allows two, known words decide, and then the user's language", () => {
    const bytes = inCodePage("Imię", "windows-1250");
    expect(decodeText(bytes, { language: "fr" })).toBe("Imiê");
    expect(decodeText(bytes, { language: "pl" })).toBe("Imię");
    expect(decodeText(bytes, { language: "fr", recognise: (text) => Number(text === "Imię") })).toBe("Imię");
  });

  test.each(["windows-1251", "cp1251", "1251", "Windows 1251"])("%s overrides the guess", (encoding) => {
    expect(decodeFile(Uint8Array.of(0x61, 0xe9), { encoding })).toMatchObject({ text: "aй", isGuess: false });
  });

  test("an unknown encoding, and one that the bytes are not in", () => {
    expect(placedRefusals(() => decodeText(Uint8Array.of(0x61), { encoding: "klingon" }))).toEqual([
      "unknown-encoding",
    ]);
    expect(placedRefusals(() => decodeText(Uint8Array.of(0xe9), { encoding: "utf8" }))).toEqual([
      "broken-encoding 1:1",
    ]);
  });
});

test("any bytes give text or a located refusal", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      for (const refusal of placedRefusals(() => decodeText(bytes))) expect(refusal).toMatch(/ \d+:\d+$/);
    }),
  );
});
