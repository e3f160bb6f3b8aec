import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, redo, undo } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { bracketMatching, indentService } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Place } from "../../problem/problem.js";
import type { RulebookShelf } from "../rules/shelf.js";
import { t } from "../shell/voice.js";
import { completion } from "./completion.js";
import { look } from "./look.js";

export interface Mark {
  readonly severity: "error" | "warning";
  readonly message: string;
  /** Absent if it is about no spot in this text. */
  readonly place?: Place;
}

function rangeOf(doc: Text, { line, column, length }: Place): { from: number; to: number } {
  const { from: start, to: end } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const from = Math.min(start + column - 1, end);
  return { from, to: length ? Math.min(from + length, end) : end };
}

/** A new line is as deep as the one above, and deeper where that opens a mapping, a list's item or a block. */
const indenting = indentService.of((context, position) => {
  const { text } = context.lineAt(position, -1);
  const [spaces = "", dashed = ""] = [/^ */, /^ *(- )?/].map((pattern) => pattern.exec(text)?.[0]);
  if (/^[^#]*:( +[|>][+-]?)? *$/.test(text)) return dashed.length + context.unit;
  return /^ *- (?!if |else)[^{:]*:/.test(text) ? dashed.length : spaces.length;
});

/** Cells from a spreadsheet or a wiki come with no indent, and YAML needs every row as deep as the first. */
const tablePasting = EditorView.clipboardInputFilter.of((pasted, state) => {
  const { from } = state.selection.main;
  const indent = state.sliceDoc(state.doc.lineAt(from).from, from);
  const rows = pasted.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  const isTable = rows.every((row) => /^(?! ).*[\t|]/.test(row));
  return isTable && /^ +$/.test(indent) ? rows.join(`\n${indent}`) : pasted;
});

/** Milliseconds after Esc in which Tab leaves the text. */
const ESCAPE_TIME = 3000;

/** CodeMirror does this by itself only when Esc has no suggestions to close, even ones that are out of sight. */
const escaping = EditorView.domEventObservers({
  keydown: ({ key }, view) => {
    if (key === "Escape") view.setTabFocusMode(ESCAPE_TIME);
  },
});

/** Left to type over a selection itself, Chromium keeps its colours in inline styles, which our policy forbids. */
const typingOver = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data, cancelable }, view) => {
    if (inputType !== "insertText" || !data || !cancelable || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

function wording(): Extension {
  const label = t("web-editor-text-label");
  return [
    // An explicit tab index tells assistive tools that the part which scrolls can be reached.
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorState.phrases.of({ Completions: t("web-editor-completions"), "Selection deleted": t("web-editor-cut") }),
  ];
}

/** CodeMirror, set up for a rulebook. */
export class CodeView {
  readonly #view: EditorView;
  readonly #wording = new Compartment();

  constructor(host: HTMLElement, text: string, onChange: (text: string) => void, shelfOf: () => RulebookShelf) {
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it writes a <style>, which our policy forbids.
    const root = host.attachShadow({ mode: "open" });
    const extensions = [
      [yamlLanguage, indenting, tablePasting, bracketMatching(), history(), completion(shelfOf), escaping, typingOver],
      [look, lineNumbers(), highlightActiveLine(), highlightActiveLineGutter()],
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      this.#wording.of(wording()),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ];
    this.#view = new EditorView({ doc: text, extensions, root, parent: root });
  }

  /** Replaces only what differs, so that the cursor stays where it is. */
  show(text: string): void {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
  }

  mark(marks: readonly Mark[]): void {
    const { state } = this.#view;
    const placed = marks.flatMap(({ place, ...rest }) => (place ? [{ ...rest, ...rangeOf(state.doc, place) }] : []));
    this.#view.dispatch(setDiagnostics(state, placed));
  }

  goTo(place: Place): void {
    const { from } = rangeOf(this.#view.state.doc, place);
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  reword(): void {
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording()) });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }
}
