import * as z from "zod/mini";
import type { Term, Trace, TraceLine } from "../resolve/trace.js";
import { ROLES } from "../rulebook/parts/action.js";
import { overridesSchema, plainSchema as plain, statsSchema } from "./state.js";

// What the log says of an event, as data. Saved fights hold these shapes: a change here is a change of their format.

const [text, whole, maybe] = [z.string(), z.int(), z.optional];
const role = z.enum(ROLES);
const origin = z.enum(["typed", "rolled"]);

const terms: z.ZodMiniType<readonly Term[]> = z.array(
  z.object({
    value: plain,
    key: maybe(text),
    of: maybe(role),
    isNegated: maybe(z.boolean()),
    isNegative: maybe(z.boolean()),
    from: maybe(z.array(plain)),
    bound: maybe(z.enum(["least", "most"])),
    factors: maybe(z.lazy(() => z.object({ operator: z.enum(["*", "/"]), left: terms, right: terms }))),
  }),
);
const side = z.object({ value: plain, terms });

const diceLine = z.object({
  kind: z.literal("dice"),
  name: text,
  key: text,
  origin,
  notation: text,
  faces: z.array(whole),
  ignored: maybe(z.array(whole)),
  exploded: maybe(z.array(whole)),
  total: maybe(plain),
  terms: maybe(terms),
});

const line: z.ZodMiniType<TraceLine> = z.discriminatedUnion("kind", [
  diceLine,
  z.object({ kind: z.literal("cards"), name: text, key: text, origin, cards: z.array(text) }),
  z.object({
    kind: z.literal("value"),
    key: text,
    value: plain,
    terms: maybe(terms),
    said: maybe(statsSchema),
    mustShow: maybe(z.object({ dice: text, bound: z.enum(["least", "most", "only"]) })),
  }),
  z.object({
    kind: z.literal("choice"),
    name: text,
    key: text,
    role,
    answer: z.union([z.boolean(), text]),
    isUsual: z.boolean(),
    said: maybe(statsSchema),
  }),
  z.object({ kind: z.literal("test"), left: side, right: side, order: z.enum(["below", "equal", "above"]) }),
  z.object({ kind: z.literal("change"), role, key: text, before: maybe(plain), after: plain, terms: maybe(terms) }),
]);

const trace: z.ZodMiniType<Trace> = z.object({
  action: text,
  outcome: text,
  overruled: maybe(text),
  names: z.partialRecord(role, text),
  lost: z.record(role, plain),
  fallen: z.array(role),
  said: maybe(statsSchema),
  values: statsSchema,
  lines: z.array(line),
});

/** A fighter as it was known then. The players know all of an `open` one, the name of a `guarded` one, and nothing of a `hidden` one. */
const who = z.object({ id: whole, name: text, side: maybe(text), secrecy: z.enum(["open", "guarded", "hidden"]) });
const change = z.object({ key: text, before: maybe(plain), after: maybe(plain) });

const attempt = z.object({
  kind: z.literal("attempt"),
  trace,
  cast: z.partialRecord(role, who),
  /** What was given for this attempt alone, so that it can be repeated or amended. */
  situation: statsSchema,
  overrides: maybe(overridesSchema),
  /** For an amendment: the position of the event that holds the attempt as it was first made. */
  amends: maybe(whole),
  /** For an amendment: which of the attempts since that event it is. */
  replaces: maybe(text),
  /** Nobody chose it: it is a trigger's. */
  isUpkeep: maybe(z.boolean()),
  /** Its target was down already. */
  wasDown: maybe(z.boolean()),
});

export const entrySchema = z.discriminatedUnion("kind", [
  attempt,
  z.object({
    kind: z.literal("cut-short"),
    who,
    why: maybe(z.enum(["attacker-down", "target-down", "out-of-reach", "requirement"])),
    /** The requirement that no longer holds, with the values for its sentence. */
    key: maybe(text),
    said: maybe(statsSchema),
  }),
  /** An amendment has undone an attempt that followed from what it corrected. */
  z.object({ kind: z.literal("withdrawn"), who, action: text, amends: whole, replaces: text }),
  /** Its turn went by: it had these conditions, or with none, had joined in another's action. */
  z.object({ kind: z.literal("passed"), who, conditions: z.array(text) }),
  /** The one who was named as the ally didn't count. */
  z.object({ kind: z.literal("no-ally"), who, why: z.enum(["attacker", "down"]) }),
  z.object({ kind: z.literal("joins-in"), who, leader: who }),
  z.object({ kind: z.literal("roll"), line: diceLine, label: maybe(text), isSecret: z.boolean() }),
  z.object({ kind: z.literal("rules") }),
  z.object({ kind: z.literal("round"), round: whole }),
  z.object({
    kind: z.literal("initiative"),
    scores: z.array(z.object({ who, score: z.number() })),
    isBySide: z.boolean(),
  }),
  z.object({ kind: z.literal("turn"), who }),
  z.object({ kind: z.literal("moved"), who, position: whole }),
  z.object({
    kind: z.literal(["damage", "heal"]),
    who,
    amount: plain,
    /** The healing that was given, where less was needed. */
    offered: maybe(plain),
    before: plain,
    after: plain,
    falls: z.boolean(),
  }),
  z.object({ kind: z.literal(["edit", "corrected", "rests"]), who, changes: z.array(change) }),
  z.object({ kind: z.literal("rulings"), changes: z.array(change) }),
  z.object({ kind: z.literal(["joins", "leaves"]), who }),
  z.object({ kind: z.literal("wields"), who, weapon: text }),
  z.object({ kind: z.literal(["condition", "condition-ends"]), who, name: text, rounds: maybe(whole) }),
  z.object({ kind: z.literal("note"), text, isSecret: z.boolean() }),
]);

export type Who = z.infer<typeof who>;
export type StatChange = z.infer<typeof change>;
export type AttemptEntry = z.infer<typeof attempt>;
export type Entry = z.infer<typeof entrySchema>;
/** What is given for one attempt beyond its dice. */
export type Circumstances = Pick<AttemptEntry, "situation" | "overrides">;
