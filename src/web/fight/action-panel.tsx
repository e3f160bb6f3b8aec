import type { VNode } from "preact";
import { canUndo, repeatCommand, turnStatus } from "../../api/tracker.js";
import { parseYesNo } from "../../document/literals.js";
import { chanceIn } from "../../report/prompt.js";
import type { Field } from "../../rulebook/rulebook.js";
import { withText } from "../form/draft.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button, IconButton } from "../ui/button.js";
import { Chip, Segmented } from "../ui/choice.js";
import { Icon } from "../ui/icon.js";
import { Problems } from "../ui/notice.js";
import type { Plan } from "./aim.js";
import { Chances } from "./chances.js";
import { AimDialog } from "./dialogs/aim-dialogs.js";
import { dice, repeatLast, rollPlan } from "./rolling.js";
import type { Session } from "./session.js";

interface PlanProps {
  readonly session: Session;
  readonly plan: Plan;
}

function Matchup({ session, plan }: PlanProps): VNode {
  const { attacker, targets, mostTargets } = plan;
  return (
    <div class="matchup">
      <p>
        <span class="attacker">{attacker.name}</span>
        {targets.length > 0 && (
          <>
            <Icon name="arrow" />
            <span class="visually-hidden">{t("role-target")}:</span>
            <span class="target">{targets.map(({ name }) => name).join(", ")}</span>
          </>
        )}
      </p>
      {attacker.id !== session.fight.state.current && (
        <Chip isOn onChange={() => session.setAim({ attacker: undefined })}>
          {t("web-out-of-turn")}
        </Chip>
      )}
      {mostTargets > 1 && <span class="badge">{t("web-burst", { count: targets.length, most: mostTargets })}</span>}
    </div>
  );
}

/** Yes or no takes one tap. Any other field is shown once it has a value, and a tap clears that. */
function SituationChip({ session, field }: { session: Session; field: Field }): VNode | null {
  const wording = wordingOf(session.fight.rulebook);
  const { situation } = session.aim;
  const [label, text] = [wording.label(field.key), situation.get(field.name)];
  const set = (value: string): void => session.setAim({ situation: withText(situation, field, value) });
  if (field.type.kind === "boolean") {
    const isOn = parseYesNo(text ?? "") ?? field.default === true;
    return (
      <Chip isOn={isOn} title={wording.phrase(`${field.key}.note`)} onChange={() => set(String(!isOn))}>
        {label}
      </Chip>
    );
  }
  return text === undefined ? null : (
    <Chip isOn onChange={() => set("")}>
      {t("line-word", { label, value: wording.value(text, field) })}
    </Chip>
  );
}

function Choices({ session, plan }: PlanProps): VNode {
  const { rulebook } = session.fight;
  const { attacker, action, actions } = plan;
  const { overrides } = session.aim;
  const changed = overrides.attacker.size + overrides.target.size;
  return (
    <div class="choices">
      {actions.length > 1 && (
        <Segmented
          label={t("web-action")}
          isLabelHidden
          value={action.name}
          options={actions.map(({ name, key }) => ({ value: name, label: wordingOf(rulebook).label(key) }))}
          onChange={(name) => session.setAim({ action: name })}
        />
      )}
      {attacker.weapons.length > 1 && (
        <Segmented
          label={t("web-weapon-in-hand")}
          isLabelHidden
          value={attacker.wields}
          options={attacker.weapons.map(({ name }) => ({ value: name, label: name }))}
          onChange={(weapon) => session.tap({ do: "wield", who: attacker.name, weapon })}
        />
      )}
      {rulebook.situation.map((field) => (
        <SituationChip key={field.key} session={session} field={field} />
      ))}
      <button type="button" class="chip" onClick={() => session.open(<AimDialog session={session} />)}>
        <Icon name="sliders" />
        {t("web-modifiers")}
        {changed > 0 && <span class="badge accent">{changed}</span>}
      </button>
      <span class="real-dice">
        {" "}
        <Chip isOn={dice.value === "real"} onChange={(isOn) => (dice.value = isOn ? "real" : "rolled")}>
          {t("web-real-dice", chanceIn(rulebook.attack.slots))}
        </Chip>
      </span>{" "}
    </div>
  );
}

function MainButtons({ session, plan }: PlanProps): VNode {
  const { fight } = session;
  const { action } = plan;
  const isDone = turnStatus(fight).hasActed && plan.attacker.id === fight.state.current;
  const chance = chanceIn(action.slots);
  const hasRolls = action.slots.some(({ kind }) => kind === "roll");
  return (
    <div class="main-buttons">
      <IconButton
        icon="undo"
        look="plain"
        class="undo"
        label={t("web-undo")}
        aria-disabled={!canUndo(fight)}
        onClick={session.undo}
      />
      {fight.undone.length > 0 && (
        <IconButton icon="redo" look="plain" class="redo" label={t("web-redo")} onClick={session.redo} />
      )}
      <IconButton
        icon="twice"
        look="plain"
        class="repeat"
        label={t("web-repeat")}
        aria-disabled={!repeatCommand(fight)}
        onClick={() => repeatLast(session)}
      />
      <Button
        class="roll"
        icon={hasRolls ? (chance.by === "cards" ? "cards" : "d20") : undefined}
        look={isDone ? "plain" : "primary"}
        onClick={() => rollPlan(session)}
      >
        {hasRolls ? t("web-roll", chance) : wordingOf(fight.rulebook).label(action.key)}
      </Button>
      <Button icon="next" look={isDone ? "primary" : "plain"} onClick={() => session.tap({ do: "next" })}>
        {t("web-next-turn")}
      </Button>
    </div>
  );
}

export function ActionPanel({ session }: { session: Session }): VNode | null {
  const plan = session.plan.value;
  if (!plan) return null;
  const lacksTarget = plan.action.hasTarget && plan.targets.length === 0;
  return (
    <section class="action" aria-labelledby="action-title">
      <h2 id="action-title" class="eyebrow">
        {t("web-this-turn")}
      </h2>
      <div class="action-body">
        <div class="action-preview" aria-live="polite">
          <Matchup session={session} plan={plan} />
          {lacksTarget && <p class="muted small">{t("web-choose-target")}</p>}
          {!lacksTarget && (plan.staged ? <Chances staged={plan.staged} /> : <Problems problems={plan.problems} />)}
        </div>
        <Choices session={session} plan={plan} />
        <MainButtons session={session} plan={plan} />
      </div>
    </section>
  );
}
