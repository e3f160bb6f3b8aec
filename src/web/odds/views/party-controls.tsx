import type { VNode } from "preact";
import { withCopy, without } from "../../../api/question/cast.js";
import { hasFallenAt, type Lineup, nameAt, partyOf, sidesOf } from "../../../api/question/lineup.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import { TARGET_CHOICES } from "../../../api/question/terms.js";
import { newSeed } from "../../../chance/random.js";
import { LIMITS } from "../../../problem/limits.js";
import { SelectField } from "../../form/labelled.js";
import { t, voice } from "../../shell/voice.js";
import { Button, IconButton } from "../../ui/button.js";
import { Disclosure } from "../../ui/disclosure.js";
import { change, changeLineup } from "../question/store.js";
import { PartyBalance } from "./party-balance.js";
import { markedName } from "./sentence.js";

const RUN_CHOICES = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];

function CastList({ lineup }: { lineup: Lineup }): VNode {
  const { length } = lineup.cast;
  return (
    <ul class="odds-cast">
      {sidesOf(lineup).map((side, position) => {
        const name = nameAt(lineup, position);
        return (
          <li key={position}>
            <span>
              {markedName(name, hasFallenAt(lineup, position))} <span class="badge">{side}</span>
            </span>
            <IconButton
              isSmall
              icon="copy"
              label={t("web-odds-duplicate", { name })}
              disabled={length >= LIMITS.combatants}
              onClick={() => changeLineup(withCopy(lineup, position))}
            />
            <IconButton
              isSmall
              icon="trash"
              label={t("web-odds-remove", { name })}
              disabled={length <= 2}
              onClick={() => changeLineup(without(lineup, position))}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function PartyControls({ question }: { question: OddsQuestion }): VNode {
  const { lineup, runs, targets } = question;
  const counts = [...new Set([...RUN_CHOICES, runs])].sort((a, b) => a - b);
  return (
    <div class="card odds-card">
      <div class="odds-party-controls">
        <SelectField
          label={t("web-odds-runs")}
          value={String(runs)}
          options={counts.map((count) => ({ value: String(count), label: voice.value.number(count) }))}
          onChange={(count) => change({ runs: Number(count) })}
        />
        <SelectField
          label={t("web-odds-targets")}
          value={targets}
          options={TARGET_CHOICES.map((value) => ({ value, label: t("web-odds-target-choice", { targets: value }) }))}
          onChange={(chosen) => change({ targets: chosen })}
        />
        <SelectField
          label={t("web-party")}
          value={partyOf(lineup)}
          options={[...new Set(sidesOf(lineup))].map((side) => ({ value: side, label: side }))}
          onChange={(party) => changeLineup({ party })}
        />
        <Button icon="die" onClick={() => change({ seed: newSeed() })}>
          {t("web-odds-resample")}
        </Button>
      </div>
      <Disclosure summary={t("web-odds-cast", { count: lineup.cast.length })}>
        <CastList lineup={lineup} />
      </Disclosure>
      <PartyBalance question={question} />
    </div>
  );
}
