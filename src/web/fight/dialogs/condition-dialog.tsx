import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type FightCommand, type Journal, perform } from "../../../api/tracker.js";
import { scalar } from "../../../document/tree.js";
import { isSomeone } from "../../../formula/coerce.js";
import { unlessRefused } from "../../../problem/problem.js";
import type { Condition } from "../../../rulebook/parts/fight.js";
import { readWholeNumber } from "../../../rulebook/values.js";
import { type Draft, draftFrom, readDraft } from "../../form/draft.js";
import { FieldsForm } from "../../form/fields-form.js";
import { SelectField, TextField } from "../../form/labelled.js";
import { NumberField } from "../../form/stepper.js";
import { t, wordingOf } from "../../shell/voice.js";
import { Chip } from "../../ui/choice.js";
import type { Session } from "../session.js";
import { CommandDialog, typedName } from "./command-dialog.js";
import { fighterOptions, namesOf, targetIds, Who } from "./who.js";

/** The reminders that this fight has had. */
function remindersUsed({ events, rulebook }: Journal): string[] {
  const entries = events.flatMap((event) => event.entries);
  const names = new Set(entries.flatMap((entry) => (entry.kind === "condition" ? [entry.name] : [])));
  return [...names].filter((name) => !rulebook.conditions.some((condition) => condition.name === name));
}

interface MemoriesProps {
  readonly fight: Journal;
  readonly condition: Condition;
  readonly bearer: number | undefined;
  readonly by: string | undefined;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** An empty field shows what the rules would have the condition remember. A combatant is left to "Caused by". */
function Memories({ fight, condition, bearer, by, draft, onChange }: MemoriesProps): VNode | null {
  const { rulebook } = fight;
  const { name } = condition;
  const fields = condition.remembers.filter(({ type }) => !isSomeone(type));
  const usual = useMemo(() => {
    const fighter = bearer === undefined ? undefined : fight.state.fighters[bearer];
    const after = fighter && unlessRefused(() => perform(fight, { do: "condition", who: [fighter.name], name, by }));
    const held = after?.state.fighters[fighter?.id ?? -1]?.conditions.find((each) => each.name === name);
    const { given } = readDraft(rulebook, fields, draftFrom(held?.remembers));
    return rulebook.fields.map((field) => given.get(field));
  }, [fight, condition, bearer, by]);
  return fields.length > 0 ? <FieldsForm {...{ rulebook, fields, draft, onChange }} fallbacks={usual} /> : null;
}

export function ConditionDialog({ session, who }: { session: Session; who?: readonly number[] }): VNode {
  const { fight } = session;
  const { current, order, fighters } = fight.state;
  const [chosen, setChosen] = useState(who ?? targetIds(session));
  const [name, setName] = useState("");
  const [rounds, setRounds] = useState("");
  const [timer, setTimer] = useState(String(current ?? order[0]));
  const [at, setAt] = useState<"start" | "end">("start");
  const suggestions = useMemo(() => remindersUsed(fight), [fight]);
  const [cause, setCause] = useState(String(current ?? order[0]));
  const wording = wordingOf(fight.rulebook);
  // One that follows from the stats, such as being dead, can't be given.
  const offered = fight.rulebook.conditions.filter(({ field }) => !field.computed);
  const condition = offered.find(({ key }) => wording.label(key) === name.trim());
  const hasCause = condition && (condition.remembers.length > 0 || condition.ends.of === "attacker");
  const by = fighters[cause]?.name;
  const [drafts, setDrafts] = useState<ReadonlyMap<Condition, Draft>>(new Map());
  const memories = condition && drafts.get(condition);
  const isTimed = rounds.trim() !== "";
  const command = (): FightCommand => ({
    do: "condition",
    who: namesOf(session, chosen),
    name: condition?.name ?? typedName(name),
    ...(hasCause && { by }),
    ...(memories?.size && { remembers: Object.fromEntries(memories) }),
    ...(isTimed && { rounds: readWholeNumber(scalar(rounds)), turnOf: fighters[timer]?.name, at }),
  });
  return (
    <CommandDialog session={session} title={t("web-condition")} label={t("web-condition-set")} run={command}>
      {offered.length > 0 && (
        <div class="row">
          {offered.map((each) => (
            <Chip
              key={each.key}
              isOn={each === condition}
              onChange={(isOn) => setName(isOn ? wording.label(each.key) : "")}
            >
              {wording.label(each.key)}
            </Chip>
          ))}
        </div>
      )}
      <div class="fields is-paired">
        <TextField
          label={t("web-thing-name")}
          note={
            condition
              ? wording.phrase(`${condition.key}.note`)
              : offered.length > 0
                ? t("web-reminder-note")
                : undefined
          }
          autofocus={offered.length === 0}
          placeholder={offered.length > 0 ? undefined : t("web-condition-example")}
          suggestions={suggestions}
          value={name}
          onChange={setName}
        />
        <NumberField
          label={t("web-rounds")}
          note={t(condition ? "web-rounds-by-rules" : "web-rounds-note")}
          range={{ from: 1 }}
          value={rounds}
          onChange={setRounds}
        />
        {hasCause && (
          <SelectField label={t("web-caused-by")} value={cause} options={fighterOptions(session)} onChange={setCause} />
        )}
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
      {condition && (
        <Memories
          {...{ fight, condition, by }}
          bearer={chosen[0]}
          draft={memories ?? new Map()}
          onChange={(draft) => setDrafts(new Map(drafts).set(condition, draft))}
        />
      )}
      <Who session={session} chosen={chosen} onChange={setChosen} />
    </CommandDialog>
  );
}
