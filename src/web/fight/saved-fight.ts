import { type ReadonlySignal, signal } from "@preact/signals";
import { newSeed } from "../../chance/random.js";
import type { Fight } from "../../journal/fight.js";
import { loadFight, type Saved, storedRevision, writeFight } from "../storage/fights.js";

function newId(): string {
  return Date.now().toString(36) + newSeed();
}

/** A fight that saves itself at every change, and never writes over what another tab has saved. */
export class SavedFight {
  readonly id = signal("");
  readonly saving = signal<"saved" | "saving" | "failed">("saved");
  /** Two tabs changed it at once, so this one went on under a new id. */
  readonly hasForked = signal(false);
  readonly #fight;
  #saved: Saved | undefined;
  #isWriting = false;

  /** Without `stored` it is a new fight, which `save` must be called for. */
  constructor(fight: Fight, stored?: Saved & { id: string }) {
    this.id.value = stored?.id ?? newId();
    this.#fight = signal(fight);
    this.#saved = stored;
  }

  get fight(): ReadonlySignal<Fight> {
    return this.#fight;
  }

  get isUnsaved(): boolean {
    return this.#saved?.fight !== this.#fight.peek();
  }

  change(fight: Fight): void {
    this.#fight.value = fight;
    this.save();
  }

  async save(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    if (this.saving.peek() === "saved") this.saving.value = "saving";
    try {
      while (this.isUnsaved) await this.#write();
      this.saving.value = "saved";
    } catch {
      this.saving.value = "failed";
    }
    this.#isWriting = false;
  }

  /** Takes up what another tab has saved, unless this one has something of its own to save. */
  async catchUp(): Promise<void> {
    const [id, before] = [this.id.peek(), this.#saved];
    if (this.isUnsaved || (await storedRevision(id)) === before?.revision) return;
    const stored = await loadFight(id);
    if (!stored || this.isUnsaved || id !== this.id.peek() || stored.revision <= (this.#saved?.revision ?? 0)) return;
    this.#saved = stored;
    this.#fight.value = stored.fight;
  }

  async #write(): Promise<void> {
    this.#saved = await writeFight(this.id.peek(), this.#fight.peek(), this.#saved);
    if (this.#saved) return;
    this.id.value = newId();
    this.hasForked.value = true;
  }
}
