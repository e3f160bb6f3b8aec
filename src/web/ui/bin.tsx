import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/voice.js";
import { Button, IconButton } from "./button.js";
import { Dialog } from "./dialog.js";
import { Disclosure } from "./disclosure.js";

/** What was deleted this recently is in sight without being unfolded. */
const RECENT = 60_000;
const SHOWN_AT_FIRST = 20;

interface Binned {
  readonly key: string;
  readonly title: string;
  readonly deletedAt: number;
  readonly restore: () => void;
  readonly erase: () => void;
}

function EraseDialog({ thing, note, onClose }: { thing: Binned; note?: string; onClose: () => void }): VNode {
  const erase = (): void => {
    onClose();
    thing.erase();
  };
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("web-cancel")}
      </Button>
      <Button look="danger" icon="trash" onClick={erase}>
        {t("web-bin-erase")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-bin-erase")} onClose={onClose} actions={actions}>
      <p class="quoted">{thing.title}</p>
      <p>
        {t("web-bin-erase-about")} {note}
      </p>
    </Dialog>
  );
}

/** Deleted things, which stay until they are restored or erased. `note` says what erasing one leaves. */
export function Bin({ things, note }: { things: readonly Binned[]; note?: string }): VNode | null {
  const [doomed, setDoomed] = useState<Binned>();
  const [isWhole, setWhole] = useState(false);
  if (things.length === 0) return null;
  const isRecent = things.some(({ deletedAt }) => Date.now() - deletedAt < RECENT);
  return (
    <Disclosure summary={t("web-bin", { count: things.length })} isOpen={isRecent}>
      <ul class="bin">
        {things.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((thing) => (
          <li key={thing.key}>
            <span>{thing.title}</span>
            <Button isSmall icon="undo" onClick={thing.restore}>
              {t("web-bin-restore")}
            </Button>
            <IconButton isSmall icon="trash" label={t("web-bin-erase")} onClick={() => setDoomed(thing)} />
          </li>
        ))}
      </ul>
      {!isWhole && things.length > SHOWN_AT_FIRST && (
        <Button look="quiet" class="link" onClick={() => setWhole(true)}>
          {t("web-show-all", { count: things.length })}
        </Button>
      )}
      {doomed && <EraseDialog thing={doomed} note={note} onClose={() => setDoomed(undefined)} />}
    </Disclosure>
  );
}
