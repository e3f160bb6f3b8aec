import type { VNode } from "preact";
import type { Problem } from "../../problem/problem.js";
import { problemMessage } from "../../report/problems.js";
import { addressOf } from "../../roster/grid.js";
import { t, voice } from "../shell/voice.js";
import { Notice } from "../ui/notice.js";

/** The rest are marked in the table, where they can be mended. */
const MOST_ERRORS = 4;

function textOf(found: Problem, isError: boolean): string {
  const text = problemMessage(voice.value, found);
  // An error with a subject is already led by its cell.
  return !found.place || (isError && found.within)
    ? text
    : t("about-subject", { subject: addressOf(found.place), text });
}

interface FindingsProps {
  readonly heading: string;
  readonly problems: readonly Problem[];
}

export function Errors({ heading, problems }: FindingsProps): VNode | null {
  if (problems.length === 0) return null;
  return (
    <Notice tone="danger">
      <strong>{heading}</strong>
      {problems.slice(0, MOST_ERRORS).map((found, index) => (
        <p key={index}>{textOf(found, true)}</p>
      ))}
      {problems.length > MOST_ERRORS && <p>{t("web-roster-more-errors")}</p>}
    </Notice>
  );
}

export function Warnings({ problems }: Pick<FindingsProps, "problems">): VNode | null {
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t("web-editor-warnings", { count: problems.length })}</strong>
      {problems.map((found, index) => (
        <p key={index}>{textOf(found, false)}</p>
      ))}
    </Notice>
  );
}
