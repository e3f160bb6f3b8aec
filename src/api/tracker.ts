// The door through which the command and the web app run fights. The library's `Fight` is the same, behind names and text.
export { type Staged, stage } from "../journal/act.js";
export { amendable, usualToAmend, type Versions } from "../journal/amendable.js";
export { withAnswer } from "../journal/answer.js";
export { initiativeAskedOf, seenSoFar } from "../journal/asking.js";
export type {
  ActCommand,
  AmendCommand,
  AnswerCommand,
  FightCommand,
  RealRolls,
} from "../journal/commands.js";
export type { Stop } from "../journal/drive.js";
export type { AttemptEntry, Entry } from "../journal/entry.js";
export {
  currentFighter,
  type FightEvent,
  fightersInOrder,
  type Journal,
  listedFighters,
  newsOf,
  rulesOf,
} from "../journal/fight.js";
export { FIGHT_FORMAT, fightData, parseFight, printFight } from "../journal/file.js";
export { asideFrom, canUndo, perform, redo, startFight, undo, waitingFor, wantedToAmend } from "../journal/journal.js";
export { encounterNow, type Reckoning, reckoningOf, rested, survivorsOf } from "../journal/reckoning.js";
export type { Fighter, FightState } from "../journal/state.js";
export {
  fellowsToCome,
  likelyTarget,
  nextTargets,
  type Option,
  optionsOf,
  repeatCommand,
  tacticCommand,
  turnStatus,
} from "../journal/suggest.js";
export { handsOf, type SeenFighter, viewFor } from "../journal/view.js";
