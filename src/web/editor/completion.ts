import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { t } from "../shell/voice.js";
import { type Suggestion, suggestionsAt } from "./names.js";

const NAME = /[\p{L}\p{M}\p{N}_]*$/u;

function optionOf({ name, kind, isKey }: Suggestion, hasColon: boolean): Completion {
  const ending = isKey ? (hasColon ? "" : ": ") : kind === "combatant" ? "." : "";
  const isLanguage = kind === "function" || kind === "word";
  const detail = kind === "key" || kind === "word" ? undefined : t("web-editor-kind", { kind });
  return { label: name, apply: name + ending, type: kind, detail, boost: isLanguage ? -1 : 0 };
}

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(NAME) ?? { from: pos, text: "" };
  const followsName = /\p{L}\p{N}*\.$/u.test(state.sliceDoc(Math.max(0, from - 20), from));
  if (/^\d/.test(text) || (text === "" && !explicit && !followsName)) return null;
  const hasColon = state.sliceDoc(pos, pos + 1) === ":";
  const options = suggestionsAt(state.doc.toString(), from).map((each) => optionOf(each, hasColon));
  return { from, options, validFor: /^[\p{L}\p{M}\p{N}_-]*$/u };
}

export const completion: Extension = autocompletion({
  override: [complete],
  icons: false,
  activateOnCompletion: ({ type }) => type === "combatant",
});
