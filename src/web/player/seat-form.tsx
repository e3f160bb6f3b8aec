import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TABLE_LIMITS } from "../../table/limits.js";
import type { SeatView } from "../../table/view.js";
import { TextField } from "../form/labelled.js";
import { t } from "../shell/voice.js";
import { Button } from "../ui/button.js";
import { Chip } from "../ui/choice.js";
import type { Visit } from "./visit.js";

export function SeatForm({ visit, view, onDone }: { visit: Visit; view: SeatView; onDone: () => void }): VNode {
  const [name, setName] = useState(visit.ticket.value.name);
  const [picked, setPicked] = useState<readonly string[]>(view.plays);
  const chosen = view.characters.map((each) => each.name).filter((each) => picked.includes(each));
  const pick = (character: string, isOn: boolean): void =>
    setPicked(
      isOn ? [...chosen, character].slice(-TABLE_LIMITS.characters) : chosen.filter((each) => each !== character),
    );
  const ask = (characters: readonly string[]): void => {
    visit.askFor(name.slice(0, TABLE_LIMITS.playerName), characters);
    onDone();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    ask(chosen);
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t("player-join")}</h2>
      <TextField label={t("player-name")} maxLength={TABLE_LIMITS.playerName} value={name} onChange={setName} />
      <fieldset>
        <legend class="field-label">{t("player-characters")}</legend>
        <div class="row">
          {view.characters.map(({ name: character, isTaken }) => (
            <Chip key={character} isOn={chosen.includes(character)} onChange={(isOn) => pick(character, isOn)}>
              {character} {isTaken && <span class="badge">{t("player-taken")}</span>}
            </Chip>
          ))}
          {view.characters.length === 0 && <p class="muted small">{t("player-no-characters")}</p>}
        </div>
      </fieldset>
      <div class="player-buttons">
        <Button onClick={() => ask([])}>{t("player-watch")}</Button>
        <Button type="submit" look="primary" disabled={chosen.length === 0}>
          {t("player-ask")}
        </Button>
      </div>
    </form>
  );
}
