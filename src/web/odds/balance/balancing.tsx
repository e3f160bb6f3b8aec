import "../styles/index.css";
import "./balance.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chancesQuestion } from "../../../api/campaign.js";
import { readAxisValues, writeAxisValues } from "../../../api/question/axis-values.js";
import {
  AIMS,
  type BalanceAim,
  type BalanceQuestion,
  COUNT,
  entriesIn,
  type Tried,
  usualRange,
} from "../../../api/question/balancing.js";
import { type Encounter, stemOf } from "../../../encounter/encounter.js";
import { variedLabel } from "../../../report/balance.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Lane } from "../work/lane.js";
import { Pending } from "../work/pending.js";
import { useAnswer } from "../work/use-answer.js";
import { BalanceChart } from "./balance-chart.js";

const GOALS = [99, 95, 90, 85, 80, 75, 70, 60, 50, 40, 30, 25, 20, 10, 5];

const lane = new Lane();

interface BalancingProps extends Pick<BalanceQuestion, "targets" | "situation"> {
  readonly encounter: Encounter;
  /** The names of those who may be varied. By default, anyone. */
  readonly only?: readonly string[];
  readonly onUse: (entry: string, tried: Tried) => void;
}

interface Choices {
  readonly entry?: string;
  readonly stat?: string;
  readonly typed?: string;
  readonly aim?: BalanceAim;
  readonly goal?: string;
}

function BalanceForm({ encounter, only, targets, situation, onUse }: BalancingProps): VNode {
  const [choices, setChoices] = useState<Choices>({});
  const choose = (changes: Choices): void => setChoices({ ...choices, ...changes });
  const { stat = COUNT, typed = "", aim = "wins", goal = "75" } = choices;
  const wording = wordingOf(encounter.rulebook);
  const entries = entriesIn(encounter).filter(
    (each) => only?.some((name) => stemOf(name) === each || name === each) ?? true,
  );
  const entry = entries.find((each) => each === choices.entry) ?? entries[0] ?? "";
  const fields = encounter.rulebook.stats.filter(({ group, type }) => group === "stats" && type.kind !== "list");
  const field = fields.find(({ name }) => name === stat);
  const usual = usualRange(encounter, entry, field);
  const values = (field ? readAxisValues(wording, field, typed) : typed.trim()) || usual || undefined;
  const variation = { name: `${entry}.${field?.name ?? COUNT}`, values };
  const question = {
    encounter: chancesQuestion(encounter),
    variation,
    aim,
    goal: Number(goal) / 100,
    targets,
    situation,
  };
  const answer = useAnswer(lane, "balance", question);
  // The entry is named from now on, since using an answer may change which comes first.
  const use = (used: string, tried: Tried): void => {
    choose({ entry });
    onUse(used, tried);
  };
  return (
    <>
      <div class="balance-form">
        <SelectField
          label={t("web-balance-who")}
          value={entry}
          options={entries.map((value) => ({ value, label: value }))}
          onChange={(chosen) => choose({ entry: chosen })}
        />
        <SelectField
          label={t("web-balance-what")}
          value={field?.name ?? COUNT}
          options={[undefined, ...fields].map((each) => ({
            value: each?.name ?? COUNT,
            label: variedLabel(wording, each),
          }))}
          onChange={(chosen) => choose({ stat: chosen, typed: "" })}
        />
        <TextField
          label={t("web-balance-values")}
          value={typed}
          placeholder={field && usual ? writeAxisValues(wording, field, usual) : usual}
          onChange={(text) => choose({ typed: text })}
        />
        <SelectField
          label={t("web-balance-aim")}
          value={aim}
          options={AIMS.map((value) => ({ value, label: t("balance-aim", { aim: value }) }))}
          onChange={(chosen) => choose({ aim: chosen })}
        />
        <SelectField
          label={t("web-balance-goal")}
          value={goal}
          options={GOALS.map((percent) => ({ value: String(percent), label: voice.value.percent(percent / 100) }))}
          onChange={(chosen) => choose({ goal: chosen })}
        />
      </div>
      <Pending answer={answer}>
        {({ output }) => <BalanceChart balance={output} encounter={encounter} onUse={use} />}
      </Pending>
    </>
  );
}

/** Finds the count or the stat that gives the party a wanted chance. It does nothing until it is unfolded. */
export function Balancing(props: BalancingProps): VNode {
  return (
    <Disclosure summary={t("web-balance")}>
      <BalanceForm {...props} />
    </Disclosure>
  );
}
