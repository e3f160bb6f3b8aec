import type { Command } from "commander";
import type { FightCommand } from "../../api/tracker.js";
import { readOneOf, readYesNo } from "../../document/read.js";
import { scalar } from "../../document/tree.js";
import { sourceTexts } from "../../encounter/carried-rules.js";
import { OWN_KEYS } from "../../encounter/read-combatant.js";
import { combatantData } from "../../encounter/write-encounter.js";
import { refuse } from "../../problem/problem.js";
import { openEncounter, openRulebook } from "../files.js";
import { collect, type OutputOptions, settingsOf, splitAssignment, wholeNumber, withoutRepeats } from "../options.js";
import { readScore } from "../real-dice.js";
import { carryOut, fightCommand } from "./saved.js";

interface Options extends OutputOptions {
  readonly from?: string;
  readonly remembers?: string[];
  readonly rounds?: string;
  readonly turnOf?: string;
  readonly at?: string;
  readonly by?: string;
  readonly label?: string;
  readonly secret?: boolean;
  readonly remove?: boolean;
}

/** Makes a subcommand carry out the command that its words stand for. */
function meaning(command: Command, commandOf: (words: string[], options: Options) => FightCommand): void {
  command.action(() => {
    const [file = "", ...words] = command.args;
    return carryOut(file, command.opts(), commandOf(words, command.opts()));
  });
}

function refuseAny(words: readonly string[]): void {
  if (words.length > 0) refuse("usage", { kind: "excessArguments" });
}

function editOf([who = "", ...assignments]: string[]): FightCommand {
  const settings = Object.entries(settingsOf(assignments));
  const { name, side, hidden, notes, fullHp, ...stats } = withoutRepeats(
    settings.map(([key, value]) => [OWN_KEYS.find(key) ?? key, value]),
  );
  return {
    do: "edit",
    who,
    name,
    side,
    notes,
    fullHp,
    stats,
    hidden: hidden === undefined ? undefined : hidden !== "" && readYesNo(scalar(hidden)),
  };
}

function weaponOf([who = "", weapon = "", ...stats]: string[], { remove }: Options): FightCommand {
  if (remove) refuseAny(stats);
  return { do: "edit", who, weapons: Object.fromEntries([[weapon, remove ? null : settingsOf(stats)]]) };
}

function additionOf(words: string[], { from }: Options): FightCommand {
  if (from !== undefined) {
    refuseAny(words);
    return { do: "add", combatants: openEncounter(from).combatants.map(combatantData) };
  }
  const [name, ...assignments] = words;
  return {
    do: "add",
    combatants: [{ ...settingsOf(assignments), name: name ?? refuse("missing-key", { name: "name" }) }],
  };
}

function conditionOf([name = "", ...who]: string[], { rounds, turnOf, at, by, remembers }: Options): FightCommand {
  const moment = at === undefined ? undefined : readOneOf(scalar(at), ["start", "end"]);
  return {
    do: "condition",
    name,
    who,
    by,
    remembers: remembers && settingsOf(remembers),
    turnOf,
    at: moment,
    rounds: rounds === undefined ? undefined : wholeNumber("--rounds", rounds),
  };
}

function initiativeOf(words: string[]): FightCommand {
  const typed = words
    .map(splitAssignment)
    .map(([name, score]) => [name, score === "" ? null : readScore(name, score)] as const);
  return { do: "initiative", typed: typed.length > 0 ? withoutRepeats(typed) : undefined };
}

export function defineEdits(fight: Command): void {
  const define = (name: string, usage: string, description: string, example: string): Command =>
    fightCommand(fight, name, description, example).arguments(usage);
  meaning(
    define(
      "set",
      "<who> <field=value...>",
      "change any stat or state, or name, side, hidden, notes or fullHp",
      "Ogre ac=3 tired=yes",
    ),
    editOf,
  );
  meaning(
    define("add", "[name] [field=value...]", "add combatants", "Goblin side=foes count=4 class=monster hp=4").option(
      "--from <encounter>",
      "add everyone in an encounter",
    ),
    additionOf,
  );
  meaning(define("duplicate", "<who>", "add an unhurt copy of a combatant", "Ogre"), ([who = ""]) => ({
    do: "duplicate",
    who,
  }));
  meaning(define("remove", "<who...>", "take combatants out of the fight", '"Orc 3"'), (who) => ({
    do: "remove",
    who,
  }));
  meaning(
    define("wield", "<who> <weapon>", "switch to another weapon or spell", "Aino Longbow"),
    ([who = "", weapon = ""]) => ({ do: "wield", who, weapon }),
  );
  meaning(
    define(
      "weapon",
      "<who> <weapon> [field=value...]",
      "give a combatant a weapon or spell",
      "Aino Axe damage=1d10",
    ).option("--remove", "take it away"),
    weaponOf,
  );
  meaning(
    define(
      "condition",
      "<name> <who...>",
      "set a condition, for some rounds or until it is lifted",
      "Stunned Ogre --rounds 2",
    )
      .option("--by <name>", "who caused it (default: whoever's turn it is)")
      .option("--remembers <name=value>", "a value that the condition remembers", collect)
      .option("--rounds <number>", "how long it lasts")
      .option("--turn-of <name>", "on whose turn it ends (default: whoever's turn it is now)")
      .option("--at <moment>", "start or end of that turn (default: start)"),
    conditionOf,
  );
  meaning(define("lift", "<name> <who...>", "end a condition", "Stunned Ogre"), ([name = "", ...who]) => ({
    do: "lift",
    name,
    who,
  }));
  meaning(
    define(
      "initiative",
      "[name=number...]",
      "type in the initiative of combatants or sides, which is then kept; with no names, roll it anew",
      "Aino=6",
    ),
    initiativeOf,
  );
  meaning(
    define("move", "<who> <position>", "change the order of turns by hand", "Ogre 1"),
    ([who = "", position = ""]) => ({ do: "move", who, position: wholeNumber("position", position) }),
  );
  meaning(define("rulings", "<ruling=value...>", "change rulings from now on", "table=linear"), (words) => ({
    do: "rulings",
    rulings: settingsOf(words),
  }));
  meaning(
    define("party", "<side>", "name the players' side (at first, the side listed first)", "heroes"),
    ([party]) => ({ do: "describe", party }),
  );
  meaning(
    define("roll", "<dice>", "roll any dice, for the log", "2d6 --label Reaction --secret")
      .option("--label <text>", "what the roll is for")
      .option("--secret", "leave it out of the players' version"),
    ([dice = ""], { label, secret }) => ({ do: "roll", dice, label, secret }),
  );
  meaning(define("rules", "<rulebook>", "go on under mended or other rules", "house.yaml"), ([rules = ""]) => ({
    do: "rules",
    texts: sourceTexts(openRulebook(rules).source),
  }));
  meaning(
    define("note", "<text...>", "write a line in the log", "The bridge catches fire.").option(
      "--secret",
      "leave it out of the players' version",
    ),
    (words, { secret }) => ({ do: "note", text: words.join(" "), secret }),
  );
}
