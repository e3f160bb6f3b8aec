import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { startFight } from "../../api/tracker.js";
import { readLink } from "../../encounter/link.js";
import { type Problem, problemsOf } from "../../problem/problem.js";
import { addFight } from "../fight/open-fights.js";
import { takeQuestion } from "../odds/question/sources.js";
import { linkTo, navigate, route } from "../shell/route.js";
import { t } from "../shell/voice.js";
import { Problems } from "../ui/notice.js";
import { SharedRulebook } from "./shared-rulebook.js";

interface Opened {
  readonly problems?: readonly Problem[];
  readonly rulebookText?: string;
}

/** Once it has been followed, the link leaves the address and the history, so that nothing follows it twice. */
function follow(code: string): Opened {
  const shared = readLink(code);
  if (shared.kind === "rulebook") return { rulebookText: shared.text };
  if (shared.kind === "odds") {
    takeQuestion(shared.question);
    navigate(linkTo("odds"), { replace: true });
    return {};
  }
  const fight = startFight(shared.encounter);
  navigate(linkTo("fights"), { replace: true });
  addFight(fight, { origin: "import" });
  return {};
}

export function LinkScreen(): VNode | null {
  const { screen, path } = route.value;
  const code = path.join("/");
  const [{ problems, rulebookText }, setOpened] = useState<Opened>({});
  useLayoutEffect(() => {
    try {
      if (screen === "link") setOpened(follow(code));
    } catch (error) {
      setOpened({ problems: problemsOf(error) });
    }
  }, [screen, code]);
  if (rulebookText !== undefined) return <SharedRulebook key={code} text={rulebookText} />;
  if (!problems) return null;
  return (
    <div class="page stack">
      <h1>{t("web-share-failed")}</h1>
      <Problems problems={problems} isPlaced />
      <p>
        <a href={linkTo("fights")}>{t("web-share-go-on")}</a>
      </p>
    </div>
  );
}
