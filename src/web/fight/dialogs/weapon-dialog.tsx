import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, type Fighter, rulesOf } from "../../../api/tracker.js";
import { draftFrom } from "../../form/draft.js";
import { FieldsForm } from "../../form/fields-form.js";
import { TextField } from "../../form/labelled.js";
import { t } from "../../shell/voice.js";
import type { Session } from "../session.js";
import { CommandDialog, typedName } from "./command-dialog.js";

interface WeaponDialogProps {
  readonly session: Session;
  readonly fighter: Fighter;
  /** Absent for a new one. */
  readonly weapon?: Fighter["weapons"][number];
}

export function WeaponDialog({ session, fighter, weapon }: WeaponDialogProps): VNode {
  const { fight } = session;
  const { rulebook } = fight;
  const [name, setName] = useState(weapon?.name ?? "");
  const [draft, setDraft] = useState(draftFrom(weapon?.stats));
  const fields = rulebook.stats.filter((field) => field.group === "stats" && field !== rulebook.hp);
  const stored = draftFrom(weapon?.stats);
  const save = (): FightCommand => {
    const edited = [...new Set([...stored.keys(), ...draft.keys()])].filter(
      (stat) => draft.get(stat) !== stored.get(stat),
    );
    const stats = Object.fromEntries(edited.map((stat) => [stat, draft.get(stat) ?? null]));
    return {
      do: "weapon",
      who: session.fight.state.fighters[fighter.id]?.name ?? fighter.name,
      name: typedName(name),
      was: weapon?.name,
      stats,
    };
  };
  const remove = (): FightCommand => ({ do: "edit", who: fighter.name, weapons: { [weapon?.name ?? ""]: null } });
  return (
    <CommandDialog
      session={session}
      title={weapon?.name ?? t("web-weapon-add")}
      label={t("web-save")}
      run={save}
      other={weapon && { label: t("web-remove"), run: remove }}
      isWide
    >
      <TextField
        label={t("web-thing-name")}
        note={t("web-weapon-note")}
        autofocus={!weapon}
        value={name}
        onChange={setName}
      />
      <FieldsForm
        rulebook={rulebook}
        fields={fields}
        draft={draft}
        fallbacks={rulesOf(fight).sheet({ ...fighter, wields: undefined }).values}
        areNotesHidden
        onChange={setDraft}
      />
    </CommandDialog>
  );
}
