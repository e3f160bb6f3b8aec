import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readYaml } from "../../../document/yaml.js";
import { BUNDLED_ENCOUNTERS } from "../../../encounter/bundled.js";
import type { Encounter } from "../../../encounter/encounter.js";
import { readEncounter } from "../../../encounter/read-encounter.js";
import { BUILT_IN, SYSTEMS } from "../../../rulebook/built-in.js";
import { withDefaults } from "../../../rulebook/given.js";
import { builtInRulebook, loadRulebook } from "../../../rulebook/load.js";
import type { Rulebook } from "../../../rulebook/rulebook.js";
import { t, wordingOf } from "../../shell/voice.js";
import { database, type StoredRulebook } from "../../storage/database.js";
import { Button } from "../../ui/button.js";
import { Disclosure } from "../../ui/disclosure.js";
import { startEncounter } from "../open-fights.js";
import { orToast } from "../session.js";
import { Emblem } from "./emblem.js";

function emptyEncounter(rulebook: Rulebook): Encounter {
  return { rulebook, rulings: withDefaults(rulebook.rulings, new Map()), combatants: [] };
}

function SystemCard({ id }: { id: string }): VNode {
  const rulebook = builtInRulebook(id);
  const wording = wordingOf(rulebook);
  const example = BUNDLED_ENCOUNTERS.get(id);
  return (
    <li class="card system">
      <Emblem rulebook={rulebook} />
      <h3>{wording.title}</h3>
      <p>{wording.phrase("about")}</p>
      <div class="row">
        {example && (
          <Button
            look="primary"
            isSmall
            onClick={() => startEncounter(readEncounter(readYaml(example.text, example.file)))}
          >
            {t("web-start-example")}
          </Button>
        )}
        <Button isSmall onClick={() => startEncounter(emptyEncounter(rulebook))}>
          {t("web-start-empty")}
        </Button>
      </div>
    </li>
  );
}

/** A draft may not load, so it is compiled only on being chosen. */
function OwnCard({ stored: { title, text } }: { stored: StoredRulebook }): VNode {
  return (
    <li class="card system">
      <Emblem />
      <h3>{title}</h3>
      <p>{t("web-own-rules")}</p>
      <div class="row">
        <Button isSmall onClick={() => orToast(() => startEncounter(emptyEncounter(loadRulebook({ text }))))}>
          {t("web-start-empty")}
        </Button>
      </div>
    </li>
  );
}

function MoreSystems(): VNode {
  const [own, setOwn] = useState<readonly StoredRulebook[]>([]);
  useEffect(() => {
    database()
      .then((opened) => opened.getAll("rulebooks"))
      .then(setOwn, () => setOwn([]));
  }, []);
  return (
    <ul class="systems">
      {own.map((stored) => (
        <OwnCard key={stored.id} stored={stored} />
      ))}
      {[...BUILT_IN.keys()]
        .filter((id) => !SYSTEMS.has(id))
        .map((id) => (
          <SystemCard key={id} id={id} />
        ))}
    </ul>
  );
}

export function Systems({ children }: { children: VNode }): VNode {
  return (
    <section class="stack" aria-labelledby="systems-title">
      <h2 id="systems-title">{t("web-start-title")}</h2>
      <ul class="systems">
        {[...SYSTEMS.keys()].map((id) => (
          <SystemCard key={id} id={id} />
        ))}
        {children}
      </ul>
      <Disclosure summary={t("web-more-systems")}>
        <MoreSystems />
      </Disclosure>
    </section>
  );
}
