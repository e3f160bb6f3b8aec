import {
  type Fighter,
  initiativeAskedOf,
  type Journal,
  nextTargets,
  type Option,
  optionsOf,
  type SeenFighter,
  type Stop,
  seenSoFar,
  turnStatus,
  viewFor,
} from "../../../api/tracker.js";
import type { Card } from "../../../chance/deck.js";
import { printDice } from "../../../chance/print-dice.js";
import { toPlain } from "../../../formula/value.js";
import { namesOf } from "../../../report/entries.js";
import { lineText } from "../../../report/explanation.js";
import { promptText } from "../../../report/prompt.js";
import { turnTexts } from "../../../report/status.js";
import { stocksOf } from "../../../report/stocks.js";
import type { Wording } from "../../../report/wording.js";
import { type Action, ATTACKER } from "../../../rulebook/parts/action.js";
import type { Field } from "../../../rulebook/rulebook.js";
import { TABLE_LIMITS } from "../../../table/limits.js";
import type { CardView, QuestionOf, SeatQuestion } from "../../../table/question.js";
import { cardFace } from "../../fight/tokens.js";

/** A bigger die is typed. */
const MOST_FACES = 30;

/** The value of the option that leaves the remaining attempts unused. No combatant has this name. */
export const NO_TARGET = "";

/** One seat at one moment of a fight. `seat` is the ids of the fighters that it plays. */
export interface Sitting {
  readonly fight: Journal;
  readonly stop: Stop | undefined;
  readonly seat: readonly number[];
  readonly wording: Wording;
}

export function cardOf(wording: Wording, card: Card): CardView {
  const { text, isRed } = cardFace(wording, card);
  return { value: card.name, label: text, isRed };
}

/** Those in sight, standing foes first. Only an action that says whom it is for is offered oneself or the fallen. */
function targetsOf(fight: Journal, who: number, { action, targets }: Option): SeenFighter[] {
  const { party, fighters } = viewFor(fight);
  const seen = fighters.filter(({ id, fate }) => targets.includes(id) && (action.aim || (id !== who && !fate)));
  return seen
    .toSorted((one, other) => Number(one.side === party) - Number(other.side === party) || one.id - other.id)
    .slice(0, TABLE_LIMITS.rows);
}

/** An action for all takes the side that it is meant for. Several targets of any other are the player's to pick. */
function usualAmong(fight: Journal, { aim, takesAll }: Action, targets: SeenFighter[], most: number): SeenFighter[] {
  if (!takesAll) return most === 1 ? targets.slice(0, 1) : [];
  const { party } = viewFor(fight);
  return targets.filter(({ side, fate }) => !fate && (side === party) === (aim?.at === "allies")).slice(0, most);
}

function situationField(wording: Wording, field: Field): QuestionOf<"turn">["situation"][number] {
  const usual = toPlain(field.default ?? "");
  const words = field.type.kind === "word" ? [...field.type.words] : [];
  const unset = words.length > 0 && usual === "" ? [{ value: "", label: "–" }] : [];
  return {
    name: field.name,
    label: wording.label(field.key),
    usual: field.type.kind === "boolean" ? usual === true : String(usual),
    options: [...unset, ...words.map((value) => ({ value, label: wording.word(value, field.key) }))],
  };
}

function turnQuestion({ fight, wording }: Sitting, fighter: Fighter): SeatQuestion {
  const { id, name, weapons, wields } = fighter;
  const options = turnStatus(fight).canAct ? optionsOf(fight, id).filter(({ isAllowed }) => isAllowed) : [];
  const actions = options.flatMap((option) => {
    const { action } = option;
    const targets = targetsOf(fight, id, option);
    if (action.hasTarget && targets.length === 0) return [];
    const offered = action.hasTarget && action.aim?.at !== "self" ? targets : [];
    const mostTargets = Math.min(option.mostTargets, offered.length);
    return {
      value: action.name,
      label: wording.label(action.key),
      hasRolls: action.slots.some(({ kind, deck }) => kind === "roll" && !deck),
      targets: offered.map((target) => target.name),
      mostTargets,
      usualTargets: usualAmong(fight, action, offered, mostTargets).map((target) => target.name),
      stock: stocksOf(wording, fight, action.cost, ATTACKER, fighter)[0]?.value,
    };
  });
  return {
    ...{ kind: "turn", who: name, wields, actions },
    prompt: wording.voice.text("table-your-turn", { name }),
    notes: turnTexts(wording, fight),
    weapons: weapons.map((weapon) => weapon.name),
    situation: fight.rulebook.situation.map((field) => situationField(wording, field)),
  };
}

