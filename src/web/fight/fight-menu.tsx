import type { VNode } from "preact";
import { encounterNow, reckoningOf } from "../../api/tracker.js";
import { EndDialog, Reinforcements } from "../campaign/in-fight/dialogs.js";
import { ShareEncounterDialog } from "../share/dialogs.js";
import { linkTo, navigate } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Menu, type MenuItem } from "../ui/menu.js";
import { toast } from "../ui/toast.js";
import { AddDialog } from "./dialogs/combatant-form.js";
import { DetailsDialog, NoteDialog, RealDiceDialog, RulingsDialog } from "./dialogs/fight-dialogs.js";
import { InitiativeDialog } from "./dialogs/initiative-dialog.js";
import { knowsRest, RestDialog } from "./dialogs/rest-dialog.js";
import { RollerDialog } from "./dialogs/roller-dialog.js";
import { downloadEncounter, downloadFight } from "./export.js";
import { KeysDialog } from "./keys.js";
import { startEncounter } from "./open-fights.js";
import { orToast, type Session } from "./session.js";

function changing(session: Session): MenuItem[] {
  const rulings: MenuItem = {
    icon: "sliders",
    label: t("web-rulings"),
    run: () => session.open(<RulingsDialog session={session} />),
  };
  const rest: MenuItem = {
    icon: "moon",
    label: t("web-rest"),
    run: () => session.open(<RestDialog session={session} />),
  };
  return [
    { icon: "plus", label: t("web-add-title"), run: () => session.open(<AddDialog session={session} />) },
    { icon: "book", label: t("web-add-bestiary"), run: () => session.open(<Reinforcements session={session} />) },
    { icon: "table", label: t("web-add-roster"), run: () => navigate(linkTo("roster", session.saved.id.value)) },
    { icon: "list", label: t("web-initiative"), run: () => session.open(<InitiativeDialog session={session} />) },
    ...(session.fight.rulebook.rulings.length > 0 ? [rulings] : []),
    ...(knowsRest(session.fight.rulebook) ? [rest] : []),
    { icon: "die", label: t("web-roller-title"), run: () => session.open(<RollerDialog session={session} />) },
    { icon: "d20", label: t("web-real-sides"), run: () => session.open(<RealDiceDialog session={session} />) },
    { icon: "pin", label: t("web-note"), run: () => session.open(<NoteDialog session={session} />) },
    { icon: "edit", label: t("web-details"), run: () => session.open(<DetailsDialog session={session} />) },
  ];
}

function exportRoster({ fight }: Session): void {
  import("../roster/export-roster.js").then(
    ({ downloadRoster }) => orToast(() => downloadRoster(fight)),
    () => toast(t("web-load-failed"), { tone: "danger" }),
  );
}

/** Ways into and out of the fight. */
function exchanging(session: Session): MenuItem[] {
  const openPlayersView = (): void => {
    open(linkTo("players", session.saved.id.value), "_blank", "noopener,popup,width=1100,height=720");
  };
  const share = (): void =>
    session.open(<ShareEncounterDialog encounter={() => encounterNow(session.fight)} onClose={session.close} />);
  return [
    { icon: "screen", label: t("web-players-view"), run: openPlayersView },
    { icon: "link", label: t("web-share"), run: share },
    { icon: "download", label: t("web-export-fight"), run: () => downloadFight(session.fight) },
    { icon: "download", label: t("web-export-encounter"), run: () => orToast(() => downloadEncounter(session.fight)) },
    { icon: "download", label: t("web-export-roster"), run: () => exportRoster(session) },
  ];
}

function leaving(session: Session): MenuItem[] {
  const goOn = (): void => startEncounter(reckoningOf(session.fight).party, session.saved.campaign);
  return [
    { icon: "flag", label: t("web-end-fight"), run: () => session.open(<EndDialog session={session} />) },
    { icon: "people", label: t("web-next-fight"), run: () => orToast(goOn) },
    { icon: "swords", label: t("web-all-fights"), run: () => navigate(linkTo("fights")) },
    { icon: "keyboard", label: t("web-keys"), run: () => session.open(<KeysDialog session={session} />) },
  ];
}

export function FightMenu({ session }: { session: Session }): VNode {
  return <Menu label={t("web-fight-menu")} groups={[changing(session), exchanging(session), leaving(session)]} />;
}
