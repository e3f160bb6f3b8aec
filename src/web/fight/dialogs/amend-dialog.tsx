import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type AmendCommand,
  type AttemptEntry,
  amendable,
  type FightCommand,
  type Journal,
  type RealRolls,
  usualToAmend,
  type Versions,
  wantedToAmend,
  withAnswer,
} from "../../../api/tracker.js";
import { entryText } from "../../../report/entries.js";
import { chanceIn } from "../../../report/prompt.js";
import type { Items, Wanted } from "../../../resolve/chance-source.js";
import { actionNamed } from "../../../resolve/scene.js";
import { ROLES, type Role } from "../../../rulebook/parts/action.js";
import { changesBetween, draftFrom } from "../../form/draft.js";
import { SelectField } from "../../form/labelled.js";
import { t, wordingOf } from "../../shell/voice.js";
import { rollsRealDice } from "../real-dice.js";
import type { Session } from "../session.js";
import { type CircumstancesDraft, CircumstancesForm } from "./aim-dialog.js";
import { CommandDialog } from "./command-dialog.js";
import { DiceDialog } from "./dice-dialog.js";

interface Step {
  readonly rolls: RealRolls;
  readonly wanted: Wanted;
}

/** Asks for the real dice that an amendment needs beyond those on the table, as for the damage of a miss that now hits. */
function NewDice({ session, command, first }: { session: Session; command: AmendCommand; first: Wanted }): VNode {
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const { rolls, wanted } = steps.at(-1) ?? { rolls: [], wanted: first };
  const finish = (typed: RealRolls): void => {
    session.perform({ ...command, rolls: typed });
    session.close();
  };
  const answer = (items: Items): void => {
    const typed = withAnswer(rolls, wanted, items);
    const next = wantedOf(session.fight, { ...command, rolls: typed });
    if (next) setSteps([...steps, { rolls: typed, wanted: next }]);
    else finish(typed);
  };
  return (
    <DiceDialog
      rulebook={session.fight.rulebook}
      wanted={wanted}
      soFar={rolls.map(([, items]) => items)}
      onAnswer={answer}
      onRest={() => finish(rolls)}
      onBack={steps.length > 0 ? () => setSteps(steps.slice(0, -1)) : undefined}
      onClose={session.close}
    />
  );
}

/** An amendment can give dice only to its own attempt. What follows from it is rolled by the program. */
function wantedOf(fight: Journal, command: AmendCommand): Wanted | undefined {
  const { trace, cast } = (amendable(fight)[(command.attempt ?? 0) - 1] as Versions).latest;
  const wanted = wantedToAmend(fight, command);
  if (!wanted || !actionNamed(fight.rulebook, trace.action)?.slots.includes(wanted.slot)) return undefined;
  const isGiven = wanted.given.length === 0 && command.rolls?.some(([name]) => name === wanted.slot.name);
  return !isGiven && rollsRealDice(fight, cast[ROLES[wanted.slot.by] as Role]?.id) ? wanted : undefined;
}

interface FormProps {
  readonly session: Session;
  readonly attempt: AttemptEntry;
  readonly number: number;
  /** What says which attempt it is. */
  readonly children: VNode;
}

function AmendForm({ session, attempt, number, children }: FormProps): VNode {
  const { fight } = session;
  const { trace, cast, overrides } = attempt;
  const [before] = useState<CircumstancesDraft>({
    situation: draftFrom(attempt.situation),
    overrides: { attacker: draftFrom(overrides?.attacker), target: draftFrom(overrides?.target) },
  });
  const [after, setAfter] = useState(before);
  const [outcome, setOutcome] = useState(trace.overruled ? trace.outcome : "");
  const [choices, setChoices] = useState<Readonly<Record<string, string>>>({});
  const wording = wordingOf(fight.rulebook);
  const { outcomes = [], slots = [] } = actionNamed(fight.rulebook, trace.action) ?? {};
  const amend = (): FightCommand | undefined => {
    const [attacker, target] = (["attacker", "target"] as const).map((role) =>
      changesBetween(before.overrides[role], after.overrides[role]),
    );
    const situation = changesBetween(before.situation, after.situation);
    const changes = { outcome: outcome || null, situation, choices, overrides: { attacker, target } };
    const command: AmendCommand = { do: "amend", attempt: number, ...changes };
    const first = wantedOf(fight, command);
    return first ? void session.open(<NewDice session={session} command={command} first={first} />) : command;
  };
  const { fighters } = fight.state;
  return (
    <CommandDialog session={session} title={t("web-amend-title")} label={t("web-amend")} run={amend}>
      {children}
      <SelectField
        label={t("web-outcome")}
        note={t("web-amend-note", chanceIn(slots))}
        value={outcome}
        options={[
          { value: "", label: t("web-outcome-dice", chanceIn(slots)) },
          ...outcomes.map(({ name, key }) => ({ value: name, label: wording.label(key) })),
        ]}
        onChange={setOutcome}
      />
      {trace.lines
        .filter((line) => line.kind === "choice")
        .map(({ name, key, answer }) => (
          <SelectField
            key={key}
            label={wording.label(key)}
            value={choices[name] ?? String(answer)}
            options={(slots.find((slot) => slot.name === name)?.choice?.all ?? []).map((each) => ({
              value: String(each),
              label: wording.value(each),
            }))}
            onChange={(chosen) => setChoices({ ...choices, [name]: chosen })}
          />
        ))}
      <CircumstancesForm
        session={session}
        cast={{ attacker: fighters[cast.attacker?.id ?? -1], target: fighters[cast.target?.id ?? -1] }}
        circumstances={after}
        onChange={setAfter}
      />
    </CommandDialog>
  );
}

/** An attempt again with the same dice: under other modifiers or answers, or overruled. `attempt` counts from 1. */
export function AmendDialog({ session, attempt }: { session: Session; attempt?: number }): VNode | null {
  const attempts = amendable(session.fight);
  const [number, setNumber] = useState(attempt ?? attempts.indexOf(usualToAmend(attempts) as Versions) + 1);
  const chosen = attempts[number - 1]?.latest;
  if (!chosen) return null;
  const headlines = attempts.map(({ latest }) => entryText(wordingOf(session.fight.rulebook), latest).headline);
  return (
    <AmendForm key={number} session={session} attempt={chosen} number={number}>
      {attempts.length === 1 ? (
        <p class="quoted">{headlines[0]}</p>
      ) : (
        <SelectField
          label={t("web-amend-which")}
          value={String(number)}
          options={headlines.map((headline, at) => ({ value: String(at + 1), label: `${at + 1}. ${headline}` }))}
          onChange={(value) => setNumber(Number(value))}
        />
      )}
    </AmendForm>
  );
}
