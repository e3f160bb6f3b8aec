import type { VNode } from "preact";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { withRole } from "../../../forecast/question/cast.js";
import type { Matchup } from "../../../forecast/question/matchup.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { CombatantCard } from "./combatant-card.js";
import { RulesCard } from "./rules-card.js";
import { changeMatchup } from "./store.js";

const HEADINGS = { situation: "web-odds-situation", rulings: "web-odds-rulings" } as const;

function SettingsCard({ matchup, group }: { matchup: Matchup; group: "situation" | "rulings" }): VNode | null {
  const rulebook = rulebookFrom(matchup.rules);
  if (rulebook[group].length === 0) return null;
  return (
    <section class="card odds-card" aria-label={t(HEADINGS[group])}>
      <h2 class="eyebrow">{t(HEADINGS[group])}</h2>
      <FieldsForm
        rulebook={rulebook}
        fields={rulebook[group]}
        draft={new Map(Object.entries(matchup[group]))}
        areNotesHidden
        onChange={(draft) => changeMatchup({ [group]: Object.fromEntries(draft) })}
      />
    </section>
  );
}

function ActionChoice({ matchup }: { matchup: Matchup }): VNode | null {
  const rulebook = rulebookFrom(matchup.rules);
  const wording = wordingOf(rulebook);
  const actions = [...rulebook.actions.values()].filter(({ hasTarget }) => hasTarget);
  if (actions.length < 2) return null;
  return (
    <div class="card odds-card">
      <SelectField
        label={t("web-odds-action")}
        value={matchup.action ?? rulebook.attack.name}
        options={actions.map(({ name, key }) => ({ value: name, label: wording.label(key) }))}
        onChange={(action) => changeMatchup({ action })}
      />
    </div>
  );
}

export function MatchupForm({ matchup, ownRules }: { matchup: Matchup; ownRules: string | undefined }): VNode {
  const swap = (): void => changeMatchup(withRole(matchup, "attacker", matchup.target));
  return (
    <>
      <RulesCard matchup={matchup} ownRules={ownRules} />
      <CombatantCard matchup={matchup} part="attacker" />
      <Button class="odds-swap" isSmall icon="swap" onClick={swap}>
        {t("web-odds-swap")}
      </Button>
      <CombatantCard matchup={matchup} part="target" />
      <ActionChoice matchup={matchup} />
      <SettingsCard matchup={matchup} group="situation" />
      <SettingsCard matchup={matchup} group="rulings" />
    </>
  );
}
