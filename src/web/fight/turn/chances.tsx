import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Staged } from "../../../api/tracker.js";
import { fractionToFloat } from "../../../chance/fraction.js";
import { Budget } from "../../../problem/budget.js";
import { type Problem, problemsOf } from "../../../problem/problem.js";
import { lineText } from "../../../report/explanation.js";
import { previewOf } from "../../../resolve/explain.js";
import { type Odds, oddsOf } from "../../../resolve/odds.js";
import { checkAble, namesIn } from "../../../resolve/scene.js";
import type { ValueLine } from "../../../resolve/trace.js";
import { TARGET } from "../../../rulebook/parts/action.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Problems } from "../../ui/notice.js";

/** About 40 ms: what a tap can spare. */
export const WORK_FOR_A_TAP = 4_000_000;

interface Preview {
  readonly lines: readonly ValueLine[];
  readonly odds?: Odds;
  readonly problems: readonly Problem[];
}

function previewFor({ action, scene }: Staged): Preview {
  let lines: ValueLine[] = [];
  try {
    checkAble(action, scene);
    ({ lines } = previewOf(action, scene));
    return { lines, odds: oddsOf(action, scene, new Budget(WORK_FOR_A_TAP)), problems: [] };
  } catch (error) {
    return { lines, problems: problemsOf(error).filter(({ code }) => code !== "too-much-work") };
  }
}

function Outcomes({ odds }: { odds: Odds }): VNode {
  const wording = wordingOf(odds.scene.rulebook);
  const outcomes = odds.outcomes.map(([outcome, chance]) => ({ ...outcome, chance }));
  return (
    <div class="outcomes">
      <div class="outcome-bar">
        {outcomes.map(({ key, isHit, chance }) => (
          <span key={key} class={isHit ? "is-hit" : undefined} style={{ flexGrow: 100 * fractionToFloat(chance) }} />
        ))}
      </div>
      <ul class="outcome-list">
        {outcomes.map(({ key, isHit, chance }) => (
          <li key={key} class={isHit ? "is-hit" : undefined}>
            {wording.label(key)} <strong>{voice.value.percent(chance)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A spell that heals or puts to sleep has no damage to speak of. */
export function figuresOf({
  action,
  scene,
  hits,
  damage,
  fellsTarget,
  consequences,
}: Odds): [label: string, figure: string][] {
  const mean = fractionToFloat(damage.mean);
  const [isAttack, fells] = [action === scene.rulebook.attack, fellsTarget.numerator > 0n];
  const healing = consequences.find(({ role, field }) => role === TARGET && field === damage.field);
  const figures: [boolean, string, string][] = [
    [isAttack, "web-chance-hit", voice.value.percent(hits)],
    [isAttack || mean > 0, "web-chance-damage", voice.value.number(mean, 1)],
    [isAttack || (mean > 0 && fells), "web-chance-fell", voice.value.percent(fellsTarget)],
    [healing !== undefined, "web-chance-healing", voice.value.number(healing ? fractionToFloat(healing.mean) : 0, 1)],
  ];
  return action.hasTarget ? figures.flatMap(([isShown, label, figure]) => (isShown ? [[t(label), figure]] : [])) : [];
}

export function OddsView({ odds }: { odds: Odds }): VNode {
  const figures = figuresOf(odds);
  return (
    <>
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      {odds.outcomes.length > 1 && <Outcomes odds={odds} />}
    </>
  );
}

/** What the roll needs, and how likely that is. `remarks` say what else there is to know before it. */
export function Chances({ staged, remarks }: { staged: Staged; remarks: readonly string[] }): VNode {
  const { lines, odds, problems } = useMemo(() => previewFor(staged), [staged]);
  const wording = wordingOf(staged.scene.rulebook);
  const setting = { names: Object.fromEntries(namesIn(staged.scene)) };
  const notes = odds && odds.attempts > 1 ? [t("web-chance-of-first", { count: odds.attempts }), ...remarks] : remarks;
  if (problems.length > 0) return <Problems problems={problems} />;
  return (
    <div class="chances">
      {odds && <OddsView odds={odds} />}
      <ul class="needs">
        {lines.map((line) => (
          <li key={line.key}>{lineText(wording, line, setting)}</li>
        ))}
        {!odds && <li class="muted">{t("web-chance-too-heavy")}</li>}
        {notes.length > 0 && <li class="muted">{notes.join(" · ")}</li>}
      </ul>
    </div>
  );
}
