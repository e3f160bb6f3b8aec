import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Encounter } from "../../encounter/encounter.js";
import { encounterLink, type LinkContent, rulebookLink } from "../../encounter/link.js";
import { type Problem, problemsOf, unlessRefused } from "../../problem/problem.js";
import { Labelled } from "../form/labelled.js";
import { linkTo } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Switch } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { Notice, Problems } from "../ui/notice.js";
import { copyText } from "../ui/transfer.js";

/** The length of a message in the strictest of the common chat programs. */
const SAFE_LENGTH = 2000;
const OWN_COMPUTER = new Set(["localhost", "127.0.0.1", "[::1]"]);

/** The combatants in a link that the players don't know of. */
interface Hidden {
  readonly names: readonly string[];
  /** Makes the code without them, if enough is left for a link. */
  readonly packWithout?: () => string;
}

interface ShareProps {
  readonly kind: LinkContent["kind"];
  /** Makes the code that the link carries. */
  readonly pack: () => string;
  readonly hidden?: Hidden;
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

export function ShareDialog({ kind, pack, hidden, onClose }: ShareProps): VNode {
  const [areLeftOut, setLeftOut] = useState(false);
  const { names = [], packWithout } = hidden ?? {};
  const { url, problems } = useMemo(() => addressOf((areLeftOut && packWithout) || pack), [areLeftOut]);
  return (
    <Dialog title={t("web-share-title")} onClose={onClose} actions={url && <Actions url={url} />}>
      <Problems problems={problems} />
      {url && (
        <>
          <p>{t("web-share-about", { kind })}</p>
          {names.length > 0 && !areLeftOut && (
            <Notice tone="warning">{t("web-share-hidden", { names: names.join(", ") })}</Notice>
          )}
          {names.length > 0 && packWithout && (
            <Switch isOn={areLeftOut} onChange={setLeftOut}>
              {t("web-share-leave-hidden")}
            </Switch>
          )}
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

/** `encounter` may refuse. */
export function EncounterDialog({ encounter, onClose }: { encounter: () => Encounter; onClose: () => void }): VNode {
  const combatants = useMemo(() => unlessRefused(encounter)?.combatants ?? [], []);
  const hidden = {
    names: combatants.filter((each) => each.hidden).map(({ name }) => name),
    packWithout: () => encounterLink({ ...encounter(), combatants: combatants.filter((each) => !each.hidden) }),
  };
  return <ShareDialog kind="encounter" pack={() => encounterLink(encounter())} {...{ hidden, onClose }} />;
}

export function RulebookDialog({ text, onClose }: { text: string; onClose: () => void }): VNode {
  return <ShareDialog kind="rulebook" pack={() => rulebookLink(text)} onClose={onClose} />;
}
