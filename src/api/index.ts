// The library. Whatever is exported here keeps working in every later release, so add with care.

export type { EncounterData } from "../encounter/write-encounter.js";
export type { FightCommand } from "../journal/commands.js";
export type { Language } from "../report/language.js";
export type { LogOptions } from "../report/log.js";
export { type AttackAnswer, type AttackRequest, attack } from "./attack.js";
export { type BalanceAnswer, type BalanceRequest, balance } from "./balance.js";
export { type CheckAnswer, type CheckRequest, check } from "./check.js";
export {
  type Chances,
  type DiceAnswer,
  type DiceRequest,
  dice,
  type RollAnswer,
  type RollRequest,
  roll,
} from "./dice.js";
export { type DuelAdvice, type DuelAnswer, type DuelOption, type DuelRequest, duel } from "./duel.js";
export { type Mistake, TohitError } from "./error.js";
export { Fight, type FightOptions, type ReaderOptions, type StartOptions } from "./fight.js";
export type { CombatantStatus, FightStatus, PlayersStatus, QuestionStatus } from "./fight-status.js";
export type { LeftOutAnswer } from "./left-out.js";
export { type OddsAnswer, type OddsRequest, odds } from "./odds.js";
export type { Matchup, Rules, Stats } from "./request.js";
export { importRoster, type RosterAnswer, type RosterRequest } from "./roster.js";
export {
  type ActionOutline,
  type FieldOutline,
  type Labelled,
  type RulebookOutline,
  type RulesAnswer,
  type RulesRequest,
  rules,
} from "./rules.js";
export { type ForecastOptions, type SimulateAnswer, type SimulateRequest, simulate } from "./simulate.js";
export { type SweepAnswer, type SweepCell, type SweepRequest, sweep } from "./sweep.js";
