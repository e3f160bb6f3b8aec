import type { VNode } from "preact";
import { BUILT_IN, SYSTEMS } from "../../../rulebook/built-in.js";
import { builtInRulebook } from "../../../rulebook/load.js";
import { workingRulebooks } from "../../rules/own-rulebooks.js";
import { t } from "../../shell/voice.js";
import { Disclosure } from "../../ui/disclosure.js";
import { ImportCard } from "./import-card.js";
import { SystemCard } from "./system-card.js";

function MoreSystems(): VNode {
  const samples = [...BUILT_IN.keys()].filter((id) => !SYSTEMS.has(id));
  return (
    <ul class="systems">
      {workingRulebooks.value.map(({ id, rulebook }) => (
        <SystemCard key={id} rulebook={rulebook} isOwn />
      ))}
      {samples.map((id) => (
        <SystemCard key={id} rulebook={builtInRulebook(id)} />
      ))}
    </ul>
  );
}

export function Systems(): VNode {
  return (
    <section class="stack" aria-labelledby="systems-title">
      <h2 id="systems-title">{t("web-start-title")}</h2>
      <ul class="systems">
        {[...SYSTEMS.keys()].map((id) => (
          <SystemCard key={id} rulebook={builtInRulebook(id)} />
        ))}
        <ImportCard />
      </ul>
      <Disclosure summary={t("web-more-systems")}>
        <MoreSystems />
      </Disclosure>
    </section>
  );
}
