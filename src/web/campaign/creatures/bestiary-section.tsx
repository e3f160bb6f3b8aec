import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/voice.js";
import type { OpenCampaign } from "../campaigns.js";
import { CreatureRow } from "./creature-row.js";
import { Found, SearchBox, useSearch } from "./creature-search.js";
import { useCreatureEditing } from "./editing.js";

const PAGE_SIZE = 12;

export function BestiarySection({ open }: { open: OpenCampaign }): VNode {
  const { bestiary } = open.campaign;
  const [query, setQuery] = useState("");
  const found = useSearch(bestiary).find(query);
  const { buttons, dialog, edit } = useCreatureEditing(open, "bestiary");
  return (
    <>
      <div class="row">{buttons}</div>
      {bestiary.length === 0 ? (
        <p class="muted">{t("web-campaign-no-bestiary")}</p>
      ) : (
        <>
          <SearchBox query={query} onChange={setQuery} onEnter={() => found[0] && edit(found[0])} />
          <Found query={query} found={found} pageSize={PAGE_SIZE}>
            {(creature) => (
              <CreatureRow key={creature.name} open={open} creature={creature} onChoose={() => edit(creature)} />
            )}
          </Found>
        </>
      )}
      {dialog}
    </>
  );
}
