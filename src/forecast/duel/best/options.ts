// Best play from the middle of a duel.

import type { Combat, Move } from "../../../combat/combat.js";
import { LIMITS } from "../../../problem/limits.js";
import { isFork, legOf } from "../../../resolve/forks.js";
import type { Paused } from "../../../resolve/play.js";
import type { Answer } from "../../../rulebook/rulebook.js";
import { START } from "../chain.js";
import { type Control, type Course, FIRST } from "../course.js";
import { courseOf, type DuellistRole, type Pairing } from "../duel.js";
import { Meter } from "../meter.js";
import { chanceOfEndings, FIRST_WINS, SECOND_WINS } from "../verdict.js";
import { GameExplorer } from "./game.js";
import { playOut } from "./playout.js";
import { solveGame } from "./solve.js";

/** A decision in a duel that is under way. In `combat`, the attacker's id is 0 and the target's 1. */
export interface Position extends Pairing {
  readonly combat: Combat;
  /** Who decides. It must be among those who play best. */
  readonly who: number;
  readonly best: readonly DuellistRole[];
  /** The attempt that waits for a choice. Without it, the decision is a move. */
  readonly paused?: Paused;
}

/** An answer, a move, or with neither, the end of the turn. The chances are those of the one who decides. */
export interface WeighedOption {
  readonly move?: Move;
  readonly answer?: Answer;
  readonly wins: number;
  readonly loses: number;
  /** Best play takes this one. Others may be as good. */
  readonly isBest: boolean;
}

type Bare = Pick<WeighedOption, "move" | "answer">;

/** Makes the decision the game's start, and gives its options. There are none if the duel has no such decision. */
function startAt(explorer: GameExplorer, course: Course, control: Control, { paused, who }: Position): Bare[] {
  const [first, second] = [course.first.start, course.second.start];
  if (!paused) {
    const step = course.step(control, first, second);
    if (!step.options || step.who !== who || step.options.length < 2) return [];
    explorer.nodeAfter(control, first, second);
    return step.options.map(({ move }) => ({ move }));
  }
  const { action, scene, rolls, choices } = paused;
  const answers = new Map(choices.map(({ slot, answer }) => [slot.name, answer]));
  const [fork, ...others] = legOf(action, scene, { rolls, answers }).weigh(course.arena.budget).values;
  if (!fork || !isFork(fork) || others.length > 0) return [];
  explorer.nodeOfFork(control, fork, first, second);
  return fork.answers.map((answer) => ({ answer }));
}

/** The options of a decision, the tactic's first, each with how the duel ends if it is played best from then on. */
export function weighOptions(position: Position, onProgress?: Meter["onProgress"]): WeighedOption[] {
  const meter = new Meter(LIMITS.bestPlayWork);
  meter.onProgress = onProgress;
  const course = courseOf(position, meter, position.best);
  const explorer = new GameExplorer(course);
  const options = startAt(explorer, course, course.controlOf(position.combat), position);
  if (options.length === 0) return [];
  const { game, strategy } = solveGame(explorer.explore(meter), meter);
  const [win, loss] = position.who === FIRST ? [FIRST_WINS, SECOND_WINS] : [SECOND_WINS, FIRST_WINS];
  return options.map((option, index) => {
    const edge = (game.firstEdge[START] as number) + index;
    const from = game.targets[edge] as number;
    const verdict =
      from < START ? undefined : playOut(game, (node) => strategy.taken[node] as number, meter, from).verdict;
    const chanceOf = (ending: number): number =>
      verdict ? chanceOfEndings(verdict, [ending]) : Number(from === ending);
    return { ...option, wins: chanceOf(win), loses: chanceOf(loss), isBest: edge === strategy.taken[START] };
  });
}
