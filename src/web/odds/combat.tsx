import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type OddsTab, VIEWS } from "../../api/question/question.js";
import { t } from "../shell/voice.js";
import { classes } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { LineupForm } from "./question/lineup-form.js";
import { Outdated } from "./question/outdated.js";
import { partyQuestion } from "./question/sources.js";
import { type Asked, change } from "./question/store.js";
import { Strip } from "./strip.js";
import { AttackView } from "./views/attack-view.js";
import { BestPlay } from "./views/best-play.js";
import { DuelView } from "./views/duel-view.js";
import { MapControls } from "./views/map-controls.js";
import { MapView } from "./views/map-view.js";
import { PartyControls } from "./views/party-controls.js";
import { PartyView } from "./views/party-view.js";
import { RivalsView } from "./views/rivals-view.js";
import { Lane } from "./work/lane.js";
import { Pending } from "./work/pending.js";
import { useAnswer } from "./work/use-answer.js";

const VIEW_LABELS: Readonly<Record<OddsTab, string>> = {
  attack: "web-odds-view-attack",
  duel: "web-odds-view-duel",
  map: "web-odds-view-map",
  rivals: "web-odds-view-rivals",
  party: "web-odds-view-party",
};

/** One attack has a worker to itself, so that it never waits for a simulation. */
const [attackLane, viewLane] = [new Lane(), new Lane()];

export function Combat(asked: Asked): VNode {
  const { question } = asked;
  const { lineup, pin, view, reading, measure, rows, columns } = question;
  const pinned = pin?.lineup;
  // A phone shows the question or the details. A wider screen shows both.
  const [pane, setPane] = useState<"question" | "details">("details");
  const attack = useAnswer(attackLane, "attack", { lineup, pinned });
  const duel = useAnswer(viewLane, "duel", view === "duel" && { lineup, pinned });
  const map = useAnswer(viewLane, "map", view === "map" && { lineup, measure, rows, columns });
  const rivals = useAnswer(viewLane, "rivals", view === "rivals" && lineup);
  const party = useAnswer(
    viewLane,
    "party",
    view === "party" && { ...partyQuestion(question, asked.fight), pin: pin && partyQuestion(pin, asked.fight) },
  );
  return (
    <>
      <Strip {...{ question, attack, duel, party }}>
        <Outdated {...asked} />
      </Strip>
      <div class="odds-panes">
        <Segmented
          label={t("web-odds-pane")}
          isLabelHidden
          value={pane}
          options={[
            { value: "question", label: t("web-odds-pane-question"), icon: "sliders" },
            { value: "details", label: t("web-odds-pane-details"), icon: "chart" },
          ]}
          onChange={setPane}
        />
      </div>
      <div class={classes("odds-question", pane !== "question" && "is-away")}>
        <LineupForm lineup={lineup} ownRules={asked.ownRules} />
      </div>
      <div class={classes("odds-details", pane !== "details" && "is-away")}>
        <div class="odds-views">
          <Segmented
            label={t("web-odds-view")}
            isLabelHidden
            value={view}
            options={VIEWS.map((value) => ({ value, label: t(VIEW_LABELS[value]) }))}
            onChange={(chosen) => change({ view: chosen })}
          />
        </div>
        {view === "attack" && (
          <Pending answer={attack}>{(shown) => <AttackView shown={shown} reading={reading} />}</Pending>
        )}
        {view === "duel" && <Pending answer={duel}>{(shown) => <DuelView {...shown} />}</Pending>}
        {view === "duel" && <BestPlay question={question} />}
        {view === "map" && <MapControls question={question} sweep={map.shown?.output} />}
        {view === "map" && <Pending answer={map}>{(shown) => <MapView {...shown} />}</Pending>}
        {view === "rivals" && <Pending answer={rivals}>{(shown) => <RivalsView {...shown} />}</Pending>}
        {view === "party" && <Pending answer={party}>{(shown) => <PartyView {...shown} />}</Pending>}
        {view === "party" && <PartyControls question={question} />}
      </div>
    </>
  );
}
