## The list of rulebooks

reference-systems = Rule systems
reference-samples = Samples to copy and change
reference-list-hint = To read one, run: tohit rules { $id }

## Headings of a rulebook's reference

reference-stats = Stats
reference-state = State during a fight
reference-checks = Every combatant must meet
reference-situation = Situation
reference-rulings = Rulings
reference-main-rulings = Agree on these first
reference-tables = Tables
reference-decks = Decks
reference-formulas = Formulas
reference-action = Action: { $label }
reference-requires = Requirements
reference-rolls = Rolls
reference-steps = Steps
reference-outcomes = Outcomes: the first that holds
reference-always = Whatever the outcome
reference-turns = Turns
reference-tactic = Tactic: the first action that can be taken
reference-notes = Notes
reference-assumptions = What these rules assume
reference-walkthrough = How an attack goes
reference-walk-rolls = Make these rolls, each only if it is needed: { $rolls }.
reference-walk-outcomes = The attack ends in one of these: { $outcomes }.
reference-ends-in = Outcomes: { $outcomes }
reference-walk-house = Where a change that is listed below says otherwise, it wins.
reference-example = An example
reference-printed-axes = { $cell }. Rows: { $rows }. Columns: { $columns }.
reference-printed-too-large = This table is too large to work out.
reference-differences = What differs from “{ $original }”
reference-difference =
    { $kind ->
        [added] new
        [removed] removed
       *[changed] changed
    }
reference-was = Was: { $text }
reference-now = Now: { $text }

## Stats, situation fields and rulings

reference-type =
    { $type ->
        [number] A whole number.
        [decimal] A number.
        [boolean] Yes or no.
        [list] A list of dice, such as 1d3/1d3/1d6.
       *[dice] Dice or a number.
    }
reference-options = Options: { $options }.
reference-range =
    { $ends ->
        [lower] At least { $from }.
        [upper] At most { $to }.
       *[both] From { $from } to { $to }.
    }
reference-default = Default: { $value }.
reference-computed = Unless it is given, a formula finds it.
reference-optional = It may be left empty.
reference-no-default = It has no default.
reference-create = A new combatant rolls { $dice }.
reference-per-weapon = Each weapon keeps its own.
reference-assumed = Assumed: { $text }

## Decks and actions

reference-deck-size =
    { $count ->
        [one] { $count } card.
       *[other] { $count } cards.
    }
reference-card = Card
reference-card-value = Value
reference-card-suit = Suit
reference-card-copies = Copies
# $formula and $condition are formulas, as the rulebook writes them.
reference-targets = Most targets in one turn: { $formula }
reference-times = Attempts at each target: { $formula }
reference-when = When: { $condition }
reference-otherwise = In every other case.
reference-only-outcome = Always.
reference-conditional = If { $condition }: { $text }

## Turns

reference-listed-order = Combatants act in the listed order.
reference-initiative =
    { $by ->
        [side] Each side has one initiative: { $formula }.
       *[combatant] Each combatant's initiative is { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] It is found anew in every round.
       *[fight] It is found once, when the fight starts.
    }
reference-initiative-first =
    { $first ->
        [lowest] The lowest acts first.
       *[highest] The highest acts first.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] Those who tie act at the same time.
        [players] In a tie, the players' side acts first.
        [others] In a tie, the players' side acts last.
       *[listed] Those who tie act in the listed order.
    }
reference-simultaneous = Everyone who stands at the start of a round acts in it.
reference-simultaneous-when = Everyone who stands at the start of a round acts in it, when this holds: { $condition }
reference-falls = A combatant falls when this holds: { $condition }
reference-falls-at-zero = A combatant falls when left with 0 { $label } or less.

## Conditions, triggers, choices, costs, hands and rest

