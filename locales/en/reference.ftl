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
reference-walk-house = Where the house rules say otherwise, they win.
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
       *[listed] Those who tie act in the listed order.
    }
reference-simultaneous = Everyone who stands at the start of a round acts in it.
reference-simultaneous-when = Everyone who stands at the start of a round acts in it, when this holds: { $condition }
reference-falls = A combatant falls when this holds: { $condition }

## Starting a rulebook

# A list of commands follows.
init-done = Wrote the rulebook { $rulebook } and the encounter { $encounter }. Try them, then make them your own:

## Problems

problem-source-needs-rules = Name the rulebook whose text you want. The built-in ones are: { $known }.
problem-init-would-overwrite = { $file } already exists, so nothing was written. Name another folder.
