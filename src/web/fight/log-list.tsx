import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry, Journal } from "../../api/tracker.js";
import { entryText } from "../../report/entries.js";
import { forPlayers, type LogItem, logItems } from "../../report/log.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Disclosure } from "../ui/disclosure.js";
import { isHit, Reasons } from "./result.js";

/** Entries drawn at first, and again each time that the end of the list comes into sight. */
const PAGE = 30;

type KeyedItem = LogItem & { readonly key: string };

/** The newest items first. It reads no more of the journal than it needs. */
function latestItems(fight: Journal, count: number, players: boolean): KeyedItem[] {
  const items: KeyedItem[] = [];
  for (let event = fight.events.length - 1; event >= 0 && items.length < count; event--) {
    const own = logItems(fight.events.slice(event, event + 1)).filter(({ entry }) => entry.kind !== "turn");
    const shown = players ? forPlayers(fight, own, event) : own;
    items.push(...shown.map((item, position) => ({ ...item, key: `${event} ${position}` })).reverse());
  }
  return items.slice(0, count);
}

function LogEntry({ rulebook, entry }: { rulebook: Rulebook; entry: Entry }): VNode {
  const { headline, reasons } = entryText(wordingOf(rulebook), entry);
  const isSecret = "isSecret" in entry && entry.isSecret;
  return (
    <li
      class={classes("log-entry", `is-${entry.kind}`, entry.kind === "attempt" && isHit(rulebook, entry) && "is-hit")}
    >
      {reasons.length > 0 ? (
        <Disclosure summary={<span>{headline}</span>}>
          <Reasons reasons={reasons} />
        </Disclosure>
      ) : (
        <p>
          {headline} {isSecret && <span class="badge">{t("web-note-secret-badge")}</span>}
        </p>
      )}
    </li>
  );
}

/** Presses itself on being scrolled into sight. */
function Earlier({ onReach }: { onReach: () => void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some(({ isIntersecting }) => isIntersecting) && onReach());
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, [onReach]);
  return (
    <Button ref={button} isSmall look="quiet" onClick={onReach}>
      {t("web-log-earlier")}
    </Button>
  );
}

interface LogListProps {
  readonly fight: Journal;
  readonly players?: boolean;
  readonly roundTools?: (round: number) => VNode;
}

export function LogList({ fight, players = false, roundTools }: LogListProps): VNode {
  const [count, setCount] = useState(PAGE);
  const items = latestItems(fight, count + 1, players);
  const shown = items.slice(0, count);
  return (
    <>
      {[...new Set(shown.map(({ round }) => round))]
        .filter((round) => round > 0)
        .map((round) => (
          <div key={round} class="log-round">
            <div class="log-round-head">
              <h3>{t("log-round", { round })}</h3>
              {roundTools?.(round)}
            </div>
            <ol class="log-entries">
              {shown
                .filter((item) => item.round === round && item.entry.kind !== "round")
                .map(({ key, entry }) => (
                  <LogEntry key={key} rulebook={fight.rulebook} entry={entry} />
                ))}
            </ol>
          </div>
        ))}
      {items.length > count && <Earlier onReach={() => setCount(count + PAGE)} />}
    </>
  );
}
