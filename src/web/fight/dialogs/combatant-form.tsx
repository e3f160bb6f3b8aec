import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, type Fighter, type FightState, listedFighters } from "../../../api/tracker.js";
import { refuse } from "../../../problem/problem.js";
import { changesBetween, type Draft, draftFrom, editedIn } from "../../form/draft.js";
import { StatsForm } from "../../form/fields-form.js";
import { Labelled, TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { Chip, Switch } from "../../ui/choice.js";
import { newlyLacking } from "../lacking.js";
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

/** Those in the fight, and the usual two until there are two. */
function sidesOf(state: FightState): string[] {
  const sides = [...new Set(listedFighters(state).map(({ side }) => side))];
  const usual = [t("web-side-party"), t("web-side-foes")].slice(sides.length);
  return [...new Set([...sides, ...usual])];
}

/** That of whoever was added last. The first is taken for one of the players. */
function likelySide(state: FightState): string {
  return listedFighters(state).at(-1)?.side ?? t("web-side-party");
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
        <TextField label={t("web-side")} value={side} onChange={(text) => set({ side: text })} />
        {children}
      </div>
      <div class="row side-chips">
        {sidesOf(state).map((each) => (
          <Chip key={each} isOn={each === side} onChange={() => set({ side: each })}>
            {each}
          </Chip>
        ))}
      </div>
      <StatsForm rulebook={rulebook} draft={stats} onChange={(draft) => set({ stats: draft })}>
        <Labelled label={t("web-notes")}>
          {(links) => (
            <textarea
              {...links}
              rows={notes.includes("\n") ? 4 : 1}
              value={notes}
              onInput={(event) => set({ notes: event.currentTarget.value })}
            />
          )}
        </Labelled>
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
    <CommandDialog
      session={session}
      title={t("web-add-title")}
      label={t("web-add")}
      run={command}
      lacks={(after) => newlyLacking(session.fight, after)}
      isWide
    >
      <CombatantForm session={session} description={description} onChange={describe}>
        <NumberField label={t("web-count")} range={{ from: 1 }} value={count} onChange={setCount} />
      </CombatantForm>
    </CommandDialog>
  );
}

function descriptionOf({ name, side, hidden, notes = "", stats, weapons, wields }: Fighter): Description {
  const inHand = weapons.find((weapon) => weapon.name === wields);
  return { name, side, hidden, notes, stats: draftFrom({ ...stats, ...inHand?.stats }) };
}

/** `fighter` is as it was when the dialog opened. Another tab may have changed it since, so only edits are sent. */
export function EditDialog({ session, fighter }: { session: Session; fighter: Fighter }): VNode {
  const [description, describe] = useState(() => descriptionOf(fighter));
  const [fullHp, setFullHp] = useState(String(fighter.fullHp));
  const command = (): FightCommand | undefined => {
    const { stats: statsBefore, ...before } = { ...descriptionOf(fighter), fullHp: String(fighter.fullHp) };
    const { stats: statsAfter, ...after } = { ...description, name: typedName(description.name), fullHp };
    const [edited, stats] = [editedIn(before, after), changesBetween(statsBefore, statsAfter)];
    if (Object.keys({ ...edited, ...stats }).length === 0) return void session.close();
    const who = session.fight.state.fighters[fighter.id]?.name ?? refuse("combatant-gone", { name: fighter.name });
    return { do: "edit", who, ...edited, stats };
  };
  return (
    <CommandDialog
      session={session}
      title={fighter.name}
      label={t("web-save")}
      run={command}
      lacks={(after) => newlyLacking(session.fight, after, fighter.id)}
      isWide
    >
      <CombatantForm session={session} description={description} onChange={describe}>
        <NumberField label={t("web-full-hp")} range={{ from: 0 }} value={fullHp} onChange={setFullHp} />
      </CombatantForm>
    </CommandDialog>
  );
}
