import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { phraseText } from "../../../report/wording.js";
import { linkTo } from "../../shell/route.js";
import { t, voice } from "../../shell/voice.js";
import type { StoredFight } from "../../storage/database.js";
import { listFights, onFightChanged, readStoredFile, summaryOf } from "../../storage/fights.js";
import { Button, IconButton } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { download, fileNameOf } from "../../ui/transfer.js";
import { downloadFight, fightTitle } from "../export.js";
import { forgetFight, unsavedFights } from "../open-fights.js";

const SHOWN_AT_FIRST = 5;

export type ListedFight = StoredFight & { readonly isUnsaved?: boolean };

async function allFights(): Promise<ListedFight[]> {
  const stored = await listFights().catch(() => []);
  const unsaved = unsavedFights().map(({ id, fight }) => ({
    ...summaryOf(id.peek(), fight.peek(), 0),
    isUnsaved: true,
  }));
  const byId = new Map([...stored, ...unsaved].map((fight) => [fight.id, fight]));
  return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** The newest first, and `undefined` until the store has answered. */
export function useFights(): [fights: readonly ListedFight[] | undefined, refresh: () => void] {
  const [fights, setFights] = useState<readonly ListedFight[]>();
  const refresh = useCallback(() => void allFights().then(setFights), []);
  useEffect(() => {
    refresh();
    return onFightChanged(refresh);
  }, [refresh]);
  return [fights, refresh];
}

function sayStoreFailed(): void {
  toast(t("web-store-failed"), { tone: "danger" });
}

async function exportFight(listed: ListedFight): Promise<void> {
  const unsaved = unsavedFights().find(({ id }) => id.peek() === listed.id);
  if (unsaved) return downloadFight(unsaved.fight.peek());
  const file = await readStoredFile(listed.id).catch(() => undefined);
  return file ? download(fileNameOf(fightTitle(listed), "json"), file.text) : sayStoreFailed();
}

function FightRow({ fight, onDelete }: { fight: ListedFight; onDelete: () => void }): VNode {
  const name = fightTitle(fight);
  const when = new Date(fight.savedAt).toLocaleString(voice.value.locale, { dateStyle: "medium", timeStyle: "short" });
  const facts = [
    phraseText(voice.value, { ...fight.rules, translations: new Map(fight.rules.translations) }),
    t("log-round", { round: fight.round }),
    t("web-combatant-count", { count: fight.combatants }),
    when,
  ];
  return (
    <li>
      <a href={linkTo("fight", fight.id)}>
        <strong>
          {name} {fight.isUnsaved && <span class="badge harm">{t("web-not-saved")}</span>}
        </strong>
        <span>{facts.join(" · ")}</span>
      </a>
      <IconButton icon="download" label={t("web-export-of", { name })} onClick={() => exportFight(fight)} />
      <IconButton icon="trash" label={t("web-delete-of", { name })} onClick={onDelete} />
    </li>
  );
}

function DeleteDialog({ fight, onClose }: { fight: ListedFight; onClose: () => void }): VNode {
  const actions = (
    <>
      <Button autofocus onClick={onClose}>
        {t("web-cancel")}
      </Button>
      <Button look="danger" icon="trash" onClick={() => forgetFight(fight.id).catch(sayStoreFailed).then(onClose)}>
        {t("web-delete")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("web-delete-title")} onClose={onClose} actions={actions}>
      <p class="quoted">{fightTitle(fight)}</p>
      <p>{t("web-delete-warning")}</p>
    </Dialog>
  );
}

export function FightList({ fights, onChange }: { fights: readonly ListedFight[]; onChange: () => void }): VNode {
  const [doomed, setDoomed] = useState<ListedFight>();
  const [isWhole, setWhole] = useState(false);
  const closeDialog = (): void => {
    setDoomed(undefined);
    onChange();
  };
  return (
    <div class="card fight-list">
      <ul class="saved-fights">
        {fights.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((fight) => (
          <FightRow key={fight.id} fight={fight} onDelete={() => setDoomed(fight)} />
        ))}
      </ul>
      {!isWhole && fights.length > SHOWN_AT_FIRST && (
        <Button look="quiet" class="link" onClick={() => setWhole(true)}>
          {t("web-show-all", { count: fights.length })}
        </Button>
      )}
      {doomed && <DeleteDialog fight={doomed} onClose={closeDialog} />}
    </div>
  );
}
