import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { amendable, type Fighter, rulesOf, usualToAmend } from "../../../api/tracker.js";
import { entryText } from "../../../report/entries.js";
import { chanceIn } from "../../../report/prompt.js";
import { changesBetween, draftFrom } from "../../form/draft.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Disclosure } from "../../ui/disclosure.js";
import { type Aim, NO_AIM } from "../aim.js";
import { rollFor } from "../rolling.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";
import { fighterOptions } from "./who.js";

type Circumstances = Pick<Aim, "situation" | "overrides">;

interface CircumstancesProps {
  readonly session: Session;
  readonly cast: { readonly attacker?: Fighter; readonly target?: Fighter };
  readonly circumstances: Circumstances;
  readonly onChange: (circumstances: Circumstances) => void;
}

/** The situation, and folded under it the stats that differ just this once. */
function CircumstancesForm({ session: { fight }, cast, circumstances, onChange }: CircumstancesProps): VNode {
  const { rulebook } = fight;
  const { situation, overrides } = circumstances;
  const stats = rulebook.stats.filter((field) => field.group === "stats" && field !== rulebook.hp);
  return (
    <>
      {rulebook.situation.length > 0 && (
        <FieldsForm
          rulebook={rulebook}
          fields={rulebook.situation}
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
        onChange={(id) => session.setAim({ attacker: Number(id), targets: undefined, ally: undefined })}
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

/** The last attempt again with the same dice: under other modifiers, or with the outcome overruled. */
export function AmendDialog({ session }: { session: Session }): VNode | null {
  const { fight } = session;
  const attempt = usualToAmend(amendable(fight))?.latest;
  const [before] = useState<Circumstances>({
    situation: draftFrom(attempt?.situation),
    overrides: { attacker: draftFrom(attempt?.overrides?.attacker), target: draftFrom(attempt?.overrides?.target) },
  });
  const [after, setAfter] = useState(before);
  const [outcome, setOutcome] = useState(attempt?.trace.overruled ? attempt.trace.outcome : "");
  if (!attempt) return null;
  const wording = wordingOf(fight.rulebook);
  const { outcomes = [], slots = [] } = fight.rulebook.actions.get(attempt.trace.action) ?? {};
  const amend = (): undefined => {
    const [attacker, target] = (["attacker", "target"] as const).map((role) =>
      changesBetween(before.overrides[role], after.overrides[role]),
    );
    const situation = changesBetween(before.situation, after.situation);
    rollFor(session, { do: "amend", outcome: outcome || null, situation, overrides: { attacker, target } });
  };
  const { fighters } = fight.state;
  return (
    <CommandDialog session={session} title={t("web-amend-title")} label={t("web-amend")} run={amend}>
      <p class="quoted">{entryText(wording, attempt).headline}</p>
      <SelectField
        label={t("web-outcome")}
        note={t("web-amend-note", chanceIn(slots))}
        value={outcome}
        options={[
          { value: "", label: t("web-outcome-dice", chanceIn(slots)) },
          ...outcomes.map(({ name, key }) => ({ value: name, label: wording.label(key) })),
        ]}
        onChange={setOutcome}
      />
      <CircumstancesForm
        session={session}
        cast={{ attacker: fighters[attempt.cast.attacker?.id ?? -1], target: fighters[attempt.cast.target?.id ?? -1] }}
        circumstances={after}
        onChange={setAfter}
      />
    </CommandDialog>
  );
}
