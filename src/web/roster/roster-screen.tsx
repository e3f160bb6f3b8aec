import "./roster.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { listedFighters, perform, rulesOf } from "../../api/tracker.js";
import { ENCODINGS } from "../../document/decode.js";
import type { RulesInForce } from "../../encounter/encounter.js";
import { toPlain } from "../../formula/value.js";
import type { Roster } from "../../roster/read-roster.js";
import type { RosterSource } from "../../roster/source.js";
import type { Rulebook } from "../../rulebook/rulebook.js";
import { fightTitle } from "../fight/export.js";
import { startEncounter } from "../fight/open-fights.js";
import type { SavedFight } from "../fight/saved-fight.js";
import { orToast } from "../fight/session.js";
import { SelectField, TextField } from "../form/labelled.js";
import { BackLink } from "../rules/back-link.js";
import { type RulebookChoice, rulebookChoices } from "../rules/rulebook-choices.js";
import { useOpenFight } from "../rules/use-open-fight.js";
import { linkTo, navigate, route } from "../shell/route.js";
import { t, wordingOf } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Segmented } from "../ui/choice.js";
import { toast } from "../ui/toast.js";
import { KnownHeadings, Preview } from "./preview.js";
import { SourcePicker } from "./source-picker.js";
import { useRoster } from "./use-roster.js";

const MOST_EXAMPLE_STATS = 3;

function hasSameText(a: Rulebook, b: Rulebook | undefined): boolean {
  return a.source.text.trim() === b?.source.text.trim();
}

/** A fight keeps its own copy of its rules, which may since have been edited or deleted, or have come in a link. */
function choicesWith(ofFight: Rulebook | undefined): RulebookChoice[] {
  const listed = rulebookChoices();
  if (!ofFight || listed.some(({ rulebook }) => hasSameText(rulebook, ofFight))) return listed;
  const label = t("web-roster-rules-of-fight", { title: wordingOf(ofFight).title });
  return [...listed, { value: "of-fight", label, rulebook: ofFight }];
}

/** Two lines that show the shape of a roster under these rules. */
function exampleOf(rulebook: Rulebook): string {
  const shown = rulebook.stats.filter((field) => field === rulebook.hp || field.isMain);
  const stats = shown.filter((field) => field.default !== undefined).slice(0, MOST_EXAMPLE_STATS);
  return [
    ["name", "side", ...stats.map(({ name }) => name)],
    [t("web-roster-example-name"), t("web-roster-example-side"), ...stats.map((field) => toPlain(field.default ?? ""))],
  ]
    .map((row) => row.join(", "))
    .join("\n");
}

interface OriginProps {
  readonly source: RosterSource;
  readonly roster: Roster;
  readonly onChange: (source: RosterSource) => void;
}

/** How a file was read, with the means to read it otherwise. */
function Origin({ source, roster: { encoding, sheet, sheets }, onChange }: OriginProps): VNode | null {
  if (typeof source.content === "string") return null;
  if (sheets.length > 0) {
    const options = sheets.map((value) => ({ value, label: value }));
    const choose = (chosen: string): void => onChange({ ...source, sheet: chosen });
    return (
      <SelectField
        label={t("web-roster-sheet")}
        value={source.sheet ?? sheet ?? ""}
        options={options}
        onChange={choose}
      />
    );
  }
  return (
    <SelectField
      label={t("web-roster-encoding")}
      note={encoding && t("web-roster-encoding-used", { encoding })}
      value={source.encoding ?? ""}
      options={[
        { value: "", label: t("web-roster-encoding-auto") },
        ...ENCODINGS.map((value) => ({ value, label: value })),
      ]}
      onChange={(chosen) => onChange({ ...source, encoding: chosen || undefined })}
    />
  );
}

function admit({ encounter, entries }: Roster, file: string | undefined, into: SavedFight | undefined): void {
  if (!encounter) return;
  if (into) {
    into.change(perform(into.fight.peek(), { do: "add", combatants: entries }));
    navigate(linkTo("fight", into.id.peek()));
    toast(t("web-roster-added", { count: encounter.combatants.length }));
  } else startEncounter({ ...encounter, title: file?.replace(/\.\w+$/, "").trim() || undefined });
}

