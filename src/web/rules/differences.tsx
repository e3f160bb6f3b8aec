import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { type Difference, type Differences, gathered } from "../../report/reference-differences.js";
import { t } from "../shell/voice.js";
import { Disclosure } from "../ui/disclosure.js";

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

/** A list of names that is longer than this, in letters, would fill a phone's screen. */
const LONG_LIST = 200;

function Lines({ was, now }: Pick<Difference, "was" | "now">): VNode {
  return (
    <>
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
    </>
  );
}

/** As elsewhere on the page, words stay in sight and formulas fold away. */
function Change({ rule, formulas }: { rule: Difference; formulas?: ReadonlySet<string> }): VNode {
  const { kind, label, was, now } = rule;
  const isFormula = (line: string): boolean => formulas?.has(line) ?? false;
  const isWorded = (line: string): boolean => !isFormula(line);
  if (kind !== "changed" && label.length > LONG_LIST) {
    const start = label.slice(0, LONG_LIST / 3).replace(/, [^,]*$/, "");
    return (
      <Disclosure
        summary={
          <span>
            <KindBadge kind={kind} /> {start}, …
          </span>
        }
      >
        <p>{label}</p>
      </Disclosure>
    );
  }
  return (
    <>
      <p>
        <KindBadge kind={kind} /> {label}
      </p>
      <Lines was={was.filter(isWorded)} now={now.filter(isWorded)} />
      {[...was, ...now].some(isFormula) && (
        <Disclosure summary={t("reference-formulas")}>
          <Lines was={was.filter(isFormula)} now={now.filter(isFormula)} />
        </Disclosure>
      )}
    </>
  );
}

export function DifferenceList(props: { rules: readonly Difference[]; formulas?: ReadonlySet<string> }): VNode {
  return (
    <ul class="rule-differences">
      {gathered(props.rules).map((rule) => (
        <li key={rule.key}>
          <Change rule={rule} formulas={props.formulas} />
        </li>
      ))}
    </ul>
  );
}
