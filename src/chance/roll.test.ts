import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyDice, refusalOf } from "../../test/support/chance.js";
import { parseDice } from "../formula/notation.js";
import { Random } from "./random.js";
import { nextDie, randomFaces, rollDice, rollTyped } from "./roll.js";

const typed = (notation: string, faces: number[]) => rollTyped(parseDice(notation), faces);

describe("rolling", () => {
  it.each([
    ["0d6", [], 0],
    ["4d6kh3", [6, 1, 3, 4], 13],
    ["2d6kh5", [2, 3], 5],
    ["2d6dh5", [2, 3], 0],
    ["5d6kh3dh1", [1, 2, 3, 4, 5], 7],
    ["5d6kh4dl2", [1, 2, 3, 4, 5], 12],
    ["1d6!", [6, 6, 2], 14],
    ["2d6!kh1", [6, 2, 5], 6],
    ["2d6!!kh1", [6, 2, 5], 8],
    ["2d6r<3", [1, 2, 5, 4], 9],
    ["1d6ro<3", [1, 2], 2],
    ["1d6min3!", [6, 1], 7],
    ["1d6min6!", [2, 3], 9],
    ["1d6!r", [1, 6], 6],
    ["1d6!r=6", [6, 2, 3], 5],
    ["1d6!!r>6", [6, 1, 4], 4],
    ["4d10>=8f=1", [8, 10, 1, 5], 1],
    ["4dF", [-1, 0, 1, 1], 1],
  ])("reads %s with %j as %d", (notation, faces, total) => {
    expect(typed(notation, faces).total).toBe(total);
  });

  it.each([5, 40])("drops the earliest of equal lowest dice among %d", (count) => {
    const faces = Array.from({ length: count }, (_, index) => (index % 2 === 1 ? 2 : 5));
    const { dice, kept } = typed(`${count}d6dl1`, faces);
    expect(dice.map(({ counted }) => counted)).toEqual(faces.map((_, index) => index !== 1));
    expect(kept).toEqual(faces.toSpliced(1, 1));
  });

  it("records what became of each throw", () => {
    expect(typed("3d6min2!!r=3kh2", [1, 6, 1, 3, 4])).toEqual({
      total: 11,
      kept: [7, 4],
      dice: [
        { face: 1, value: 2, counted: false },
        { face: 6, value: 6, counted: true, exploded: true },
        { face: 1, value: 1, counted: true },
        { face: 3, value: 3, counted: false, rerolled: true },
        { face: 4, value: 4, counted: true },
      ],
    });
  });

  it.each([
    ["1d6", [7], "impossible-face"],
    ["1d6", [0], "impossible-face"],
    ["1d6", [2.5], "impossible-face"],
    ["1dF", [2], "impossible-face"],
    ["2d6", [3], "too-few-faces"],
    ["1d6!", [6], "too-few-faces"],
    ["1d6", [3, 4], "too-many-faces"],
    ["6/(1d6-1)", [1], "division-by-zero"],
  ])("refuses %s with %j", (notation, faces, code) => {
    expect(refusalOf(() => typed(notation, faces))).toBe(code);
  });

  it("stops a roll that goes on and on", () => {
    expect(refusalOf(() => rollDice(parseDice("1d6!"), () => 6))).toBe("too-many-throws");
    expect(refusalOf(() => rollDice(parseDice("1d6r"), () => 1))).toBe("too-many-throws");
  });

  it("asks for each die in turn", () => {
    const dice = parseDice("1d8!+1d4");
    expect([[], [8], [8, 3], [8, 3, 2]].map((faces) => nextDie(dice, faces)?.sides)).toEqual([8, 8, 4, undefined]);
  });

  it("replays a roll from its faces", () => {
    fc.assert(
      fc.property(anyDice(), fc.string(), (dice, seed) => {
        const roll = () => rollDice(dice, randomFaces(Random.fromSeed(seed)));
        fc.pre(refusalOf(roll) === undefined);
        const faces = roll().dice.map(({ face }) => face);
        expect(rollTyped(dice, faces)).toEqual(roll());
        expect(nextDie(dice, faces)).toBeUndefined();
      }),
    );
  });
});
