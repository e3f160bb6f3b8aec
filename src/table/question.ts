// What a seat is asked, and what it can answer. A question carries every button that the phone shows for it.
import * as z from "zod/mini";
import { LIMITS } from "../problem/limits.js";

const optionSchema = z.object({ value: z.string(), label: z.string() });

export const cardSchema = z.extend(optionSchema, { isRed: z.boolean() });

const actionSchema = z.extend(optionSchema, {
  hasRolls: z.boolean(),
  /** Whom it may be aimed at, the likeliest first. */
  targets: z.array(z.string()),
  mostTargets: z.int(),
  /** Those who are picked to begin with. */
  usualTargets: z.array(z.string()),
  /** How much is left of what it spends. */
  stock: z.optional(z.string()),
});

/** A field of the situation. It is a switch if its usual value is yes or no, and is typed if it has no options. */
const fieldSchema = z.object({
  name: z.string(),
  label: z.string(),
  usual: z.union([z.string(), z.boolean()]),
  options: z.array(optionSchema),
});

const asked = { who: z.string(), prompt: z.string(), notes: z.array(z.string()) };

export const questionSchema = z.discriminatedUnion("kind", [
  z.object({
    ...asked,
    kind: z.literal("turn"),
    weapons: z.array(z.string()),
    wields: z.optional(z.string()),
    /** The likeliest first. There is none once the turn is spent. */
    actions: z.array(actionSchema),
    situation: z.array(fieldSchema),
  }),
  z.object({ ...asked, kind: z.literal("choice"), options: z.array(optionSchema) }),
  z.object({ ...asked, kind: z.literal("cards"), cards: z.array(cardSchema), most: z.int() }),
  /** A real die or card. `faces` are those few enough to be buttons. */
  z.object({
    ...asked,
    kind: z.literal("roll"),
    faces: z.array(optionSchema),
    /** What may be typed, in place of leaving it to the program. */
    takes: z.enum(["dice", "cards", "nothing"]),
  }),
]);

/** A name's limit counts code points, and this counts UTF-16 units. */
export const nameSchema = z.string().check(z.maxLength(2 * LIMITS.nameLength));
const namesSchema = z.array(nameSchema).check(z.maxLength(LIMITS.attempts));

export const actSchema = z.object({
  do: z.literal("act"),
  action: nameSchema,
  targets: namesSchema,
  situation: z.record(nameSchema, z.union([nameSchema, z.boolean()])),
  hasRealDice: z.boolean(),
});

export const answerSchema = z.discriminatedUnion("do", [
  actSchema,
  z.object({ do: z.literal("wield"), weapon: nameSchema }),
  z.object({ do: z.literal("next") }),
  z.object({ do: z.literal("pick"), values: namesSchema }),
  z.object({ do: z.literal("type"), text: nameSchema }),
  z.object({ do: z.literal("roll") }),
]);

export type CardView = z.infer<typeof cardSchema>;
export type SeatQuestion = z.infer<typeof questionSchema>;
export type QuestionOf<Kind extends SeatQuestion["kind"]> = Extract<SeatQuestion, { kind: Kind }>;
export type Act = z.infer<typeof actSchema>;
export type SeatAnswer = z.infer<typeof answerSchema>;

const isAmong = (given: readonly string[], offered: readonly string[]): boolean =>
  given.every((each) => offered.includes(each));
const valuesOf = (options: readonly { value: string }[]): string[] => options.map(({ value }) => value);

function isActOffered({ actions, situation }: QuestionOf<"turn">, act: Act): boolean {
  const action = actions.find(({ value }) => value === act.action);
  const fields = situation.map(({ name }) => name);
  return (
    action !== undefined &&
    act.targets.length <= action.mostTargets &&
    isAmong(act.targets, action.targets) &&
    isAmong(Object.keys(act.situation), fields)
  );
}

/** Only what was on offer reaches the fight, so a guess at a hidden name fares like any other wrong one. */
export function isOffered(question: SeatQuestion, answer: SeatAnswer): boolean {
  switch (question.kind) {
    case "turn":
      if (answer.do === "wield") return question.weapons.includes(answer.weapon);
      return answer.do === "next" || (answer.do === "act" && isActOffered(question, answer));
    case "choice":
      return answer.do === "pick" && answer.values.length === 1 && isAmong(answer.values, valuesOf(question.options));
    case "cards":
      return answer.do === "pick" && isAmong(answer.values, valuesOf(question.cards));
    case "roll":
      return answer.do === "roll" || (answer.do === "type" && question.takes !== "nothing");
  }
}
