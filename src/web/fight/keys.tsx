import type { VNode } from "preact";
import { amendable, type Fighter, fightersInOrder, rulesOf } from "../../api/tracker.js";
import { chanceIn } from "../../report/prompt.js";
import { t } from "../shell/voice.js";
import { preference } from "../storage/preferences.js";
import { Switch } from "../ui/choice.js";
import { Dialog } from "../ui/dialog.js";
import { suits } from "./aim.js";
import { AimDialog } from "./dialogs/aim-dialog.js";
import { AmendDialog } from "./dialogs/amend-dialog.js";
import { AddDialog } from "./dialogs/combatant-form.js";
import { ConditionDialog } from "./dialogs/condition-dialog.js";
import { HitPointsDialog } from "./dialogs/hit-points-dialog.js";
import { RollerDialog } from "./dialogs/roller-dialog.js";
import { isWhyShown } from "./result.js";
import { playMonsters, repeatLast, rollPlan } from "./rolling.js";
import type { Session } from "./session.js";

/** Single keys get in the way of voice control, so they can be turned off. */
const keys = preference("keys", ["on", "off"]);

function aimAtNext(session: Session): void {
  const { fight } = session;
  const plan = session.plan.value;
  if (!plan) return;
  const { attacker, option, targets } = plan;
  const isEnemy = (other: Fighter): boolean => other.side !== attacker.side && rulesOf(fight).isStanding(other);
  const open = fightersInOrder(fight.state).filter(
    (other) => suits(option, attacker, other.id) && (option.action.aim !== undefined || isEnemy(other)),
  );
  const next = open[(open.findIndex(({ id }) => id === targets.at(-1)?.id) + 1) % open.length];
  if (next) session.setAim({ targets: [next.id] });
}

const SHORTCUTS = new Map<string, readonly [label: string, run: (session: Session) => unknown]>([
  ["R", ["web-roll", rollPlan]],
  ["N", ["web-next-turn", (session) => session.tap({ do: "next" })]],
  ["P", ["web-play-monsters", playMonsters]],
  ["T", ["web-next-target", aimAtNext]],
  ["A", ["web-repeat", repeatLast]],
  ["M", ["web-modifiers", (session) => session.open(<AimDialog session={session} />)]],
  ["W", ["web-why", () => (isWhyShown.value = !isWhyShown.value)]],
  [
    "E",
    ["web-amend", (session) => amendable(session.fight).length > 0 && session.open(<AmendDialog session={session} />)],
  ],
  ["D", ["web-hit-points", (session) => session.open(<HitPointsDialog session={session} />)]],
  ["C", ["web-condition", (session) => session.open(<ConditionDialog session={session} />)]],
  ["F", ["web-roller-title", (session) => session.open(<RollerDialog session={session} />)]],
  ["+", ["web-add-title", (session) => session.open(<AddDialog session={session} />)]],
  ["Z", ["web-undo", (session) => session.undo()]],
  ["Y", ["web-redo", (session) => session.redo()]],
  ["?", ["web-keys", (session) => session.open(<KeysDialog session={session} />)]],
]);

/** On a Cyrillic keyboard, a letter is known by the place of its key. */
function keyOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
}

function shortcutFor(event: KeyboardEvent): string | undefined {
  const key = keyOf(event);
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return keys.value === "on" && !event.repeat ? key : undefined;
  if (key === "Z") return event.shiftKey ? "Y" : "Z";
  return key === "Y" ? key : undefined;
}

export function listenForKeys(session: Session): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    const isTyping = (event.target as Element).closest("input[type=text], textarea, select");
    const shortcut = SHORTCUTS.get(shortcutFor(event) ?? "");
    if (!shortcut || isTyping || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    shortcut[1](session);
  };
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}

export function KeysDialog({ session }: { session: Session }): VNode {
  return (
    <Dialog title={t("web-keys")} onClose={session.close}>
      <dl class="keys">
        {[...SHORTCUTS].map(([key, [label]]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(label, chanceIn(session.fight.rulebook.attack.slots))}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">{t("web-keys-arrows")}</p>
      <Switch isOn={keys.value === "on"} onChange={(isOn) => (keys.value = isOn ? "on" : "off")}>
        {t("web-keys-on")}
      </Switch>
    </Dialog>
  );
}
