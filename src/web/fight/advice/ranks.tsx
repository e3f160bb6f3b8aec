import type { VNode } from "preact";
import type { Alternative, Ranking } from "../../../api/advice/advice.js";
import { roughPercent } from "../../../report/simulation.js";
import type { Wording } from "../../../report/wording.js";
import { t } from "../../shell/voice.js";

function optionText(wording: Wording, { choiceKey = "" }: Ranking, { command }: Alternative): string {
  if (command.do === "next") return t("web-advice-end-turn");
  if (command.do === "answer") {
    const [answer] = Object.values(command.choices ?? {});
    return command.target ?? t("line-word", { label: wording.label(choiceKey), value: wording.value(answer ?? "") });
  }
  const { action = "", targets = [], weapon, with: helpers = [] } = command;
  const label = wording.label(wording.rulebook.actions.get(action)?.key ?? "");
  const means = [...(weapon === undefined ? [] : [weapon]), ...helpers.map((name) => `+ ${name}`)].join(" ");
  return `${label}${means && ` (${means})`}${targets.length > 0 ? ` → ${targets.join(", ")}` : ""}`;
}

export function Ranks({ ranking, wording }: { ranking: Ranking; wording: Wording }): VNode {
  const { name, ranks, runs, passedOver } = ranking;
  const item = (option: Alternative, at: number): VNode => (
    <li key={at}>
      {optionText(wording, ranking, option)} {option.isUsual && <span class="badge">{t("web-advice-usual")}</span>}
    </li>
  );
  return (
    <div class="stack">
      <table class="advice-ranks">
        <caption>{t("web-advice-options", { name })}</caption>
        <tbody>
          {ranks.map(({ chance, options }, place) => (
            <tr key={place}>
              <th scope="row">{runs ? roughPercent(wording.voice, chance) : wording.voice.percent(chance)}</th>
              <td>
                <ul>{options.map(item)}</ul>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="field-note">
        {runs ? t("web-advice-sampled", { runs }) : t("web-advice-exact", { name })}{" "}
        {passedOver > 0 && t("web-advice-passed-over", { count: passedOver })}
      </p>
    </div>
  );
}
