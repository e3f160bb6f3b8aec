/** Every bound on input and work. `docs/programming/limits.md` states them. */
export const LIMITS = {
  /** Dice in one expression, before any explode. */
  dice: 10_000,
  sides: 1_000_000,
  /** Rolls in one pair of braces. */
  groupMembers: 100,
  /** Dice thrown for one expression, with every explosion and reroll. */
  throws: 100_000,
  /** Explosions of one die that the odds follow. */
  explosionDepth: 9,
  cardsInDeck: 1_000,
  formulaLength: 4_000,
  /** Brackets in a formula, and levels in a YAML or JSON file. */
  nesting: 64,
  /** Operations that wait one for the next, through every step, formula and default on the way. */
  formulaDepth: 400,
  /** Operations in a formula once the named formulas in it are written out. */
  formulaSize: 20_000,
  rulebookSize: 300_000,
  /** Operations that `first`, `sum` and `count` may spend in one action. */
  searchWork: 2_000_000,
  rollsInAction: 30,
  /** Targets of one action, and attempts at each. */
  attempts: 100,
  /** Triggers that one attempt sets off, one through another; and actions in one turn of the program. */
  chainedTriggers: 500,
  actionsInTurn: 100,
  /** Characters in a rulebook or an encounter. */
  fileLength: 1_000_000,
  /** Values in such a file once its aliases are written out. */
  fileValues: 200_000,
  extendsChain: 8,
  tableCells: 50_000,
  combatants: 5_000,
  nameLength: 200,
  /** Bytes in a roster's file. A workbook may carry pictures, which are never unpacked. */
  rosterBytes: 10_000_000,
  /** Characters in a roster's text, or in all the cells of a workbook. */
  rosterLength: 2_000_000,
  /** Bytes that are unpacked from an xlsx file. */
  workbookBytes: 16_000_000,
  workbookSheets: 200,
  /** Rows, columns and cells that hold something. */
  rosterRows: 20_000,
  rosterColumns: 200,
  rosterCells: 200_000,
  cellLength: 32_767,
  /** Problems reported for one file. */
  problems: 100,
  /** Characters in a saved fight. */
  fightLength: 100_000_000,
  /** Bytes in a backup of the browser. */
  backupLength: 500_000_000,
  batchLineLength: 1_000_000,
  /** Characters in a share link, and bytes that it unpacks to. */
  linkLength: 500_000,
  linkBytes: 2_000_000,
  /** Units of work for one exact answer. A unit is about ten nanoseconds. */
  weighingWork: 120_000_000,
  /** Units of work for one duel, with all its weighings. */
  duelWork: 200_000_000,
  /** The same for a duel with best play, which follows every option. */
  bestPlayWork: 600_000_000,
  /** Moments of a duel that are followed one by one. A duel in which only hit points are lost needs none. */
  duelStates: 1_000_000,
  /** The probability that a duel's answer may leave unfollowed. */
  duelError: 1e-9,
  /** Rounds in the list of a duel's lengths. */
  duelRounds: 10_000,
  sweepCells: 2_500,
  /** Units of work for all the cells of a sweep. */
  sweepWork: 3_000_000_000,
  simulationRuns: 1_000_000_000,
  /** The highest cap on the rounds of a simulated fight. */
  simulationRounds: 100_000,
  threads: 64,
} as const;
