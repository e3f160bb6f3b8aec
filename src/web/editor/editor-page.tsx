import "./editor.css";
import { computed, effect } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Place } from "../../problem/problem.js";
import { BinNotice, UnsavedNotice } from "../rules/draft-notices.js";
import { type OpenDraft, openDraft } from "../rules/open-draft.js";
import { type RulebookDraft, shelfFor } from "../rules/own-rulebooks.js";
import { Sharing } from "../rules/sharing.js";
import { linkTo, navigate } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Notice } from "../ui/notice.js";
import { CodeView } from "./code-view.js";
import { EditorBar } from "./editor-bar.js";
import { ExamplesPanel, marksOf, ProblemsPanel } from "./findings.js";
import { withPart } from "./inheritance.js";
import { OddsPanel } from "./odds-panel.js";
import { OriginalPanel } from "./original-panel.js";
import type { Path } from "./outline.js";
import { Reviewer } from "./reviewer.js";

/** Ties the draft, the text on the screen and its review to each other. Gives the function that unties them. */
function connect(draft: OpenDraft, code: CodeView, reviewer: Reviewer): () => void {
  const text = computed(() => draft.record.value.text);
  const id = computed(() => draft.record.value.id);
  const stops = [
    reviewer.follow(
      () => text.value,
      () => shelfFor(id.value),
    ),
    effect(() => code.show(text.value)),
    effect(() => code.reword()),
    effect(() => {
      const review = reviewer.review.value;
      if (review.verdict?.text === text.peek()) code.mark(marksOf(review));
    }),
    // A draft that has forked has a new id.
    id.subscribe((now) => navigate(linkTo("rules", now, "edit"), { replace: true })),
    () => code.destroy(),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function useCodeView(
  host: RefObject<HTMLElement | null>,
  draft: OpenDraft,
  reviewer: Reviewer,
): RefObject<CodeView | null> {
  const code = useRef<CodeView>(null);
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const view = new CodeView(
      host.current,
      draft.record.peek().text,
      (text) => draft.write(text),
      () => shelfFor(draft.record.peek().id),
    );
    code.current = view;
    return connect(draft, view, reviewer);
  }, [host, draft, reviewer]);
  return code;
}

function Notices({ draft }: { draft: OpenDraft }): VNode {
  // "Both versions are kept" is not said of one that isn't.
  const isAtRisk = draft.saving.value === "failed" || draft.saving.value === "erased";
  const dismiss = (
    <Button isSmall onClick={() => (draft.hasForked.value = false)}>
      {t("web-close")}
    </Button>
  );
  return (
    <div class="editor-notices">
      {draft.saving.value === "failed" && <UnsavedNotice draft={draft} />}
      {draft.hasForked.value && !isAtRisk && (
        <Notice tone="danger" actions={dismiss}>
          {t("web-editor-forked")}
        </Notice>
      )}
      <BinNotice record={draft.record.value} />
    </div>
  );
}

interface ResultsProps {
  readonly draft: OpenDraft;
  readonly reviewer: Reviewer;
  readonly goTo: (place: Place) => void;
}

function Results({ draft, reviewer, goTo }: ResultsProps): VNode {
  const shelf = shelfFor(draft.record.value.id);
  const take = (path: Path): void => {
    const { text, line } = withPart(draft.record.peek().text, path, shelf);
    draft.write(text);
    goTo({ line, column: Infinity });
  };
  const review = reviewer.review.value;
  const { verdict, comparison } = review;
  const hasErrors = (verdict?.errors.length ?? 0) > 0;
  return (
    <div class="editor-results">
      {reviewer.hasFailed.value && <Notice tone="danger">{t("web-editor-failed")}</Notice>}
      {verdict && <OriginalPanel text={verdict.text} shelf={shelf} onTake={take} />}
      <ProblemsPanel review={review} goTo={goTo} />
      {hasErrors && <Notice>{t(comparison ? "web-editor-stale" : "web-editor-waiting")}</Notice>}
      {comparison && <OddsPanel reviewer={reviewer} comparison={comparison} />}
      {comparison && <ExamplesPanel review={review} goTo={goTo} />}
    </div>
  );
}

function Editor({ draft }: { draft: OpenDraft }): VNode {
  const reviewer = useMemo(() => new Reviewer(), []);
  const host = useRef<HTMLDivElement>(null);
  const code = useCodeView(host, draft, reviewer);
  const [pane, setPane] = useState<"text" | "results">("text");
  const goTo = (place: Place): void => {
    setPane("text");
    // On a phone the text has first to be drawn.
    requestAnimationFrame(() => code.current?.goTo(place));
  };
  return (
    <div class="editor" data-pane={pane}>
      <EditorBar
        draft={draft}
        review={reviewer.review.value}
        onUndo={() => code.current?.undo()}
        onRedo={() => code.current?.redo()}
      />
      <Notices draft={draft} />
      <Sharing />
      <div class="editor-text">
        <div ref={host} translate={false} />
        <p>{t("web-editor-keys")}</p>
      </div>
      <Results draft={draft} reviewer={reviewer} goTo={goTo} />
      <div class="editor-panes">
        <Segmented
          label={t("web-editor-pane")}
          isLabelHidden
          value={pane}
          options={[
            { value: "text", label: t("web-editor-pane-text"), icon: "edit" },
            { value: "results", label: t("web-editor-pane-results"), icon: "chart" },
          ]}
          onChange={setPane}
        />
      </div>
    </div>
  );
}

export function EditorPage({ record }: { record: RulebookDraft }): VNode {
  const draft = openDraft(record);
  return <Editor key={draft} draft={draft} />;
}
