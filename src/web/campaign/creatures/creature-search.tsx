import type { Ref, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CreatureSearch } from "../../../campaign/search.js";
import type { CombatantData } from "../../../encounter/write-encounter.js";
import { t, voice } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";

export function useSearch(bestiary: readonly CombatantData[]): CreatureSearch {
  const { locale } = voice.value;
  return useMemo(() => new CreatureSearch(bestiary, locale), [bestiary, locale]);
}

interface SearchBoxProps {
  readonly query: string;
  readonly placeholder?: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  readonly onChange: (query: string) => void;
  readonly onEnter: () => void;
}

export function SearchBox({ query, placeholder, inputRef, onChange, onEnter }: SearchBoxProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (query.trim()) onEnter();
  };
  return (
    <form class="creature-search" onSubmit={submit}>
      <input
        ref={inputRef}
        type="search"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={t("web-campaign-search")}
        placeholder={placeholder ?? t("web-campaign-search")}
        value={query}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </form>
  );
}

interface FoundProps {
  /** When it changes, the list is short again. */
  readonly query: string;
  readonly found: readonly CombatantData[];
  /** How many are drawn at first. Only those that are drawn are read. */
  readonly pageSize: number;
  readonly children: (creature: CombatantData) => VNode;
}

export function Found({ query, found, pageSize, children }: FoundProps): VNode {
  const [unfolded, unfold] = useState({ query, pages: 1 });
  const pages = unfolded.query === query ? unfolded.pages : 1;
  const shown = found.slice(0, pages * pageSize);
  return (
    <div class="card fight-list">
      <ul class="creatures">{shown.map(children)}</ul>
      <div class="creatures-foot">
        <p role="status">{t("web-campaign-found", { count: found.length })}</p>
        {shown.length < found.length && (
          <Button look="quiet" class="link" isSmall onClick={() => unfold({ query, pages: pages * 2 })}>
            {t("web-campaign-show-more")}
          </Button>
        )}
      </div>
    </div>
  );
}
