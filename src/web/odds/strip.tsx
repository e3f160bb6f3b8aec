import type { ComponentChildren, VNode } from "preact";
import { duellistsOf, partyOf } from "../../api/question/lineup.js";
import { type OddsQuestion, pinOf } from "../../api/question/question.js";
import { fractionToFloat } from "../../chance/fraction.js";
import { problemMessage } from "../../report/problems.js";
import { estimateText } from "../../report/simulation.js";
import { t, voice } from "../shell/voice.js";
import { Button, classes } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { change } from "./question/store.js";
import { pinTitle } from "./views/pin-text.js";
import type { JobAnswer } from "./work/use-answer.js";

interface StripProps {
  readonly question: OddsQuestion;
  readonly attack: JobAnswer<"attack">;
  readonly duel: JobAnswer<"duel">;
  readonly party: JobAnswer<"party">;
}

interface Figure {
  readonly label: string;
  readonly text?: string;
  readonly pinned?: string;
}

/** `write` is given the present result, and then the pinned one. */
function figureOf<T>(
  label: string,
  [own, pinned]: (T | undefined)[],
  write: (result: T) => string | undefined,
): Figure {
  return { label, text: own && write(own), pinned: pinned && write(pinned) };
}

function attackFigures({ shown }: JobAnswer<"attack">): Figure[] {
  const results = [shown?.output.own, shown?.output.pinned?.value];
  return [
    figureOf(t("web-odds-hit"), results, ({ hits }) => voice.value.percent(hits)),
    figureOf(t("web-odds-damage"), results, ({ meanDamage }) => voice.value.number(fractionToFloat(meanDamage), 2)),
    figureOf(t("web-odds-fell"), results, ({ fells }) => voice.value.percent(fells)),
  ];
}

function duelFigures({ shown }: JobAnswer<"duel">): Figure[] {
  const results = [shown?.output.own, shown?.output.pinned?.value];
  return [
    figureOf(t("web-odds-duel-won"), results, ({ attackerWins }) => voice.value.percent(attackerWins)),
    figureOf(t("web-odds-duel-lost"), results, ({ targetWins }) => voice.value.percent(targetWins)),
    figureOf(t("web-odds-mean-rounds"), results, ({ rounds }) =>
      rounds === null ? "∞" : voice.value.number(rounds, 2),
    ),
  ];
}

function partyFigures({ shown }: JobAnswer<"party">): Figure[] {
  const results = [shown?.output.own.party, shown?.output.pinned?.value?.party];
  return [
    figureOf(t("simulation-wins"), results, ({ wins }) => estimateText(voice.value, wins)),
    figureOf(t("simulation-loses-anyone"), results, ({ losesAnyone }) => estimateText(voice.value, losesAnyone)),
  ];
}

/** The answer that the strip shows in this view. */
function headlineOf({
  question: { view },
  attack,
  duel,
  party,
}: StripProps): [Pick<JobAnswer<"attack">, "status" | "isStale">, Figure[]] {
  if (view === "duel") return [duel, duelFigures(duel)];
  return view === "party" ? [party, partyFigures(party)] : [attack, attackFigures(attack)];
}

function Figures(props: StripProps): VNode {
  const { view, pin } = props.question;
  const [{ status, isStale }, figures] = headlineOf(props);
  const [problem] = status.is === "refused" ? status.problems : [];
  const isWorking = status.is === "working";
  return (
    <div class="odds-strip-body" aria-live="polite" aria-atomic="true" aria-busy={isWorking}>
      <dl
        class={classes("odds-figures", problem && "is-void", isStale && "is-stale", view === "party" && "is-sampled")}
      >
        {figures.map((figure) => (
          <div key={figure.label}>
            <dt>{figure.label}</dt>
            <dd class="odds-figure">{figure.text ?? (isWorking ? "…" : "–")}</dd>
            {pin && (
              <dd class="odds-pinned">
                <Icon name="pin" />
                <span class="visually-hidden">{t("web-odds-pinned")}</span> {figure.pinned ?? "–"}
              </dd>
            )}
          </div>
        ))}
      </dl>
      {problem && <p class="odds-strip-problem">{problemMessage(voice.value, problem)}</p>}
    </div>
  );
}

function Names({ lineup, view }: OddsQuestion): VNode {
  const { attacker, target } = duellistsOf(lineup);
  return (
    <p class="odds-names">
      <span>{view === "party" ? t("web-odds-side-named", { side: partyOf(lineup) }) : attacker}</span>
      {view !== "party" && <Icon name={view === "duel" ? "swords" : "arrow"} />}
      {view !== "party" && <span>{target}</span>}
    </p>
  );
}

/** The heart of the answer, which stays in sight while the question is changed. */
export function Strip({ children, ...props }: StripProps & { children: ComponentChildren }): VNode {
  const { lineup, pin, view } = props.question;
  const [{ status }] = headlineOf(props);
  return (
    <section class="odds-strip" aria-label={t("web-odds-answer")}>
      <div class="odds-strip-head">
        <Names {...props.question} />
        <Button
          isSmall
          icon="pin"
          aria-pressed={pin !== undefined}
          title={t("web-odds-pin-about")}
          disabled={!pin && status.is === "refused"}
          onClick={() => change({ pin: pin ? undefined : pinOf(props.question) })}
        >
          {t("web-odds-pin")}
        </Button>
      </div>
      <Figures {...props} />
      {pin && (
        <p class="odds-pinned odds-pin-title">
          {t("web-odds-pinned-sentence", { sentence: pinTitle(voice.value, pin, lineup, view) })}
        </p>
      )}
      {children}
    </section>
  );
}
