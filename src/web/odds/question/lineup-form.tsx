import type { VNode } from "preact";
import { withRole } from "../../../api/question/cast.js";
import type { Lineup } from "../../../api/question/lineup.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { TunedCard } from "../../campaign/tuned-card.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Segmented } from "../../ui/choice.js";
import { CombatantCard } from "./combatant-card.js";
import { RulesCard } from "./rules-card.js";
import { changeLineup } from "./store.js";

const HEADINGS = { situation: "web-odds-situation", rulings: "web-odds-rulings" } as const;

function SettingsCard({ lineup, group }: { lineup: Lineup; group: "situation" | "rulings" }): VNode | null {
  const rulebook = rulebookFrom(lineup.rules);
  if (rulebook[group].length === 0) return null;
  return (
    <section class="card odds-card" aria-label={t(HEADINGS[group])}>
      <h2 class="eyebrow">{t(HEADINGS[group])}</h2>
      <FieldsForm
        rulebook={rulebook}
        fields={rulebook[group]}
        draft={new Map(Object.entries(lineup[group]))}
        areNotesHidden
        onChange={(draft) => changeLineup({ [group]: Object.fromEntries(draft) })}
      />
    </section>
  );
}

function ActionChoice({ lineup }: { lineup: Lineup }): VNode | null {
  const rulebook = rulebookFrom(lineup.rules);
  const wording = wordingOf(rulebook);
  const actions = [...rulebook.actions.values()].filter(({ hasTarget }) => hasTarget);
  const chosen = rulebook.actions.get(lineup.action ?? "") ?? rulebook.attack;
  const hasScope = Boolean(chosen.times ?? chosen.attempts ?? lineup.isWhole);
  if (actions.length < 2 && !hasScope) return null;
  return (
    <div class="card odds-card">
      {actions.length > 1 && (
        <SelectField
          label={t("web-odds-action")}
          value={chosen.name}
          options={actions.map(({ name, key }) => ({ value: name, label: wording.label(key) }))}
          onChange={(action) => changeLineup({ action })}
        />
      )}
      {hasScope && (
        <Segmented
          label={t("web-odds-scope")}
          value={lineup.isWhole ? "whole" : "first"}
          options={[
            { value: "first", label: t("web-odds-scope-first") },
            { value: "whole", label: t("web-odds-scope-whole") },
          ]}
          onChange={(scope) => changeLineup({ isWhole: scope === "whole" || undefined })}
        />
      )}
    </div>
  );
}

export function LineupForm({ lineup, ownRules }: { lineup: Lineup; ownRules: string | undefined }): VNode {
  const swap = (): void => changeLineup(withRole(lineup, "attacker", lineup.target));
  return (
    <>
      <RulesCard lineup={lineup} ownRules={ownRules} />
      <CombatantCard lineup={lineup} part="attacker" />
      <Button class="odds-swap" isSmall icon="swap" onClick={swap}>
        {t("web-odds-swap")}
      </Button>
      <CombatantCard lineup={lineup} part="target" />
      <ActionChoice lineup={lineup} />
      <SettingsCard lineup={lineup} group="situation" />
      <SettingsCard lineup={lineup} group="rulings" />
      <TunedCard lineup={lineup} />
    </>
  );
}
