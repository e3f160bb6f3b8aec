import { signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  type AttemptEntry,
  amendable,
  type Entry,
  type FightEvent,
  type Journal,
  type Versions,
} from "../../api/tracker.js";
import { entryText } from "../../report/entries.js";
import { chanceIn } from "../../report/prompt.js";
import { actionNamed } from "../../resolve/scene.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button, classes, IconButton } from "../ui/button.js";
import { Disclosure } from "../ui/disclosure.js";
import { AmendDialog } from "./dialogs/amend-dialog.js";
import type { Session } from "./session.js";
import { Tokens } from "./tokens.js";

/** The reasons start unfolded where there is room for them. */
export const isWhyShown = signal(matchMedia("(width >= 48rem) and (height >= 32rem)").matches);

export function isHit(rulebook: Rulebook, { trace }: AttemptEntry): boolean {
  return actionNamed(rulebook, trace.action)?.outcomes.find(({ name }) => name === trace.outcome)?.isHit ?? false;
}

export function Reasons({ reasons }: { reasons: readonly string[] }): VNode {
  return (
    <ul class="reasons">
      {reasons.map((reason, position) => (
        <li key={position}>{reason}</li>
      ))}
    </ul>
  );
}

function Head({ fight, entry }: { fight: Journal; entry: AttemptEntry | (Entry & { kind: "roll" }) }): VNode {
  const wording = wordingOf(fight.rulebook);
  return (
    <span class="attempt-head">
      <Tokens wording={wording} trace={entry.kind === "roll" ? { lines: [entry.line] } : entry.trace} />
      <span class="headline">
        {entryText(wording, entry).headline}{" "}
        {entry.kind === "roll" && entry.isSecret && <span class="badge">{t("web-note-secret-badge")}</span>}
      </span>
    </span>
  );
}

interface EntryProps {
  readonly session: Session;
  readonly entry: Entry;
  /** One of several is unfolded and amended by itself. */
  readonly isAlone: boolean;
  /** Its place among the attempts that can be amended, from 1; or 0. */
  readonly number: number;
}

function EntryView({ session, entry, isAlone, number }: EntryProps): VNode {
  const { fight } = session;
  const { headline, reasons } = entryText(wordingOf(fight.rulebook), entry);
  if (entry.kind !== "attempt" && entry.kind !== "roll") return <p class="aside">{headline}</p>;
  const head = <Head fight={fight} entry={entry} />;
  const look = classes("attempt", entry.kind === "attempt" && isHit(fight.rulebook, entry) && "is-hit");
  if (isAlone || reasons.length === 0)
    return (
      <div class={look}>
        {head}
        {isWhyShown.value && reasons.length > 0 && <Reasons reasons={reasons} />}
      </div>
    );
  const amend = (): void => session.open(<AmendDialog session={session} attempt={number} />);
  return (
    <div class={look}>
      <Disclosure summary={head}>
        <Reasons reasons={reasons} />
      </Disclosure>
      {number > 0 && <IconButton isSmall icon="edit" label={t("web-amend-of", { what: headline })} onClick={amend} />}
    </div>
  );
}

const NEWS: ReadonlySet<Entry["kind"]> = new Set(["attempt", "passed", "roll"]);
/** The order and the title show these. */
const SHOWN_ELSEWHERE: ReadonlySet<Entry["kind"]> = new Set(["turn", "round", "initiative"]);

/** After an amendment, the attempts that it left alone are still shown. */
function entriesOf({ command, entries }: FightEvent, attempts: readonly Versions[]): Entry[] {
  const told = entries.filter(({ kind }) => !SHOWN_ELSEWHERE.has(kind));
  if (command?.do !== "amend") return told;
  return [...attempts.map(({ latest }) => latest), ...told.filter(({ kind }) => kind !== "attempt")];
}

function Tools({ session, hasWhy, attempt }: { session: Session; hasWhy: boolean; attempt: number }): VNode {
  return (
    <div class="result-tools">
      {hasWhy && (
        <Button
          isSmall
          look="quiet"
          icon={isWhyShown.value ? "up" : "down"}
          aria-expanded={isWhyShown.value}
          onClick={() => (isWhyShown.value = !isWhyShown.value)}
        >
          {t("web-why")}
        </Button>
      )}
      {attempt > 0 && (
        <Button
          isSmall
          look="quiet"
          icon="edit"
          onClick={() => session.open(<AmendDialog session={session} attempt={attempt} />)}
        >
          {t("web-amend")}
        </Button>
      )}
    </div>
  );
}

/** What happened last, by the rules or by the dice. It stays in sight while the next action is being chosen. */
export function Result({ session }: { session: Session }): VNode | null {
  const { fight } = session;
  const isWaiting = session.stop.value !== undefined;
  const position = fight.events.findLastIndex(({ entries }) => entries.some(({ kind }) => NEWS.has(kind)));
  const event = fight.events[position];
  if (isWaiting && position < fight.events.length - 1) return null;
  if (!event)
    return (
      <p class="result-hint">
        {t(session.plan.value ? "web-first-hint" : "web-empty-hint", chanceIn(fight.rulebook.attack.slots))}
      </p>
    );
  const attempts = amendable(fight);
  const entries = entriesOf(event, attempts);
  const made = entries.filter(({ kind }) => kind === "attempt").length;
  const numberOf = (entry: Entry): number => (isWaiting ? 0 : attempts.findIndex(({ latest }) => latest === entry) + 1);
  return (
    <section class={classes("result", made > 1 && "is-several")} aria-labelledby="result-title">
      <h2 id="result-title" class="eyebrow">
        {t("web-last-action")}
      </h2>
      <div key={position} class="result-body">
        {made < 2 && <Tools session={session} hasWhy={made === 1} attempt={Math.max(0, ...entries.map(numberOf))} />}
        <div class="attempts">
          {entries.map((entry, index) => (
            <EntryView key={index} session={session} entry={entry} isAlone={made < 2} number={numberOf(entry)} />
          ))}
        </div>
      </div>
    </section>
  );
}
