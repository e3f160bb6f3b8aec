import "../rules/scroll-cue.css";
import type { VNode } from "preact";
import type { Encounter } from "../../encounter/encounter.js";
import type { Plain } from "../../formula/value.js";
import type { Problem } from "../../problem/problem.js";
import { problemMessage } from "../../report/problems.js";
import { headingLabel, rosterTable } from "../../report/roster.js";
import type { Wording } from "../../report/wording.js";
import { cellAt, columnLetters } from "../../roster/grid.js";
import { keyOf, type Meaning } from "../../roster/headings.js";
import type { Roster } from "../../roster/read-roster.js";
import { COMBATANT_KEYS, type Rulebook } from "../../rulebook/rulebook.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { Table } from "../ui/table.js";

const MOST_ROWS = 100;
const LONGEST_CELL = 80;

function shortened(text: string): string {
  return text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
}

function Findings({ problems, tone }: { problems: readonly Problem[]; tone: "danger" | "warning" }): VNode | null {
  if (problems.length === 0) return null;
  const textOf = (found: Problem): string => {
    const text = problemMessage(voice.value, found);
    // An error with a subject is already led by its cell.
    if (!found.place || (tone === "danger" && found.within)) return text;
    return t("about-subject", { subject: columnLetters(found.place.column) + found.place.line, text });
  };
  return (
    <Notice tone={tone}>
      <strong>{t(tone === "danger" ? "web-roster-errors" : "web-editor-warnings", { count: problems.length })}</strong>
      {problems.map((found, index) => (
        <p key={index}>{textOf(found)}</p>
      ))}
    </Notice>
  );
}

function Columns({ roster, wording }: { roster: Roster; wording: Wording }): VNode {
  return (
    <section class="roster-part">
      <h3 class="eyebrow">{t("web-roster-columns")}</h3>
      <ul class="roster-columns">
        {roster.columns.map(({ number, heading, meaning }) => (
          <li key={number} class={meaning ? undefined : "is-left-out"}>
            <span class="muted">{shortened(heading) || columnLetters(number)}</span> <Icon name="arrow" />{" "}
            <strong>{meaning ? headingLabel(wording, meaning) : t("web-roster-left-out")}</strong>
          </li>
        ))}
      </ul>
    </section>
  );
}

function MoreRows({ count }: { count: number }): VNode | null {
  return count > 0 ? <p class="muted small">{t("web-roster-more-rows", { count })}</p> : null;
}

/** The combatants as they were understood, not as they were written. */
function Combatants({ encounter, wording }: { encounter: Encounter; wording: Wording }): VNode {
  const [keys = [], ...rows] = rosterTable(encounter);
  const meanings = keys.map(
    (key) =>
      encounter.rulebook.stats.find(({ name }) => name === key) ?? COMBATANT_KEYS.find((own) => own === key) ?? "name",
  );
  const alignments = keys.map((_, at) => (rows.some((row) => typeof row[at] === "number") ? "number" : undefined));
  const textOf = (cell: Plain, meaning: Meaning | undefined): string => {
    if (typeof cell !== "string") return wording.value(cell);
    return cell === "" || typeof meaning === "string" ? shortened(cell) : wording.value(cell, meaning);
  };
  const heading = t("web-roster-combatants", { count: encounter.combatants.length });
  return (
    <section class="roster-part">
      <h3 class="eyebrow">{heading}</h3>
      <Table label={heading}>
        <thead>
          <tr>
            {meanings.map((meaning, at) => (
              <th key={at} scope="col" class={alignments[at]}>
                {headingLabel(wording, meaning)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map((row, index) => (
            <tr key={index}>
              {row.map((cell, at) => (
                <td key={at} class={alignments[at]}>
                  {textOf(cell, meanings[at]) || null}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <MoreRows count={rows.length - MOST_ROWS} />
    </section>
  );
}

/** The cells as they were written, with the bad ones marked. Of a long roster, only the rows that have some. */
function Cells({ roster: { columns, rows, errors } }: { roster: Roster }): VNode {
  const isBad = (row: number, column?: number): boolean =>
    errors.some(({ place }) => place?.line === row && (column === undefined || place.column === column));
  const shown = rows.length > MOST_ROWS ? rows.filter((row, at) => at === 0 || isBad(row.number)) : rows;
  return (
    <section class="roster-part">
      <h3 class="eyebrow">{t("web-roster-cells")}</h3>
      <Table label={t("web-roster-cells")}>
        <thead>
          <tr>
            <td />
            {columns.map(({ number, heading }) => (
              <th key={number} scope="col">
                <small>{columnLetters(number)}</small> {shortened(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={row.number}>
              <th scope="row">{row.number}</th>
              {columns.map(({ number }) => {
                const text = shortened(cellAt(row, number)?.text ?? "");
                return <td key={number}>{isBad(row.number, number) ? <mark>{text || "–"}</mark> : text}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      <MoreRows count={rows.length - shown.length} />
    </section>
  );
}

/** Stands in for the preview until there is something to read. */
export function KnownHeadings({ rulebook }: { rulebook: Rulebook }): VNode {
  const wording = wordingOf(rulebook);
  const meanings = [...new Set<Meaning>(["name", "side", "count", ...rulebook.stats, ...COMBATANT_KEYS])];
  return (
    <>
      <p class="muted">{t("web-roster-empty")}</p>
      <ul class="roster-columns">
        {meanings.map((meaning) => (
          <li key={keyOf(meaning)}>
            <strong>{headingLabel(wording, meaning)}</strong> <code class="muted">{keyOf(meaning)}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Preview({ roster, rulebook }: { roster: Roster; rulebook: Rulebook }): VNode {
  const { errors, warnings, columns, rows, encounter } = roster;
  const wording = wordingOf(rulebook);
  return (
    <>
      <Findings problems={errors} tone="danger" />
      <Findings problems={warnings} tone="warning" />
      {encounter && <Combatants encounter={encounter} wording={wording} />}
      {!encounter && columns.length > 0 && rows.length > 0 && <Cells roster={roster} />}
      {columns.length > 0 && <Columns roster={roster} wording={wording} />}
    </>
  );
}
