import type { VNode } from "preact";
import { type FightCommand, type Fighter, fellowsToCome, rulesOf } from "../../../api/tracker.js";
import { toPlain } from "../../../formula/value.js";
import { conditionName } from "../../../report/entries.js";
import { conditionText } from "../../../report/status.js";
import { statValue } from "../../../rulebook/sheet.js";
import { KeepDialog } from "../../campaign/in-fight/dialogs.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button, IconButton } from "../../ui/button.js";
import { Chip } from "../../ui/choice.js";
import { Dialog } from "../../ui/dialog.js";
import { NO_ACTION } from "../aim.js";
import type { Session } from "../session.js";
import { HeldCards } from "../tokens.js";
import { EditDialog } from "./combatant-form.js";
import { ConditionDialog } from "./condition-dialog.js";
import { HitPointsDialog } from "./hit-points-dialog.js";
import { WeaponDialog } from "./weapon-dialog.js";

interface PartProps {
  readonly session: Session;
  readonly fighter: Fighter;
}

/** The main stats, and any other that differs from its default. */
function StatBlock({ session: { fight }, fighter }: PartProps): VNode {
  const rules = rulesOf(fight);
  const wording = wordingOf(fight.rulebook);
  const stats = fight.rulebook.stats.flatMap((field) => {
    const value = statValue(rules.sheet(fighter), field, rules.rulings);
    if (value === undefined) return [];
    const isUsual = field.default !== undefined && toPlain(value) === toPlain(field.default);
    return isUsual && !field.isMain && field !== fight.rulebook.hp ? [] : [{ field, value }];
  });
  return (
    <dl class="stat-block">
      {stats.map(({ field, value }) => (
        <div key={field.key}>
          <dt>{wording.label(field.key)}</dt>
          <dd>{wording.value(toPlain(value), field)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Weapons({ session, fighter }: PartProps): VNode {
  return (
    <fieldset>
      <legend class="field-label">{t("web-weapons")}</legend>
      <div class="row">
        {fighter.weapons.map((weapon) => (
          <span key={weapon.name} class="chip-pair">
            <Chip
              isOn={weapon.name === fighter.wields}
              onChange={(isOn) => isOn && session.tap({ do: "wield", who: fighter.name, weapon: weapon.name })}
            >
              {weapon.name}
            </Chip>
            <IconButton
              isSmall
              icon="edit"
              label={t("web-edit-of", { name: weapon.name })}
              onClick={() => session.open(<WeaponDialog session={session} fighter={fighter} weapon={weapon} />)}
            />
          </span>
        ))}
        <Button isSmall icon="plus" onClick={() => session.open(<WeaponDialog session={session} fighter={fighter} />)}>
          {t("web-weapon-add")}
        </Button>
      </div>
    </fieldset>
  );
}

function Conditions({ session, fighter }: PartProps): VNode {
  const wording = wordingOf(session.fight.rulebook);
  return (
    <fieldset>
      <legend class="field-label">{t("web-conditions")}</legend>
      <div class="row">
        {rulesOf(session.fight)
          .conditions(fighter)
          .slice(fighter.conditions.length)
          .map(({ name }) => (
            <span key={name} class="badge brass">
              {conditionName(wording, name)}
            </span>
          ))}
        {fighter.conditions.map((condition) => (
          <span key={condition.name} class="badge brass chip-pair">
            {conditionText(wording, session.fight.state, condition)}
            <IconButton
              isSmall
              icon="close"
              label={t("web-lift-of", { condition: conditionName(wording, condition.name) })}
              onClick={() => session.tap({ do: "lift", who: [fighter.name], name: condition.name })}
            />
          </span>
        ))}
        <Button
          isSmall
          icon="plus"
          onClick={() => session.open(<ConditionDialog session={session} who={[fighter.id]} />)}
        >
          {t("web-condition-add")}
        </Button>
      </div>
    </fieldset>
  );
}

function Commands({ session, fighter }: PartProps): VNode {
  const { id, name, hidden } = fighter;
  const finish = (command: FightCommand): void => {
    session.tap(command);
    session.close();
  };
  const actNow = (): void => {
    if (fellowsToCome(session.fight).some((fellow) => fellow.id === id)) session.tap({ do: "turn", who: name });
    else session.setAim({ ...NO_ACTION, attacker: id, ally: undefined });
    session.playsOn.value = session.turn.value.isDecided;
    session.close();
  };
  const { rulebook } = session.fight;
  const checks = rulebook.triggers.filter((trigger) => trigger.for === "side").map(({ action }) => action);
  return (
    <div class="sheet-commands">
      <Button icon="edit" onClick={() => session.open(<EditDialog session={session} fighter={fighter} />)}>
        {t("web-edit")}
      </Button>
      <Button icon="heart" onClick={() => session.open(<HitPointsDialog session={session} who={[id]} />)}>
        {t("web-hit-points")}
      </Button>
      <Button icon="swords" onClick={actNow}>
        {t("web-act-now")}
      </Button>
      {checks.map((check) => (
        <Button key={check.key} icon="die" onClick={() => finish({ do: "act", attacker: name, action: check.name })}>
          {wordingOf(rulebook).label(check.key)}
        </Button>
      ))}
      <Button icon={hidden ? "eye" : "hidden"} onClick={() => finish({ do: "edit", who: name, hidden: !hidden })}>
        {t(hidden ? "web-reveal" : "web-hide")}
      </Button>
      <Button icon="copy" onClick={() => finish({ do: "duplicate", who: name })}>
        {t("web-duplicate")}
      </Button>
      <Button icon="book" onClick={() => session.open(<KeepDialog session={session} name={name} />)}>
        {t("web-keep-creature")}
      </Button>
      <Button icon="trash" look="danger" onClick={() => finish({ do: "remove", who: [name] })}>
        {t("web-remove")}
      </Button>
    </div>
  );
}

/** One combatant at a glance, and all that can be done to it. */
export function CombatantSheet({ session, id }: { session: Session; id: number }): VNode | null {
  const fighter = session.fight.state.fighters[id];
  if (!fighter) return null;
  const parts = { session, fighter };
  return (
    <Dialog title={fighter.name} onClose={session.close}>
      <StatBlock {...parts} />
      {fighter.notes && <p class="fighter-notes">{fighter.notes}</p>}
      <HeldCards fight={session.fight} fighter={fighter} />
      <Weapons {...parts} />
      <Conditions {...parts} />
      <Commands {...parts} />
    </Dialog>
  );
}
