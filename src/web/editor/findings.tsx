import type { VNode } from "preact";
import type { Place, Problem } from "../../problem/problem.js";
import { problemMessage, problemText } from "../../report/problems.js";
import { t, voice } from "../shell/voice.js";
import { Icon, type IconName } from "../ui/icon.js";
import type { Mark } from "./code-view.js";
import type { Review } from "./review.js";

type GoTo = (place: Place) => void;

/** A place that names a file is in the rulebook that this one extends. */
function markOf(severity: Mark["severity"], found: Problem): Mark {
  if (found.place?.file !== undefined) return { severity, message: problemText(voice.value, found) };
  return { severity, message: problemMessage(voice.value, found), place: found.place };
}

function verdictMarks({ verdict }: Review): Mark[] {
  return [
    ...(verdict?.errors ?? []).map((found) => markOf("error", found)),
    ...(verdict?.warnings ?? []).map((found) => markOf("warning", found)),
  ];
}

/** Everything to underline in the text that the verdict is of. */
export function marksOf(review: Review): Mark[] {
  const results = review.examples?.text === review.verdict?.text ? (review.examples?.results ?? []) : [];
  return [...verdictMarks(review), ...results.flatMap(({ problems }) => problems.map((each) => markOf("error", each)))];
}

function summaryOf({ verdict, examples }: Review): [tone: string, text: string] {
  const failed = examples?.results.filter(({ problems }) => problems.length > 0).length ?? 0;
  if (!verdict) return ["", t("web-editor-checking")];
  if (verdict.errors.length > 0) return ["harm", t("web-editor-errors", { count: verdict.errors.length })];
  if (failed > 0) return ["harm", t("web-editor-examples-fail", { count: failed })];
  if (verdict.warnings.length > 0) return ["brass", t("web-editor-warnings", { count: verdict.warnings.length })];
  return ["accent", t("web-editor-errors", { count: 0 })];
}

export function Summary({ review }: { review: Review }): VNode {
  const [tone, text] = summaryOf(review);
  return (
    <span class={`badge ${tone}`} role="status">
      {text}
    </span>
  );
}

interface FindingProps {
  readonly tone: Mark["severity"] | "sound";
  readonly text: string;
  readonly details?: readonly string[];
  readonly place?: Place;
  readonly goTo: GoTo;
}

function Finding({ tone, text, details = [], place, goTo }: FindingProps): VNode {
  const icon: IconName = tone === "sound" ? "check" : tone === "error" ? "close" : "warning";
  const content = (
    <>
      <Icon name={icon} />
      <span class="finding-text">
        <span class="visually-hidden">{t("web-editor-tone", { tone })} </span>
        {text}
        {details.map((detail) => (
          <small key={detail}>{detail}</small>
        ))}
      </span>
      {place && <span class="finding-line">{t("web-editor-line", { line: String(place.line) })}</span>}
    </>
  );
  return (
    <li class={`finding is-${tone}`}>
      {place ? (
        <button type="button" onClick={() => goTo(place)}>
          {content}
        </button>
      ) : (
        <div>{content}</div>
      )}
    </li>
  );
}

export function ProblemsPanel({ review, goTo }: { review: Review; goTo: GoTo }): VNode | null {
  const marks = verdictMarks(review);
  if (marks.length === 0) return null;
  return (
    <section class="editor-panel">
      <h2>{t("web-editor-problems")}</h2>
      <ul class="findings">
        {marks.map(({ severity, message, place }, index) => (
          <Finding key={index} tone={severity} text={message} place={place} goTo={goTo} />
        ))}
      </ul>
    </section>
  );
}

function examplesSummary({ examples, comparison }: Review): string {
  if (!examples || examples.text !== comparison?.text) return t("web-editor-checking");
  const count = examples.results.length;
  const held = examples.results.filter(({ problems }) => problems.length === 0).length;
  return count > 0 ? t("web-editor-examples-held", { held, count }) : t("web-editor-no-examples");
}

export function ExamplesPanel({ review, goTo }: { review: Review; goTo: GoTo }): VNode {
  const results = review.examples?.results ?? [];
  const held = results.filter(({ problems }) => problems.length === 0);
  const failed = results.filter(({ problems }) => problems.length > 0);
  return (
    <section class="editor-panel">
      <h2>{t("web-editor-examples")}</h2>
      <p class="muted small">{examplesSummary(review)}</p>
      {results.length > 0 && (
        <ul class="findings">
          {[...failed, ...held].map(({ name, problems, place }, index) => (
            <Finding
              key={index}
              tone={problems.length > 0 ? "error" : "sound"}
              text={name}
              details={problems.map((each) => problemMessage(voice.value, { ...each, within: each.within?.slice(1) }))}
              place={problems.find((each) => each.place && each.place.file === undefined)?.place ?? place}
              goTo={goTo}
            />
          ))}
        </ul>
      )}
    </section>
  );
}
