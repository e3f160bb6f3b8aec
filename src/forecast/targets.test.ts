import fc from "fast-check";
import { expect, test } from "vitest";
import type { Random } from "../chance/random.js";
import { NOBODY } from "../combat/combat.js";
import { TARGET_CHOICES, type Targets, targetsBy } from "./targets.js";

const hitPoints = fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined });
const rosters = fc.array(fc.tuple(fc.nat(2), hitPoints), { minLength: 1, maxLength: 11 });
const events = fc.array(fc.oneof({ weight: 9, arbitrary: fc.tuple(fc.nat(), hitPoints) }, fc.constant("reset")));

/** What each possible draw picks. */
function everyPick(targets: Targets, side: number): number[] {
  const picks: number[] = [];
  for (let drawn = 0, draws = 1; drawn < draws; drawn++) {
    const below = (bound: number): number => {
      draws = bound;
      return drawn;
    };
    picks.push(targets.pick(side, { below } as Random));
  }
  return picks.sort((a, b) => a - b);
}

test.each(TARGET_CHOICES)("%s picks as a search of the whole list does", (choice) => {
  const property = fc.property(rosters, events, (roster, happenings) => {
    const [sides, start] = [roster.map(([side]) => side), roster.map(([, hp]) => hp)];
    const targets = targetsBy(choice, sides, start);
    let now = start;
    for (const event of ["reset", ...happenings]) {
      if (event === "reset") {
        now = start;
        targets.reset();
      } else {
        const [combatant, hp] = [event[0] % sides.length, event[1]];
        now = now.with(combatant, hp);
        if (hp === undefined) targets.withdraw(combatant);
        else targets.offer(combatant, hp);
      }
      for (const side of [0, 1, 2]) {
        const enemies = [...sides.keys()].filter((other) => sides[other] !== side && now[other] !== undefined);
        if (choice === "weakest") enemies.sort((a, b) => now[a] - now[b]);
        const possible = choice === "random" ? enemies : enemies.slice(0, 1);
        expect(everyPick(targets, side)).toEqual(possible.length > 0 ? possible : [NOBODY]);
      }
    }
  });
  fc.assert(property);
});
