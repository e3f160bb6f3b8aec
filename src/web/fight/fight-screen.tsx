import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Refusal } from "../../problem/problem.js";
import { lazy } from "../shell/lazy.js";
import { linkTo, navigate, route } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { remember } from "../storage/preferences.js";
import { Notice, Problems } from "../ui/notice.js";
import { openFight, openSaved } from "./open-fights.js";
import { StartScreen } from "./start/start-screen.js";

const Tracker = lazy(async () => (await import("./tracker.js")).Tracker);

/** Why no fight was opened. */
type Failure = "none" | Refusal;

function FailureNotice({ failure }: { failure: Failure }): VNode {
  if (failure !== "none") return <Problems problems={failure.problems} />;
  return <Notice tone="warning">{t("web-fight-missing")}</Notice>;
}

/** The fight that the route names, or else the last one, or else the choice of a first. */
export function FightScreen(): VNode | null {
  const wanted = route.value.path[0] || undefined;
  const [opened, setOpened] = useState<{ wanted?: string; failure?: Failure }>();
  useLayoutEffect(() => {
    openSaved(wanted).then(
      (isFound) => setOpened({ wanted, failure: isFound ? undefined : "none" }),
      (error: unknown) => setOpened({ wanted, failure: error instanceof Refusal ? error : "none" }),
    );
  }, [wanted]);
  const saved = openFight.value;
  const id = saved?.id.value;
  const isSettled = opened !== undefined && opened.wanted === wanted;
  const isShown = id !== undefined && (wanted === undefined || wanted === id || (isSettled && !opened.failure));
  // The address names the fight, so that each tab comes back to its own.
  useLayoutEffect(() => {
    if (!isShown || wanted === id) return;
    remember("fight", id);
    navigate(linkTo("fight", id), { replace: true });
  }, [isShown, wanted, id]);
  // This address means the last fight, so Back from a first one would lead straight to it again.
  const hasNone = isSettled && !isShown && opened.failure === "none" && wanted === undefined;
  useLayoutEffect(() => {
    if (hasNone) navigate(linkTo("fights"), { replace: true });
  }, [hasNone]);
  if (saved && isShown) return <Tracker saved={saved} />;
  if (!isSettled || !opened.failure || hasNone) return null;
  return <StartScreen notice={<FailureNotice failure={opened.failure} />} />;
}
