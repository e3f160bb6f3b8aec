// The question holds copies of a rulebook and of a fight. These say when the original is no longer like its copy.
import type { VNode } from "preact";
import { compiled, ownRulebooks, storedRulebooks } from "../../rules/own-rulebooks.js";
import { linkTo, navigate } from "../../shell/route.js";
import { t } from "../../shell/voice.js";
import { Button } from "../../ui/button.js";
import { Notice } from "../../ui/notice.js";
import { askAbout, fightLineup } from "./sources.js";
import type { LineupSource } from "./store.js";

function OutdatedRules({ id }: { id: string }): VNode | null {
  if (!storedRulebooks.value) return null;
  const record = ownRulebooks.value.find((each) => each.id === id);
  if (!record) return <Notice tone="warning">{t("web-odds-rules-deleted")}</Notice>;
  if (compiled(record).rulebook) return null;
  const mend = (
    <Button isSmall onClick={() => navigate(linkTo("rules", id, "edit"))}>
      {t("web-odds-rules-mend")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={mend}>
      {t("web-odds-rules-broken")}
    </Notice>
  );
}

function OutdatedFight({ id, checksum }: NonNullable<LineupSource["fight"]>): VNode | null {
  const open = fightLineup.value;
  if (!open || open.fight.checksum === checksum) return null;
  const update = (
    <Button isSmall onClick={() => askAbout(open)}>
      {t("web-odds-fight-update")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={update}>
      {t(open.fight.id === id ? "web-odds-fight-moved" : "web-odds-fight-other")}
    </Notice>
  );
}

export function Outdated({ ownRules, fight }: LineupSource): VNode {
  return (
    <div class="odds-outdated" role="status">
      {ownRules !== undefined && <OutdatedRules id={ownRules} />}
      {fight && <OutdatedFight {...fight} />}
    </div>
  );
}
