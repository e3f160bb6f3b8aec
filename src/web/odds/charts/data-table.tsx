import type { VNode } from "preact";
import { toCsv } from "../../../report/csv.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Table } from "../../ui/table.js";
import { download, fileNameOf } from "../../ui/transfer.js";

/** Without it, Excel reads UTF-8 as its own code page. */
const BYTE_ORDER_MARK = "\ufeff";

export type CsvRows = Parameters<typeof toCsv>[0];

export function CsvButton({ title, text }: { title: string; text: () => string }): VNode {
  const save = (): void => download(fileNameOf(title, "csv"), `${BYTE_ORDER_MARK}${text()}\n`);
  return (
    <Button
      class="odds-csv"
      look="quiet"
      isSmall
      icon="download"
      aria-label={t("web-odds-csv-of", { title })}
      onClick={save}
    >
      CSV
    </Button>
  );
}

interface DataProps {
  readonly title: string;
  /** The headings, then the rows, each starting with its own heading. */
  readonly rows: () => readonly (readonly string[])[];
  /** The same with plain numbers, and chances from 0 to 1. */
  readonly csv: () => CsvRows;
}

function Rows({ title, rows }: DataProps): VNode {
  const [headings = [], ...body] = rows();
  return (
    <Table label={t("web-odds-table-of", { title })}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col" class={column > 0 ? "number" : undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column} class="number">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** What stands under a chart: its figures, folded away, and their download. */
export function DataTable(props: DataProps): VNode {
  return (
    <div class="odds-data">
      <Disclosure summary={t("web-odds-table")}>
        <Rows {...props} />
      </Disclosure>
      <CsvButton title={props.title} text={() => toCsv(props.csv())} />
    </div>
  );
}