function targetQuestion(
  { fight, wording: { voice } }: Sitting,
  who: string,
  { activity }: Stop & { kind: "target" },
): SeatQuestion {
  const possible = nextTargets(fight, activity);
  const foes = viewFor(fight)
    .fighters.filter(({ id }) => possible.includes(id))
    .slice(0, TABLE_LIMITS.rows);
  const options = [
    ...foes.map(({ name }) => ({ value: name, label: name })),
    { value: NO_TARGET, label: voice.text("table-no-target") },
  ];
  return { kind: "choice", who, prompt: voice.text("prompt-target"), notes: [], options };
}

/** The usual answer to a choice is not told, since the rules work it out from both sheets. */
function attemptQuestion({ fight, wording }: Sitting, who: string, stop: Stop & { kind: "attempt" }): SeatQuestion {
  const { voice } = wording;
  const { wanted, action } = stop.paused;
  const seen = seenSoFar(fight, stop);
  const names = namesOf(voice, seen.names);
  const cast = [...new Set([names.attacker, names.target])].filter(Boolean).join(" → ");
  const notes = [
    voice.text("about-subject", { subject: wording.label(action.key), text: cast }),
    ...seen.lines.map((line) => lineText(wording, line, { names })),
  ];
  const about = { name: who, label: wording.label(wanted.slot.key) };
  switch (wanted.kind) {
    case "choice": {
      const options = wanted.options.map((answer) => ({ value: String(answer), label: wording.value(answer) }));
      return { kind: "choice", who, notes, options, prompt: voice.text("table-ask-choice", about) };
    }
    case "hand": {
      const [cards, { most }] = [wanted.hand.map((card) => cardOf(wording, card)), wanted];
      return { kind: "cards", who, notes, cards, most, prompt: voice.text("table-ask-cards", { ...about, most }) };
    }
    case "card": {
      // Where cards are held, being told that a typed one isn't in the deck would show that it is in a hand.
      const takes = fight.state.piles ? "nothing" : "cards";
      return { kind: "roll", who, notes, faces: [], takes, prompt: promptText(wording, wanted) };
    }
    case "die": {
      const { sides } = wanted.die;
      const numbers =
        sides === "F" ? [-1, 0, 1] : Array.from({ length: sides > MOST_FACES ? 0 : sides }, (_, at) => at + 1);
      const faces = numbers.map((face) => ({ value: String(face), label: voice.number(face) }));
      return { kind: "roll", who, notes, faces, takes: "dice", prompt: promptText(wording, wanted) };
    }
  }
}

export function questionFor(sitting: Sitting): SeatQuestion | undefined {
  const { fight, stop, seat, wording } = sitting;
  const { voice } = wording;
  const fighterOf = (who: number): Fighter => fight.state.fighters[who] as Fighter;
  const [initiative] = initiativeAskedOf(fight, seat, stop);
  if (initiative) {
    const { name, side } = fighterOf(initiative.who);
    const prompt = voice.text("table-ask-initiative", {
      name: fight.rulebook.turns.by === "side" ? (viewFor(fight).party ?? side) : name,
    });
    const notes = [voice.text("table-initiative-total", { dice: voice.dice(printDice(initiative.dice)) })];
    return { kind: "roll", who: name, prompt, notes, faces: [], takes: "dice" };
  }
  if (stop?.kind === "initiative" || fight.state.isPreparing) return undefined;
  const who = stop?.who ?? fight.state.current;
  if (who === undefined || !seat.includes(who)) return undefined;
  if (!stop) return turnQuestion(sitting, fighterOf(who));
  const { name } = fighterOf(who);
  return stop.kind === "target" ? targetQuestion(sitting, name, stop) : attemptQuestion(sitting, name, stop);
}