reference-conditions = Conditions
reference-by-itself = By itself: { $label }
reference-choices = Choices
reference-effects = Effects
reference-afterwards = After the last attempt
reference-rest = Rest
reference-rest-restores = A rest restores: { $labels }.
reference-rest-ends = A rest ends: { $labels }.
reference-rest-triggers = A rest also brings: { $labels }.
reference-rolled = A combatant who joins a fight without it rolls it.
reference-rolled-as = Rolled as:{ $formula }
reference-stops-at-full = Healing stops at full.
reference-restored = A rest restores it.
reference-reward = It is the reward for overcoming the combatant.
reference-hands-when = With “{ $condition }”:
reference-hands = Cards are played from a hand of { $size }.
reference-hands-shared = The game master's combatants share one hand.
reference-from-hand = From a hand, up to { $most } may be played.
reference-roll-by = Made by: { $role }.
reference-roll-shared = It is made once for all targets.
reference-choice = { $role } chooses: { $options }.
reference-usually = Unless someone chooses: { $formula }
reference-takes = It takes: { $kinds }.
reference-free = It takes none of the turn.
reference-cost = It costs: { $cost }
reference-aim =
    { $at ->
        [enemies] It is aimed at enemies.
        [allies] It is aimed at allies, or at oneself.
        [self] It is aimed at oneself.
       *[anyone] It may be aimed at anyone.
    }
reference-all-targets = It takes everyone that it is aimed at.
reference-together = Allies can join in, and give their turns for it.
reference-helpers = Who can join in: { $formula }
reference-like = It has the rolls and steps of “{ $label }”.
reference-attempts = Attempts, each at any target: { $formula }
reference-only-where = Only where: { $formula }
reference-rank =
    { $first ->
        [lowest] Lowest first: { $formula }
       *[highest] Highest first: { $formula }
    }
reference-tactic-at = Target. { $text }
reference-tactic-with = Weapon. { $text }
reference-tactic-sometimes = { $label }, in some cases
reference-allowance = In each turn: { $formula }
reference-trigger = It happens { $occasion }.
reference-remembers = It remembers { $name }: { $formula }
reference-ends-on = It ends { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] at the start of a fight
        [roundStart] at the start of a round
        [turnStart] at the start of a turn
        [turnEnd] at the end of a turn
        [roundEnd] at the end of a round
        [hurt] on being hurt
        [healed] on being healed
        [falls] on falling
        [rises] on getting up again
        [rest] at a rest
       *[fightEnd] when the fight is over
    }
reference-trigger-expires = It happens as the time of this condition runs out: { $label }.
reference-trigger-for =
    { $for ->
        [standing] It is for those who stand.
        [fallen] It is for those who have fallen.
        [side] It happens once for each side.
       *[anyone] It is for anyone, standing or fallen.
    }
reference-means =
    { $means ->
        [down] Its bearer is down, and can still be struck or helped.
        [fled] Its bearer has left the fight.
       *[dead] Its bearer is dead.
    }
reference-no-acts = Its bearer can't act.
reference-condition-computed = It follows from the combatant's stats.
reference-condition-lasts = It lasts until something removes it.
reference-ends-after =
    { $turns ->
        [1] It ends { reference-turn-edge } of the next turn of { reference-whose-turns }.
       *[other] It lasts for the next { $turns } turns of { reference-whose-turns }, and ends { reference-turn-edge } of the last.
    }
reference-whose-turns =
    { $of ->
        [attacker] whoever caused it
       *[self] its bearer
    }
reference-turn-edge =
    { $at ->
        [start] at the start
       *[end] at the end
    }
reference-ends-save = A save { reference-turn-edge } of each of its bearer's turns can end it.
reference-save = The save succeeds when: { $formula }

## Starting a rulebook

# A list of commands follows.
init-done = Wrote the rulebook { $rulebook } and the encounter { $encounter }. Try them, then make them your own:

## Problems

problem-source-needs-rules = Name the rulebook whose text you want. The built-in ones are: { $known }.
problem-init-would-overwrite = { $file } already exists, so nothing was written. Name another folder.
