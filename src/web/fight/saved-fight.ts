import { type ReadonlySignal, signal } from "@preact/signals";
import type { Journal } from "../../api/tracker.js";
import { type FightOrigin, newId } from "../storage/database.js";
import { loadFight, type Provenance, type Saved, storedRevision, writeFight } from "../storage/fights.js";

/** `deleted`: it is gone from the store, and lives on in this tab alone until it is saved again. */
export type Saving = "saved" | "saving" | "failed" | "deleted";

/** A fight that saves itself at every change, and never writes over what another tab has saved. */
export class SavedFight {
  readonly id = signal("");
  readonly saving = signal<Saving>("saved");
  /** Two tabs changed it at once, and this one's version has been saved under a new id. */
  readonly hasForked = signal(false);
  /** The id of the campaign that it was started from. */
  readonly campaign: string | undefined;
  readonly #fight;
  #origin: FightOrigin | undefined;
  #saved: Saved | undefined;
  #isDeleted = false;
  #isForking = false;
  #isWriting = false;

  /** Without `stored` it is a new fight, which `save` must be called for. */
  constructor(fight: Journal, { stored, origin, campaign }: Provenance & { stored?: Saved & { id: string } }) {
    this.id.value = stored?.id ?? newId();
    this.#fight = signal(fight);
    this.#saved = stored;
    this.#origin = origin ?? stored?.origin;
    this.campaign = campaign ?? stored?.campaign;
  }

  get fight(): ReadonlySignal<Journal> {
    return this.#fight;
  }

  get origin(): FightOrigin | undefined {
    return this.#origin;
  }

  /** Closing the tab now would lose something. */
  get isUnsaved(): boolean {
    return this.#isDeleted || this.#hasChanged;
  }

  get #hasChanged(): boolean {
    return this.#saved?.fight !== this.#fight.peek();
  }

  change(fight: Journal): void {
    this.#fight.value = fight;
    this.save();
  }

  async save(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    if (this.saving.peek() !== "failed") this.saving.value = "saving";
    try {
      while (this.isUnsaved) await this.#write();
      this.saving.value = "saved";
    } catch {
      this.saving.value = "failed";
    }
    this.#isWriting = false;
  }

  /** Takes up what another tab has saved or deleted, unless this one has something of its own to save. */
  async catchUp(): Promise<void> {
    const [id, before] = [this.id.peek(), this.#saved];
    if (this.#hasChanged || (await storedRevision(id)) === before?.revision) return;
    const stored = await loadFight(id);
    const isOutdated = stored !== undefined && stored.revision <= (this.#saved?.revision ?? 0);
    if (this.#hasChanged || this.#isWriting || id !== this.id.peek() || isOutdated) return;
    this.#isDeleted = !stored;
    this.saving.value = stored ? "saved" : "deleted";
    if (!stored) return;
    this.#saved = stored;
    this.#fight.value = stored.fight;
  }

  async #write(): Promise<void> {
    const kept = { fight: this.#fight.peek(), origin: this.#origin, campaign: this.campaign };
    this.#saved = await writeFight(this.id.peek(), kept, this.#saved);
    if (this.#saved) {
      if (this.#isForking) this.hasForked.value = true;
      this.#isForking = false;
      this.#isDeleted = false;
    } else {
      this.#isForking = true;
      this.#origin = "copy";
      this.id.value = newId();
    }
  }
}
