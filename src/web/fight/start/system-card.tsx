import type { VNode } from "preact";
import { BUNDLED_ENCOUNTERS } from "../../../encounter/bundled.js";
import { exampleEncounter } from "../../../report/example-encounter.js";
import { withDefaults } from "../../../rulebook/given.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { t, voice, wordingOf } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { startEncounter } from "../open-fights.js";

/** A card if the rulebook has a deck, or else the die that it introduces itself with. */
export function Emblem({ rulebook }: { rulebook: Rulebook }): VNode {
  const sides = /\b\d*d(\d+)/.exec(rulebook.phrases.get("about")?.text ?? "")?.[1];
  return (
    <span class="emblem" aria-hidden="true">
      {rulebook.decks.length > 0 ? (
        <span class="token is-card">{"♣\ufe0e"}</span>
      ) : (
        <span class={`token is-die d${sides}`}>{sides ?? <Icon name="die" />}</span>
      )}
    </span>
  );
}

export function SystemCard({ rulebook, isOwn }: { rulebook: Rulebook; isOwn?: boolean }): VNode {
  const wording = wordingOf(rulebook);
  const hasExample = !isOwn && BUNDLED_ENCOUNTERS.has(rulebook.id);
  const startEmpty = (): void =>
    startEncounter({ rulebook, rulings: withDefaults(rulebook.rulings, new Map()), combatants: [] });
  return (
    <li class="card system">
      <Emblem rulebook={rulebook} />
      <h3>{wording.title}</h3>
      <p>{isOwn ? t("web-own-rules") : wording.phrase("about")}</p>
      <div class="row">
        {hasExample && (
          <Button look="primary" isSmall onClick={() => startEncounter(exampleEncounter(voice.value, rulebook.id))}>
            {t("web-start-example")}
          </Button>
        )}
        <Button isSmall onClick={startEmpty}>
          {t("web-start-empty")}
        </Button>
      </div>
    </li>
  );
}
