import type { VNode } from "preact";
import { problemMessage } from "../../report/problems.js";
import { t, voice } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { Disclosure } from "../ui/disclosure.js";
import { Notice } from "../ui/notice.js";
import { Table } from "../ui/table.js";
import type { Comparison } from "./review.js";
import type { Reviewer } from "./reviewer.js";
import type { Figure, TrialOdds } from "./trial.js";
import { partLabel, TrialForm } from "./trial-form.js";

/** Unknown if it could not be weighed. An outcome that can't happen is left out of a weighing, and is 0. */
function valueIn({ figures, problems }: TrialOdds, { key }: Figure): number | undefined {
  return problems.length > 0 ? undefined : (figures.find((each) => each.key === key)?.value ?? 0);
}

function valueText({ kind }: Figure, value: number | undefined): string {
  if (value === undefined) return "–";
  return kind === "mean" ? voice.value.fixed(value, 2, "decimal") : voice.value.percent(value);
}

/** Chances differ by points. A change too small to print still shows its sign. */
function changeText({ kind }: Figure, change: number): string {
  const [size, decimals] = kind === "mean" ? [Math.abs(change), 2] : [Math.abs(change) * 100, 1];
  return (change > 0 ? "+" : "−") + voice.value.fixed(size, decimals, "decimal");
}

function Row({ figure, comparison }: { figure: Figure; comparison: Comparison }): VNode {
  const [before, after] = [valueIn(comparison.before, figure), valueIn(comparison.after, figure)];
  const change = before === undefined || after === undefined ? 0 : after - before;
  return (
    <tr class={`is-${figure.kind}`}>
      <th scope="row">{figure.label}</th>
      <td class="number muted">{valueText(figure, before)}</td>
      <td class="number">{valueText(figure, after)}</td>
      <td class="number">
        {change !== 0 && <span class={`badge ${change > 0 ? "accent" : "harm"}`}>{changeText(figure, change)}</span>}
      </td>
    </tr>
  );
}

function Figures({ comparison }: { comparison: Comparison }): VNode | null {
  const { before, after } = comparison;
  const all = [
    ...after.figures,
    ...before.figures.filter(({ key }) => !after.figures.some((each) => each.key === key)),
  ];
  if (all.length === 0) return null;
  return (
    <Table label={t("web-editor-odds")}>
      <thead>
        <tr>
          <td />
          {[t("web-editor-before"), t("web-editor-after"), t("web-editor-change")].map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {all
          .toSorted((a, b) => Number(a.kind === "outcome") - Number(b.kind === "outcome"))
          .map((figure) => (
            <Row key={figure.key} figure={figure} comparison={comparison} />
          ))}
      </tbody>
    </Table>
  );
}

function Obstacle({ comparison: { before, after } }: { comparison: Comparison }): VNode | null {
  const [found] = [...after.problems, ...before.problems];
  if (!found) return null;
  return (
    <Notice tone="warning">
      <p>{t("web-editor-unweighed", { version: after.problems.length > 0 ? "after" : "before" })}</p>
      <p>{problemMessage(voice.value, found)}</p>
    </Notice>
  );
}

export function OddsPanel({ reviewer, comparison }: { reviewer: Reviewer; comparison: Comparison }): VNode {
  const { text, hasBase, after } = comparison;
  const pin = (): void => {
    reviewer.pinned.value = text;
    reviewer.prefersBase.value = false;
  };
  return (
    <section class="editor-panel editor-odds">
      <div class="row">
        <h2>{t("web-editor-odds-title")}</h2>
        <Button look="quiet" isSmall icon="pin" title={t("web-editor-pin-about")} onClick={pin}>
          {t("web-editor-pin")}
        </Button>
      </div>
      {hasBase && (
        <Segmented
          label={t("web-editor-compare")}
          value={reviewer.prefersBase.value ? "base" : "earlier"}
          options={[
            { value: "base", label: t("web-editor-compare-base") },
            { value: "earlier", label: t("web-editor-compare-earlier") },
          ]}
          onChange={(chosen) => (reviewer.prefersBase.value = chosen === "base")}
        />
      )}
      <Obstacle comparison={comparison} />
      <Figures comparison={comparison} />
      <div class="muted editor-given">
        {after.given.map(([part, given]) => (
          <p key={part}>
            <strong>{partLabel(part)}</strong> {given}
          </p>
        ))}
        <p>{t("web-editor-defaults")}</p>
      </div>
      <Disclosure summary={t("web-editor-matchup")} isOpen={after.problems.length > 0}>
        <TrialForm
          source={comparison.source}
          trial={reviewer.trial.value ?? comparison.trial}
          onChange={(trial) => (reviewer.trial.value = trial)}
        />
      </Disclosure>
    </section>
  );
}
