import type { VNode } from "preact";
import { headingLabel } from "../../report/roster.js";
import { columnLetters } from "../../roster/grid.js";
import { keyOf } from "../../roster/headings.js";
import type { Roster } from "../../roster/read-roster.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { SelectField } from "../form/labelled.js";
import { t, wordingOf } from "../shell/voice.js";
import { type Choosing, withMeaning } from "./choices.js";
import { meaningsUnder, shortened } from "./labels.js";

/** What each column became, with the means to say otherwise. */
export function Columns({
  roster,
  rulebook,
  choices,
  onChange,
}: Choosing & { roster: Roster; rulebook: Rulebook }): VNode {
  const wording = wordingOf(rulebook);
  const options = [
    ...meaningsUnder(rulebook).map((meaning) => ({ value: keyOf(meaning), label: headingLabel(wording, meaning) })),
    { value: "", label: t("web-roster-left-out") },
  ];
  return (
    <section class="roster-part">
      <h3 class="eyebrow">{t("web-roster-columns")}</h3>
      <ul class="roster-meanings">
        {roster.columns.map(({ number, heading, meaning, isExtra }) => (
          <li key={number} class={meaning ? undefined : "is-unread"}>
            <SelectField
              label={`${columnLetters(number)}${heading && ` · ${shortened(heading)}`}`}
              value={choices.meanings?.get(number) ?? (meaning ? keyOf(meaning) : isExtra ? "notes" : "")}
              options={options}
              onChange={(chosen) => onChange(withMeaning(choices, number, chosen))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
