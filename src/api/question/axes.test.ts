import { expect, test } from "vitest";
import { rulebook } from "../../../test/support/rules.js";
import { voiceOf } from "../../report/embedded.js";
import { Wording } from "../../report/wording.js";
import { presentCell } from "./axes.js";
import { readAxisValues, writeAxisValues } from "./axis-values.js";
import { blankLineup } from "./cast.js";
import { forecastMap } from "./forecasts.js";
import { stageOf } from "./lineup.js";
import { ANY_AXIS } from "./question.js";

const thac0 = rulebook("thac0");
const blank = blankLineup(thac0, ["Ogre", "Ana"]);
const lineup = {
  ...blank,
  cast: blank.cast.with(0, { ...blank.cast[0], stats: { class: "monster", hitDice: "4", hitDiceBonus: "1" } }),
};
const map = (rows, columns) => forecastMap({ lineup, measure: "hit", rows, columns });
const chances = ({ cells }) => cells.map((row) => row.map(({ exact }) => exact));

// Monsters of 2 hit dice need 18 against armour class 0, of 2+ to 3 need 17, and of 4+ need 15.
test("a plain row of hit dice has no bonus", () => {
  const swept = map({ name: "attacker.hitDice", values: "2, 2+1, 4, 4 + 1" }, { name: "target.ac", values: "0" });
  expect(chances(swept)).toEqual([["3/20"], ["1/5"], ["1/4"], ["3/10"]]);
  expect(presentCell(stageOf(lineup), swept)[0]).toBe(3);
});

test("the other axis may vary the bonus", () => {
  const swept = map({ name: "attacker.hitDiceBonus", values: "0, 1" }, { name: "attacker.hitDice", values: "2" });
  expect(chances(swept)).toEqual([["3/5"], ["13/20"]]);
});

test("an open axis gives way to the other", () => {
  const [rows, columns] = map(ANY_AXIS, ANY_AXIS).axes.map(({ name }) => ({ name, values: "" }));
  expect(map(columns, ANY_AXIS).axes[1].name).not.toBe(columns.name);
  expect(map(ANY_AXIS, rows).axes[0].name).not.toBe(rows.name);
});

const fieldOf = (name) => thac0.stats.find((field) => field.name === name);
const wordingIn = (language) => new Wording(voiceOf(language), thac0);

test.each([
  ["pl", "hitDice", "2,5", "2.5"],
  ["pl", "hitDice", "1, 2,5; 3+1", "1, 2.5, 3+1"],
  ["fr", "hitDice", "0,5..2,5:0,5", "0.5..2.5:0.5"],
  ["pl", "hitDice", "1,2,3", "1, 2, 3"],
  ["pl", "level", "2,5", "2,5"],
  ["en", "hitDice", "2,5", "2,5"],
  ["pl", "class", "Wojownik, potwór", "fighter, monster"],
  ["pl", "large", "tak; nie", "true, false"],
])("in %s, %s typed as %s is %s", (language, name, typed, meant) => {
  expect(readAxisValues(wordingIn(language), fieldOf(name), typed)).toBe(meant);
});

test.each(["en", "pl", "fr", "fi", "ru", "pt"])("values are read as they are written in %s", (language) => {
  const classes = [...fieldOf("class").type.words].join(", ");
  for (const [name, values] of Object.entries({ class: classes, large: "true, false", hitDice: "2, 5, 0.5..2" })) {
    const written = writeAxisValues(wordingIn(language), fieldOf(name), values);
    expect(readAxisValues(wordingIn(language), fieldOf(name), written)).toBe(values);
  }
});
