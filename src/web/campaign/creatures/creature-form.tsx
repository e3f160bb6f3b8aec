import type { VNode } from "preact";
import type { CreatureList } from "../../../campaign/campaign.js";
import { restoredStats } from "../../../encounter/changes.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { type Draft, withText } from "../../form/draft.js";
import { FieldsForm, StatsForm } from "../../form/fields-form.js";
import { Labelled, TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { Button, IconButton } from "../../ui/button.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Notice } from "../../ui/notice.js";
import { type Description, isStat, type WeaponDescription } from "./description.js";
import { conditionLabel } from "./hero-text.js";

interface FormProps {
  readonly rulebook: Rulebook;
  readonly description: Description;
  readonly onChange: (description: Description) => void;
}

function Weapons({ rulebook, description, onChange }: FormProps): VNode {
  const { weapons } = description;
  const fields = rulebook.stats.filter(
    (field) => field !== rulebook.hp && (field.group === "stats" || field.isPerWeapon),
  );
  const set = (changed: readonly WeaponDescription[]): void => onChange({ ...description, weapons: changed });
  return (
    <fieldset class="creature-weapons">
      <legend class="field-label">{t("web-weapons")}</legend>
      {weapons.map((weapon, at) => (
        <Disclosure key={at} summary={weapon.name || t("web-thing-name")} isOpen={weapon.name === ""}>
          <TextField
            label={t("web-thing-name")}
            note={t("web-weapon-note")}
            value={weapon.name}
            onChange={(name) => set(weapons.with(at, { ...weapon, name }))}
          />
          <FieldsForm
            {...{ rulebook, fields }}
            draft={weapon.stats}
            areNotesHidden
            onChange={(stats) => set(weapons.with(at, { ...weapon, stats }))}
          />
          <Button isSmall look="danger" icon="close" onClick={() => set(weapons.toSpliced(at, 1))}>
            {t("web-remove")}
          </Button>
        </Disclosure>
      ))}
      <Button isSmall icon="plus" onClick={() => set([...weapons, { name: "", stats: new Map(), isInHand: false }])}>
        {t("web-weapon-add")}
      </Button>
    </fieldset>
  );
}

/** They are gained in fights, and can be cured here. */
function Conditions({ rulebook, description, onChange }: FormProps): VNode | null {
  const { conditions } = description;
  if (conditions.length === 0) return null;
  return (
    <fieldset>
      <legend class="field-label">{t("web-conditions")}</legend>
      <div class="row">
        {conditions.map((held, at) => {
          const condition = conditionLabel(rulebook, typeof held === "string" ? held : held.name);
          return (
            <span key={condition} class="badge brass chip-pair">
              {condition}
              <IconButton
                isSmall
                icon="close"
                label={t("web-lift-of", { condition })}
                onClick={() => onChange({ ...description, conditions: conditions.toSpliced(at, 1) })}
              />
            </span>
          );
        })}
      </div>
    </fieldset>
  );
}

export function CreatureForm({ list, ...props }: FormProps & { list: CreatureList }): VNode {
  const { rulebook, description, onChange } = props;
  const { name, fullHp, notes, stats, full, weapons } = description;
  const set = (changes: Partial<Description>): void => onChange({ ...description, ...changes });
  // What is typed above its full value raises that too.
  const setStats = (draft: Draft): void => {
    const atLeast = (name: string, most: string): string => {
      const typed = draft.get(name);
      return typed !== stats.get(name) && most !== "" && Number(typed) > Number(most) ? String(typed) : most;
    };
    const raised = new Map([...full].map(([name, most]) => [name, atLeast(name, most)]));
    set({ stats: draft, fullHp: atLeast(rulebook.hp.name, fullHp), full: raised });
  };
  const restored = restoredStats(rulebook);
  // One who has spent nothing has whatever a rest would give.
  const setFull = (draft: Draft): void => {
    const unspent = restored.filter(({ name }) => stats.get(name) === full.get(name));
    set({
      full: draft,
      stats: unspent.reduce((now, field) => withText(now, field, draft.get(field.name) ?? ""), stats),
    });
  };
  const keys = [stats, ...weapons.map((weapon) => weapon.stats)].flatMap((draft) => [...draft.keys()]);
  const strays = [...new Set(keys)].filter((key) => !isStat(rulebook, key));
  const fullHpField = (
    <NumberField
      label={t("web-full-hp")}
      range={{ from: 0 }}
      value={fullHp}
      onChange={(text) => set({ fullHp: text })}
    />
  );
  return (
    <>
      {strays.length > 0 && <Notice tone="warning">{t("web-campaign-strays", { names: strays.join(", ") })}</Notice>}
      <div class={list === "party" ? "fields is-paired" : undefined}>
        <TextField
          label={t("web-name")}
          autofocus={name === ""}
          value={name}
          onChange={(text) => set({ name: text })}
        />
        {list === "party" && fullHpField}
      </div>
      <StatsForm rulebook={rulebook} draft={stats} onChange={setStats}>
        {list === "bestiary" && fullHpField}
      </StatsForm>
      {restored.length > 0 && (list === "party" || full.size > 0) && (
        <Disclosure summary={t("web-campaign-when-rested")}>
          <FieldsForm rulebook={rulebook} fields={restored} draft={full} areNotesHidden onChange={setFull} />
        </Disclosure>
      )}
      <Conditions {...props} />
      <Weapons {...props} />
      <Labelled label={t("web-notes")}>
        {(links) => (
          <textarea {...links} rows={2} value={notes} onInput={(event) => set({ notes: event.currentTarget.value })} />
        )}
      </Labelled>
    </>
  );
}
