import type { VNode } from "preact";
import { fractionToFloat } from "../../chance/fraction.js";
import type { Question } from "../../forecast/question/question.js";
import { problemMessage } from "../../report/problems.js";
import { shareText } from "../../report/simulation.js";
import { t, voice } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { change } from "./question/store.js";
import { duellistsOf } from "./views/duel-view.js";
import type { Attack } from "./work/jobs.js";
import type { Answer, Status } from "./work/use-answer.js";

interface StripProps {
  readonly question: Question;
  readonly attack: Answer<"attack">;
  readonly duel: Answer<"duel">;
  readonly party: Answer<"party">;
}

interface Figure {
  readonly label: string;
  readonly status: Status;
  readonly text?: string;
  readonly pinned?: string;
  readonly isSampled?: boolean;
}

function attackFigures({ status, shown }: Answer<"attack">): Figure[] {
  const figure = (label: string, write: (attack: Attack) => string): Figure => {
    const [own, pinned] = [shown?.output.own, shown?.output.pinned?.value];
    return { label, status, text: own && write(own), pinned: pinned && write(pinned) };
  };
  return [
    figure(t("web-odds-hit"), ({ hits }) => voice.value.percent(hits)),
    figure(t("web-odds-damage"), ({ meanDamage }) => voice.value.number(fractionToFloat(meanDamage), 2)),
    figure(t("web-odds-fell"), ({ fells }) => voice.value.percent(fells)),
  ];
}

function duelFigure({ status, shown }: Answer<"duel">): Figure {
  const [text, pinned] = [shown?.output.own, shown?.output.pinned?.value].map(
    (duel) => duel && voice.value.percent(duel.attackerWins),
  );
  return { label: t("web-odds-duel-won"), status, text, pinned };
}

function partyFigure({ status, shown }: Answer<"party">): Figure {
  const side = shown?.output.combatants[shown.input.matchup.attacker]?.side;
  const wins = shown?.output.sides.find(({ name }) => name === side)?.wins;
  return { label: t("web-odds-side-wins"), status, text: wins && shareText(voice.value, wins), isSampled: true };
}

function FigureTile({ label, status, text, pinned, isSampled }: Figure): VNode {
  const isStale = status.is === "working";
  return (
    <div class={classes(isStale && "is-stale", isSampled && "is-sampled")} aria-busy={isStale}>
      <dt>{label}</dt>
      <dd class="odds-figure">{text ?? (isStale ? "…" : "–")}</dd>
      {pinned && (
        <dd class="odds-pinned">
          <Icon name="pin" />
          <span class="visually-hidden">{t("web-odds-pinned")}</span> {pinned}
        </dd>
      )}
    </div>
  );
}

/** The heart of the answer, which stays in sight while the question is changed. */
export function Strip({ question: { matchup, pinned, view }, attack, duel, party }: StripProps): VNode {
  const { attacker, target } = duellistsOf(matchup);
  const figures = [
    ...attackFigures(attack),
    ...(view === "duel" ? [duelFigure(duel)] : []),
    ...(view === "party" ? [partyFigure(party)] : []),
  ];
  const [problem] = attack.status.is === "refused" ? attack.status.problems : [];
  return (
    <section class="odds-strip" aria-label={t("web-odds-answer")}>
      <div class="odds-strip-head">
        <p class="odds-names">
          <span>{attacker}</span>
          <Icon name="arrow" />
          <span>{target}</span>
        </p>
        <Button
          isSmall
          icon="pin"
          aria-pressed={pinned !== undefined}
          title={t("web-odds-pin-about")}
          disabled={!pinned && problem !== undefined}
          onClick={() => change({ pinned: pinned ? undefined : matchup })}
        >
          {t("web-odds-pin")}
        </Button>
      </div>
      <div class="odds-strip-body" aria-live="polite" aria-atomic="true">
        <dl class={classes("odds-figures", problem && "is-void")}>
          {figures.map((figure) => (
            <FigureTile key={figure.label} {...figure} />
          ))}
        </dl>
        {problem && <p class="odds-strip-problem">{problemMessage(voice.value, problem)}</p>}
      </div>
    </section>
  );
}
