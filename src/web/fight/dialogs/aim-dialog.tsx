import type { VNode } from "preact";
import { type Fighter, type Journal, rulesOf } from "../../../api/tracker.js";
import { handsInUse } from "../../../resolve/piles.js";
import type { Field } from "../../../rulebook/parts/field.js";
import { reachableShapes } from "../../../rulebook/reads.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField } from "../../form/labelled.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Disclosure } from "../../ui/disclosure.js";
import { type Aim, NO_ACTION, NO_AIM } from "../aim.js";
import type { Session } from "../session.js";
import { fighterOptions } from "./who.js";

export type CircumstancesDraft = Pick<Aim, "situation" | "overrides">;

interface CircumstancesProps {
  readonly session: Session;
  readonly cast: { readonly attacker?: Fighter; readonly target?: Fighter };
  readonly circumstances: CircumstancesDraft;
  readonly onChange: (circumstances: CircumstancesDraft) => void;
}

/** Where cards are picked from a hand, nobody declares first how many. */
function situationAsked(fight: Journal): Field[] {
  const { rulebook } = fight;
  const held = handsInUse(rulebook, rulesOf(fight).rulings).map(({ deck }) => deck);
  const counts = [...rulebook.actions.values()].flatMap(({ slots }) => {
    const picked = slots.filter(({ fromHand, deck }) => fromHand && deck && held.includes(deck));
    const shapes = reachableShapes(
      slots,
      picked.map(({ expression }) => expression),
    );
    return [...shapes].flatMap((shape) => (shape.kind === "situation" ? shape.index : []));
  });
  return rulebook.situation.filter(({ index }) => !counts.includes(index));
}

/** The situation, and folded under it the stats that differ just this once. */
export function CircumstancesForm({ session: { fight }, cast, circumstances, onChange }: CircumstancesProps): VNode {
  const { rulebook } = fight;
  const { situation, overrides } = circumstances;
  const asked = situationAsked(fight);
  const stats = rulebook.stats.filter((field) => field.group === "stats" && field !== rulebook.hp);
  return (
    <>
      {asked.length > 0 && (
        <FieldsForm
          rulebook={rulebook}
          fields={asked}
          draft={situation}
          onChange={(draft) => onChange({ overrides, situation: draft })}
        />
      )}
      <div>
        {(["attacker", "target"] as const).map((role) => {
          const fighter = cast[role];
          return (
            fighter && (
              <Disclosure
                key={role}
                summary={t("web-just-once", { name: fighter.name })}
                isOpen={overrides[role].size > 0}
              >
                <FieldsForm
                  rulebook={rulebook}
                  fields={stats}
                  draft={overrides[role]}
                  fallbacks={rulesOf(fight).sheet(fighter).values}
                  areNotesHidden
                  onChange={(draft) => onChange({ situation, overrides: { ...overrides, [role]: draft } })}
                />
              </Disclosure>
            )
          );
        })}
      </div>
    </>
  );
}

function CastFields({ session, attacker }: { session: Session; attacker: Fighter }): VNode {
  const { ally } = session.aim;
  const options = fighterOptions(session);
  const allies = [
    { value: "nearest", label: t("web-ally-nearest") },
    { value: "nobody", label: t("web-ally-nobody") },
    ...options.filter(({ value }) => value !== String(attacker.id)),
  ];
  const chooseAlly = (value: string): void =>
    session.setAim({ ally: value === "nearest" ? undefined : value === "nobody" ? null : Number(value) });
  return (
    <div class="fields is-paired">
      <SelectField
        label={t("role-attacker")}
        value={String(attacker.id)}
        options={options}
        onChange={(id) => session.setAim({ ...NO_ACTION, attacker: Number(id), ally: undefined })}
      />
      <SelectField
        label={t("web-ally")}
        value={ally === null ? "nobody" : String(ally ?? "nearest")}
        options={allies}
        onChange={chooseAlly}
      />
    </div>
  );
}

/** Everything that can be chosen before a roll. Each change holds at once. */
export function AimDialog({ session }: { session: Session }): VNode | null {
  const plan = session.plan.value;
  if (!plan) return null;
  const actions = (
    <>
      <Button onClick={() => session.setAim({ ...NO_AIM, ally: undefined })}>{t("web-reset")}</Button>
      <Button type="submit" look="primary">
        {t("web-done")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-modifiers")} onClose={session.close} onSubmit={session.close} actions={actions}>
      <CircumstancesForm
        session={session}
        cast={{ attacker: plan.attacker, target: plan.targets[0] }}
        circumstances={session.aim}
        onChange={(circumstances) => session.setAim(circumstances)}
      />
      <CastFields session={session} attacker={plan.attacker} />
    </Dialog>
  );
}
