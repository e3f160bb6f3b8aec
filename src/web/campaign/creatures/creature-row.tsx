import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { refusable } from "../../../api/question/forecasts.js";
import { readUnder } from "../../../campaign/campaign.js";
import type { Encounter } from "../../../encounter/encounter.js";
import type { CombatantData } from "../../../encounter/write-encounter.js";
import type { Problem } from "../../../problem/problem.js";
import { problemMessage } from "../../../report/problems.js";
import { voice } from "../../shell/voice.js";
import type { OpenCampaign } from "../campaigns.js";
import { statLine } from "./stat-line.js";

interface RowProps {
  readonly open: OpenCampaign;
  readonly creature: CombatantData;
  readonly onChoose: () => void;
  /** They stand after its name. */
  readonly badges?: (read: Encounter) => ComponentChildren;
  /** What its line tells, by default the stats that matter for it. */
  readonly describe?: (read: Encounter) => string;
  readonly children?: ComponentChildren;
}

/** Without the creature's name, which stands above it. */
function firstOf([first, ...others]: readonly Problem[]): string {
  return first
    ? problemMessage(voice.value, { ...first, within: first.within?.slice(1) }) + (others.length > 0 ? " …" : "")
    : "";
}

/** A creature's name over the stats that matter for it, or over why these rules can't read it. */
export function CreatureRow({
  open: { campaign },
  creature,
  onChoose,
  badges,
  describe = statLine,
  children,
}: RowProps): VNode {
  const { value: read, problems } = useMemo(
    () => refusable(() => readUnder(campaign, [creature])),
    [campaign, creature],
  );
  const line = useMemo(() => (read ? describe(read) : firstOf(problems)), [read, problems, voice.value]);
  return (
    <li class="creature">
      <button type="button" onClick={onChoose}>
        <strong>
          {creature.name} {read && badges?.(read)}
        </strong>
        <span class={problems && "is-wrong"}>{line}</span>
      </button>
      {children}
    </li>
  );
}
