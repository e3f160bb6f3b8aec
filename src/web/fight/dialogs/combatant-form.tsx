import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FightCommand } from "../../../journal/commands.js";
import { listedFighters } from "../../../journal/fight.js";
import type { Fighter, FightState } from "../../../journal/state.js";
import { changesBetween, type Draft, draftFrom } from "../../form/draft.js";
import { StatsForm } from "../../form/fields-form.js";
import { TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { Switch } from "../../ui/choice.js";
import type { Session } from "../session.js";
import { CommandDialog, typedName } from "./command-dialog.js";

interface Description {
  readonly name: string;
  readonly side: string;
  readonly hidden: boolean;
  readonly notes: string;
  readonly stats: Draft;
}

interface FormProps {
  readonly session: Session;
  readonly description: Description;
  readonly onChange: (description: Description) => void;
  /** A field to stand beside the name and the side. */
  readonly children: VNode;
}

function sidesOf(state: FightState): string[] {
  return [...new Set(listedFighters(state).map(({ side }) => side))];
}

/** The first to be added is taken for one of the players, and those who come later for their enemies. */
function likelySide(state: FightState): string {
  const last = listedFighters(state).findLast(({ side }) => side !== state.party);
  return last?.side ?? t(state.order.length === 0 ? "web-side-party" : "web-side-foes");
}

function CombatantForm({ session, description, onChange, children }: FormProps): VNode {
  const { rulebook, state } = session.fight;
  const { name, side, hidden, notes, stats } = description;
  const set = (changes: Partial<Description>): void => onChange({ ...description, ...changes });
  return (
    <>
      <div class="fields is-identity">
        <TextField
          label={t("web-name")}
          autofocus={name === ""}
          value={name}
          onChange={(text) => set({ name: text })}
        />
        <TextField
          label={t("web-side")}
          suggestions={sidesOf(state)}
          value={side}
          onChange={(text) => set({ side: text })}
        />
        {children}
      </div>
      <StatsForm rulebook={rulebook} draft={stats} onChange={(draft) => set({ stats: draft })}>
        <TextField label={t("web-notes")} value={notes} onChange={(text) => set({ notes: text })} />
      </StatsForm>
      <Switch isOn={hidden} onChange={(isOn) => set({ hidden: isOn })}>
        {t("web-hidden")}
      </Switch>
    </>
  );
}

export function AddDialog({ session }: { session: Session }): VNode {
  const side = likelySide(session.fight.state);
  const [description, describe] = useState<Description>({ name: "", side, hidden: false, notes: "", stats: new Map() });
  const [count, setCount] = useState("1");
  const { stats, ...own } = description;
  const command = (): FightCommand => ({
    do: "add",
    combatants: [{ ...Object.fromEntries(stats), ...own, name: typedName(own.name), count }],
  });
  return (
    <CommandDialog session={session} title={t("web-add-title")} label={t("web-add")} run={command} isWide>
      <CombatantForm session={session} description={description} onChange={describe}>
        <NumberField label={t("web-count")} range={{ from: 1 }} value={count} onChange={setCount} />
      </CombatantForm>
    </CommandDialog>
  );
}

export function EditDialog({ session, fighter }: { session: Session; fighter: Fighter }): VNode {
  const { name, side, hidden, notes = "", weapons, wields } = fighter;
  const before = draftFrom({ ...fighter.stats, ...weapons.find((weapon) => weapon.name === wields)?.stats });
  const [description, describe] = useState<Description>({ name, side, hidden, notes, stats: before });
  const [fullHp, setFullHp] = useState(String(fighter.fullHp));
  const command = (): FightCommand => ({
    do: "edit",
    who: name,
    ...description,
    name: typedName(description.name),
    stats: changesBetween(before, description.stats),
    fullHp: fullHp === String(fighter.fullHp) ? undefined : fullHp,
  });
  return (
    <CommandDialog session={session} title={name} label={t("web-save")} run={command} isWide>
      <CombatantForm session={session} description={description} onChange={describe}>
        <NumberField label={t("web-full-hp")} range={{ from: 0 }} value={fullHp} onChange={setFullHp} />
      </CombatantForm>
    </CommandDialog>
  );
}
