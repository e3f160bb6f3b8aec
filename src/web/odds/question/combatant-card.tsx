import type { VNode } from "preact";
import { keepingConditions, wielding, withMember, withRole, withTexts } from "../../../api/question/cast.js";
import {
  conditionsOf,
  currentTexts,
  hasFallenAt,
  type Lineup,
  type Member,
  nameAt,
  settingsOf,
} from "../../../api/question/lineup.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { LIMITS } from "../../../problem/limits.js";
import { unlessRefused } from "../../../problem/problem.js";
import { StatsForm } from "../../form/fields-form.js";
import { Select, SelectField, TextField } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { IconButton } from "../../ui/button.js";
import { markedName } from "../views/sentence.js";
import { changeLineup } from "./store.js";

const ROLE_LABELS = { attacker: "role-attacker", target: "role-target" } as const;

function Naming({ member, onChange }: { member: Member; onChange: (member: Member) => void }): VNode {
  const field = (key: "name" | "side", label: string): VNode => (
    <TextField
      label={label}
      value={member[key]}
      maxLength={LIMITS.nameLength}
      onChange={(text) => onChange({ ...member, [key]: text })}
    />
  );
  return (
    <div class="fields">
      {field("name", t("web-odds-name"))}
      {field("side", t("web-odds-side"))}
    </div>
  );
}

function Conditions({
  lineup,
  member,
  onChange,
}: {
  lineup: Lineup;
  member: Member;
  onChange: (member: Member) => void;
}): VNode | null {
  const rulebook = rulebookFrom(lineup.rules);
  const held = conditionsOf(rulebook, member);
  if (held.length === 0) return null;
  return (
    <ul class="odds-cast">
      {held.map(({ name }) => {
        const key = rulebook.conditions.find((condition) => condition.name === name)?.key;
        const label = key ? wordingOf(rulebook).label(key) : name;
        return (
          <li key={name}>
            <span>{label}</span>
            <IconButton
              isSmall
              icon="trash"
              label={t("web-odds-drop-condition", { name: label })}
              onClick={() => onChange(keepingConditions(rulebook, member, (other) => other !== name))}
            />
          </li>
        );
      })}
    </ul>
  );
}

export function CombatantCard({ lineup, part }: { lineup: Lineup; part: "attacker" | "target" }): VNode {
  const position = lineup[part];
  const member = lineup.cast[position] as Member;
  const label = t(ROLE_LABELS[part]);
  const update = (changed: Member): void => changeLineup(withMember(lineup, position, changed));
  const draft = new Map(Object.entries(currentTexts(member)).filter(([, text]) => text !== ""));
  return (
    <section class={`card odds-card odds-${part}`} aria-label={label}>
      <div class="odds-who">
        <h2 class="eyebrow">{label}</h2>
        <Select
          aria-label={label}
          value={String(position)}
          options={lineup.cast.map((_, each) => ({
            value: String(each),
            label: markedName(nameAt(lineup, each), hasFallenAt(lineup, each)),
          }))}
          onChange={(chosen) => changeLineup(withRole(lineup, part, Number(chosen)))}
        />
        <IconButton
          icon="undo"
          label={t("web-odds-reset")}
          disabled={Object.keys(member.edits).length === 0}
          onClick={() => update({ ...member, edits: {} })}
        />
      </div>
      {member.weapons.length > 1 && (
        <SelectField
          label={t("web-odds-weapon")}
          value={member.wields ?? ""}
          options={member.weapons.map(({ name }) => ({ value: name, label: name }))}
          onChange={(weapon) => update(wielding(member, weapon))}
        />
      )}
      <Conditions lineup={lineup} member={member} onChange={update} />
      <StatsForm
        rulebook={rulebookFrom(lineup.rules)}
        draft={draft}
        rulings={unlessRefused(() => settingsOf(lineup, "rulings"))}
        areNotesHidden
        onChange={(changed) => update(withTexts(member, Object.fromEntries(changed)))}
      >
        <Naming member={member} onChange={update} />
      </StatsForm>
    </section>
  );
}
