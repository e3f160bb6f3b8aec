import type { VNode } from "preact";
import { SYSTEMS } from "../../../rulebook/built-in.js";
import { lazy } from "../../shell/lazy.js";
import { t } from "../../shell/voice.js";
import { Disclosure } from "../../ui/disclosure.js";
import { ImportCard } from "./import-card.js";
import { BuiltInCard } from "./system-card.js";

const MoreSystems = lazy(async () => (await import("./more-systems.js")).MoreSystems);

export function Systems(): VNode {
  return (
    <section class="stack" aria-labelledby="systems-title">
      <h2 id="systems-title">{t("web-start-title")}</h2>
      <ul class="systems">
        {[...SYSTEMS.keys()].map((id) => (
          <BuiltInCard key={id} id={id} />
        ))}
        <ImportCard />
      </ul>
      <Disclosure summary={t("web-more-systems")}>
        <MoreSystems />
      </Disclosure>
    </section>
  );
}
