import type { VNode } from "preact";
import { type Campaign, type CreatureList, readUnder } from "../../../campaign/campaign.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import type { Combatant } from "../../../encounter/encounter.js";
import { OWN_KEYS } from "../../../encounter/read-combatant.js";
import { type CombatantData, combatantData } from "../../../encounter/write-encounter.js";
import type { Plain } from "../../../formula/value.js";
import { refuse } from "../../../problem/problem.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { typedName } from "../../fight/dialogs/command-dialog.js";
import { type Draft, draftFrom } from "../../form/draft.js";
import { FieldsForm, StatsForm } from "../../form/fields-form.js";
import { Labelled, TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Disclosure } from "../../ui/disclosure.js";
import { Notice } from "../../ui/notice.js";

interface WeaponDescription {
  readonly name: string;
  readonly stats: Draft;
  readonly isInHand: boolean;
}

/** A creature as it is being typed. */
export interface Description {
  readonly name: string;
  readonly fullHp: string;
  readonly notes: string;
  readonly stats: Draft;
  readonly weapons: readonly WeaponDescription[];
  /** What the form has no field for. It is kept as it is. */
  readonly rest: Omit<CombatantData, "name">;
}

type Stats = Record<string, Plain>;

export function descriptionOf({
  name,
  fullHp = "",
  notes = "",
  weapons = {},
  wields,
  ...others
}: CombatantData): Description {
  const keyed = (isOwn: boolean): Stats =>
    Object.fromEntries(
      Object.entries(others).filter(
        ([key, value]) => (OWN_KEYS.find(key) !== undefined || typeof value === "object") === isOwn,
      ),
    ) as Stats;
  const carried = Object.entries(weapons as Record<string, Stats>);
  return {
    name,
    fullHp: String(fullHp),
    notes: String(notes),
    stats: draftFrom(keyed(false)),
    weapons: carried.map(([name, stats]) => ({ name, stats: draftFrom(stats), isInHand: name === wields })),
    rest: keyed(true),
  };
}

/** Its full hit points are written out, so that lowering `hp` wounds it. */
export function heroDescription(hero: CombatantData): Description {
  return descriptionOf(typeof hero.hp === "number" ? { fullHp: hero.hp, ...hero } : hero);
}

function isStat({ stats }: Rulebook, name: string): boolean {
  return stats.some((field) => field.name === name);
}

/** Refuses one that the campaign's rules can't take. Stats that they don't have are left out. */
export function describedBy(campaign: Campaign, { name, stats, weapons, rest, ...typed }: Description): CombatantData {
  const rulebook = rulebookFrom(campaign.rules);
  const known = (draft: Draft): Stats => Object.fromEntries([...draft].filter(([key]) => isStat(rulebook, key)));
  const names = weapons.map((weapon) => typedName(weapon.name));
  const repeated = names.find((each, at) => names.indexOf(each) !== at);
  if (repeated) refuse("repeated-key", { name: repeated });
  const entry = {
    ...rest,
    ...known(stats),
    ...typed,
    name: typedName(name),
    weapons: Object.fromEntries(weapons.map((weapon) => [weapon.name, known(weapon.stats)])),
    wields: weapons.find(({ isInHand }) => isInHand)?.name,
  };
  const { fullHp, ...data } = combatantData(readUnder(campaign, [entry]).combatants[0] as Combatant);
  return fullHp === undefined || fullHp === data.hp ? data : { ...data, fullHp };
}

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

export function CreatureForm({ list, ...props }: FormProps & { list: CreatureList }): VNode {
  const { rulebook, description, onChange } = props;
  const { name, fullHp, notes, stats, weapons } = description;
  const set = (changes: Partial<Description>): void => onChange({ ...description, ...changes });
  const setStats = (draft: Draft): void => {
    const hp = draft.get(rulebook.hp.name);
    const hasOutgrown = hp !== stats.get(rulebook.hp.name) && fullHp !== "" && Number(hp) > Number(fullHp);
    set({ stats: draft, fullHp: hasOutgrown ? String(hp) : fullHp });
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
      <Weapons {...props} />
      <Labelled label={t("web-notes")}>
        {(links) => (
          <textarea {...links} rows={2} value={notes} onInput={(event) => set({ notes: event.currentTarget.value })} />
        )}
      </Labelled>
    </>
  );
}
