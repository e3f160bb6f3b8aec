import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Encounter } from "../../encounter/encounter.js";
import { encounterLink, rulebookLink, type Shared } from "../../encounter/link.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { Labelled } from "../form/labelled.js";
import { linkTo } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Notice, Problems } from "../ui/notice.js";
import { copyText } from "../ui/transfer.js";

/** The length of a message in the strictest of the common chat programs. */
const SAFE_LENGTH = 2000;
const OWN_COMPUTER = new Set(["localhost", "127.0.0.1", "[::1]"]);

interface ShareProps {
  readonly kind: Shared["kind"];
  /** Makes the code that the link carries. */
  readonly pack: () => string;
  readonly onClose: () => void;
}

function addressOf(pack: () => string): { url?: string; problems: readonly Problem[] } {
  try {
    return { url: location.origin + location.pathname + linkTo("link", pack()), problems: [] };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

function Actions({ url }: { url: string }): VNode {
  // It rejects when the user closes the list of apps.
  const send = (): Promise<void> => navigator.share({ url }).catch(() => undefined);
  return (
    <>
      {"share" in navigator && <Button onClick={send}>{t("web-share-send")}</Button>}
      <Button look="primary" icon="copy" autofocus onClick={() => copyText(url)}>
        {t("web-share-copy")}
      </Button>
    </>
  );
}

export function ShareDialog({ kind, pack, onClose }: ShareProps): VNode {
  const { url, problems } = useMemo(() => addressOf(pack), []);
  return (
    <Dialog title={t("web-share-title")} onClose={onClose} actions={url && <Actions url={url} />}>
      <Problems problems={problems} />
      {url && (
        <>
          <p>{t("web-share-about", { kind })}</p>
          <Labelled label={t("web-share-link")} note={t("web-share-private")}>
            {(links) => (
              <input {...links} type="text" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
            )}
          </Labelled>
          {url.length > SAFE_LENGTH && <Notice tone="warning">{t("web-share-long", { length: url.length })}</Notice>}
          {OWN_COMPUTER.has(location.hostname) && <Notice>{t("web-share-local")}</Notice>}
        </>
      )}
    </Dialog>
  );
}

/** `encounter` is called once, and may refuse. */
export function EncounterDialog({ encounter, onClose }: { encounter: () => Encounter; onClose: () => void }): VNode {
  return <ShareDialog kind="encounter" pack={() => encounterLink(encounter())} onClose={onClose} />;
}

export function RulebookDialog({ text, onClose }: { text: string; onClose: () => void }): VNode {
  return <ShareDialog kind="rulebook" pack={() => rulebookLink(text)} onClose={onClose} />;
}
