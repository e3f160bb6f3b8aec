import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fellowsToCome, fightersInOrder, rulesOf } from "../../../api/tracker.js";
import { parseYesNo } from "../../../document/literals.js";
import { chanceIn } from "../../../report/prompt.js";
import { stocksOf } from "../../../report/stocks.js";
import { type Action, ATTACKER } from "../../../rulebook/parts/action.js";
import type { Field } from "../../../rulebook/parts/field.js";
import { withText } from "../../form/draft.js";
import { Select } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button, classes } from "../../ui/button.js";
import { Chip, Segmented } from "../../ui/choice.js";
import { Icon } from "../../ui/icon.js";
import { NO_ACTION } from "../aim.js";
import { AimDialog } from "../dialogs/aim-dialog.js";
import { RealDiceDialog } from "../dialogs/fight-dialogs.js";
import { chooseRealSides, realSides, sidesIn } from "../real-dice.js";
import type { Session } from "../session.js";
import type { PlanProps } from "./preview.js";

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

/** Each with the uses that are left of it. */
function Actions({ session, plan }: PlanProps): VNode | null {
  const { fight } = session;
  const { attacker, option, options } = plan;
  const bar = useRef<HTMLDivElement>(null);
  // On a phone, a long list of spells slides sideways.
  useLayoutEffect(() => {
    const chosen = bar.current?.querySelector(".is-leading :checked");
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [option.action, attacker.id]);
  if (options.length < 2) return null;
  const labelOf = ({ key, cost }: Action): string => {
    const wording = wordingOf(fight.rulebook);
    const [stock] = stocksOf(wording, fight, cost, ATTACKER, attacker);
    const label = wording.label(key);
    return stock ? `${label} (${stock.value})` : label;
  };
  const choose = (name: string): void => {
    const chosen = options.find(({ action }) => action.name === name)?.action;
    // Whoever was picked for a sword is not meant for a cure.
    const targets = chosen?.aim?.at === option.action.aim?.at ? session.aim.targets : undefined;
    session.setAim({ ...NO_ACTION, action: name, targets });
  };
  return (
    <div ref={bar} class={classes("actions", options.some(({ action }) => action.cost.length > 0) && "is-leading")}>
      <Segmented
        label={t("web-action")}
        isLabelHidden
        value={option.action.name}
        options={options.map(({ action }) => ({ value: action.name, label: labelOf(action) }))}
        onChange={choose}
      />
    </div>
  );
}

function Helpers({ session, plan: { attacker, helpers } }: PlanProps): VNode {
  const { fight } = session;
  const ids = helpers.map(({ id }) => id);
  const fellows = fightersInOrder(fight.state).filter(
    (other) => other.side === attacker.side && other !== attacker && rulesOf(fight).isStanding(other),
  );
  const set = (id: number, isOn: boolean): void =>
    session.setAim({ helpers: isOn ? [...ids, id] : ids.filter((other) => other !== id) });
  return (
    <>
      {fellows.map(({ id, name }) => (
        <Chip key={id} isOn={ids.includes(id)} onChange={(isOn) => set(id, isOn)}>
          {t("web-together-with", { name })}
        </Chip>
      ))}
    </>
  );
}

/** Where sides roll initiative, a side's members act in any order. */
function Fellows({ session }: { session: Session }): VNode | null {
  const fellows = fellowsToCome(session.fight);
  if (fellows.length === 0) return null;
  return (
    <Select
      aria-label={t("web-give-turn")}
      value=""
      options={[{ value: "", label: t("web-give-turn") }, ...fellows.map(({ name }) => ({ value: name, label: name }))]}
      onChange={(who) => who && session.tap({ do: "turn", who })}
    />
  );
}

/** One tap turns them on for all, or off. */
function RealDice({ session }: { session: Session }): VNode {
  const { fight } = session;
  const [real, sides] = [realSides(fight), sidesIn(fight)];
  const set = (isOn: boolean): void => {
    const command = chooseRealSides(fight, isOn ? sides : []);
    if (command) session.tap(command);
  };
  return (
    <span class="real-dice">
      <Chip isOn={real.length > 0} onChange={set}>
        {t("web-real-dice", chanceIn(fight.rulebook.attack.slots))}
      </Chip>
      {real.length > 0 && sides.length > 1 && (
        <Button isSmall look="quiet" icon="edit" onClick={() => session.open(<RealDiceDialog session={session} />)}>
          {real.length < sides.length ? real.join(", ") : t("web-real-for-all")}
        </Button>
      )}
    </span>
  );
}

/** All that can be chosen with one tap before the roll. */
export function Choices({ session, plan }: PlanProps): VNode {
  const { attacker, option } = plan;
  const { overrides, isSplit = false } = session.aim;
  const changed = overrides.attacker.size + overrides.target.size;
  return (
    <div class="choices">
      <Actions session={session} plan={plan} />
      {attacker.weapons.length > 1 && (
        <Segmented
          label={t("web-weapon-in-hand")}
          isLabelHidden
          value={attacker.wields}
          options={attacker.weapons.map(({ name }) => ({ value: name, label: name }))}
          onChange={(weapon) => session.tap({ do: "wield", who: attacker.name, weapon })}
        />
      )}
      {option.action.attempts && option.mostTargets > 1 && (
        <Chip
          isOn={isSplit}
          title={t("web-split-note")}
          onChange={(isOn) => session.setAim({ isSplit: isOn, targets: undefined })}
        >
          {t("web-split")}
        </Chip>
      )}
      {option.action.together && <Helpers session={session} plan={plan} />}
      {session.fight.rulebook.situation.map((field) => (
        <SituationChip key={field.key} session={session} field={field} />
      ))}
      <button type="button" class="chip" onClick={() => session.open(<AimDialog session={session} />)}>
        <Icon name="sliders" />
        {t("web-modifiers")}
        {changed > 0 && <span class="badge accent">{changed}</span>}
      </button>
      <RealDice session={session} />
      <Fellows session={session} />
    </div>
  );
}
