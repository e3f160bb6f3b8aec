import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { invitationLink } from "../../table/invitation.js";
import { isLoopback } from "../../table/loopback.js";
import { Labelled, SelectField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { Notice } from "../ui/notice.js";
import { toast } from "../ui/toast.js";
import { copyText } from "../ui/transfer.js";
import { closeTable, dropUnopenedTable, hosting, type OpenTable, openTable } from "./hosting.js";
import { QrCode } from "./qr-code.js";
import { refusalText } from "./refusal-text.js";
import { Requests, SeatList } from "./seats.js";

const START_COMMAND = "tohit serve --lan";

function Invitation({ table: { host, id, addresses } }: { table: OpenTable }): VNode {
  const [chosen, choose] = useState("");
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  const link = invitationLink(address ?? location.href, { table: id, invitation: host.seating.invitation });
  const isReachable = !isLoopback(new URL(link).hostname);
  const renew = (): void => {
    host.renewInvitation();
    toast(t("table-renewed"));
  };
  return (
    <div class="invitation">
      {isReachable && <QrCode text={link} label={t("table-qr-code")} />}
      <div class="stack">
        {isReachable ? (
          <p class="small">{t("table-invite-advice")}</p>
        ) : (
          <Notice tone="warning">{t("table-only-here", { command: START_COMMAND })}</Notice>
        )}
        {addresses.length > 1 && (
          <SelectField
            label={t("table-address")}
            value={address ?? ""}
            options={addresses.map((value) => ({ value, label: new URL(value).host }))}
            onChange={choose}
          />
        )}
        <Labelled label={t("table-link")}>
          {(links) => (
            <input {...links} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          )}
        </Labelled>
        <div class="row">
          <Button isSmall icon="copy" onClick={() => copyText(link)}>
            {t("table-copy-link")}
          </Button>
          <Button isSmall icon="repeat" onClick={renew}>
            {t("table-renew")}
          </Button>
        </div>
      </div>
    </div>
  );
}

function Content(): VNode {
  const now = hosting.value;
  switch (now.state) {
    case "open":
      return (
        <>
          <Invitation table={now} />
          <h3>{t("table-seats")}</h3>
          <div class="table-bar" aria-live="polite">
            <Requests table={now} />
          </div>
          <SeatList table={now} />
          <Switch isOn={now.host.seating.needsApproval} onChange={(isOn) => now.host.requireApproval(isOn)}>
            {t("table-approval")}
          </Switch>
        </>
      );
    case "unserved":
      return (
        <>
          <Notice tone="warning">{t("table-unserved")}</Notice>
          <p>{t("table-unserved-advice", { command: START_COMMAND })}</p>
        </>
      );
    case "refused":
      return <Notice tone="warning">{refusalText(now.reason)}</Notice>;
    case "offline":
      return <Notice tone="warning">{t("table-offline")}</Notice>;
    case "connecting":
      return <p class="muted">{t("table-connecting")}</p>;
    default:
      return (
        <Button look="primary" onClick={openTable}>
          {t("table-host-here")}
        </Button>
      );
  }
}

function Closing({ onClosed }: { onClosed: () => void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => {
    closeTable();
    onClosed();
  };
  return (
    <div class="row">
      <p class="small" role="alert">
        {isAsking && t("table-close-warning")}
      </p>
      <Button isSmall look="danger" onClick={isAsking ? close : () => setAsking(true)}>
        {t(isAsking ? "table-close-really" : "table-close")}
      </Button>
    </div>
  );
}

export function InviteDialog({ onClose }: { onClose: () => void }): VNode {
  useLayoutEffect(() => {
    openTable();
    return dropUnopenedTable;
  }, []);
  const back = (
    <Button look="primary" onClick={onClose}>
      {t("table-back")}
    </Button>
  );
  return (
    <Dialog title={t("table-title")} isWide onClose={onClose} actions={back}>
      <Content />
      {["open", "offline", "refused"].includes(hosting.value.state) && <Closing onClosed={onClose} />}
    </Dialog>
  );
}
