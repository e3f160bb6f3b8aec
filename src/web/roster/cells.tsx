import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { foldName } from "../../problem/names.js";
import type { Column } from "../../roster/columns.js";
import { addressOf, cellAt, columnLetters, type Row } from "../../roster/grid.js";
import type { Roster } from "../../roster/read-roster.js";
import { TextField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Chip } from "../ui/choice.js";
import { Table } from "../ui/table.js";
import { type Choosing, rowsByCombatant, withPicked } from "./choices.js";
import { shortened } from "./labels.js";
import { MendDialog } from "./mend-dialog.js";

const PAGE = 30;

interface RowProps extends Choosing {
  /** The row, and those that are picked along with it. */
  readonly rows: readonly [Row, ...Row[]];
  readonly columns: readonly Column[];
  readonly badCells: ReadonlySet<string>;
  readonly onMend: (column: Column) => void;
}

function CellRow({ rows, columns, badCells, choices, onChange, onMend }: RowProps): VNode {
  const [row] = rows;
  const isPicked = !choices.leftOut?.has(row.number);
  const isSkipped =
    choices.skipsBadRows && columns.some(({ number }) => badCells.has(addressOf({ line: row.number, column: number })));
  return (
    <tr class={classes((!isPicked || isSkipped) && "is-unpicked")}>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            checked={isPicked}
            aria-label={t("web-roster-pick-row", { row: String(row.number) })}
            onChange={() => onChange(withPicked(choices, rows, !isPicked))}
          />
          {row.number}
        </label>
      </th>
      {columns.map((column) => {
        const address = addressOf({ line: row.number, column: column.number });
        const text = shortened(cellAt(row, column.number)?.text ?? "");
        return (
          <td key={column.number}>
            <button
              type="button"
              class={classes(choices.mended?.has(address) && "is-mended")}
              aria-label={t("web-roster-mend", { address, text })}
              onClick={() => onMend(column)}
            >
              {badCells.has(address) ? <mark>{text || "–"}</mark> : text}
            </button>
          </td>
        );
      })}
    </tr>
  );
}

/** The cells as they were written. Rows are picked here, and cells mended. */
export function Cells({ roster, ...choosing }: Choosing & { roster: Roster }): VNode {
  const { rowErrors } = roster;
  const [search, setSearch] = useState("");
  const [wantsBad, setWantsBad] = useState<boolean>();
  const [most, setMost] = useState(PAGE);
  const [mending, setMending] = useState<{ row: Row; column: Column }>();
  const places = rowErrors.flatMap(({ place }) => place ?? []);
  const [badRows, badCells] = [new Set(places.map(({ line }) => line)), new Set(places.map(addressOf))];
  const isOnlyBad = badRows.size > 0 && (wantsBad ?? (roster.rows.length > PAGE && search === ""));
  const wanted = foldName(search);
  const names = roster.columns.find(({ meaning }) => meaning === "name")?.number;
  // On a phone, a bad cell would be far off the screen.
  const columns = roster.columns.filter(
    ({ number }) => !isOnlyBad || number === names || places.some(({ column }) => column === number),
  );
  const found = rowsByCombatant(roster).filter(
    (rows) =>
      (!isOnlyBad || rows.some(({ number }) => badRows.has(number))) &&
      (wanted === "" || rows.some((row) => foldName(cellAt(row, names)?.text ?? "").includes(wanted))),
  );
  const pick = (isPicked: boolean): void => choosing.onChange(withPicked(choosing.choices, found.flat(), isPicked));
  return (
    <section class="roster-part roster-cells">
      <h3 class="eyebrow">{t("web-roster-cells")}</h3>
      <p class="muted small">{t("web-roster-cells-note")}</p>
      {(roster.rows.length > PAGE || search !== "") && (
        <TextField label={t("web-roster-find")} value={search} onChange={setSearch} />
      )}
      <div class="row">
        <Button isSmall onClick={() => pick(true)}>
          {t("web-roster-pick-all")}
        </Button>
        <Button isSmall onClick={() => pick(false)}>
          {t("web-roster-pick-none")}
        </Button>
        {badRows.size > 0 && (
          <Chip isOn={isOnlyBad} onChange={setWantsBad}>
            {t("web-roster-only-bad")}
          </Chip>
        )}
      </div>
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
          {found
            .slice(0, most)
            .flatMap((rows) =>
              rows.map((row, at) => (
                <CellRow
                  key={row.number}
                  {...choosing}
                  rows={at === 0 ? [row, ...rows.slice(1)] : [row]}
                  columns={columns}
                  badCells={badCells}
                  onMend={(column) => setMending({ row, column })}
                />
              )),
            )}
        </tbody>
      </Table>
      {found.length > most && (
        <div class="row">
          <p class="muted small">{t("web-roster-more-rows", { count: found.length - most })}</p>
          <Button isSmall onClick={() => setMost(most * 3)}>
            {t("web-roster-show-more")}
          </Button>
        </div>
      )}
      {mending && <MendDialog {...choosing} {...mending} roster={roster} onClose={() => setMending(undefined)} />}
    </section>
  );
}
