import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FightCommand } from "../../../api/tracker.js";
import { TextField } from "../../form/labelled.js";
import { t, voice } from "../../shell/voice.js";
import { Switch } from "../../ui/choice.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";
import { DiceButtons } from "./dice-buttons.js";

const USUAL_ROLL = "1d20";

/** Any dice, for the log. */
export function RollerDialog({ session }: { session: Session }): VNode {
  const [dice, setDice] = useState("");
  const [label, setLabel] = useState("");
  const [secret, setSecret] = useState(false);
  const command = (): FightCommand => ({ do: "roll", dice: dice.trim() || USUAL_ROLL, label, secret });
  return (
    <CommandDialog session={session} title={t("web-roller-title")} label={t("web-roll", { by: "dice" })} run={command}>
      <div class="fields is-paired">
        <TextField
          label={t("web-roller")}
          autofocus={matchMedia("(pointer: fine)").matches}
          placeholder={voice.value.dice(USUAL_ROLL)}
          value={dice}
          onChange={setDice}
        />
        <TextField label={t("web-roller-label")} value={label} onChange={setLabel} />
      </div>
      <DiceButtons value={dice} onChange={setDice} />
      <Switch isOn={secret} onChange={setSecret}>
        {t("web-hidden")}
      </Switch>
    </CommandDialog>
  );
}
