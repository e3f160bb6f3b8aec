import { effect, signal } from "@preact/signals";
import { LIMITS } from "../../problem/limits.js";
import { outlineOf, topText } from "../editor/outline.js";
import { newDraft, type RulebookDraft, saveRulebook, storedRulebooks } from "./own-rulebooks.js";

/** The title is looked for only this far, since that happens at every key. */
const HEAD = 10_000;

export function titleIn(text: string): string | undefined {
  return topText(outlineOf(text.slice(0, HEAD)).entries, "title")?.slice(0, LIMITS.nameLength);
}

/** An own rulebook that saves itself at every change, and never writes over what another tab has saved. */
export class OpenDraft {
  readonly record;
  readonly saving = signal<"saved" | "saving" | "failed">("saved");
  /** Two tabs changed it at once, so this one went on under a new id. */
  readonly hasForked = signal(false);
  #isWriting = false;

  constructor(record: RulebookDraft) {
    this.record = signal(record);
  }

  write(text: string): void {
    const record = this.record.peek();
    if (text !== record.text) this.change({ text, title: titleIn(text) ?? record.title, isDeleted: false });
  }

  change(changes: Partial<Pick<RulebookDraft, "text" | "title" | "isDeleted">>): void {
    this.record.value = { ...this.record.peek(), ...changes };
    this.save();
  }

  async save(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    if (this.saving.peek() === "saved") this.saving.value = "saving";
    let state = await this.#write();
    while (state === "saving") state = await this.#write();
    this.#isWriting = false;
    this.saving.value = state;
  }

  async #write(): Promise<"saved" | "saving" | "failed"> {
    const sent = this.record.peek();
    const written = await saveRulebook(sent);
    const now = this.record.peek();
    if (written.status === "failed") return "failed";
    if (written.status === "conflict") {
      this.record.value = { ...newDraft(now.title, now.text), isDeleted: now.isDeleted };
      this.hasForked.value = true;
      return "saving";
    }
    this.record.value = { ...now, revision: written.record.revision };
    return now === sent ? "saved" : "saving";
  }
}

/** They outlive the editor, so that leaving it loses nothing that could not be saved. */
const held = signal<readonly OpenDraft[]>([]);

export function heldDraft(id: string): OpenDraft | undefined {
  return held.value.find(({ record }) => record.value.id === id);
}

export function openDraft(record: RulebookDraft): OpenDraft {
  const known = held.peek().find((each) => each.record.peek().id === record.id);
  const draft = known ?? new OpenDraft(record);
  if (!known) held.value = [...held.peek(), draft];
  return draft;
}

export function forgetDraft(id: string): void {
  held.value = held.peek().filter(({ record }) => record.peek().id !== id);
}

export function failedDrafts(): OpenDraft[] {
  return held.value.filter(({ saving }) => saving.value === "failed");
}

// A draft with nothing of its own to save takes up what another tab has saved.
effect(() => {
  for (const { record, saving } of held.value) {
    const stored = storedRulebooks.value?.find(({ id }) => id === record.peek().id);
    if (saving.value === "saved" && stored && stored.revision > record.peek().revision) record.value = stored;
  }
});

addEventListener("beforeunload", (event) => failedDrafts().length > 0 && event.preventDefault());
