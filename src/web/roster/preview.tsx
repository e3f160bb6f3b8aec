import "../rules/scroll-cue.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Encounter } from "../../encounter/encounter.js";
import type { Plain } from "../../formula/value.js";
import { headingLabel, rosterTable } from "../../report/roster.js";
import type { Wording } from "../../report/wording.js";
import { groupedErrors } from "../../roster/findings.js";
import { keyOf, type Meaning } from "../../roster/headings.js";
import type { Roster } from "../../roster/read-roster.js";
import { COMBATANT_KEYS, type Rulebook } from "../../rulebook/rulebook.js";
import { t, wordingOf } from "../shell/voice.js";
import { Segmented, Switch } from "../ui/choice.js";
import { Table } from "../ui/table.js";
import { Cells } from "./cells.js";
import type { Choosing } from "./choices.js";
import { Columns } from "./columns.js";
import { Errors, Warnings } from "./findings.js";
import { meaningsUnder, shortened } from "./labels.js";

const MOST_ROWS = 100;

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
      {rows.length > MOST_ROWS && (
        <p class="muted small">{t("web-roster-more-rows", { count: rows.length - MOST_ROWS })}</p>
      )}
    </section>
  );
}

/** Stands in for the preview until there is something to read. */
export function KnownHeadings({ rulebook }: { rulebook: Rulebook }): VNode {
  const wording = wordingOf(rulebook);
  return (
    <>
      <p class="muted">{t("web-roster-empty")}</p>
      <ul class="roster-columns">
        {meaningsUnder(rulebook).map((meaning) => (
          <li key={keyOf(meaning)}>
            <strong>{headingLabel(wording, meaning)}</strong> <code class="muted">{keyOf(meaning)}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

type View = "result" | "cells" | "columns";

export function Preview({ roster, rulebook, ...choosing }: Choosing & { roster: Roster; rulebook: Rulebook }): VNode {
  const { errors, rowErrors, warnings, columns, rows, encounter } = roster;
  const { choices, onChange } = choosing;
  const [chosenView, setView] = useState<View>();
  const isStoppedByRows = rowErrors.length > 0 || choices.leftOut?.size;
  const view = chosenView ?? (encounter ? "result" : isStoppedByRows ? "cells" : "columns");
  const badRows = new Set(rowErrors.map(({ place }) => place?.line)).size;
  // What is being worked on stays in sight, though the last error is mended.
  const inView = {
    choices,
    onChange: (changed: Choosing["choices"]): void => {
      setView(view);
      onChange(changed);
    },
  };
  const errorCount = choices.skipsBadRows ? errors.length : Math.max(errors.length, rowErrors.length);
  return (
    <>
      <Errors heading={t("web-roster-errors", { count: errorCount })} problems={groupedErrors(errors)} />
      {badRows > 0 && (
        <Switch
          isOn={choices.skipsBadRows ?? false}
          onChange={(skipsBadRows) => onChange({ ...choices, skipsBadRows })}
        >
          {t("web-roster-skip", { count: badRows })}
        </Switch>
      )}
      {(choices.rollsHp || encounter?.combatants.some(({ hpRoll }) => hpRoll?.isDue === false)) && (
        <Switch isOn={choices.rollsHp ?? false} onChange={(rollsHp) => onChange({ ...choices, rollsHp })}>
          {t("web-roster-roll-hp")}
        </Switch>
      )}
      {columns.length > 0 && rows.length > 0 && (
        <>
          <Segmented
            label={t("web-roster-preview")}
            isLabelHidden
            value={view}
            options={[
              { value: "result", label: t("web-roster-view-result") },
              { value: "cells", label: t("web-roster-view-cells") },
              { value: "columns", label: t("web-roster-view-columns") },
            ]}
            onChange={setView}
          />
          {view === "cells" && <Cells roster={roster} {...inView} />}
          {view === "columns" && <Columns roster={roster} rulebook={rulebook} {...inView} />}
        </>
      )}
      <Warnings problems={warnings} />
      {view === "result" && encounter && <Combatants encounter={encounter} wording={wordingOf(rulebook)} />}
      {view === "result" && !encounter && <p class="muted">{t("web-roster-errors", { count: errorCount })}</p>}
    </>
  );
}
