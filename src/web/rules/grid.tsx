import "./scroll-cue.css";
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isNumericColumn, splitAcross, type TableReference } from "../../report/reference-tables.js";
import { classes } from "../ui/button.js";
import { Table } from "../ui/table.js";
import { HouseRule } from "./differences.js";
import { Name, Remarks } from "./entries.js";

/** A table with more rows than this is worth the breaking of a printed page. */
const SHORT_TABLE = 35;
/** The characters that fit across a sheet of paper. */
const PAPER_WIDTH = 110;
/** A cell with more characters than this is given room. */
const SHORT_CELL = 10;

function roomFor(text = ""): string | false {
  return text.length > SHORT_CELL && "is-long";
}

/** A heading may wrap between its words, but not within a range such as 1-3. */
function unbroken(heading = ""): (VNode | string)[] {
  const pieces = heading.split(/((?:^|(?<= ))[^\p{L}]+$)/u);
  return pieces.map((piece, at) =>
    at === 1 ? (
      <span key="range" class="rule-range">
        {piece}
      </span>
    ) : (
      piece
    ),
  );
}

/** `skipped` is how many columns of cells the parts before this one have taken. */
function Cells({ table, skipped = 0 }: { table: TableReference; skipped?: number }): VNode {
  const { key, label, name, header, rows } = table;
  const changed = useContext(HouseRule)?.cells.get(key);
  const alignments = header.map((_, column) => (isNumericColumn(table, column) ? "number" : undefined));
  return (
    <Table label={`${label} (${name})`}>
      <thead>
        <tr>
          {header.map((text, column) =>
            text === "" ? (
              <td key={column} />
            ) : (
              <th key={column} scope="col" class={alignments[column]}>
                {unbroken(text)}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row" class={classes(roomFor(heading))}>
              {unbroken(heading)}
            </th>
            {cells.map((text, column) => (
              <td key={column} class={classes(alignments[column + 1], roomFor(text))}>
                {changed?.has(`${row} ${skipped + column + 1}`) ? <mark>{text}</mark> : text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function showColumn(frame: HTMLElement | null, column = 0): void {
  const scroller = frame?.querySelector(".table");
  const cells = scroller?.querySelector("tr")?.cells;
  if (cells && column > 0) scroller?.scrollTo((cells[column]?.offsetLeft ?? 0) - (cells[0]?.offsetWidth ?? 0), 0);
}

/** On a screen a wide table scrolls under its headings. On paper it is cut into parts. */
export function Grid({ table }: { table: TableReference }): VNode {
  const parts = splitAcross(table, PAPER_WIDTH);
  const partWidth = (parts[0]?.header.length ?? 1) - 1;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showColumn(frame.current, table.usualColumn), [table.key]);
  return (
    <div
      ref={frame}
      class={classes("rule-table", parts.length > 1 && "is-wide")}
      data-is-short={table.rows.length <= SHORT_TABLE}
    >
      <h3>
        <Name of={table} />
      </h3>
      {table.facts.length > 0 && <p class="muted">{table.facts.join(" ")}</p>}
      <Cells table={table} />
      {parts.length > 1 && (
        <div class="rule-table-parts">
          {parts.map((part, at) => (
            <Cells key={at} table={part} skipped={at * partWidth} />
          ))}
        </div>
      )}
      <Remarks of={table} />
    </div>
  );
}
