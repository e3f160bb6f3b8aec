import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { phraseText } from "../../../report/wording.js";
import { linkTo } from "../../shell/route.js";
import { t, voice } from "../../shell/voice.js";
import type { FightOrigin, StoredFight } from "../../storage/database.js";
import {
  eraseFight,
  listFights,
  onFightChanged,
  readStoredFile,
  setFightDeleted,
  summaryOf,
} from "../../storage/fights.js";
import { Bin } from "../../ui/bin.js";
import { Button, IconButton } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { download, fileNameOf } from "../../ui/transfer.js";
import { downloadFight, fightTitle } from "../export.js";
import { forgetFight, unsavedFights } from "../open-fights.js";

const SHOWN_AT_FIRST = 5;

const ORIGINS: Readonly<Record<FightOrigin, string>> = { copy: "web-origin-copy", import: "web-origin-import" };

export type ListedFight = StoredFight & { readonly isUnsaved?: boolean };

async function allFights(): Promise<ListedFight[]> {
  const stored = await listFights().catch(() => []);
  const unsaved = unsavedFights().map(({ id, fight, origin, campaign }) => ({
    ...summaryOf(id.peek(), { fight: fight.peek(), origin, campaign }, 0),
    isUnsaved: true,
  }));
  const byId = new Map([...stored, ...unsaved].map((fight) => [fight.id, fight]));
  return [...byId.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** The newest first, the bin included, and `undefined` until the store has answered. */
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

/** Of the fights that share a title, the oldest keeps it and the others are numbered. */
function nameAmong(fights: readonly ListedFight[], fight: ListedFight): string {
  const title = fightTitle(fight);
  const older = fights.filter((other) => other.id < fight.id && fightTitle(other) === title).length;
  return older === 0 ? title : `${title} (${older + 1})`;
}

interface NamedFight {
  readonly fight: ListedFight;
  readonly name: string;
}

function FightRow({ fight, name, onDelete }: NamedFight & { onDelete: () => void }): VNode {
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
          {name} {fight.origin && <span class="badge">{t(ORIGINS[fight.origin])}</span>}{" "}
          {fight.isUnsaved && <span class="badge harm">{t("web-not-saved")}</span>}
        </strong>
        <span>{facts.join(" · ")}</span>
      </a>
      <IconButton icon="download" label={t("web-export-of", { name })} onClick={() => exportFight(fight)} />
      <IconButton icon="trash" label={t("web-delete-of", { name })} onClick={onDelete} />
    </li>
  );
}

/** For one that is not saved, and so can't go to the bin whole. */
function DeleteDialog({ fight, name, onClose }: NamedFight & { onClose: () => void }): VNode {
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
      <p class="quoted">{name}</p>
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
  const discard = (fight: ListedFight): void => {
    const done = (): void => toast(t("web-binned", { title: nameAmong(fights, fight) }));
    if (fight.isUnsaved) setDoomed(fight);
    else forgetFight(fight.id).then(done, sayStoreFailed).then(onChange);
  };
  return (
    <div class="card fight-list">
      <ul class="saved-fights">
        {fights.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((fight) => (
          <FightRow key={fight.id} fight={fight} name={nameAmong(fights, fight)} onDelete={() => discard(fight)} />
        ))}
      </ul>
      {!isWhole && fights.length > SHOWN_AT_FIRST && (
        <Button look="quiet" class="link" onClick={() => setWhole(true)}>
          {t("web-show-all", { count: fights.length })}
        </Button>
      )}
      {doomed && <DeleteDialog fight={doomed} name={nameAmong(fights, doomed)} onClose={closeDialog} />}
    </div>
  );
}

export function FightBin({ fights, onChange }: { fights: readonly ListedFight[]; onChange: () => void }): VNode {
  const things = fights.map((fight) => ({
    key: fight.id,
    title: fightTitle(fight),
    deletedAt: fight.savedAt,
    restore: () => setFightDeleted(fight.id, false).then(onChange, sayStoreFailed),
    erase: () => eraseFight(fight.id).then(onChange, sayStoreFailed),
  }));
  return <Bin things={things} />;
}
