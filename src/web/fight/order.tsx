import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { rulesOf } from "../../api/tracker.js";
import { type OrderRow, orderRows } from "../../report/order.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button, classes, IconButton } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { toast } from "../ui/toast.js";
import { Advice } from "./advice/entrance.js";
import { suits, targetsAfterTap } from "./aim.js";
import { AddDialog } from "./dialogs/combatant-form.js";
import { CombatantSheet } from "./dialogs/combatant-sheet.js";
import { ConditionDialog } from "./dialogs/condition-dialog.js";
import { RulingsDialog } from "./dialogs/fight-dialogs.js";
import { HitPointsDialog } from "./dialogs/hit-points-dialog.js";
import { targetIds } from "./dialogs/who.js";
import { HitPoints, RowSummary, rowClass } from "./order-row.js";
import { isOver } from "./rolling.js";
import type { Session } from "./session.js";

interface RowProps {
  readonly session: Session;
  readonly row: OrderRow;
  readonly isTarget: boolean;
  readonly tabIndex: number;
}

/** More rows than this are drawn on one line each. */
const ROOMY_ROWS = 9;

/** False where the tap can't be meant as a choice of target. */
function aimAt(session: Session, id: number): boolean {
  const { aim, fight } = session;
  const [plan, stop, name = ""] = [session.plan.value, session.stop.value, fight.state.fighters[id]?.name];
  if (stop?.kind === "target" && stop.who !== id) {
    session.tap({ do: "answer", target: name });
    return true;
  }
  if (!plan || stop || isOver(session)) return false;
  const { attacker, option, options } = plan;
  if (suits(option, attacker, id)) session.setAim({ targets: targetsAfterTap(plan, aim, id) });
  else if (id === attacker.id) return false;
  else if (!aim.action && options.some((each) => suits(each, attacker, id))) session.setAim({ targets: [id] });
  else toast(t("problem-not-a-target", { name, action: wordingOf(fight.rulebook).label(option.action.key) }));
  return true;
}

/** While a question waits, the target is that of the attempt under way. */
function targetsShown(session: Session): number[] {
  const stop = session.stop.value;
  if (stop) return stop.kind === "attempt" ? [stop.activity.target] : [];
  return isOver(session) ? [] : targetIds(session);
}

function Row({ session, row, isTarget, tabIndex }: RowProps): VNode {
  const { id, name, sheet } = row;
  const openSheet = (): void => session.open(<CombatantSheet session={session} id={id} />);
  const choose = (): void => {
    if (!aimAt(session, id)) openSheet();
  };
  return (
    <li class={classes(rowClass(row), isTarget && "is-target")} aria-current={row.isCurrent} data-id={id}>
      <button type="button" class="fighter-main" tabIndex={tabIndex} aria-pressed={isTarget} onClick={choose}>
        <RowSummary row={row} isTarget={isTarget} hasStats />
      </button>
      {sheet && (
        <Button
          look="quiet"
          class="fighter-hp"
          tabIndex={tabIndex}
          title={t("web-hit-points")}
          aria-label={t("web-hit-points-of", { name, hp: sheet.hp, fullHp: sheet.fullHp })}
          onClick={() => session.open(<HitPointsDialog session={session} who={[id]} />)}
        >
          <HitPoints {...sheet} />
        </Button>
      )}
      {row.sideNumber > 0 && (
        <IconButton
          icon="copy"
          class="fighter-copy"
          tabIndex={tabIndex}
          label={t("web-duplicate-of", { name })}
          onClick={() => session.tap({ do: "duplicate", who: name })}
        />
      )}
      <IconButton
        icon="more"
        class="fighter-more"
        tabIndex={tabIndex}
        label={t("web-sheet-of", { name })}
        onClick={openSheet}
      />
    </li>
  );
}

/** Most taps change one row or two, however many there are. */
function RowUnlessSame(props: RowProps): VNode {
  const { session, row, isTarget, tabIndex } = props;
  return useMemo(() => <Row {...props} />, [session, JSON.stringify(row), isTarget, tabIndex]);
}

/** The list is one stop for Tab, however long it is. The arrow keys go from row to row. */
function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("li");
  const rows = new Map([
    ["ArrowUp", row?.previousElementSibling],
    ["ArrowDown", row?.nextElementSibling],
    ["Home", row?.parentElement?.firstElementChild],
    ["End", row?.parentElement?.lastElementChild],
  ]);
  if (!rows.has(event.key)) return;
  event.preventDefault();
  rows.get(event.key)?.querySelector("button")?.focus();
}

function Rows({ session }: { session: Session }): VNode {
  const { fight } = session;
  const { current, fighters, order } = fight.state;
  const targets = new Set(targetsShown(session));
  const [focused, setFocused] = useState(-1);
  const tabStop = fighters[focused] ? focused : (current ?? order[0]);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector(`[data-id="${current}"]`)?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <ol
      ref={list}
      class={classes("fighters", order.length > ROOMY_ROWS && "is-dense")}
      onKeyDown={moveFocus}
      onFocusIn={({ target }) => setFocused(Number((target as Element).closest("li")?.dataset.id))}
    >
      {orderRows(wordingOf(fight.rulebook), fight).map((row) => (
        <RowUnlessSame
          key={row.id}
          session={session}
          row={row}
          isTarget={targets.has(row.id)}
          tabIndex={row.id === tabStop ? 0 : -1}
        />
      ))}
    </ol>
  );
}

export function Order({ session }: { session: Session }): VNode {
  const { fight } = session;
  const isEmpty = fight.state.order.length === 0;
  return (
    <section class="order panel" aria-labelledby="order-title">
      <h2 id="order-title" class="eyebrow">
        {t("web-order")}
      </h2>
      <div class="panel-body">
        {isEmpty && <Notice>{t("status-empty")}</Notice>}
        {wordingOf(fight.rulebook)
          .mainRulings(rulesOf(fight).rulings)
          .map((text) => (
            <Button
              key={text}
              isSmall
              look="quiet"
              class="main-ruling"
              icon="edit"
              onClick={() => session.open(<RulingsDialog session={session} />)}
            >
              {text}
            </Button>
          ))}
        <Rows session={session} />
        <div class="order-tools">
          <Button
            isSmall
            look={isEmpty ? "primary" : "plain"}
            icon="plus"
            onClick={() => session.open(<AddDialog session={session} />)}
          >
            {t("web-add")}
          </Button>
          <Button
            isSmall
            icon="heart"
            disabled={isEmpty}
            onClick={() => session.open(<HitPointsDialog session={session} />)}
          >
            {t("web-hit-points")}
          </Button>
          <Button
            isSmall
            icon="flag"
            disabled={isEmpty}
            onClick={() => session.open(<ConditionDialog session={session} />)}
          >
            {t("web-condition")}
          </Button>
        </div>
        <Advice fight={fight} />
      </div>
    </section>
  );
}
