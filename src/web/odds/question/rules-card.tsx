import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Lineup } from "../../../api/question/lineup.js";
import { rulebookFrom } from "../../../encounter/carried-rules.js";
import { BUILT_IN } from "../../../rulebook/built-in.js";
import { builtInRulebook } from "../../../rulebook/load.js";
import { SelectField } from "../../form/labelled.js";
import { workingRulebooks } from "../../rules/own-rulebooks.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button, IconButton } from "../../ui/button.js";
import { replaced, undoReplacement } from "./replacing.js";
import { askAbout, chooseRules, exampleFor, exampleLineup, fightLineup, followRules, typedLineup } from "./sources.js";

interface RulesProps {
  readonly lineup: Lineup;
  readonly ownRules: string | undefined;
}

function RulesChoice({ lineup, ownRules }: RulesProps): VNode {
  const own = workingRulebooks.value;
  const followed = own.find(({ id }) => id === ownRules);
  useLayoutEffect(() => followed && followRules(followed.rulebook), [followed?.rulebook, lineup.rules]);
  const builtIn = useMemo(
    () => [...BUILT_IN.keys()].map((value) => ({ value, label: wordingOf(builtInRulebook(value)).title })),
    [voice.value],
  );
  const value = followed?.id ?? (typeof lineup.rules === "string" ? rulebookFrom(lineup.rules).id : "");
  // Rules that came with a link or a fight are in neither list.
  const carried = value === "" ? [{ value, label: wordingOf(rulebookFrom(lineup.rules)).title }] : [];
  const choose = (chosen: string): void => {
    if (chosen === "") return;
    const found = own.find(({ id }) => id === chosen);
    chooseRules(found?.rulebook ?? builtInRulebook(chosen), found?.id);
  };
  const options = [...carried, ...own.map(({ id, title }) => ({ value: id, label: title })), ...builtIn];
  return <SelectField label={t("web-odds-rules")} value={value} options={options} onChange={choose} />;
}

export function RulesCard({ lineup, ownRules }: RulesProps): VNode {
  const rulebook = rulebookFrom(lineup.rules);
  const fight = fightLineup.value;
  return (
    <div class="card odds-card odds-rules">
      <div class="odds-rules-choice">
        <RulesChoice lineup={lineup} ownRules={ownRules} />
        <IconButton icon="undo" label={t("web-odds-bring-back")} disabled={!replaced.value} onClick={undoReplacement} />
      </div>
      <fieldset>
        <legend class="field-label">{t("web-odds-source")}</legend>
        <div class="row">
          {fight && (
            <Button isSmall onClick={() => askAbout(fight)}>
              {t("web-odds-source-fight")}
            </Button>
          )}
          {exampleFor(rulebook) && (
            <Button isSmall onClick={() => askAbout({ lineup: exampleLineup(rulebook), ownRules })}>
              {t("web-odds-source-example")}
            </Button>
          )}
          <Button isSmall onClick={() => askAbout({ lineup: typedLineup(rulebook), ownRules })}>
            {t("web-odds-source-blank")}
          </Button>
        </div>
      </fieldset>
    </div>
  );
}
