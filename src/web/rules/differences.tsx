import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { type Difference, type Differences, gathered } from "../../report/reference-differences.js";
import { t } from "../shell/voice.js";

/** What the page's rulebook changes, if it is a house rule. */
export const HouseRule = createContext<Differences | undefined>(undefined);

function KindBadge({ kind }: Pick<Difference, "kind">): VNode {
  return <span class="badge brass">{t("reference-difference", { kind })}</span>;
}

/** Stands beside the name of a rule that the house has added or changed. */
export function DifferenceBadge({ ruleKey }: { ruleKey: string }): VNode | null {
  const difference = useContext(HouseRule)?.rules.find(({ key }) => key === ruleKey);
  return difference ? <KindBadge kind={difference.kind} /> : null;
}

export function DifferenceList({ rules }: { rules: readonly Difference[] }): VNode {
  return (
    <ul class="rule-differences">
      {gathered(rules).map(({ kind, key, label, was, now }) => (
        <li key={key}>
          <p>
            <KindBadge kind={kind} /> {label}
          </p>
          {was.map((text) => (
            <p key={text} class="muted small">
              {t("reference-was", { text })}
            </p>
          ))}
          {now.map((text) => (
            <p key={text} class="small">
              {t("reference-now", { text })}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
