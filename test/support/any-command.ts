import { listedFighters, optionsOf, perform, tacticCommand } from "../../src/api/tracker.js";
import { Refusal } from "../../src/problem/problem.js";

const NEXT = { do: "next" };

function anyAction(fight, first, second) {
  const { state, rulebook } = fight;
  const options = state.current === undefined ? [] : optionsOf(fight, state.current);
  const { action = rulebook.attack, targets = [], mostTargets = 0 } = options[first % options.length] ?? {};
  const picked = targets.slice(second % targets.length).slice(0, Math.min(mostTargets, 3));
  return { do: "act", action: action.name, targets: picked.map((id) => state.fighters[id].name) };
}

/** A command that fits the fight as it stands, picked by some numbers. */
function anyCommand(fight, [kind, first, second]) {
  const fighters = listedFighters(fight.state);
  const [who, other] = [first, second].map((pick) => fighters[pick % fighters.length]?.name ?? "nobody");
  const { attack, conditions } = fight.rulebook;
  const condition = conditions[first % (conditions.length + 1)]?.name ?? `c${first % 2}`;
  const commands = [
    ...[NEXT, NEXT, tacticCommand(fight) ?? NEXT, { do: "auto" }, { do: "auto", until: "players" }],
    anyAction(fight, first, second),
    { do: "act", attacker: who, targets: [other] },
    { do: "amend", outcome: attack.outcomes[first % attack.outcomes.length].name },
    { do: "amend", attempt: 1, outcome: attack.outcomes[first % attack.outcomes.length].name },
    { do: "damage", who: [who, other], amount: second % 2 ? second : `${1 + second}d4` },
    { do: "heal", who: [who], amount: second },
    { do: "condition", who: [who], name: condition, rounds: 1 + (second % 2), turnOf: other },
    { do: "condition", who: [who], name: condition },
    { do: "lift", who: [who], name: condition },
    { do: "turn", who },
    { do: "rest", who: [who] },
    { do: "roll", dice: "2d6" },
    { do: "duplicate", who },
    { do: "remove", who: [who] },
    { do: "move", who, position: 1 + second },
    { do: "initiative", typed: second % 2 ? { [who]: second } : undefined },
    { do: "edit", who, hidden: second % 2 === 0, stats: { hp: second } },
    { do: "wield", who, weapon: fighters[first % fighters.length]?.weapons.at(-1)?.name ?? "none" },
  ];
  return commands[kind % commands.length];
}

/** The fight after each command that wasn't refused. */
export function playOut(start, picks, carryOut = perform) {
  const fights = [start];
  for (const pick of picks) {
    try {
      fights.push(carryOut(fights.at(-1), anyCommand(fights.at(-1), pick)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return fights;
}
