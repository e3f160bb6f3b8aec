// This folder is all that the live table knows of the engine.
import { type Journal, listedFighters, waitingFor } from "../../../api/tracker.js";
import { problemsOf, unlessRefused } from "../../../problem/problem.js";
import { problemMessage } from "../../../report/problems.js";
import type { Voice } from "../../../report/voice.js";
import { Wording } from "../../../report/wording.js";
import type { Game, Reader } from "../../../table/game.js";
import type { FightView } from "../../../table/view.js";
import { afterAnswer } from "./answers.js";
import { fightView } from "./fight-view.js";
import { questionFor, type Sitting } from "./questions.js";

/** Where the fight is kept. */
export interface FightHolder {
  current(): Journal;
  change(fight: Journal): void;
}

export function gameOf(id: string, holder: FightHolder, voiceFor: (language: string) => Voice | undefined): Game {
  const fight = holder.current();
  const party = listedFighters(fight.state).filter(({ side, hidden }) => side === fight.state.party && !hidden);
  const stop = unlessRefused(() => waitingFor(fight));
  const sittingOf = ({ plays, language }: Reader): Sitting | undefined => {
    const voice = voiceFor(language);
    const seat = party.filter(({ name }) => plays.includes(name)).map((fighter) => fighter.id);
    return voice && { fight, stop, seat, wording: new Wording(voice, fight.rulebook) };
  };
  return {
    id,
    characters: new Map(party.map((fighter) => [fighter.id, fighter.name])),
    isCurrent: () => holder.current() === fight,
    viewFor(reader): FightView | undefined {
      const sitting = sittingOf(reader);
      // A rule that fails is the game master's to see to.
      const question = sitting && unlessRefused(() => questionFor(sitting));
      return sitting && { ...fightView(sitting, reader.logLength), question };
    },
    answer(reader, answer): string | undefined {
      const sitting = sittingOf(reader);
      try {
        if (sitting) holder.change(afterAnswer(sitting, answer));
        return undefined;
      } catch (error) {
        const [problem] = problemsOf(error);
        return sitting && problemMessage(sitting.wording.voice, { ...problem, within: undefined });
      }
    },
  };
}
