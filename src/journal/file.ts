import * as z from "zod/mini";
import { kindOfText } from "../document/kind.js";
import { LIMITS } from "../problem/limits.js";
import { refuse, unlessRefused } from "../problem/problem.js";
import { loadRulebook } from "../rulebook/load.js";
import type { RulebookSource } from "../rulebook/rulebook.js";
import type { FightCommand } from "./commands.js";
import { entrySchema } from "./entry.js";
import { type FightEvent, type Journal, stateBefore } from "./fight.js";
import { withCommand } from "./migrate.js";
import { readCommand } from "./read-command.js";
import { stateSchema } from "./state.js";
import { checkState, parsed, refuseDamaged } from "./validate.js";

export const FIGHT_FORMAT = 2;
const KIND = "tohit-fight";

const sourceSchema: z.ZodMiniType<RulebookSource> = z.object({
  text: z.string(),
  file: z.optional(z.string()),
  base: z.optional(z.lazy(() => sourceSchema)),
});
const commandSchema = z.custom<FightCommand>((given) => unlessRefused(() => readCommand(given)) !== undefined);

const eventsSchema = z.array(
  z.object({
    round: z.int(),
    command: z.optional(commandSchema),
    by: z.optional(z.array(z.int())),
    entries: z.array(entrySchema),
    patch: z.record(z.string(), z.unknown()),
  }),
);
const headerSchema = z.object({ kind: z.literal(KIND), format: z.unknown() });
const fileSchema = z.object({
  seed: z.string(),
  rules: sourceSchema,
  start: stateSchema,
  events: eventsSchema.check(z.minLength(1)),
  undone: eventsSchema,
});

/** A fight as its file holds it. */
export interface FightData extends Omit<Journal, "rulebook" | "firstRulebook" | "state" | "synonyms" | "otherNames"> {
  readonly kind: typeof KIND;
  readonly format: number;
  readonly rules: RulebookSource;
}

/** A path on the writer's machine is no business of the reader's. */
function withoutFolders({ text, file, base }: RulebookSource): RulebookSource {
  return { text, file: file?.replace(/.*[/\\]/, ""), base: base && withoutFolders(base) };
}

export function fightData({ firstRulebook, seed, start, events, undone }: Journal): FightData {
  return { kind: KIND, format: FIGHT_FORMAT, seed, rules: withoutFolders(firstRulebook.source), start, events, undone };
}

/** JSON with one event a line, so that a saved fight reads and compares well. */
export function printFight(fight: Journal): string {
  const { events, undone, ...head } = fightData(fight);
  const list = (items: readonly FightEvent[]): string =>
    `[${items.map((event) => `\n${JSON.stringify(event)}`).join(",")}\n]`;
  return `${JSON.stringify(head).slice(0, -1)},\n"events":${list(events)},\n"undone":${list(undone)}}\n`;
}

function refusingDepth<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    // Nothing that tohit writes nests deep enough to fill the stack.
    if (error instanceof RangeError) refuseDamaged("nesting");
    throw error;
  }
}

/** Refuses anything but a sound fight of a format that this release knows. */
function readFight(data: unknown): Journal {
  const header = headerSchema.safeParse(data);
  if (!header.success) refuse("not-a-fight");
  const { format } = header.data;
  if (format !== 1 && format !== FIGHT_FORMAT)
    refuse("unknown-format", { format: String(format), newest: FIGHT_FORMAT });
  return refusingDepth(() => {
    const { seed, rules, start, ...lists } = parsed(fileSchema, data);
    const [events = [], undone = []] = [lists.events, lists.undone].map((list) =>
      format === 1 ? list.map(withCommand) : list,
    );
    const journal = { firstRulebook: loadRulebook(rules), seed, start, events, undone };
    return checkState(journal, stateBefore(journal, events.length));
  });
}

export function parseFight(text: string): Journal {
  if (text.length > LIMITS.fightLength) refuse("file-too-long", { limit: LIMITS.fightLength });
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return kindOfText(text) === "fight" ? refuseDamaged("JSON") : refuse("not-a-fight");
  }
  return readFight(data);
}
