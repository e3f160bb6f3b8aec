// A browser that holds no fight is welcomed at once. All that opens or plays one is downloaded only when it is needed.
import "../styles/index.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { lazy } from "../../shell/lazy.js";
import { linkTo, navigate, route } from "../../shell/route.js";
import { database, thisTab } from "../../storage/database.js";
import { Systems } from "./systems.js";
import { Welcome } from "./welcome.js";

async function countFights(): Promise<number> {
  return (await database()).count("fights");
}

/** The welcome stands in for a screen until there is a fight, or the address names one. */
function afterFirstVisit(Screen: FunctionComponent): FunctionComponent {
  return (): VNode | null => {
    const [stored, setStored] = useState<number>();
    const isNeeded = thisTab.hasHadFight || Boolean(route.value.path[0]) || Boolean(stored);
    useLayoutEffect(() => void countFights().then(setStored, () => setStored(0)), []);
    // `#/fight` means the last fight, so Back from a first one would lead straight to it again.
    const isMisplaced = !isNeeded && stored === 0 && route.value.screen !== "fights";
    useLayoutEffect(() => {
      if (isMisplaced) navigate(linkTo("fights"), { replace: true });
    }, [isMisplaced]);
    if (isNeeded) return <Screen />;
    if (stored === undefined || isMisplaced) return null;
    return (
      <div class="page start">
        <Welcome />
        <Systems />
      </div>
    );
  };
}

export const FightScreen = afterFirstVisit(lazy(async () => (await import("../fight-screen.js")).FightScreen));
export const StartScreen = afterFirstVisit(lazy(async () => (await import("./start-screen.js")).StartScreen));
