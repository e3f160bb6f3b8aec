import type { VNode } from "preact";
import { type Balance, presentValue, type Tried } from "../../../api/question/balancing.js";
import type { Encounter } from "../../../encounter/encounter.js";
import {
  balanceCaveats,
  balanceEffort,
  balanceSentence,
  settingText,
  triedValue,
  variedLabel,
} from "../../../report/balance.js";
import { roughPercent } from "../../../report/simulation.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { Notice } from "../../ui/notice.js";
import { COLOURS } from "../charts/colours.js";
import { Meter } from "../charts/meters.js";

interface ChartProps {
  readonly balance: Balance;
  readonly encounter: Encounter;
  readonly onUse: (entry: string, tried: Tried) => void;
}

/** The answer among its neighbours, with a line at the goal. Any of them can be used. */
export function BalanceChart({ balance, encounter, onUse }: ChartProps): VNode {
  const { entry, varied, aim, goal, nearest, neighbourhood } = balance;
  const wording = wordingOf(encounter.rulebook);
  const field = encounter.rulebook.stats.find(({ name }) => name === varied);
  const present = presentValue(encounter, entry, field);
  const row = (tried: Tried): VNode => {
    const isNearest = tried.position === nearest.position;
    return (
      <tr key={tried.position} class={classes(isNearest && "is-nearest")}>
        <th scope="row">{triedValue(wording, balance, tried)}</th>
        <td>
          <div class="balance-gauge">
            <Meter
              share={tried.chance.value}
              interval={tried.chance}
              colour={isNearest ? COLOURS.attacker : undefined}
            />
            {roughPercent(voice.value, tried.chance.value)}
          </div>
        </td>
        <td>
          <Button
            isSmall
            look={isNearest && tried.value !== present ? "primary" : "quiet"}
            aria-disabled={tried.value === present}
            title={t("web-balance-use-named", { setting: settingText(wording, balance, tried) })}
            onClick={() => tried.value !== present && onUse(entry, tried)}
          >
            {t(tried.value === present ? "web-balance-now" : "web-balance-use")}
          </Button>
        </td>
      </tr>
    );
  };
  return (
    <div class="stack">
      <p class="balance-answer" aria-live="polite">
        {balanceSentence(wording, balance)}
      </p>
      {balanceCaveats(wording, balance).map((caveat) => (
        <Notice key={caveat}>{caveat}</Notice>
      ))}
      <table class="balance-chart" style={{ "--goal": goal }}>
        <thead>
          <tr>
            <th scope="col">{variedLabel(wording, field)}</th>
            <th scope="col" colSpan={2}>
              {t("balance-aim", { aim })}
            </th>
          </tr>
        </thead>
        <tbody>{neighbourhood.map(row)}</tbody>
      </table>
      <p class="muted small">{balanceEffort(wording, balance)}</p>
    </div>
  );
}
