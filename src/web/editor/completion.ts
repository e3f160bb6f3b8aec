import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  currentCompletions,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { RulebookShelf } from "../rules/shelf.js";
import { t } from "../shell/voice.js";
import { isFinishedWord } from "./finished-word.js";
import { type Suggestion, suggestionsAt } from "./names.js";

const NAME = /[\p{L}\p{M}\p{N}_]*$/u;

function optionOf({ name, kind, isKey }: Suggestion, hasColon: boolean): Completion {
  const ending = isKey ? (hasColon ? "" : ": ") : kind === "combatant" ? "." : "";
  const isLanguage = kind === "function" || kind === "word";
  const detail = kind === "key" || kind === "word" ? undefined : t("web-editor-kind", { kind });
  return { label: name, apply: name + ending, type: kind, detail, boost: isLanguage ? -1 : 0 };
}

function complete(context: CompletionContext, shelf: RulebookShelf): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(NAME) ?? { from: pos, text: "" };
  const followsName = /\p{L}\p{N}*\.$/u.test(state.sliceDoc(Math.max(0, from - 20), from));
  if (/^\d/.test(text) || (text === "" && !explicit && !followsName)) return null;
  const hasColon = state.sliceDoc(pos, pos + 1) === ":";
  const options = suggestionsAt(state.doc.toString(), from, shelf).map((each) => optionOf(each, hasColon));
  return { from, options, validFor: /^[\p{L}\p{M}\p{N}_-]*$/u };
}

/** Closes the suggestions, and so leaves Enter to start a line. A key is never finished without its colon. */
function spareFinishedWord(view: EditorView): boolean {
  const { state } = view;
  const offered = currentCompletions(state);
  const [first] = offered;
  // Whoever has moved down the list means to take from it.
  if (!first || selectedCompletionIndex(state) !== 0 || String(first.apply).endsWith(": ")) return false;
  const known = offered.map(({ label }) => label);
  if (isFinishedWord(state.doc.toString(), state.selection.main.head, first.label, known)) closeCompletion(view);
  return false;
}

export function completion(shelfOf: () => RulebookShelf): Extension {
  return [
    Prec.highest(keymap.of([{ key: "Enter", run: spareFinishedWord }])),
    autocompletion({
      override: [(context) => complete(context, shelfOf())],
      icons: false,
      activateOnCompletion: ({ type }) => type === "combatant",
    }),
  ];
}
