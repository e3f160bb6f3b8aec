import type { VNode } from "preact";
import { BUNDLED_ENCOUNTERS } from "../../../encounter/bundled.js";
import { phraseText } from "../../../report/wording.js";
import { builtInCover, type Cover } from "../../../rulebook/cover.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { t, voice } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { toast } from "../../ui/toast.js";

/** A card if the rulebook has a deck, or else the die that it introduces itself with. */
export function Emblem({ cover: { about, hasCards } }: { cover: Cover }): VNode {
  const sides = /\b\d*d(\d+)/.exec(about?.text ?? "")?.[1];
  return (
    <span class="emblem" aria-hidden="true">
      {hasCards ? (
        <span class="token is-card">{"♣\ufe0e"}</span>
      ) : (
        <span class={`token is-die d${sides}`}>{sides ?? <Icon name="die" />}</span>
      )}
    </span>
  );
}

let isStarting = false;

/** The engine is downloaded with the first fight. Taps that come while it is on its way start no second one. */
function start(way: "startExample" | "startEmpty", rules: string | Rulebook): void {
  if (isStarting) return;
  isStarting = true;
  import("./start-fight.js")
    .then(
      (ways) => ways[way](rules),
      () => toast(t("web-load-failed"), { tone: "danger" }),
    )
    .finally(() => (isStarting = false));
}

/** `rules` is a built-in id, or the user's own rulebook. */
export function SystemCard({ cover, rules }: { cover: Cover; rules: string | Rulebook }): VNode {
  const isOwn = typeof rules !== "string";
  return (
    <li class="card system">
      <Emblem cover={cover} />
      <h3>{phraseText(voice.value, cover.title)}</h3>
      <p>{isOwn ? t("web-own-rules") : cover.about && phraseText(voice.value, cover.about)}</p>
      <div class="row">
        {!isOwn && BUNDLED_ENCOUNTERS.has(rules) && (
          <Button look="primary" isSmall onClick={() => start("startExample", rules)}>
            {t("web-start-example")}
          </Button>
        )}
        <Button isSmall onClick={() => start("startEmpty", rules)}>
          {t("web-start-empty")}
        </Button>
      </div>
    </li>
  );
}

export function BuiltInCard({ id }: { id: string }): VNode {
  return <SystemCard cover={builtInCover(id) as Cover} rules={id} />;
}
