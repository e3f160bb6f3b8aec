import { batch, computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Fight, type FightCommand, type FightEvent, perform, redo, rulesOf, undo } from "../../api/tracker.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { entryText } from "../../report/entries.js";
import { problemMessage } from "../../report/problems.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { toast } from "../ui/toast.js";
import { type Aim, NO_AIM, planOf } from "./aim.js";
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

/** The Fight screen's state: a saved fight, and the choices that are not yet part of it. */
export class Session {
  readonly saved: SavedFight;
  readonly dialog = signal<VNode>();
  /** For a screen reader. Its `key` makes the same words be spoken again. */
  readonly announcement = signal({ key: 0, text: "" });
  readonly plan = computed(() => planOf(this.fight, this.aim));
  /** An aim holds for the turn in which it was taken. */
  readonly #aimed = signal({ turn: "", aim: NO_AIM });

  constructor(saved: SavedFight) {
    this.saved = saved;
  }

  get fight(): Fight {
    return this.saved.fight.value;
  }

  get aim(): Aim {
    const { turn, aim } = this.#aimed.value;
    return turn === this.#turn() ? aim : NO_AIM;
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
  perform(command: FightCommand): void {
    const fight = perform(this.fight, command);
    batch(() => {
      this.saved.change(fight);
      if (command.do === "act") this.#afterAction();
      this.announcement.value = { key: this.announcement.peek().key + 1, text: this.#told(fight.events.at(-1)) };
    });
  }

  /** For a tap, which has no form to show a problem in. */
  tap(command: FightCommand): void {
    orToast(() => this.perform(command));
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

  #turn(): string {
    const { round, current } = this.fight.state;
    return `${round} ${current}`;
  }

  #afterAction(): void {
    const { fight } = this;
    const stands = (id: number): boolean => {
      const fighter = fight.state.fighters[id];
      return fighter !== undefined && rulesOf(fight).isStanding(fighter);
    };
    this.setAim({ action: undefined, overrides: NO_AIM.overrides, targets: this.aim.targets?.filter(stands) });
  }

  #told(event: FightEvent | undefined, most = SPOKEN_ENTRIES): string {
    const wording = wordingOf(this.fight.rulebook);
    return (event?.entries ?? [])
      .slice(0, most)
      .map((entry) => entryText(wording, entry).headline)
      .join(" ");
  }
}
