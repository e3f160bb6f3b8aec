import { MATCHUP_KEYS, type Matchup, readRequest, rulebookOf } from "../../src/api/request.js";
import { readScene } from "../../src/api/request-scene.js";
import type { Combatant } from "../../src/encounter/encounter.js";
import type { Pairing } from "../../src/forecast/duel/duel.js";
import { voiceOf } from "../../src/report/embedded.js";
import { everyWay } from "./every-way.js";

export function pairingOf(matchup: Matchup): Pairing {
  const keys = readRequest(matchup, MATCHUP_KEYS);
  const { scene, attacker, target } = readScene(voiceOf("en"), rulebookOf(matchup.rules), keys);
  const { rulebook, rulings, situation } = scene;
  return { rulebook, rulings, situation, attacker, target: target as Combatant };
}

/** `going` is the chance that the duel is still on after the rounds that were played. */
export function bruteForceDuel({ attacker, target, ...setting }: Pairing, maxRounds = 2000) {
  const turns = { ...setting.rulebook.turns, initiative: undefined, ties: "listed" as const };
  const duellists = [attacker, target].map((combatant, side) => ({ ...combatant, side: String(side) }));
  const { wins, endings, capped } = everyWay(setting, duellists, { maxRounds, turns });
  const [attackerWins = 0, targetWins = 0] = [wins.get("0"), wins.get("1")];
  const lengths = endings.slice(1);
  const rounds = endings.reduce((sum, chance, round) => sum + chance * round, 0);
  return { attackerWins, targetWins, bothFall: wins.get(undefined) ?? 0, rounds, lengths, going: capped };
}
