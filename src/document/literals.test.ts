import { expect, test } from "vitest";
import { placedRefusals } from "../../test/support/files.js";
import { ratio } from "../chance/number.js";
import { parseNumber, parseRange, parseYesNo } from "./literals.js";

test.each([
  ["7,0", 7],
  ["+2", 2],
  ["−1", -1],
  ["– 3", -3],
  ["1\u00a0200", 1200],
  ["１２", 12],
  ["0,5", ratio(1, 2)],
  [".25", ratio(1, 4)],
  ["½", ratio(1, 2)],
  ["1/3", ratio(1, 3)],
  ["1.2E+01", 12],
  ["1,25E+03", 1250],
  ["-2.5e-02", ratio(-1, 40)],
  ["5E-01", ratio(1, 2)],
  ["1E+00", 1],
])("the number %s", (text, value) => {
  expect(parseNumber(text)).toEqual(value);
});

test.each(["", "abc", "1 2", "(2)", "2-", "NaN", "Infinity", "0x10", "1d6", "1,2,3"])("%j is no number", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test.each(["1,200", "2.000"])("%s could be two numbers", (text) => {
  expect(placedRefusals(() => parseNumber(text))).toEqual(["ambiguous-number"]);
});

test("yes and no in six languages, and as their spreadsheets write them", () => {
  for (const word of "Yes TRUE Tak PRAWDA Oui VRAI Kyllä TOSI Да ИСТИНА Sim VERDADEIRO x".split(" "))
    expect(parseYesNo(word), word).toBe(true);
  for (const word of "No FALSE Nie FAŁSZ Non FAUX Ei EPÄTOSI Нет ЛОЖЬ Não FALSO".split(" "))
    expect(parseYesNo(word), word).toBe(false);
  expect(parseYesNo("maybe")).toBeUndefined();
});

test.each([
  ["3", { from: 3, to: 3 }],
  ["1–3", { from: 1, to: 3 }],
  ["-3..-1", { from: -3, to: -1 }],
  ["20+", { from: 20 }],
  ["≤ −3", { to: -3 }],
  ["> 5", { from: 6 }],
  ["96-00", { from: 96, to: 100 }],
  ["sword", undefined],
])("the range %s", (text, range) => {
  expect(parseRange(text)).toEqual(range);
});
