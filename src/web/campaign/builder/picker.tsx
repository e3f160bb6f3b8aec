import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CreatureGroup } from "../../../campaign/campaign.js";
import { withMore } from "../../../campaign/prepared.js";
import type { CombatantData } from "../../../encounter/write-encounter.js";
import { t } from "../../shell/voice.js";
import { classes } from "../../ui/button.js";
import type { OpenCampaign } from "../campaigns.js";
import { CreatureRow } from "../creatures/creature-row.js";
import { Found, SearchBox, useSearch } from "../creatures/creature-search.js";
import { useCreatureEditing } from "../creatures/editing.js";

/** Few enough that those who were picked stay near on a phone. */
const PAGE_SIZE = 6;

interface PickerProps {
  readonly open: OpenCampaign;
  readonly groups: readonly CreatureGroup[];
  readonly onChange: (groups: readonly CreatureGroup[]) => void;
}

/** Searches the bestiary. A tap adds a creature, and Enter the first that was found. */
export function Picker({ open, groups, onChange }: PickerProps): VNode {
  const { bestiary } = open.campaign;
  const [query, setQuery] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const { count, found } = useSearch(bestiary).findCounted(query);
  const { buttons, dialog } = useCreatureEditing(open, "bestiary");
  useLayoutEffect(() => {
    if (groups.length === 0) box.current?.focus();
  }, []);
  const add = ({ name }: CombatantData): void => {
    onChange(withMore(groups, name, count));
    setQuery("");
  };
  const countOf = ({ name }: CombatantData): VNode | undefined => {
    const group = groups.find((each) => each.name === name);
    return group && <span class="badge accent">×{group.count}</span>;
  };
  return (
    <div class={classes("campaign-part builder-picker", query === "" && groups.length > 0 && "is-idle")}>
      {bestiary.length === 0 ? (
        <>
          <p class="muted">{t("web-campaign-no-bestiary")}</p>
          <div class="row">{buttons}</div>
        </>
      ) : (
        <>
          <SearchBox
            inputRef={box}
            query={query}
            placeholder={t("web-campaign-search-counted")}
            onChange={setQuery}
            onEnter={() => found[0] && add(found[0])}
          />
          <Found query={query} found={found} pageSize={PAGE_SIZE}>
            {(creature) => (
              <CreatureRow
                key={creature.name}
                {...{ open, creature }}
                badges={() => countOf(creature)}
                onChoose={() => add(creature)}
              />
            )}
          </Found>
        </>
      )}
      {dialog}
    </div>
  );
}
