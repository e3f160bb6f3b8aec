import "./list.css";
import "./reference.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BUILT_IN } from "../../rulebook/built-in.js";
import { builtInRulebook } from "../../rulebook/load.js";
import { lazy } from "../shell/lazy.js";
import { linkTo, route } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Notice } from "../ui/notice.js";
import { LIST_LINK } from "./commands.js";
import { heldDraft } from "./open-draft.js";
import { compiled, ownRulebooks, storedRulebooks } from "./own-rulebooks.js";
import { ReferencePage } from "./reference-page.js";
import { RulebookList } from "./rulebook-list.js";
import { useOpenFight } from "./use-open-fight.js";

const EditorPage = lazy(async () => (await import("../editor/editor-page.js")).EditorPage);

function RulesOfFight(): VNode | null {
  const saved = useOpenFight();
  if (saved === "reading") return null;
  if (saved === "none") return <RulebookList />;
  const fight = saved.fight.value;
  const record = ownRulebooks.value.find(({ text }) => text.trim() === fight.rulebook.source.text.trim());
  return <ReferencePage rulebook={fight.rulebook} record={record} fight={fight} />;
}

function OwnRules({ id, isEdited }: { id: string; isEdited: boolean }): VNode | null {
  const stored = storedRulebooks.value;
  const record = heldDraft(id)?.record.value ?? stored?.find((each) => each.id === id);
  if (!record)
    return stored ? <RulebookList notice={<Notice tone="warning">{t("web-rules-missing")}</Notice>} /> : null;
  const rulebook = isEdited ? undefined : compiled(record).rulebook;
  return rulebook ? <ReferencePage rulebook={rulebook} record={record} /> : <EditorPage record={record} />;
}

/** `#/rules` is the open fight's rulebook, `#/rules/all` the list, `#/rules/ID` a reference, and `…/edit` the editor. */
export function RulesScreen(): VNode {
  const [id = "", mode = ""] = route.value.path;
  useLayoutEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, [id, mode]);
  if (id === "") return <RulesOfFight />;
  if (linkTo("rules", id) === LIST_LINK) return <RulebookList />;
  if (BUILT_IN.has(id)) return <ReferencePage rulebook={builtInRulebook(id)} />;
  return <OwnRules id={id} isEdited={mode === "edit"} />;
}
