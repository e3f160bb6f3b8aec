import type { VNode } from "preact";
import { handsOf, type Journal, rulesOf } from "../../../api/tracker.js";
import { stocksOf } from "../../../report/stocks.js";
import { ATTACKER } from "../../../rulebook/parts/action.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import { Chip } from "../../ui/choice.js";
import { Icon } from "../../ui/icon.js";
import { Problems } from "../../ui/notice.js";
import { NO_ACTION, type Plan } from "../aim.js";
import type { Session } from "../session.js";
import { HeldCards } from "../tokens.js";
import { Chances } from "./chances.js";

export interface PlanProps {
  readonly session: Session;
  readonly plan: Plan;
}

export function Matchup({ attacker, targets }: { attacker: string; targets: readonly string[] }): VNode {
  return (
    <p>
      <span class="attacker">{attacker}</span>
      {targets.length > 0 && (
        <>
          <Icon name="arrow" />
          <span class="visually-hidden">{t("role-target")}:</span>
          <span class="target">{targets.join(", ")}</span>
        </>
      )}
    </p>
  );
}

/** What the action costs, and what the odds are of. */
function remarksOn(fight: Journal, { attacker, targets, option: { action } }: Plan): string[] {
  const wording = wordingOf(fight.rulebook);
  const { allows } = fight.rulebook.turns;
  const kinds = allows
    .filter((_, kind) => allows.length > 1 && action.takes[kind])
    .map(({ key }) => wording.label(key));
  const hasHand = action.slots.some(({ fromHand }) => fromHand) && handsOf(fight, attacker).length > 0;
  return [
    ...(!action.attempts && targets.length > 1 ? [t("web-chance-one-target", { name: targets[0]?.name ?? "" })] : []),
    ...(hasHand ? [t("web-chance-by-deck")] : []),
    ...(kinds.length > 0 && action !== fight.rulebook.attack ? [t("web-takes", { kinds: kinds.join(", ") })] : []),
    ...stocksOf(wordingOf(fight.rulebook), fight, action.cost, ATTACKER, attacker).map((stock) =>
      t("line-word", stock),
    ),
  ];
}

/** A game of one action a turn has nothing to count. */
function Left({ session }: { session: Session }): VNode | null {
  const { left, canAct } = session.turn.value;
  if (!canAct || (left.length < 2 && (left[0]?.count ?? 0) < 2)) return null;
  const wording = wordingOf(session.fight.rulebook);
  return (
    <ul class="turn-left" aria-label={t("web-left")}>
      {left.map(({ kind, count }) => (
        <li key={kind.key} class={classes("badge", count > 0 ? "accent" : "is-spent")}>
          {wording.label(kind.key)} <b>{voice.value.number(count)}</b>
        </li>
      ))}
    </ul>
  );
}

function TargetCount({ plan: { targets, option } }: { plan: Plan }): VNode | null {
  const { action, mostTargets: most } = option;
  if (most < 2 || action.attempts) return null;
  const count = targets.length;
  return <span class="badge">{action.takesAll ? t("web-targets", { count }) : t("web-burst", { count, most })}</span>;
}

export function lacksTarget({ option, targets }: Plan): boolean {
  return option.action.hasTarget && targets.length === 0;
}

/** One who is down or held is offered no action, unless its moment is shared with whoever felled it. */
export function isAble({ fight, turn }: Session, { attacker }: Plan): boolean {
  return attacker.id === fight.state.current ? turn.value.canAct : rulesOf(fight).isStanding(attacker);
}

/** Who does what to whom, and with what chance. */
export function Preview({ session, plan }: PlanProps): VNode {
  const { fight } = session;
  const { attacker, targets, staged, problems } = plan;
  const [{ name }, { action }] = [attacker, plan.option];
  const isOwnTurn = attacker.id === fight.state.current;
  const able = isAble(session, plan);
  const hint = able ? lacksTarget(plan) && t("web-choose-target") : t("web-cannot-act", { name });
  return (
    <div class="action-preview" aria-live="polite">
      <div class="matchup">
        <Matchup attacker={name} targets={able ? targets.map((target) => target.name) : []} />
        {able && action !== fight.rulebook.attack && (
          <span class="badge brass action-name">{wordingOf(fight.rulebook).label(action.key)}</span>
        )}
        {able && <TargetCount plan={plan} />}
        {isOwnTurn ? (
          <Left session={session} />
        ) : (
          <Chip isOn onChange={() => session.setAim({ ...NO_ACTION, attacker: undefined })}>
            {t("web-out-of-turn")}
          </Chip>
        )}
      </div>
      {isOwnTurn && session.turn.value.isDying && <p class="turn-note">{t("status-dying", { name })}</p>}
      {hint && <p class="muted small">{hint}</p>}
      {!hint &&
        (staged ? <Chances staged={staged} remarks={remarksOn(fight, plan)} /> : <Problems problems={problems} />)}
      {able && <HeldCards fight={fight} fighter={attacker} />}
    </div>
  );
}
