// From the tracker to the duel solver: the options of the present turn or choice, weighed exactly.

import type { AnalysedAction } from "../../combat/analysis.js";
import { renumbered } from "../../combat/combat.js";
import { type WeighedOption, weighOptions } from "../../forecast/duel/best/options.js";
import { DUELLISTS } from "../../forecast/duel/duel.js";
import type { Journal } from "../../journal/fight.js";
import { waitingFor } from "../../journal/journal.js";
import { Scribe } from "../../journal/scribe.js";
import { unlessRefused } from "../../problem/problem.js";
import type { Alternative } from "./decision.js";

/** The chances are those of the one who decides. */
export interface ExactOption extends Alternative, Pick<WeighedOption, "wins" | "loses" | "isBest"> {}

interface Solving {
  /** How the one who doesn't decide now plays. */
  readonly other?: "tactic" | "best";
  readonly onProgress?: (share: number) => void;
}

/** Two of different sides stand, in an order that lasts, and nothing holds for one action only. */
function isDuel({ battlefield, books: { isPreparing, errand }, rulebook: { turns } }: Scribe): boolean {
  const isRerolled = turns.each === "round" && turns.initiative !== undefined;
  const given = [errand?.situation, errand?.overrides?.attacker, errand?.overrides?.target, errand?.choices];
  const isSpecial = errand?.attempts !== undefined || given.some((each) => Object.keys(each ?? {}).length > 0);
  return (
    battlefield.listed.length === 2 && battlefield.sidesStanding === 2 && !isPreparing && !isRerolled && !isSpecial
  );
}

/**
 * The options, the best first, with their exact chances if the one who decides plays best from then on.
 * It is `undefined` where the fight is no duel, waits for no decision, or can't be solved.
 */
export function exactOptions(
  fight: Journal,
  { other = "tactic", onProgress }: Solving = {},
): ExactOption[] | undefined {
  const scribe = new Scribe(fight);
  const stop = waitingFor(fight);
  const paused = stop?.kind === "attempt" && stop.paused.wanted.kind === "choice" ? stop.paused : undefined;
  if (!isDuel(scribe) || (stop ? !paused : scribe.combat.stage !== "acting")) return undefined;
  const { battlefield, combat, machine } = scribe;
  const ids = combat.turnOrder.order;
  const decider = stop?.kind === "attempt" ? stop.who : combat.current;
  const who = ids.indexOf(decider);
  const weighed = unlessRefused(() =>
    weighOptions(
      {
        ...battlefield.setting,
        attacker: battlefield.combatant(ids[0] as number),
        target: battlefield.combatant(ids[1] as number),
        combat: renumbered(combat, (id) => ids.indexOf(id)),
        best: DUELLISTS.filter((_, each) => other === "best" || each === who),
        who,
        paused,
      },
      onProgress,
    ),
  );
  if (!weighed?.length) return undefined;
  const commandOf = ({ move, answer }: WeighedOption): Alternative["command"] => {
    if (paused) return { do: "answer", choices: { [paused.wanted.slot.name]: answer } };
    if (!move) return { do: "next" };
    return {
      do: "act",
      action: (machine.analysis.actions[move.action] as AnalysedAction).action.name,
      targets: move.targets.map((target) => battlefield.nameOf(ids[target] as number)),
      ...(move.weapon !== undefined && { weapon: move.weapon }),
    };
  };
  const options = weighed.map((option, index): ExactOption => {
    const { wins, loses, isBest } = option;
    return { command: commandOf(option), wins, loses, isBest, isUsual: index === 0 };
  });
  return options.sort((a, b) => Number(b.isBest) - Number(a.isBest) || b.wins - b.loses - (a.wins - a.loses));
}
