import type { VNode } from "preact";
import type { Host } from "../../table/host.js";
import type { Act, SeatQuestion } from "../../table/question.js";
import type { Seat } from "../../table/seating.js";
import { t, voice } from "../shell/voice.js";
import { Button, IconButton } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import { toast } from "../ui/toast.js";
import type { OpenTable } from "./hosting.js";

export function seatName({ name, number }: Seat): string {
  return name || t("table-guest", { number });
}

function Request({ host, seat }: { host: Host; seat: Seat }): VNode {
  const losers = host.seating.seats.filter(
    (other) => other !== seat && other.plays.some((name) => seat.asksFor.includes(name)),
  );
  const actions = (
    <>
      <Button isSmall look="primary" onClick={() => host.give(seat.key, seat.asksFor)}>
        {t("table-let-in")}
      </Button>
      <Button isSmall onClick={() => host.turnDown(seat.key)}>
        {t("table-turn-down")}
      </Button>
    </>
  );
  return (
    <Notice actions={actions}>
      <p>{t("table-request", { name: seatName(seat), characters: seat.asksFor.join(", ") })}</p>
      {losers.length > 0 && <p>{t("table-request-takes", { names: losers.map(seatName).join(", ") })}</p>}
    </Notice>
  );
}

/** "Attack → Orc 1 (From behind)" */
function actText(question: SeatQuestion | undefined, { action, targets, situation }: Act): string {
  const turn = question?.kind === "turn" ? question : undefined;
  const given = new Map(Object.entries(situation));
  const remarks = (turn?.situation ?? []).flatMap(({ name, label, usual, options }) => {
    const value = given.get(name) ?? usual;
    if (value === usual) return [];
    const word =
      typeof value === "boolean" ? t(value ? "yes" : "no") : options.find((each) => each.value === value)?.label;
    return t("line-word", { label, value: word ?? String(value) });
  });
  const label = turn?.actions.find(({ value }) => value === action)?.label ?? action;
  return [label, targets.length > 0 && `→ ${targets.join(", ")}`, remarks.length > 0 && `(${remarks.join("; ")})`]
    .filter(Boolean)
    .join(" ");
}

function HeldAction({ host, seat, act }: { host: Host; seat: Seat; act: Act }): VNode {
  const actions = (
    <>
      <Button isSmall look="primary" onClick={() => host.approve(seat.key)}>
        {t("table-approve")}
      </Button>
      <Button isSmall onClick={() => host.disapprove(seat.key)}>
        {t("table-turn-down")}
      </Button>
    </>
  );
  const action = actText(host.questionOf(seat, voice.value.language), act);
  return (
    <Notice tone="warning" actions={actions}>
      {t("table-held", { name: seatName(seat), action })}
    </Notice>
  );
}

export function Requests({ table: { host } }: { table: OpenTable }): VNode {
  const asking = host.seating.seats.filter(({ asksFor }) => asksFor.length > 0);
  return (
    <>
      {host.seating.seats.map(
        (seat) => seat.held && <HeldAction key={seat.key} host={host} seat={seat} act={seat.held.act} />,
      )}
      {asking.map((seat) => (
        <Request key={seat.key} host={host} seat={seat} />
      ))}
    </>
  );
}

export function SeatList({ table: { host } }: { table: OpenTable }): VNode {
  const remove = (seat: Seat): void => {
    host.remove(seat.key);
    toast(t("table-removed", { name: seatName(seat) }));
  };
  if (host.seating.seats.length === 0) return <p class="muted small">{t("table-nobody")}</p>;
  return (
    <ul class="seats">
      {host.seating.seats.map((seat) => (
        <li key={seat.key}>
          <span class="seat-names">
            <strong>{seatName(seat)}</strong>
            <span class="muted small">{seat.plays.join(", ") || t("table-watches")}</span>
          </span>
          <span class={host.isPresent(seat) ? "badge accent" : "badge harm"}>
            {t(host.isPresent(seat) ? "table-here" : "table-away")}
          </span>
          <IconButton icon="trash" label={t("table-remove", { name: seatName(seat) })} onClick={() => remove(seat)} />
        </li>
      ))}
    </ul>
  );
}
