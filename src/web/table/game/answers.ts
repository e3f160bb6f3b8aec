import {
  type AnswerCommand,
  currentFighter,
  type FightCommand,
  initiativeAskedOf,
  type Journal,
  perform,
  type Stop,
} from "../../../api/tracker.js";
import type { Dice } from "../../../chance/dice.js";
import { toFloat } from "../../../chance/number.js";
import { parseNumber } from "../../../document/literals.js";
import { refuse } from "../../../problem/problem.js";
import { possibleTotal } from "../../../resolve/chance-source.js";
import type { SeatAnswer } from "../../../table/question.js";
import { diceOnPhones } from "../seated.js";
import { NO_TARGET, type Sitting } from "./questions.js";

/** An answer to anything but a turn. */
type Reply = SeatAnswer & { do: "pick" | "type" | "roll" };

function initiativeCommand(
  { fight, stop }: Sitting,
  { who, dice }: { who: number; dice: Dice },
  reply: Reply,
): FightCommand {
  const name = fight.state.fighters[who]?.name ?? "";
  if (reply.do !== "type") return stop ? { do: "answer", usual: true } : { do: "initiative", typed: { [name]: null } };
  const total = parseNumber(reply.text.trim()) ?? refuse("expected-number-value", { value: reply.text });
  const score = toFloat(possibleTotal(dice, total));
  return stop ? { do: "answer", initiative: { [name]: score } } : { do: "initiative", typed: { [name]: score } };
}

function stopCommand(stop: Stop | undefined, reply: Reply): AnswerCommand {
  if (reply.do === "roll") return { do: "answer", usual: true };
  const items = reply.do === "pick" ? reply.values : reply.text.split(/[\s,;]+/).filter(Boolean);
  if (stop?.kind !== "attempt") return { do: "answer", target: items[0] === NO_TARGET ? null : items[0] };
  const { wanted } = stop.paused;
  const { name } = wanted.slot;
  if (wanted.kind !== "choice") return { do: "answer", rolls: [[name, items]] };
  return { do: "answer", choices: { [name]: wanted.options.find((option) => String(option) === items[0]) } };
}

function commandFor(sitting: Sitting, answer: SeatAnswer): FightCommand {
  const { fight, seat, stop } = sitting;
  switch (answer.do) {
    case "act":
      return { do: "act", action: answer.action, targets: answer.targets, situation: answer.situation };
    case "wield":
      return { do: "wield", who: currentFighter(fight.state)?.name ?? "", weapon: answer.weapon };
    case "next":
      return { do: "next" };
    default: {
      const [initiative] = initiativeAskedOf(fight, seat, stop);
      return initiative ? initiativeCommand(sitting, initiative, answer) : stopCommand(stop, answer);
    }
  }
}

/** The engine checks again that it is the seat's to do, and keeps secrets out of what it refuses. */
export function afterAnswer(sitting: Sitting, answer: SeatAnswer): Journal {
  const { fight, seat } = sitting;
  const command = commandFor(sitting, answer);
  const own = answer.do === "act" && answer.hasRealDice ? seat : [];
  return perform(fight, command, { seat, diceOf: [...new Set([...diceOnPhones(fight, command), ...own])] });
}
