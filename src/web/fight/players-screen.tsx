import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Journal } from "../../api/tracker.js";
import { orderRows } from "../../report/order.js";
import { route } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { loadFight, onFightChanged } from "../storage/fights.js";
import { Notice } from "../ui/notice.js";
import { LogList } from "./log-list.js";
import { HitPoints, RowSummary, rowClass } from "./order-row.js";
import { type Staleness, watchStaleness } from "./roll-call.js";

/** Follows the store. News that comes during a read is answered by one more, however much of it there was. */
function follow(id: string, show: (fight: Journal | "missing") => void): () => void {
  let reading = Promise.resolve();
  let isQueued = false;
  const read = (): void => {
    if (isQueued) return;
    isQueued = true;
    reading = reading.then(async () => {
      isQueued = false;
      show((await loadFight(id).catch(() => undefined))?.fight ?? "missing");
    });
  };
  read();
  return onFightChanged((changed) => changed === id && read());
}

function PlayersTable({ id, fight }: { id: string; fight: Journal }): VNode {
  const [staleness, setStaleness] = useState<Staleness>();
  useEffect(() => watchStaleness(id, setStaleness), [id]);
  const rows = orderRows(wordingOf(fight.rulebook), fight, { players: true });
  const current = rows.find(({ isCurrent }) => isCurrent);
  useEffect(() => {
    document.querySelector(".fighter.is-current")?.scrollIntoView({ block: "nearest" });
  }, [current?.id]);
  return (
    <div class="players">
      <div class="players-head" aria-live="polite">
        <h1>{t("log-round", { round: fight.state.round })}</h1>
        <p>{current && t("log-turn", { name: current.name })}</p>
        {staleness && <Notice tone="warning">{t("web-players-stale", { why: staleness })}</Notice>}
      </div>
      <section class="panel" aria-labelledby="order-title">
        <h2 id="order-title" class="eyebrow">
          {t("web-order")}
        </h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what can take the focus */}
        <ol class="panel-body fighters" tabIndex={0}>
          {rows.map((row) => (
            <li key={row.id} class={rowClass(row)} aria-current={row.isCurrent}>
              <span class="fighter-main">
                <RowSummary row={row} />
              </span>
              {row.sheet && <HitPoints {...row.sheet} />}
            </li>
          ))}
        </ol>
      </section>
      <section class="panel" aria-labelledby="log-title">
        <h2 id="log-title" class="eyebrow">
          {t("web-log")}
        </h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above */}
        <div class="panel-body" tabIndex={0}>
          <LogList fight={fight} players />
        </div>
      </section>
    </div>
  );
}

/** For a second window, which the players can see. It shows no title, since that could give the fight away. */
export function PlayersScreen(): VNode | null {
  const [id = ""] = route.value.path;
  const [fight, setFight] = useState<Journal | "missing">();
  useEffect(() => follow(id, setFight), [id]);
  if (fight !== "missing") return fight ? <PlayersTable id={id} fight={fight} /> : null;
  return (
    <div class="page stack">
      <h1>{t("web-players-view")}</h1>
      <Notice tone="warning">{t("web-fight-missing")}</Notice>
    </div>
  );
}
