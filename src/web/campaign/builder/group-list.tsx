import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { CreatureGroup } from "../../../campaign/campaign.js";
import { LIMITS } from "../../../problem/limits.js";
import { Stepper } from "../../form/stepper.js";
import { t } from "../../shell/voice.js";
import { IconButton } from "../../ui/button.js";
import { Chip } from "../../ui/choice.js";

interface GroupProps {
  readonly group: CreatureGroup;
  readonly partySide: string;
  /** `undefined` takes it out. */
  readonly onChange: (group: CreatureGroup | undefined) => void;
}

/** What is being typed may be no count yet. The last good one holds meanwhile, and comes back on leaving. */
function Count({ group, onChange }: Omit<GroupProps, "partySide">): VNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const label = t("web-campaign-count-of", { name: group.name });
  const take = (text: string): void => {
    const count = Number(text);
    const isCount = Number.isInteger(count) && count >= 1 && count <= LIMITS.combatants;
    setTyped(isCount ? undefined : text);
    if (isCount) onChange({ ...group, count });
  };
  return (
    <div class="group-count" onFocusOut={() => setTyped(undefined)}>
      <label class="visually-hidden" for={id}>
        {label}
      </label>
      <Stepper
        {...{ id, label }}
        aria-describedby={undefined}
        aria-invalid={Boolean(typed)}
        range={{ from: 1, to: LIMITS.combatants }}
        value={typed ?? String(group.count)}
        onChange={take}
      />
    </div>
  );
}

function GroupRow({ group, partySide, onChange }: GroupProps): VNode {
  const { name, hidden, side, own } = group;
  return (
    <li class="group">
      <strong>
        {name} {own && <span class="badge">{t("web-campaign-own-stats")}</span>}{" "}
        {side !== undefined && side !== partySide && <span class="badge">{side}</span>}
      </strong>
      <Count group={group} onChange={onChange} />
      <div class="row">
        <Chip isOn={hidden} title={t("web-hidden")} onChange={(isOn) => onChange({ ...group, hidden: isOn })}>
          {t("web-campaign-hidden")}
        </Chip>
        <Chip isOn={side === partySide} onChange={(isOn) => onChange({ ...group, side: isOn ? partySide : undefined })}>
          {t("web-campaign-ally")}
        </Chip>
        <IconButton
          isSmall
          icon="close"
          label={t("web-campaign-remove-of", { name })}
          onClick={() => onChange(undefined)}
        />
      </div>
    </li>
  );
}

interface ListProps {
  readonly groups: readonly CreatureGroup[];
  readonly partySide: string;
  readonly onChange: (groups: readonly CreatureGroup[]) => void;
}

export function GroupList({ groups, partySide, onChange }: ListProps): VNode {
  if (groups.length === 0) return <p class="muted small">{t("web-campaign-no-groups")}</p>;
  return (
    <ul class="groups">
      {groups.map((group, position) => (
        <GroupRow
          key={group.name}
          group={group}
          partySide={partySide}
          onChange={(changed) => onChange(changed ? groups.with(position, changed) : groups.toSpliced(position, 1))}
        />
      ))}
    </ul>
  );
}
