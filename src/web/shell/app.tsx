import type { ComponentChildren, VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { FightScreen, StartScreen } from "../fight/start/first-visit.js";
import { Button } from "../ui/button.js";
import { Icon, type IconName } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { Toasts } from "../ui/toast.js";
import { lazy } from "./lazy.js";
import { linkTo, route } from "./route.js";
import { Settings } from "./settings.js";
import { t } from "./voice.js";

interface Tab {
  readonly screen: string;
  readonly label: string;
  readonly icon: IconName;
}

const FIGHT: Tab = { screen: "fight", label: "web-tab-fight", icon: "swords" };
const CAMPAIGN: Tab = { screen: "campaign", label: "web-tab-campaign", icon: "people" };
const ODDS: Tab = { screen: "odds", label: "web-tab-odds", icon: "chart" };
const RULES: Tab = { screen: "rules", label: "web-tab-rules", icon: "book" };

const CampaignScreen = lazy(async () => (await import("../campaign/campaign-screen.js")).CampaignScreen);
const BackupScreen = lazy(async () => (await import("../campaign/backup/backup-screen.js")).BackupScreen);

/** By the first part of the route. A screen stands under its tab; one without a tab has the window to itself. */
const SCREENS = new Map<string, { readonly tab?: Tab; readonly Screen: (props: object) => ComponentChildren }>([
  ["fight", { tab: FIGHT, Screen: FightScreen }],
  ["fights", { tab: FIGHT, Screen: StartScreen }],
  ["players", { Screen: lazy(async () => (await import("../fight/players-screen.js")).PlayersScreen) }],
  ["roster", { tab: FIGHT, Screen: lazy(async () => (await import("../roster/roster-screen.js")).RosterScreen) }],
  ["campaign", { tab: CAMPAIGN, Screen: CampaignScreen }],
  ["campaigns", { tab: CAMPAIGN, Screen: CampaignScreen }],
  ["backup", { tab: CAMPAIGN, Screen: BackupScreen }],
  ["odds", { tab: ODDS, Screen: lazy(async () => (await import("../odds/odds-screen.js")).OddsScreen) }],
  ["link", { tab: FIGHT, Screen: lazy(async () => (await import("../share/link-screen.js")).LinkScreen) }],
  ["rules", { tab: RULES, Screen: lazy(async () => (await import("../rules/rules-screen.js")).RulesScreen) }],
]);

function UnknownScreen(): VNode {
  return (
    <div class="page stack">
      <h1>{t("web-unknown-page")}</h1>
      <p>{t("web-unknown-page-advice")}</p>
    </div>
  );
}

function Masthead({ current }: { current: Tab }): VNode {
  return (
    <header class="masthead">
      <a class="brand" href={linkTo("fights")}>
        <Icon name="d20" />
        tohit
      </a>
      <nav aria-label={t("web-navigation")}>
        {[FIGHT, CAMPAIGN, ODDS, RULES].map((tab) => (
          <a key={tab.screen} href={linkTo(tab.screen)} aria-current={tab === current ? "page" : undefined}>
            <Icon name={tab.icon} />
            {t(tab.label)}
          </a>
        ))}
      </nav>
      <Settings />
    </header>
  );
}

/** A fault in one screen leaves the others usable. */
function FaultBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (!fault) return children;
  return (
    <div class="page">
      <Notice tone="danger" actions={<Button onClick={() => location.reload()}>{t("web-reload")}</Button>}>
        {t("web-fault", { detail: String(fault) })}
      </Notice>
    </div>
  );
}

export function App(): VNode {
  const { screen } = route.value;
  const { tab, Screen } = SCREENS.get(screen) ?? { tab: FIGHT, Screen: UnknownScreen };
  const title = tab ? `${t(tab.label)} · tohit` : "tohit";
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      {tab && <Masthead current={tab} />}
      <main key={screen}>
        <FaultBoundary>
          <Screen />
        </FaultBoundary>
      </main>
      <Toasts />
    </>
  );
}
