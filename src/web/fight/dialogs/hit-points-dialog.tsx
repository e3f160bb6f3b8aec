import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FightCommand } from "../../../api/tracker.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import type { Session } from "../session.js";
import { CommandDialog } from "./command-dialog.js";
import { namesOf, targetIds, Who } from "./who.js";

export function HitPointsDialog({ session, who }: { session: Session; who?: readonly number[] }): VNode {
  const [chosen, setChosen] = useState(who ?? targetIds(session));
  const [amount, setAmount] = useState("1");
  const command = (verb: "damage" | "heal"): FightCommand => ({ do: verb, who: namesOf(session, chosen), amount });
  return (
    <CommandDialog
      session={session}
      title={t("web-hit-points")}
      label={t("web-damage")}
      run={() => command("damage")}
      other={{ label: t("web-heal"), run: () => command("heal") }}
    >
      <div class="fields">
        <NumberField label={t("web-amount")} autofocus range={{ from: 0 }} value={amount} onChange={setAmount} />
      </div>
      <Who session={session} chosen={chosen} onChange={setChosen} />
    </CommandDialog>
  );
}
