import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FightCommand, Settings } from "../../../journal/commands.js";
import { rulesOf } from "../../../journal/fight.js";
import type { Fighter } from "../../../journal/state.js";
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
  const edit = (...added: [string, Settings][]): FightCommand => ({
    do: "edit",
    who: fighter.name,
    weapons: Object.fromEntries([...(weapon ? [[weapon.name, null]] : []), ...added]),
  });
  return (
    <CommandDialog
      session={session}
      title={weapon?.name ?? t("web-weapon-add")}
      label={t("web-save")}
      run={() => edit([typedName(name), Object.fromEntries(draft)])}
      other={weapon && { label: t("web-remove"), run: () => edit() }}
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
