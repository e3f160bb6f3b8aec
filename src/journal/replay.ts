// How an amendment steers the commands that it plays again.

import type { Random } from "../chance/random.js";
import type { Activity } from "../combat/combat.js";
import type { KeptRolls, TypedRolls } from "../resolve/chance-source.js";
import type { Answers } from "../resolve/choices.js";
import type { AttemptEntry, Circumstances } from "./entry.js";
import type { FightState } from "./state.js";

/** What an amendment knows of an attempt that it plays again. */
export interface Retake extends Partial<Circumstances> {
  readonly target?: number;
  readonly kept: KeptRolls;
  readonly typed?: TypedRolls;
  readonly answers: Answers;
  readonly verdict?: string;
}

export interface Replay {
  /** What is known of the next attempt of this activity. */
  retake(activity: Activity): Retake | undefined;
  /** Notes that an attempt was made. */
  count(entry: AttemptEntry): void;
  /** The state that the event led to the first time. */
  readonly after: FightState;
  /** For all that isn't an attempt: the generator as it was when the event first began. */
  readonly random: Random;
  /** New dice are asked for, by stopping the whole amendment. */
  readonly isRehearsal: boolean;
}
