import type { VNode } from "preact";
import type { Refusable } from "../../api/question/forecasts.js";
import { type ChartReading, MOST_DICE_COMPARED, type OddsQuestion } from "../../api/question/question.js";
import { fractionToFloat } from "../../chance/fraction.js";
import { toFloat } from "../../chance/number.js";
import { isCheck } from "../../chance/pool.js";
import { printDice } from "../../chance/print-dice.js";
import { LIMITS } from "../../problem/limits.js";
import { cutOffErrorNotes, readingNotes } from "../../report/dice-notes.js";
import { cutOffNote } from "../../report/odds.js";
import { problemMessage } from "../../report/problems.js";
import { Labelled } from "../form/labelled.js";
import { t, voice } from "../shell/voice.js";
import { Button, IconButton } from "../ui/button.js";
import { colourAt } from "./charts/colours.js";
import { Swatch } from "./charts/column-chart.js";
import { Notes } from "./charts/section.js";
import { SpreadChart } from "./charts/spread-chart.js";
import { change } from "./question/store.js";
import type { DiceFigures } from "./work/jobs.js";
import { Lane } from "./work/lane.js";
import { Pending } from "./work/pending.js";
import { type Answered, useAnswer } from "./work/use-answer.js";

const EXAMPLES = [
  ["2d6+3", "web-odds-example-sum"],
  ["4d6kh3", "web-odds-example-keep"],
  ["2d20kl1", "web-odds-example-lowest"],
  ["3d6!", "web-odds-example-explode"],
  ["6d10>=8", "web-odds-example-count"],
] as const;

const lane = new Lane();

function figuresText({ dice, mean, least, most }: DiceFigures): string {
  if (isCheck(dice))
    return t("odds-of-check", { dice: voice.value.dice(printDice(dice)), chance: voice.value.percent(mean) });
  const write = (figure: number): string => voice.value.number(figure, 2);
  return t("web-odds-dice-figures", {
    mean: write(fractionToFloat(mean)),
    least: write(toFloat(least)),
    most: write(toFloat(most)),
  });
}

interface NotationProps {
  readonly dice: OddsQuestion["dice"];
  readonly position: number;
  readonly result: Refusable<DiceFigures> | undefined;
}

function Notation({ dice, position, result }: NotationProps): VNode {
  const label = t("web-odds-dice-label", { number: position + 1 });
  const [problem] = result?.problems ?? [];
  const figures = result?.value;
  const note = figures ? figuresText(figures) : "\u00a0";
  const remarks = figures
    ? [
        ...readingNotes(voice.value, dice[position] ?? "", figures.dice),
        ...cutOffErrorNotes(voice.value, figures.cutOff),
      ]
    : [];
  return (
    <>
      <Labelled label={label} note={note} error={problem && problemMessage(voice.value, problem)}>
        {(links) => (
          <div class="odds-notation">
            <Swatch colour={colourAt(position)} />
            <input
              {...links}
              type="text"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              maxLength={LIMITS.formulaLength}
              value={dice[position]}
              onInput={(event) => change({ dice: dice.with(position, event.currentTarget.value) })}
            />
            <IconButton
              icon="close"
              label={t("web-odds-remove", { name: label })}
              disabled={dice.length === 1}
              onClick={() => change({ dice: dice.toSpliced(position, 1) })}
            />
          </div>
        )}
      </Labelled>
      {remarks.length > 0 && <Notes notes={remarks} />}
    </>
  );
}

function Totals({
  input,
  output: { results, spread },
  reading,
}: Answered<"dice"> & { reading: ChartReading }): VNode | null {
  const series = input.flatMap((name, position) =>
    results[position]?.value ? [{ name, colour: colourAt(position) }] : [],
  );
  if (series.length === 0) return null;
  return (
    <>
      <SpreadChart title={t("odds-total")} {...{ spread, series, reading }} />
      <Notes
        notes={cutOffNote(
          voice.value,
          results.some((result) => result?.value?.isCutOff),
        )}
      />
    </>
  );
}

/** The exact odds of some dice, side by side. */
export function Calculator({ question: { dice, reading } }: { question: OddsQuestion }): VNode {
  const answer = useAnswer(lane, "dice", dice);
  const { input, output } = answer.shown ?? {};
  const resultAt = (position: number): NotationProps["result"] =>
    input?.[position] === dice[position] ? output?.results[position] : undefined;
  return (
    <>
      <div class="odds-question">
        <div class="card odds-card">
          {dice.map((_, position) => (
            <Notation key={position} dice={dice} position={position} result={resultAt(position)} />
          ))}
          {dice.length < MOST_DICE_COMPARED && (
            <Button isSmall icon="plus" onClick={() => change({ dice: [...dice, ""] })}>
              {t("web-odds-dice-add")}
            </Button>
          )}
        </div>
      </div>
      <div class="odds-details is-alone">
        <Pending answer={answer}>{(shown) => <Totals {...shown} reading={reading} />}</Pending>
        <dl class="card odds-examples">
          {EXAMPLES.map(([notation, meaning]) => (
            <div key={notation}>
              <dt>
                <code>{voice.value.dice(notation)}</code>
              </dt>
              <dd>{t(meaning)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
