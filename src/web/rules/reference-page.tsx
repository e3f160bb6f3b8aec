import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { rulesPage } from "../../api/rules-page.js";
import { type Journal, rulesOf } from "../../api/tracker.js";
import { toPlain } from "../../formula/value.js";
import { wholeText } from "../../rulebook/bases.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { linkTo, route } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { BackLink } from "./back-link.js";
import { type Chapter, chaptersOf } from "./chapters.js";
import { deleteItem, exampleItems, fileItems, LIST_LINK, startEmptyFight } from "./commands.js";
import { HouseRule } from "./differences.js";
import { BinNotice } from "./draft-notices.js";
import { builtInIdOf } from "./lineage.js";
import { beginHouseRule } from "./new-rulebook.js";
import type { RulebookDraft } from "./own-rulebooks.js";
import { Sharing } from "./sharing.js";

interface ReferenceProps {
  readonly rulebook: Rulebook;
  /** Its record, if it is the user's own. */
  readonly record?: RulebookDraft;
  /** The fight that it is read for. */
  readonly fight?: Journal;
}

function rulingsOf(fight: Journal): Map<string, string> {
  const { rulings } = rulesOf(fight);
  const wording = wordingOf(fight.rulebook);
  return new Map(
    fight.rulebook.rulings.flatMap((field) => {
      const value = rulings[field.index];
      return value === undefined ? [] : [[field.name, wording.value(toPlain(value), field)]];
    }),
  );
}

function ReferenceMenu({ rulebook, record }: ReferenceProps): VNode {
  const printing: MenuItem = { icon: "print", label: t("web-rules-print"), run: () => print() };
  const groups = [
    exampleItems(rulebook),
    [...fileItems({ title: wordingOf(rulebook).title, text: wholeText(rulebook.source) }), printing],
    record && !record.isDeleted ? [deleteItem(record)] : [],
  ];
  return <Menu label={t("web-rules-menu")} groups={groups.filter((items) => items.length > 0)} />;
}

function Commands({ rulebook, record, fight }: ReferenceProps): VNode {
  const builtInId = record ? undefined : builtInIdOf(rulebook.source);
  return (
    <div class="row">
      {!fight && (
        <Button look="primary" isSmall icon="swords" onClick={() => startEmptyFight(rulebook)}>
          {t("web-rules-start")}
        </Button>
      )}
      {builtInId && (
        <Button isSmall icon="sliders" onClick={() => beginHouseRule(rulebook)}>
          {t("web-rules-house")}
        </Button>
      )}
      {record && (
        <a class="button is-small" href={linkTo("rules", record.id, "edit")}>
          <Icon name="edit" />
          {t("web-rules-edit")}
        </a>
      )}
      {fight && <span class="badge brass">{t("web-rules-of-fight")}</span>}
    </div>
  );
}

function goTo(chapter: string | null): void {
  const heading = document.getElementById(`chapter-${chapter}`);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

function Contents({ chapters }: { chapters: readonly Chapter[] }): VNode {
  const here = linkTo("rules", ...route.value.path);
  return (
    <nav class="reference-contents" aria-label={t("web-rules-contents")}>
      {chapters.map(({ id, heading }) => (
        <a key={id} href={`${here}?${new URLSearchParams({ section: id })}`} onClick={() => goTo(id)}>
          {heading}
        </a>
      ))}
    </nav>
  );
}

export function ReferencePage(props: ReferenceProps): VNode {
  const { rulebook, record, fight } = props;
  const wording = wordingOf(rulebook);
  const rulings = fight && rulesOf(fight).rulings;
  // Working a table out takes thousands of cells.
  const page = useMemo(() => rulesPage(wording, rulings), [rulebook, wording.voice, rulings]);
  const { reference } = page;
  const chapters = chaptersOf(page, fight && rulingsOf(fight));
  const section = route.value.query.get("section");
  useEffect(() => goTo(section), [section]);
  return (
    <article class="page reference">
      <div class="reference-head">
        <div class="row reference-top">
          <BackLink href={LIST_LINK}>{t("web-rules-all")}</BackLink>
          <ReferenceMenu {...props} />
        </div>
        {record && <BinNotice record={record} />}
        <h1>{reference.title}</h1>
        {reference.about && <p>{reference.about}</p>}
        <Commands {...props} />
      </div>
      <Contents chapters={chapters} />
      <div class="reference-body">
        {chapters.map(({ id, heading, body }) => (
          <section key={id} class="card chapter" data-chapter={id}>
            <h2 id={`chapter-${id}`} tabIndex={-1}>
              {heading}
            </h2>
            <HouseRule.Provider value={page.differences}>{body}</HouseRule.Provider>
          </section>
        ))}
      </div>
      <Sharing />
    </article>
  );
}
