// A simulation as a game master would tell it.

import type { SimulationSummary } from "../forecast/simulation/summary.js";
import type { Targeting } from "../forecast/simulation/targeting.js";
import { columns, indented } from "./columns.js";
import { leftOutNotes } from "./left-out.js";
import { roughPercent, shareText } from "./simulation.js";
import type { Voice } from "./voice.js";
import type { Wording } from "./wording.js";

/** Each word holds from its chance up. */
const HOW_OFTEN = [
  [0.95, "always"],
  [0.6, "usually"],
  [0.4, "half"],
  [0.1, "sometimes"],
  [0, "seldom"],
] as const;
/** A smaller difference between choices of target could be luck. */
const TELLING_GAP = 0.06;

type Hero = SimulationSummary["combatants"][number];

export function heroesOf({ combatants, party }: SimulationSummary): Hero[] {
  return combatants.filter(({ side }) => side === party.name);
}

/** In tenths, and in twentieths near the ends. */
function winsText(voice: Voice, chance: number): string {
  const twentieths = Math.round(20 * chance);
  if (twentieths === 0 || twentieths === 20)
    return voice.text(twentieths === 0 ? "outlook-wins-never" : "outlook-wins-always");
  const outOf = twentieths === 1 || twentieths === 19 ? 20 : 10;
  return voice.text("outlook-wins", { count: Math.round(outOf * chance), outOf });
}

/** "The party wins about 9 fights in 10, and usually loses someone: most often Brann." */
export function outlookSentence(voice: Voice, summary: SimulationSummary): string {
  const { wins: winning, losesAnyone } = summary.party;
  const wins = winsText(voice, winning.value);
  const heroes = heroesOf(summary).filter(({ startsDown }) => !startsDown);
  const [frailest, next] = heroes.toSorted((one, other) => other.falls.count - one.falls.count);
  if (!frailest || !next) return voice.text("outlook-alone", { wins });
  const [, often] = HOW_OFTEN.find(([least]) => losesAnyone.value >= least) ?? HOW_OFTEN[4];
  const loses = voice.text("outlook-loses", { often });
  // Where the intervals of the first two overlap, another seed might name the other.
  return frailest.falls.low > next.falls.high
    ? voice.text("outlook-naming", { wins, loses, name: frailest.name })
    : voice.text("outlook", { wins, loses });
}

export function lengthText(voice: Voice, { rounds }: SimulationSummary): string[] {
  return rounds ? [voice.text("outlook-rounds", { median: rounds.median, late: rounds.late })] : [];
}

export function targetingText(voice: Voice, targeting: Targeting): string {
  const chances = Object.values(targeting);
  const matters = Math.max(...chances) - Math.min(...chances) < TELLING_GAP ? "little" : "much";
  const [order, weakest, random] = [targeting.order, targeting.weakest, targeting.random].map((each) =>
    roughPercent(voice, each),
  );
  const figures = voice.text("outlook-targeting", { order, weakest, random } as Record<string, string>);
  return `${voice.text("outlook-matters", { matters })} ${figures}`;
}

/** "Hit points 14 of 24", for each thing that a hero spends. There is nothing if the party never won. */
export function leftTexts(wording: Wording, { left }: Hero): string[] {
  const { voice } = wording;
  return left.map(({ key, start, mean }) =>
    voice.text("outlook-left-of", {
      label: wording.label(key),
      mean: voice.number(mean, key === wording.rulebook.hp.key && start >= 10 ? 0 : 1),
      start: voice.number(start),
    }),
  );
}

export function sampleEnding(voice: Voice, [side, other]: readonly string[]): string {
  if (side === undefined) return voice.text("status-no-side");
  return other === undefined ? voice.text("status-one-side", { side }) : voice.text("outlook-sample-cut");
}

function heroesTable(wording: Wording, summary: SimulationSummary): string {
  const { voice } = wording;
  const heroes = heroesOf(summary);
  const rows = heroes.map((hero) => [
    hero.name,
    hero.startsDown ? voice.text("simulation-starts-down") : roughPercent(voice, hero.falls.value),
    leftTexts(wording, hero).join(" · "),
  ]);
  const left = heroes.some((hero) => hero.left.length > 0) ? voice.text("outlook-left") : "";
  return indented(
    columns([[voice.text("simulation-combatant"), voice.text("simulation-falls"), left], ...rows], "lrl"),
  );
}

/** What the figures rest on. */
export function basisNotes(
  voice: Voice,
  { runs, party, targets, capped, maxRounds, leftOut }: SimulationSummary,
): string[] {
  const basis = voice.text("outlook-basis", { runs, side: party.name, wins: shareText(voice, party.wins) });
  return [
    `${basis} ${voice.text("simulation-targets", { targets })}`,
    ...(capped > 0 ? [voice.text("simulation-capped", { count: capped, maxRounds })] : []),
    ...leftOutNotes(voice, leftOut),
  ];
}

/** The blocks that lead a report. */
export function outlookBlocks(wording: Wording, summary: SimulationSummary, targeting?: Targeting): string[] {
  const { voice } = wording;
  return [
    [outlookSentence(voice, summary), ...lengthText(voice, summary)].join("\n"),
    heroesTable(wording, summary),
    ...(targeting ? [targetingText(voice, targeting)] : []),
  ];
}
