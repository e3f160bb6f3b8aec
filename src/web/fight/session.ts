import { batch, computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  amendable,
  type FightCommand,
  type FightEvent,
  type Journal,
  newsOf,
  perform,
  redo,
  rulesOf,
  turnStatus,
  undo,
  usualToAmend,
  waitingFor,
} from "../../api/tracker.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { entryText } from "../../report/entries.js";
import { problemMessage } from "../../report/problems.js";
import { draftFrom } from "../form/draft.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { diceOnPhones } from "../table/seated.js";
import { toast } from "../ui/toast.js";
import { type Aim, lastingPart, NO_ACTION, NO_AIM, planOf } from "./aim.js";
import { asking } from "./real-dice.js";
import type { SavedFight } from "./saved-fight.js";

/** More than this of one event would be a speech, not an announcement. */
const SPOKEN_ENTRIES = 6;

/** Does something, and shows its problem if it is refused. */
export function orToast(work: () => void): void {
  try {
    work();
  } catch (error) {
    toast(problemMessage(voice.peek(), problemsOf(error)[0]), { tone: "danger" });
  }
}

export function problemsIn(work: () => void): readonly Problem[] {
  try {
    work();
    return [];
  } catch (error) {
    return problemsOf(error);
  }
}

/** The fight before the command under way, if this tab gave it, and then at each of its questions. */
interface Steps {
  readonly before?: Journal;
  readonly asked: readonly Journal[];
}

/** The Fight screen's state: a saved fight, and the choices that are not yet part of it. */
export class Session {
  readonly saved: SavedFight;
  readonly dialog = signal<VNode>();
  /** For a screen reader. Its `key` makes the same words be spoken again. */
  readonly announcement = signal({ key: 0, text: "" });
  readonly plan = computed(() => planOf(this.fight, this.aim));
  readonly stop = computed(() => waitingFor(this.fight));
  readonly turn = computed(() => turnStatus(this.fight));
  /** The game master goes on with a fight that is decided, as to tend the fallen. */
  readonly playsOn = signal(false);
  /** An aim holds for the turn in which it was taken. */
  readonly #aimed = signal({ turn: "", aim: NO_AIM });
  #steps: Steps = { asked: [] };

  constructor(saved: SavedFight) {
    this.saved = saved;
    const situation = draftFrom(usualToAmend(amendable(saved.fight.peek()))?.latest.situation);
    this.#aimed.value = { turn: "", aim: { ...NO_AIM, situation } };
  }

  get fight(): Journal {
    return this.saved.fight.value;
  }

  get aim(): Aim {
    const { turn, aim } = this.#aimed.value;
    if (turn === this.#turn()) return aim;
    return { ...NO_AIM, situation: lastingPart(this.fight.rulebook.situation, aim.situation) };
  }

  get canTakeBackAnswer(): boolean {
    return this.#ownSteps().asked.length > 1;
  }

  setAim(changes: Partial<Aim>): void {
    this.#aimed.value = { turn: this.#turn(), aim: { ...this.aim, ...changes } };
  }

  open(dialog: VNode): void {
    this.dialog.value = dialog;
  }

  readonly close = (): void => {
    this.dialog.value = undefined;
  };

  /** Throws the refusal of a command that can't be carried out. */
  perform(given: FightCommand): void {
    const [before, command] = asking(this.fight, given);
    const fight = perform(before, command, { diceOf: diceOnPhones(before, command) });
    const steps = command.do === "answer" ? this.#ownSteps() : { before: this.fight, asked: [] };
    this.#steps = { ...steps, asked: [...steps.asked, fight] };
    batch(() => {
      this.saved.change(fight);
      if (fight.events.at(-1)?.command?.do === "act" && !fight.state.errand) this.#afterAction();
      if (!this.turn.value.isDecided) this.playsOn.value = false;
      this.announcement.value = { key: this.announcement.peek().key + 1, text: this.#told(newsOf(before, fight)[0]) };
    });
  }

  /** For a tap, which has no form to show a problem in. */
  tap(command: FightCommand): void {
    orToast(() => this.perform(command));
  }

  readonly takeBackAnswer = (): void => {
    const { before, asked } = this.#ownSteps();
    this.#steps = { before, asked: asked.slice(0, -1) };
    this.saved.change(asked.at(-2) ?? this.fight);
  };

  /** Drops the command that waits, as if it had never been given. */
  cancel(): void {
    orToast(() => this.saved.change(this.#ownSteps().before ?? { ...undo(this.fight), undone: [] }));
  }

  readonly undo = (): void =>
    orToast(() => {
      this.saved.change(undo(this.fight));
      toast(t("web-undone", { what: this.#told(this.fight.undone.at(-1), 1) }));
    });

  readonly redo = (): void =>
    orToast(() => {
      this.saved.change(redo(this.fight));
      toast(t("web-redone", { what: this.#told(this.fight.events.at(-1), 1) }));
    });

  /** None are left once the fight has been changed from elsewhere. */
  #ownSteps(): Steps {
    return this.#steps.asked.at(-1) === this.fight ? this.#steps : { asked: [this.fight] };
  }

  #turn(): string {
    const { round, current } = this.fight.state;
    return `${round} ${current}`;
  }

  /** An attack that ends the turn leaves its targets in sight. What else the turn holds finds its own. */
  #afterAction(): void {
    const { fight, aim } = this;
    const stands = (id: number): boolean => {
      const fighter = fight.state.fighters[id];
      return fighter !== undefined && rulesOf(fight).isStanding(fighter);
    };
    const isKept = !aim.isSplit && (aim.action ?? fight.rulebook.attack.name) === fight.rulebook.attack.name;
    const isTurnOver = this.turn.value.left.every(({ count }) => count === 0);
    const targets = isKept && isTurnOver ? aim.targets?.filter(stands) : undefined;
    this.setAim({ ...NO_ACTION, overrides: NO_AIM.overrides, targets });
  }

  #told(event: FightEvent | undefined, most = SPOKEN_ENTRIES): string {
    const wording = wordingOf(this.fight.rulebook);
    return (event?.entries ?? [])
      .slice(0, most)
      .map((entry) => entryText(wording, entry).headline)
      .join(" ");
  }
}
