// The ways in which an own rulebook begins. Each ends in the editor.
import { stringify } from "yaml";
import { decodeText } from "../../document/decode.js";
import { LIMITS } from "../../problem/limits.js";
import { refuse } from "../../problem/problem.js";
import { RULEBOOK_FORMAT, type Rulebook } from "../../rulebook/rulebook.js";
import { STARTER } from "../../rulebook/starter.js";
import { linkTo, navigate } from "../shell/route.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { openDraft } from "./open-draft.js";
import { newDraft } from "./own-rulebooks.js";
import { freeTitle, titleIn, titleOfCopy, titleOfImport } from "./titles.js";

/** No encoding takes more bytes for a character. */
const WIDEST_CHARACTER = 4;

function begin(text: string, title: string): void {
  const record = newDraft(title, text.replace(/\r\n?/g, "\n"));
  openDraft(record).save();
  navigate(linkTo("rules", record.id, "edit"));
  // Without this, a browser may clear the store when the disk runs low.
  navigator.storage?.persist?.().catch(() => undefined);
}

function lines(values: Record<string, string | number>): string {
  return stringify(values, { lineWidth: 0 }).trimEnd();
}

function retitled(text: string, title: string): string {
  return text.replace(/^title:.*(\n[ \t]+\S.*)*/m, () => lines({ title }));
}

export function beginFromStarter(): void {
  const title = freeTitle(t("web-rules-starter-title"));
  begin(retitled(STARTER.rulebook.text, title), title);
}

/** Its id still starts with the original's, so the words that it leaves alone keep their translations. */
export function beginCopy(original: { readonly title: string; readonly text: string }): void {
  const title = titleOfCopy(original.title);
  begin(retitled(original.text, title).replace(/^id: *([\w-]+) *$/m, "id: $1-copy"), title);
}

/** `name` is what `extends` calls the original: a built-in id, or the title of one of the user's own. */
export function beginHouseRule(original: Rulebook, name = original.id): void {
  const title = freeTitle(t("web-rules-house-title", { title: wordingOf(original).title }));
  const head = lines({ format: RULEBOOK_FORMAT, id: `${original.id}-house`, extends: name, title });
  const advice = [t("web-rules-house-advice"), t("web-rules-house-advice-remove")].map((line) => `# ${line}`);
  begin(`${head}\n\n${advice.join("\n")}\n`, title);
}

/** A file with mistakes is taken too: the editor is the place to mend them. */
export async function beginFromFile(file: File): Promise<void> {
  const limit = LIMITS.fileLength;
  if (file.size > limit * WIDEST_CHARACTER) refuse("file-too-long", { limit }, { within: [file.name] });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decodeText(bytes, { file: file.name, language: voice.peek().language });
  begin(text, titleOfImport(titleIn(text) ?? file.name));
}
