import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Problem, Refusal } from "../../problem/problem.js";
import { BUILT_IN, SYSTEMS } from "../../rulebook/built-in.js";
import { coverOf } from "../../rulebook/cover.js";
import { builtInRulebook } from "../../rulebook/load.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { Emblem } from "../fight/start/system-card.js";
import { linkTo } from "../shell/route.js";
import { t, voice, wordingOf } from "../shell/voice.js";
import type { StoredRulebook } from "../storage/database.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Problems } from "../ui/notice.js";
import { toast } from "../ui/toast.js";
import { pickFile } from "../ui/transfer.js";
import { RulebookBin } from "./bin.js";
import { UnsavedNotice } from "./draft-notices.js";
import { NewDialog } from "./new-dialog.js";
import { beginFromFile } from "./new-rulebook.js";
import { failedDrafts } from "./open-draft.js";
import { compiled, ownRulebooks } from "./own-rulebooks.js";

interface CardProps {
  readonly href: string;
  readonly title: string;
  readonly rulebook?: Rulebook;
  readonly children?: ComponentChildren;
}

function Card({ href, title, rulebook, children }: CardProps): VNode {
  return (
    <li class="card rulebook-card">
      {rulebook ? (
        <Emblem cover={coverOf(rulebook)} />
      ) : (
        <span class="emblem">
          <Icon name="edit" />
        </span>
      )}
      <h3>
        <a href={href}>{title}</a>
      </h3>
      <p>{rulebook && wordingOf(rulebook).phrase("about")}</p>
      {children}
    </li>
  );
}

function OwnCard({ record }: { record: StoredRulebook }): VNode {
  const { rulebook, problems } = compiled(record);
  const editLink = linkTo("rules", record.id, "edit");
  const when = new Intl.DateTimeFormat(voice.value.locale, { dateStyle: "medium", timeStyle: "short" });
  return (
    <Card href={rulebook ? linkTo("rules", record.id) : editLink} title={record.title} rulebook={rulebook}>
      <div class="row">
        <a class="button is-small" href={editLink}>
          <Icon name="edit" />
          {t("web-rules-edit")}
        </a>
        {!rulebook && <span class="badge harm">{t("web-editor-errors", { count: problems.length })}</span>}
        <time dateTime={new Date(record.savedAt).toISOString()}>{when.format(record.savedAt)}</time>
      </div>
    </Card>
  );
}

function BuiltInCards({ heading, ids }: { heading: string; ids: readonly string[] }): VNode {
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <ul class="rulebook-cards">
        {ids.map((id) => {
          const rulebook = builtInRulebook(id);
          return <Card key={id} href={linkTo("rules", id)} title={wordingOf(rulebook).title} rulebook={rulebook} />;
        })}
      </ul>
    </section>
  );
}

export function RulebookList({ notice }: { notice?: ComponentChildren }): VNode {
  const [isChoosing, setChoosing] = useState(false);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const importFile = async (): Promise<void> => {
    const file = await pickFile();
    try {
      if (file) await beginFromFile(file);
    } catch (error) {
      if (error instanceof Refusal) setProblems(error.problems);
      else toast(t("web-rules-unreadable"), { tone: "danger" });
    }
  };
  const own = ownRulebooks.value;
  return (
    <div class="page rulebooks">
      <div class="stack">
        <div class="rulebooks-head">
          <h1>{t("web-rules-title")}</h1>
          <div class="row">
            <Button look="primary" icon="plus" onClick={() => setChoosing(true)}>
              {t("web-rules-new")}
            </Button>
            <Button icon="upload" onClick={importFile}>
              {t("web-rules-import")}
            </Button>
          </div>
          <p>{t("web-rules-about")}</p>
        </div>
        {notice}
        <Problems problems={problems} isPlaced />
        {failedDrafts().map((draft) => (
          <UnsavedNotice key={draft} draft={draft} />
        ))}
        <RulebookBin />
      </div>
      {own.length > 0 && (
        <section class="stack">
          <h2>{t("web-rules-own")}</h2>
          <ul class="rulebook-cards">
            {own.map((record) => (
              <OwnCard key={record.id} record={record} />
            ))}
          </ul>
        </section>
      )}
      <BuiltInCards heading={t("reference-systems")} ids={[...SYSTEMS.keys()]} />
      <BuiltInCards heading={t("reference-samples")} ids={[...BUILT_IN.keys()].filter((id) => !SYSTEMS.has(id))} />
      {isChoosing && <NewDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
