import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type FightCommand, fightersInOrder } from "../../../api/tracker.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { Chip } from "../../ui/choice.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";
import { DiceButtons } from "./dice-buttons.js";
import { namesOf, targetIds, Who } from "./who.js";

export function HitPointsDialog({ session, who }: { session: Session; who?: readonly number[] }): VNode {
  const [chosen, setChosen] = useState(who ?? [...new Set(targetIds(session))]);
  const [halved, setHalved] = useState<readonly number[]>([]);
  const [amount, setAmount] = useState("1");
  const fighters = fightersInOrder(session.fight.state).filter(({ id }) => chosen.includes(id));
  const half = fighters.filter(({ id }) => halved.includes(id)).map(({ name }) => name);
  const command = (verb: "damage" | "heal"): FightCommand => ({
    ...{ do: verb, who: namesOf(session, chosen), amount },
    ...(half.length > 0 && { half }),
  });
  return (
    <CommandDialog
      session={session}
      title={t("web-hit-points")}
      label={t("web-damage")}
      run={() => command("damage")}
      other={{ label: t("web-heal"), run: () => command("heal") }}
    >
      <div class="fields">
        <NumberField
          label={t("web-amount")}
          note={t("web-amount-note")}
          autofocus
          range={{ from: 0 }}
          needsSigns={/\p{L}/u.test(amount)}
          value={amount}
          onChange={setAmount}
        />
      </div>
      <DiceButtons value={amount} onChange={setAmount} />
      <Who session={session} chosen={chosen} onChange={setChosen} />
      {fighters.length > 0 && (
        <fieldset class="who">
          <legend class="field-label">{t("web-half")}</legend>
          <div class="row">
            {fighters.map(({ id, name }) => (
              <Chip
                key={id}
                isOn={halved.includes(id)}
                onChange={(isOn) => setHalved([...halved.filter((other) => other !== id), ...(isOn ? [id] : [])])}
              >
                ½ {name}
              </Chip>
            ))}
          </div>
        </fieldset>
      )}
    </CommandDialog>
  );
}
