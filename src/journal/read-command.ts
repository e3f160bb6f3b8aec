import * as z from "zod/mini";
import { unknownName } from "../problem/names.js";
import { Refusal, refuse } from "../problem/problem.js";
import type { FightCommand } from "./commands.js";
import { plainSchema } from "./state.js";

const [text, maybe] = [z.string(), z.optional];
const names = z.array(text);
const amount = z.union([z.number(), text]);
const settings = z.record(text, z.nullish(plainSchema));
const rolls = maybe(z.array(z.tuple([text, z.array(amount)])));
const rolling = { rolls, ask: maybe(z.union([z.boolean(), z.literal("all")])) };
const flag = maybe(z.boolean());
const hitPoints = { ...rolling, who: names, amount, half: maybe(names) };
const circumstances = {
  situation: maybe(settings),
  overrides: maybe(z.strictObject({ attacker: maybe(settings), target: maybe(settings) })),
  choices: maybe(settings),
};

const SHAPES: Readonly<Record<FightCommand["do"], z.core.$ZodShape>> = {
  act: {
    ...circumstances,
    ...rolling,
    attempts: maybe(z.number()),
    with: maybe(names),
    weapon: maybe(text),
    standing: flag,
    attacker: maybe(text),
    action: maybe(text),
    targets: maybe(names),
    ally: z.nullish(text),
  },
  amend: { ...circumstances, rolls, outcome: z.nullish(text), attempt: maybe(z.number()) },
  answer: {
    choices: maybe(settings),
    rolls,
    target: z.nullish(text),
    initiative: maybe(z.record(text, z.number())),
    usual: flag,
  },
  next: rolling,
  begin: rolling,
  turn: { ...rolling, who: text },
  auto: { ...rolling, until: maybe(z.enum(["turn", "players"])) },
  damage: hitPoints,
  heal: hitPoints,
  rest: { ...rolling, who: names },
  roll: { dice: text, label: maybe(text), secret: flag, faces: maybe(z.array(z.number())) },
  weapon: { who: text, name: text, was: maybe(text), stats: maybe(settings) },
  rules: { texts: names },
  edit: {
    who: text,
    stats: maybe(settings),
    name: maybe(text),
    side: maybe(text),
    hidden: maybe(z.boolean()),
    notes: maybe(text),
    fullHp: maybe(amount),
    weapons: maybe(z.record(text, z.nullable(settings))),
  },
  add: { combatants: z.array(z.unknown()) },
  duplicate: { who: text },
  remove: { who: names },
  wield: { who: text, weapon: text },
  condition: {
    who: names,
    name: text,
    by: maybe(text),
    remembers: maybe(settings),
    rounds: maybe(z.number()),
    turnOf: maybe(text),
    at: maybe(z.enum(["start", "end"])),
  },
  lift: { who: names, name: text },
  initiative: { typed: maybe(z.record(text, z.nullable(z.number()))) },
  move: { who: text, position: z.number() },
  rulings: { rulings: settings },
  describe: { title: maybe(text), party: maybe(text), realDice: maybe(names) },
  note: { text, secret: maybe(z.boolean()) },
};

/** Checks the shape of a command from a program that TypeScript may not have checked. */
export function readCommand(given: unknown): FightCommand {
  const verb = z.object({ do: text }).safeParse(given).data?.do ?? "";
  if (!Object.hasOwn(SHAPES, verb)) throw new Refusal([unknownName("unknown-command", verb, Object.keys(SHAPES))]);
  const shape = { do: text, ...SHAPES[verb as FightCommand["do"]] };
  const issue = z.strictObject(shape).safeParse(given).error?.issues[0];
  if (issue?.code === "unrecognized_keys" && issue.path.length === 0) {
    throw new Refusal([unknownName("unknown-key", issue.keys[0] ?? "", Object.keys(shape))]);
  }
  return issue ? refuse("bad-command", { command: verb, name: issue.path.join(".") }) : (given as FightCommand);
}
