import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { balancedLineup } from "../../../api/question/balancing.js";
import { encounterOf } from "../../../api/question/lineup.js";
import type { OddsQuestion } from "../../../api/question/question.js";
import { unlessRefused } from "../../../problem/problem.js";
import { Balancing } from "../balance/balancing.js";
import { changeLineup } from "../question/store.js";

/** A lineup that can't be read has its problems shown by the forecast. */
export function PartyBalance({ question: { lineup, targets } }: { question: OddsQuestion }): VNode | null {
  const encounter = useMemo(() => unlessRefused(() => encounterOf(lineup)), [lineup]);
  if (!encounter) return null;
  return (
    <Balancing
      {...{ encounter, targets }}
      situation={lineup.situation}
      onUse={(entry, tried) => changeLineup(balancedLineup(lineup, entry, tried))}
    />
  );
}
