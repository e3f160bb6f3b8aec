import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf } from "../../src/api/request.js";
import { readScene } from "../../src/api/request-scene.js";
import { fractionToFloat } from "../../src/chance/fraction.js";
import { isSimultaneous } from "../../src/combat/order.js";
import { goesOn } from "../../src/encounter/attempts.js";
import { chooseAction } from "../../src/encounter/tactic.js";
import type { Sheet } from "../../src/formula/frame.js";
import { voiceOf } from "../../src/report/embedded.js";
import { applyChanges } from "../../src/resolve/change.js";
import type { Scene } from "../../src/resolve/scene.js";
import { weigh } from "../../src/resolve/weigh.js";
import type { Action } from "../../src/rulebook/rulebook.js";
import { hasFallen } from "../../src/rulebook/sheet.js";

export function sceneOf(matchup: Matchup): Scene {
  return readScene(voiceOf("en"), rulebookOf(matchup.rules), readRequest(matchup, MATCHUP_KEYS)).scene;
}

type Pair = readonly [Sheet, Sheet];
type Spread = [Pair, number][];

function merged(spread: Spread): Map<string, [Pair, number]> {
  const byKey = new Map<string, [Pair, number]>();
  for (const [pair, chance] of spread) {
    const key = JSON.stringify(pair.map(({ values }) => values));
    byKey.set(key, [pair, chance + (byKey.get(key)?.[1] ?? 0)]);
  }
  return byKey;
}

function attempts(action: Action, scene: Scene, time: number, isDying: boolean): Spread {
  if (time > 0 && !goesOn(action, scene, 0, time, isDying)) return [[scene.sheets as Pair, 1]];
  const { values, weights, total } = weigh(action, scene);
  return values.flatMap(({ changes }, at) => {
    const chance = fractionToFloat({ numerator: weights[at] as bigint, denominator: total });
    const after = { ...scene, sheets: applyChanges(scene.sheets, changes) };
    return attempts(action, after, time + 1, isDying).map(([pair, rest]): Spread[0] => [pair, chance * rest]);
  });
}

/**
 * A duel played out in every way for some rounds, over whole sheets, with none of the solver's savings.
 * `going` is the chance that it is still on after them.
 */
export function bruteForceDuel(scene: Scene, mostRounds = 2000) {
  const isDown = (sheet: Sheet) => hasFallen(scene.rulebook, sheet, scene.rulings);
  const turn = (pair: Pair): Spread => {
    const own = { ...scene, sheets: pair };
    const action = chooseAction(own);
    return action ? attempts(action, own, 0, isDown(pair[0])) : [[pair, 1]];
  };
  const round = (pair: Pair): Spread =>
    turn(pair).flatMap(([[attacker, target], chance]): Spread => {
      const acts = !isDown(attacker) && (!isDown(target) || isSimultaneous(scene.rulebook, scene.rulings));
      if (!acts) return [[[attacker, target], chance]];
      return turn([target, attacker]).map(([[second, first], rest]) => [[first, second], chance * rest]);
    });
  const known = new Map<string, ReturnType<typeof merged>>();
  const found = { attackerWins: 0, targetWins: 0, bothFall: 0, rounds: 0, going: 1, lengths: [] as number[] };
  let standing = merged([[scene.sheets.slice(0, 2) as unknown as Pair, 1]]);
  while (found.going > 1e-13 && found.lengths.length < mostRounds) {
    const next: typeof standing = new Map();
    let ended = 0;
    for (const [key, [pair, before]] of standing) {
      if (before < 1e-19) continue;
      if (!known.has(key)) known.set(key, merged(round(pair)));
      for (const [to, [after, chance]] of known.get(key) ?? []) {
        const [first, second] = after.map(isDown);
        if (!first && !second) next.set(to, [after, before * chance + (next.get(to)?.[1] ?? 0)]);
        else {
          found[first && second ? "bothFall" : first ? "targetWins" : "attackerWins"] += before * chance;
          ended += before * chance;
        }
      }
    }
    found.rounds += found.going;
    found.lengths.push(ended);
    found.going = [...next.values()].reduce((sum, [, chance]) => sum + chance, 0);
    standing = next;
  }
  return found;
}
