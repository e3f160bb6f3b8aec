import { effect, signal } from "@preact/signals";
import { newDraft, type RulebookDraft, saveRulebook, storedRulebooks } from "./own-rulebooks.js";
import { titleIn, titleOfCopy } from "./titles.js";

/** An own rulebook that saves itself at every change, and never writes over what another tab has saved. */
export class OpenDraft {
  readonly record;
  /** It is `erased` once another tab has deleted it for good. */
  readonly saving = signal<"saved" | "saving" | "failed" | "erased">("saved");
  /** Two tabs changed it at once, so this one went on under a new id. */
  readonly hasForked = signal(false);
  #isWriting = false;

  constructor(record: RulebookDraft) {
    this.record = signal(record);
  }

  write(text: string): void {
    const record = this.record.peek();
    if (text === record.text) return;
    // The title in lists may carry a mark, such as that of an import, which stays until the author retitles it.
    const written = titleIn(text);
    const title = written === undefined || written === titleIn(record.text) ? record.title : written;
    this.change({ text, title, isDeleted: false });
  }

  change(changes: Partial<Pick<RulebookDraft, "text" | "title" | "isDeleted">>): void {
    this.record.value = { ...this.record.peek(), ...changes };
    this.save();
  }

  async save(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    if (this.saving.peek() !== "failed") this.saving.value = "saving";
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
      this.record.value = { ...newDraft(titleOfCopy(now.title), now.text), isDeleted: now.isDeleted };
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

// A draft with nothing of its own to save takes up what another tab has saved, or learns that it is gone.
effect(() => {
  const records = storedRulebooks.value;
  for (const { record, saving } of records ? held.value : []) {
    if (saving.value === "saving" || saving.value === "failed") continue;
    const { id, revision } = record.peek();
    const stored = records?.find((each) => each.id === id);
    if (stored && stored.revision > revision) record.value = stored;
    if (revision > 0) saving.value = stored ? "saved" : "erased";
  }
});

addEventListener("beforeunload", (event) => failedDrafts().length > 0 && event.preventDefault());
