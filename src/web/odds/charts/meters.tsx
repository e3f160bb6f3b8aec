import type { ComponentChildren, VNode } from "preact";
import { toCsv } from "../../../report/csv.js";
import { t, voice } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import { paint } from "./colours.js";
import { CsvButton } from "./data-table.js";
import { Section } from "./section.js";

interface MeterProps {
  readonly share: number;
  /** Which of the palette's series colours it has. Without one it is grey. */
  readonly colour?: number;
  /** A sampled share is hatched, and has the ends of its interval marked. */
  readonly interval?: { readonly low: number; readonly high: number };
}

/** Only an ornament: the figure stands beside it. */
export function Meter({ share, colour, interval }: MeterProps): VNode {
  const style = { ...paint(colour), "--share": share, "--low": interval?.low, "--high": interval?.high };
  return <span class={classes("odds-meter", interval && "is-sampled")} style={style} />;
}

export interface ChanceRow {
  readonly label: string;
  /** Absent from a row that only the pinned result has. */
  readonly chance?: number;
  readonly colour?: number;
  readonly pinned?: number;
}

interface ChancesProps {
  readonly title: string;
  readonly rows: readonly ChanceRow[];
  /** Heads the pinned chances in the file, which has nothing else to say whose they are. */
  readonly pinHeading: string;
  readonly children?: ComponentChildren;
}

/** Exact chances, as a table with a bar in each row. */
export function ChanceTable({ title, rows, pinHeading, children }: ChancesProps): VNode {
  const isCompared = rows.some(({ pinned }) => pinned !== undefined);
  const headings = [title, t("web-odds-chance"), ...(isCompared ? [t("web-odds-pinned")] : [])];
  const csv = (): string =>
    toCsv([
      isCompared ? headings.with(2, pinHeading) : headings,
      ...rows.map(({ label, chance, pinned }) => [label, chance ?? "", ...(isCompared ? [pinned ?? ""] : [])]),
    ]);
  return (
    <Section title={title} tools={<CsvButton title={title} text={csv} />}>
      <table class="odds-chances">
        <thead class={isCompared ? undefined : "is-unseen"}>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                <span class={column === 2 ? undefined : "visually-hidden"}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, chance, colour, pinned }, row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              <td>
                <div class="odds-gauge">
                  <Meter share={chance ?? 0} colour={colour} />
                  <strong>{chance === undefined ? "–" : voice.value.percent(chance)}</strong>
                </div>
              </td>
              {isCompared && <td class="odds-pinned">{pinned === undefined ? "–" : voice.value.percent(pinned)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </Section>
  );
}
