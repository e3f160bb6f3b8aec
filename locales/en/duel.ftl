## Duels

duel-heading = { $attacker } against { $target }, to the finish. { $attacker } strikes first in every round.
duel-heading-simultaneous = { $attacker } against { $target }, to the finish. Turns are simultaneous.
# These three are rows of a table, each followed by its chance.
duel-wins = { $name } wins
duel-both-fall = Both fall
duel-stalemate = Nobody ever falls
duel-mean-rounds = Mean number of rounds: { $mean }
duel-endless = The duel may never end, so it has no mean length.
duel-striking-second = If { $target } strikes first instead, the chance that { $attacker } wins is { $chance }.
duel-first-strike-worth = What striking first is worth, in percentage points: { $points }
duel-first-strike-unknown = The duel in which { $target } strikes first is too large to solve.
# Headings of the chart of rounds: the chance that the duel ends in that round, and in that one or an earlier one.
duel-round = Round
duel-ends-then = Ends then
duel-ended-by-then = Over by then
duel-ends-later = Chance that it ends after round { $round }: { $chance }
duel-lengths-unknown = This duel is too long to chart round by round. `tohit simulate` estimates the spread of rounds.

problem-duel-too-large = This duel is too large to solve exactly. Use fewer hit points, dice or cards, or estimate its odds with `tohit simulate`.
problem-choice-between-draws = Best play can't be solved here: the choice "{ $choice }" comes between two draws from one deck, so its worth depends on hidden cards.
problem-duel-with-hands = A duel with cards in hand can't be solved exactly, since its odds depend on hidden cards. Estimate them with `tohit simulate`.

## Sweeps: one figure across the values of one or two stats or rulings

sweep-heading = { $attacker } against { $target }: { $measure }
sweep-measure-hit = Chance to hit
sweep-measure-damage = Mean damage
sweep-measure-fell = Chance to fell
sweep-measure-duel = Chance to win a duel
# $name is a combatant, and $label one of its stats, such as "Level".
sweep-stat = { $label } ({ $name })
sweep-axes = Down: { $rows }. Across: { $columns }.
# A note under a table. $mark, such as [1], stands in the cells that have no figure.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Cells worked out: { $done } of { $total }

problem-sweep-axes = A sweep varies one or two things, such as attacker.level=1..20. Name at least one, and at most two.
problem-sweep-same-axis = "{ $name }" is varied twice. Give all its values at once, or vary something else.
problem-sweep-whose-stat = "{ $name }" is a stat, so say whose it is: attacker.{ $name } or target.{ $name }.
problem-sweep-unknown-field = There is no ruling or situation field "{ $name }". There are: { $known }. A stat is written attacker.STAT or target.STAT.
problem-sweep-needs-values = Say which values "{ $name }" takes, as a range such as 1..10 or a list such as 2,4,8, with no value left blank.
problem-sweep-bad-range = "{ $text }" is not a range. Write two numbers, as in 1..20, or add a step above 0, as in 0..100:10.
problem-sweep-too-many-cells = That is too many cells: { $count }. A sweep can have at most { $limit }. Narrow a range, or give it a step, as in 0..100:10.
problem-sweep-too-much-work = This sweep would take too long to work out. Use fewer values, or estimate single fights with `tohit simulate`.
problem-sweep-duel-alone = A duel follows the rulebook's tactic and has no ally, so it takes neither an action nor an ally.
problem-sweep-two-formats = Choose one of --csv and --json.
