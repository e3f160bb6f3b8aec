import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, listedFighters } from "../../../api/tracker.js";
import { refuse } from "../../../problem/problem.js";
import { changesBetween, draftFrom, editedIn } from "../../form/draft.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { t } from "../../shell/voice.js";
import { Switch } from "../../ui/choice.js";
import { chooseRealSides, realSides, sidesIn } from "../real-dice.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";

export function RulingsDialog({ session }: { session: Session }): VNode {
  const { rulebook, state } = session.fight;
  const [before] = useState(draftFrom(state.rulings));
  const [draft, setDraft] = useState(before);
  const command = (): FightCommand => ({ do: "rulings", rulings: changesBetween(before, draft) });
  return (
    <CommandDialog session={session} title={t("web-rulings")} label={t("web-save")} run={command}>
      <p class="muted small">{t("web-rulings-note")}</p>
      <div class="one-column">
        <FieldsForm rulebook={rulebook} fields={rulebook.rulings} draft={draft} onChange={setDraft} />
      </div>
    </CommandDialog>
  );
}

export function NoteDialog({ session }: { session: Session }): VNode {
  const [text, setText] = useState("");
  const [secret, setSecret] = useState(false);
  const command = (): FightCommand => ({ do: "note", text: text.trim() || refuse("empty-note"), secret });
  return (
    <CommandDialog session={session} title={t("web-note")} label={t("web-add")} run={command}>
      <TextField label={t("web-note-text")} autofocus value={text} onChange={setText} />
      <Switch isOn={secret} onChange={setSecret}>
        {t("web-hidden")}
      </Switch>
    </CommandDialog>
  );
}

export function DetailsDialog({ session }: { session: Session }): VNode {
  const { state } = session.fight;
  const sides = [...new Set([state.party ?? [], listedFighters(state).map(({ side }) => side)].flat())];
  const [before] = useState({ title: state.title ?? "", party: state.party ?? "" });
  const [title, setTitle] = useState(before.title);
  const [party, setParty] = useState(before.party);
  const command = (): FightCommand => ({ do: "describe", ...editedIn(before, { title, party }) });
  return (
    <CommandDialog session={session} title={t("web-details")} label={t("web-save")} run={command}>
      <TextField label={t("web-title")} autofocus value={title} onChange={setTitle} />
      {sides.length > 0 && (
        <SelectField
          label={t("web-party")}
          note={t("web-party-note")}
          value={party}
          options={sides.map((side) => ({ value: side, label: side }))}
          onChange={setParty}
        />
      )}
    </CommandDialog>
  );
}

export function RealDiceDialog({ session }: { session: Session }): VNode {
  const { fight } = session;
  const [chosen, setChosen] = useState(realSides(fight));
  const command = (): FightCommand | undefined => chooseRealSides(fight, chosen) ?? void session.close();
  return (
    <CommandDialog session={session} title={t("web-real-sides")} label={t("web-save")} run={command}>
      <p class="muted small">{t("web-real-sides-note")}</p>
      {sidesIn(fight).map((side) => (
        <Switch
          key={side}
          isOn={chosen.includes(side)}
          onChange={(isOn) => setChosen([...chosen.filter((other) => other !== side), ...(isOn ? [side] : [])])}
        >
          {side}
        </Switch>
      ))}
    </CommandDialog>
  );
}
