## The Odds screen: its switches. Each set shares one line of a phone, so keep them short.

web-odds-subject = Odds of
web-odds-subject-combat = Combat
web-odds-subject-dice = Dice
# A phone shows either the form or the charts.
web-odds-pane = Show
web-odds-pane-question = Stats
web-odds-pane-details = Charts
web-odds-view = View
web-odds-view-attack = Attack
web-odds-view-duel = Duel
web-odds-view-map = Heat map
# One attacker against each enemy in turn.
web-odds-view-rivals = Against all
# The simulation of the whole fight, side against side.
web-odds-view-party = Party

## The question

web-odds-rules = Rules
# A heading over the next three, which are buttons that replace the combatants.
web-odds-source = Start over from
web-odds-source-fight = Current fight
web-odds-source-example = Example
web-odds-source-blank = Blank
web-odds-swap = Swap
web-odds-reset = Undo the changes to these stats
web-odds-name = Name
web-odds-side = Side
# Which of its weapons a combatant wields.
web-odds-weapon = In hand
web-odds-action = Action
web-odds-scope = Odds of
web-odds-scope-first = One attempt
web-odds-scope-whole = The whole action
web-odds-drop-condition = Remove the condition { $name }
web-odds-situation = Situation
web-odds-rulings = Rulings
web-odds-forgotten = The last question could not be read, so this is a new one.
web-odds-bring-back = Bring back the previous rules and combatants
web-odds-rules-broken = This rulebook now has an error. These odds are from an earlier version.
web-odds-rules-mend = Open the editor
web-odds-rules-deleted = This rulebook has been deleted. These odds are from a copy of it.
web-odds-fight-moved = The fight has changed since these combatants were taken from it.
web-odds-fight-other = These combatants are from another fight than the current one.
# A button that takes the combatants of the current fight anew.
web-odds-fight-update = Update

## The figures that stay in sight. Three of these share one line of a phone.

web-odds-answer = Answer
# The chance to hit.
web-odds-hit = To hit
web-odds-damage = Mean damage
# The chance that this attack brings the target down.
web-odds-fell = To fell
# The attacker's chances in a duel.
web-odds-duel-won = To win
web-odds-duel-lost = To lose
web-odds-side-named = Side: { $side }

## One attack

# $details is a list such as "Level 4, Damage 1d8".
web-odds-described = { $name } ({ $details })
# As odds-summary, with a list such as "From behind, Modifier 2".
web-odds-sentence = { $attacker } attacks { $target } [{ $circumstances }]: { $hits } to hit, mean damage { $mean }, { $fells } to fell.
web-odds-ally = Nearest ally: { $name }
web-odds-outcomes = Outcomes
web-odds-chance = Chance
# A button that keeps the present result, to compare later ones with.
web-odds-pin = Pin
web-odds-pin-about = Keep this result, to compare the next ones with
web-odds-unpin = Remove the pinned result
# The names of the two results in a chart or a table.
web-odds-now = Now
web-odds-pinned = Pinned
web-odds-pinned-sentence = Pinned: { $sentence }
web-odds-against = { $attacker } against { $target }
# A pin's rulebook has the present one's title, but another text.
web-odds-other-version = { $title } (another version)
# $values lists those that have changed since, such as "Aino (Level: 4); Modifier: 0".
web-odds-pinned-values = When pinned: { $values }

## Charts and tables

# The name of the switch between "Exactly", "At least" and "At most".
web-odds-reading = Chance of
web-odds-at-most = At most
web-odds-table = Table
# $title is a chart's, such as "Damage".
web-odds-chart-of = { $title }: chart
web-odds-table-of = { $title }: table
web-odds-csv-of = { $title }: download as CSV
# A column's heading, such as "3d6: At least".
web-odds-of-series = { $name }: { $heading }

## Long work

web-odds-working = Working it out…
web-odds-cancelled = Cancelled, so there is no answer.
web-odds-again = Try again
# Under a refusal that recommends `tohit simulate`.
web-odds-try-party = In this app, the simulation is under "{ web-odds-view-party }".

## The duel

web-odds-endings = How it ends
web-odds-best = Best play
web-odds-best-who = Who plays best
web-odds-best-nobody = Nobody
web-odds-best-both = Both
web-odds-best-about = Solves every action, weapon and choice exactly, and says where that differs from the tactic.
web-odds-rounds = Rounds
web-odds-mean-rounds = Mean rounds
web-odds-situation-holds = The situation holds for every attack, whoever makes it.

## The heat map, and one against all

# What the cells of the heat map show, such as "Chance to hit".
web-odds-measure = Cells show
web-odds-rows = Rows
web-odds-row-values = Row values
web-odds-columns = Columns
web-odds-column-values = Column values
# Stands in an empty field: every option is used.
web-odds-all-values = all
web-odds-values-help = Values are a range such as 1..20, a range with a step such as 0..100:10, or a list such as 2, 4, 8.
web-odds-present-cell = The framed cell has the stats as they are now.
web-odds-rivals-title = { $name } against all

## The simulation of the whole fight

# The number of simulated fights.
web-odds-runs = Fights
web-odds-targets = Choice of target
web-odds-target-choice =
    { $targets ->
        [weakest] The weakest
        [random] At random
       *[order] In order
    }
web-odds-resample = Sample again
web-odds-cast = Combatants ({ $count })
web-odds-duplicate = Duplicate: { $name }
web-odds-remove = Remove: { $name }
# A badge on figures that come from simulated fights, as against exact ones.
web-odds-sampled = sampled
# Headings of columns.
web-odds-estimate = Estimate
web-odds-interval-low = 95% interval: from
web-odds-interval-high = 95% interval: to

## The dice calculator

# The label of the first, second, third or fourth field.
web-odds-dice-label = Dice { $number }
web-odds-dice-add = Compare with other dice
web-odds-dice-figures = Mean { $mean }, from { $least } to { $most }
# What 2d6+3, 4d6kh3, 2d20kl1, 3d6! and 6d10>=8 mean.
web-odds-example-sum = Two dice, plus 3
web-odds-example-keep = The highest three of four dice
web-odds-example-lowest = The lower of two dice
web-odds-example-explode = Each 6 is rolled again and added
web-odds-example-count = How many dice show 8 or more
web-balance = Set the difficulty
web-balance-who = Who
web-balance-what = What to vary
web-balance-values = Values to try
web-balance-aim = Goal
web-balance-goal = Wanted chance
web-balance-use = Use
web-balance-use-named = Use { $setting }
# It marks the value that the encounter has at present.
web-balance-now = Now
web-advice-decided = The fight is decided.
web-advice-no-foes = There are no chances to tell until two sides stand.
web-advice-rank = Rank the options
web-advice-options = { $name }: the options, by the chance that this side wins
web-advice-exact = Exact, if { $name } plays best from here on and the other follows the tactic.
web-advice-no-options = There is nothing to choose now.
web-advice-end-turn = End the turn
# It marks the option that the program would take.
web-advice-usual = usual
web-advice-sampled = Simulated fights for each: { $runs }, played on by the tactic. Options that these can't tell apart share a figure.
web-advice-passed-over = Further options that were not tried: { $count }.
web-odds-outlook = How it goes
web-odds-heroes = What it costs the party
web-odds-under-way = It goes on from the open fight as it stands: the turn, the order and the conditions.
web-odds-all-figures = All the figures, with their intervals
web-odds-sample-again = Another
