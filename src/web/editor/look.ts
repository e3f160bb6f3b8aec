// How the text looks. Its colours are the app's variables, so it follows the theme by itself.
import { HighlightStyle, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import type { EditorState, Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { formulaTokens } from "../rules/formula-tokens.js";
import { isFormula } from "./places.js";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];

/** Deeper than this, a hanging indent would leave a phone no room for the text. */
const DEEPEST_HANG = 12;

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: "none",
  paddingBottom: "0",
  textDecoration: `underline wavy var(--${colour})`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
  backgroundColor: `var(--${colour}-soft)`,
});

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)", color: "var(--ink)", backgroundColor: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.6" },
  ".cm-content": { minWidth: "0", padding: "var(--space-3) 0 30vh", caretColor: "var(--ink)" },
  ".cm-line": { paddingLeft: "calc(var(--hang, 0ch) + 0.5rem)", textIndent: "calc(-1 * var(--hang, 0ch))" },
  ".cm-line.is-row": { whiteSpace: "pre" },
  ".cm-gutters": { border: "0", color: "var(--muted)", backgroundColor: "var(--paper)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 0.5rem", minWidth: "2rem" },
  ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "transparent" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { backgroundColor: "var(--hover)" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--accent-soft)" },
  "&.cm-focused .cm-nonmatchingBracket": { backgroundColor: "transparent" },
  ".cm-lintRange-error": underline("harm"),
  ".cm-lintRange-warning": underline("brass"),
  ".cm-lintPoint:after": { borderBottomColor: "var(--harm)" },
  ".cm-diagnostic": { maxWidth: "min(30rem, 80vw)", padding: "var(--space-2) var(--space-3)" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--harm)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--brass)" },
  ".cm-tooltip": {
    overflow: "hidden",
    border: "1px solid var(--line)",
    borderRadius: "var(--radius-s)",
    backgroundColor: "var(--surface)",
    boxShadow: "var(--shadow-raised)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-code)", maxHeight: "15em" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": {
    display: "flex",
    justifyContent: "space-between",
    gap: "var(--space-5)",
    padding: "0.375rem var(--space-3)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    color: "var(--accent)",
    backgroundColor: "var(--accent-soft)",
  },
  ".cm-completionMatchedText": { fontWeight: "700", textDecoration: "none" },
  ".cm-completionDetail": { color: "var(--muted)", font: "var(--text-xs) / 1.4 var(--font-text)" },
  ".is-keyword": { color: "var(--code-keyword)" },
  ".is-role": { color: "var(--code-role)" },
  ".is-dice": { color: "var(--code-dice)" },
  ".is-number": { color: "var(--code-number)" },
  ".is-word": { color: "var(--code-word)" },
  ".is-key": { color: "var(--accent)", fontWeight: "600" },
});

const yamlColours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: [tags.separator, tags.punctuation, tags.bracket], color: "var(--muted)" },
]);

function pathOf(state: EditorState, node: SyntaxNode): string[] {
  const path: string[] = [];
  for (let above = node.parent; above; above = above.parent) {
    const key = above.name === "Pair" ? above.getChild("Key") : null;
    if (key) path.unshift(state.sliceDoc(key.from, key.to));
  }
  return path;
}

/** To YAML a formula is plain text, and a case's condition is a key. */
function marksOf(state: EditorState, node: SyntaxNode): Range<Decoration>[] {
  const text = state.sliceDoc(node.from, node.to);
  const mark = (kind: string, from: number, to: number): Range<Decoration> =>
    Decoration.mark({ class: `is-${kind}` }).range(node.from + from, node.from + to);
  const isKey = node.parent?.name === "Key";
  if (isKey && !/^(if\s|else$)/.test(text)) return text === "" ? [] : [mark("key", 0, text.length)];
  if (!isKey && !isFormula(pathOf(state, node)) && !/^(-?\d\S*|true|false)$/.test(text)) return [];
  const unquoted = node.name === "QuotedLiteral" ? ` ${text.slice(1, -1)}` : text;
  return formulaTokens(unquoted).map(({ kind, from, to }) => mark(kind, from, to));
}

/** A wrapped line hangs under its own start. The row of a table is never wrapped. */
function lineLook(text: string): Decoration {
  if (/^\s*\||\S\t/.test(text)) return Decoration.line({ class: "is-row" });
  const hang = Math.min(DEEPEST_HANG, Math.max(0, text.search(/\S/)) + 2);
  return Decoration.line({ attributes: { style: `--hang: ${hang}ch` } });
}

function decorate({ state, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; at = state.doc.lineAt(at).to + 1) {
    const { from, text } = state.doc.lineAt(at);
    ranges.push(lineLook(text).range(from));
  }
  syntaxTree(state).iterate({
    ...viewport,
    enter: ({ name, node }) => {
      if (["Literal", "QuotedLiteral", "BlockLiteralContent"].includes(name)) ranges.push(...marksOf(state, node));
    },
  });
  return Decoration.set(ranges, true);
}

const decorations = ViewPlugin.define(
  (view) => ({
    set: decorate(view),
    update({ docChanged, viewportChanged, state, startState }: ViewUpdate): void {
      if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState)) this.set = decorate(view);
    },
  }),
  { decorations: ({ set }) => set },
);

export const look: Extension = [theme, syntaxHighlighting(yamlColours), decorations, EditorView.lineWrapping];
