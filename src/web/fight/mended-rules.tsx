import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { sourceTexts } from "../../encounter/carried-rules.js";
import { titleOf } from "../../rulebook/phrases.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { workingRulebooks } from "../rules/own-rulebooks.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Notice } from "../ui/notice.js";
import type { Session } from "./session.js";

/** The versions that the game master has turned down. */
const declined = signal<readonly string[]>([]);

function versionOf({ source }: Rulebook): string {
  return JSON.stringify(sourceTexts(source));
}

/** A fight keeps the rules that it began under. This offers the user's own rulebook, once that has been edited. */
export function MendedRules({ session }: { session: Session }): VNode | null {
  const { rulebook } = session.fight;
  const namesakes = workingRulebooks.value.filter((own) => own.rulebook.id === rulebook.id);
  const mended = namesakes.find((own) => titleOf(own.rulebook).text === titleOf(rulebook).text);
  if (!mended || namesakes.some((own) => versionOf(own.rulebook) === versionOf(rulebook))) return null;
  const version = versionOf(mended.rulebook);
  if (declined.value.includes(version)) return null;
  const actions = (
    <>
      <Button
        isSmall
        look="primary"
        onClick={() => session.tap({ do: "rules", texts: sourceTexts(mended.rulebook.source) })}
      >
        {t("web-mended-take")}
      </Button>
      <Button isSmall onClick={() => (declined.value = [...declined.value, version])}>
        {t("web-mended-keep")}
      </Button>
    </>
  );
  return (
    <div class="save-notices">
      <Notice actions={actions}>{t("web-mended", { title: mended.title })}</Notice>
    </div>
  );
}