/** Where a roster goes that is for no fight. */
interface Target extends RulesInForce {
  readonly title: string;
  readonly back: string;
  /** Of those who name none. */
  readonly side: string;
  /** Of the button that calls `take`. */
  readonly label: string;
  readonly otherWays: VNode;
  readonly take: (roster: Roster) => void;
}

export function RosterForm({
  open,
  isForOpen,
  target,
}: {
  open?: SavedFight;
  isForOpen: boolean;
  target?: Target;
}): VNode {
  const [source, setSource] = useState<RosterSource>();
  const [destination, setDestination] = useState(isForOpen ? "open" : "new");
  const [rules, setRules] = useState(route.value.query.get("rules"));
  const [side, setSide] = useState(target?.side ?? "");
  const into = destination === "open" ? open : undefined;
  const fight = into?.fight.value;
  const ofFight = open?.fight.value.rulebook;
  const choices = choicesWith(ofFight);
  const choice =
    choices.find(({ value }) => value === rules) ??
    choices.find(({ rulebook }) => hasSameText(rulebook, ofFight)) ??
    (choices[0] as RulebookChoice);
  const [rulebook, rulings] = fight
    ? [fight.rulebook, rulesOf(fight).rulings]
    : [(target ?? choice).rulebook, target?.rulings];
  const options = useMemo(() => ({ rulebook, rulings, side }), [rulebook, rulings, side]);
  const title = fight ? fightTitle(fight.state) : target?.title;
  const take = target?.take ?? ((roster: Roster): void => admit(roster, source?.file, into));
  const reading = useRoster(source, options);
  return (
    <div class="page roster">
      <div class="roster-head">
        <BackLink href={target?.back ?? linkTo(isForOpen ? "fight" : "fights")}>{t("web-roster-back")}</BackLink>
        <h1>{t("web-roster-title")}</h1>
        <p class="muted">{t("web-roster-about")}</p>
      </div>
      <div class="card stack">
        {open && (
          <Segmented
            label={t("web-roster-into")}
            value={destination}
            options={[
              { value: "new", label: t("web-roster-into-new") },
              { value: "open", label: t("web-roster-into-open") },
            ]}
            onChange={setDestination}
          />
        )}
        {title !== undefined ? (
          <p class="small">
            <strong>{title}</strong> <span class="muted">· {wordingOf(rulebook).title}</span>
          </p>
        ) : (
          <SelectField label={t("web-roster-rules")} value={choice.value} options={choices} onChange={setRules} />
        )}
        <SourcePicker source={source} onChange={setSource} example={exampleOf(rulebook)} />
        {source && reading && <Origin source={source} roster={reading.roster} onChange={setSource} />}
        {target?.otherWays ?? (
          <TextField
            label={t("web-roster-side")}
            note={t("web-roster-side-note")}
            value={side}
            suggestions={fight && [...new Set(listedFighters(fight.state).map((fighter) => fighter.side))]}
            onChange={setSide}
          />
        )}
      </div>
      <section class="card stack roster-preview" aria-busy={source !== undefined && !reading?.isCurrent}>
        <div class="row">
          <h2>{t("web-roster-preview")}</h2>
          <Button
            look="primary"
            icon={into || target ? "plus" : "swords"}
            disabled={!reading?.isCurrent || !reading.roster.encounter}
            onClick={() => reading && orToast(() => take(reading.roster))}
          >
            {target?.label ?? t(into ? "web-roster-add" : "web-roster-start")}
          </Button>
        </div>
        {reading ? (
          <Preview roster={reading.roster} rulebook={reading.options.rulebook} {...reading.choosing} />
        ) : (
          <KnownHeadings rulebook={rulebook} />
        )}
      </section>
    </div>
  );
}

/** `#/roster` makes a new fight, under the rulebook that `?rules=` names. `#/roster/ID` adds to that fight. */
export function RosterScreen(): VNode | null {
  const id = route.value.path[0] || undefined;
  const saved = useOpenFight(id);
  if (saved === "reading") return null;
  return saved === "none" ? <RosterForm isForOpen={false} /> : <RosterForm open={saved} isForOpen={id !== undefined} />;
}
