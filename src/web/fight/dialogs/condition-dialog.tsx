import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Fight, FightCommand } from "../../../api/tracker.js";
import { scalar } from "../../../document/tree.js";
import { readWholeNumber } from "../../../rulebook/values.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import type { Session } from "../session.js";
import { CommandDialog, typedName } from "./command-dialog.js";
import { fighterOptions, namesOf, targetIds, Who } from "./who.js";

function conditionsUsed({ events }: Fight): string[] {
  const entries = events.flatMap((event) => event.entries);
  return [...new Set(entries.flatMap((entry) => (entry.kind === "condition" ? [entry.name] : [])))];
}

export function ConditionDialog({ session, who }: { session: Session; who?: readonly number[] }): VNode {
  const { fight } = session;
  const { current, order, fighters } = fight.state;
  const [chosen, setChosen] = useState(who ?? targetIds(session));
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState("");
  const [timer, setTimer] = useState(String(current ?? order[0]));
  const [at, setAt] = useState<"start" | "end">("start");
  const suggestions = useMemo(() => conditionsUsed(fight), [fight]);
  const isTimed = rounds.trim() !== "";
  const command = (): FightCommand => ({
    do: "condition",
    who: namesOf(session, chosen),
    name: typedName(name),
    ...(isTimed && { rounds: readWholeNumber(scalar(rounds)), turnOf: fighters[timer]?.name, at }),
  });
  return (
    <CommandDialog session={session} title={t("web-condition")} label={t("web-condition-set")} run={command}>
      <div class="fields is-paired">
        <TextField
          label={t("web-thing-name")}
          autofocus
          placeholder={t("web-condition-example")}
          suggestions={suggestions}
          value={name}
          onChange={setName}
        />
        <NumberField
          label={t("web-rounds")}
          note={t("web-rounds-note")}
          range={{ from: 1 }}
          value={rounds}
          onChange={setRounds}
        />
        {isTimed && (
          <>
            <SelectField
              label={t("web-ends-on-turn")}
              value={timer}
              options={fighterOptions(session)}
              onChange={setTimer}
            />
            <SelectField
              label={t("web-ends-at")}
              value={at}
              options={[
                { value: "start", label: t("web-ends-at-start") },
                { value: "end", label: t("web-ends-at-end") },
              ]}
              onChange={setAt}
            />
          </>
        )}
      </div>
      <Who session={session} chosen={chosen} onChange={setChosen} />
    </CommandDialog>
  );
}
