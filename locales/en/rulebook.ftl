## YAML and JSON

problem-broken-yaml =
    { $kind ->
        [space] A space is missing after "{ $found }".
        [unclosed] This { $found } is never closed. Add { $sign } where it should end, or remove it.
        [missing] "{ $sign }" is missing here.
        [wrong] Write "{ $sign }" here, not "{ $found }".
        [stray] This "{ $found }" is out of place. Remove it, or if it belongs to a text, put the whole text in quotes.
        [indent] The indentation is off. The number of spaces before this line should be { $sign }.
        [joined] Two lines have run together. Start a new line here.
        [broken] This seems to be the end of the line above. Join the two.
        [comment] If this is a comment, it needs a "#" before it.
        [TAB_AS_INDENT] YAML can't be indented with tabs. Use spaces.
        [BAD_INDENT] The indentation is off here, or a bracket above was never closed. Items of one list or section must start in the same column.
        [BLOCK_AS_IMPLICIT_KEY] YAML takes ": " for the start of a new key. Put text that holds it in quotes, and check this line's indentation.
        [MULTILINE_IMPLICIT_KEY] This line seems to lack the ": " after its key, or to be indented wrongly.
        [MISSING_CHAR] Something is missing here: a closing quote or bracket, a comma, a "- " or a ": ".
       *[other] YAML can't read this. Look for a sign too many or too few here. Text with brackets, colons or commas in it is safe inside quotes.
    }
problem-yaml-comma = Inside {"{ }"} or [ ], YAML splits at every comma. Put this text in quotes, or give each key a line of its own.
problem-yaml-braces = YAML reads a {"{"} at the start of a text as the start of a section. Put the whole text in quotes.
problem-yaml-table = A table needs a "|" alone after the colon above it, and all of its rows indented alike under that line.
problem-yaml-tag = YAML gives "!" a meaning of its own. In a formula, write "not".
problem-unknown-alias = YAML takes "*{ $name }" for an alias, but no "&{ $name }" comes before it. If it is text, put it in quotes.
problem-several-documents = A second document starts here, after "---". A file can hold only one.
problem-empty-file = The file is empty.
problem-file-too-long = The file is too long. It can have at most { $limit } characters.
problem-file-too-nested = The file can nest at most { $limit } levels deep.
problem-file-too-complex = The file can hold at most { $limit } values, with its aliases written out.
problem-unknown-format = This file has format "{ $format }", and this version of tohit reads formats up to { $newest }. Update tohit to open it.

## Keys and values

problem-unknown-key = "{ $name }" is not a key that can stand here. The keys are: { $known }.
problem-repeated-key = "{ $name }" is given twice. Remove one of them.
problem-missing-key = "{ $name }" is missing.
problem-expected-text = One value is needed here, not a list or a section. If it is text that starts with a bracket, put it in quotes.
problem-expected-mapping = Names with values are needed here, each written as "name: value".
problem-expected-yes-no = "{ $value }" is not yes or no.
problem-expected-number-value = "{ $value }" is not a number.
problem-expected-range = "{ $value }" is not a range. Write it as 1..20, or as 0.. for one with no top.
problem-ambiguous-number = "{ $value }" could mean thousands or decimals. Write it without the separator, or with a decimal point.
problem-several-values = "{ $value }" looks like several values, and one is needed here. Choose one, and keep the rest in the notes.
problem-several-attacks = "{ $value }" is several attacks, and these rules take the dice of one here. Give one of them, or make each a weapon.
problem-range-for-number = "{ $value }" is a range, and one value is needed here. Choose one. If a penalty was meant, give it as "{ $bonus }".
problem-dice-give-fraction = { $dice } can roll a fraction, and these rules need a whole number. Write floor({ $dice }) to round down, or ceil({ $dice }) to round up.
problem-out-of-range =
    { $ends ->
        [lower] { $value } is too low. It must be at least { $from }.
        [upper] { $value } is too high. It must be at most { $to }.
       *[both] { $value } is out of range. It must be from { $from } to { $to }.
    }

## Rulebooks

problem-unknown-rules = There is no rulebook called "{ $name }". The built-in ones are: { $known }.
problem-unknown-base = There is no rulebook "{ $name }" to extend. Name one of your own: by its path in a file, by its title or id in the browser, or as "base" in the library. The built-in ones are: { $known }.
problem-extends-too-deep = At most { $limit } rulebooks can extend one another.
problem-nothing-to-remove = The extended rulebook has no "{ $name }" here to remove.
problem-bad-name = A formula couldn't use "{ $name }" as a name. Start with a letter, and go on with letters, digits and "_". Spaces belong in its "label".
problem-reserved-name = "{ $name }" already means something to tohit. Choose another name.
problem-name-taken = The name "{ $name }" is already taken. Rolls, steps, formulas, tables, decks, situation fields and rulings each need a name of their own.
problem-circular = "{ $name }" depends on itself.
problem-unused-name = Nothing uses "{ $name }".
problem-lone-brace = This "{ $sign }" has no partner, so it will be printed as it is. A value in a sentence stands in braces: {"{target}"}
problem-unused-translation = This translates "{ $name }", which the rulebook doesn't have.
problem-hp-not-number = The stat "hp" must be a number. To roll hit points for a new combatant, give it "create".
problem-unknown-table = There is no table called "{ $name }". To list options, put them in brackets: [a, b]
problem-no-options = There are no options here. Give a list of words, words with numbers, or a table whose rows are words.
problem-range-without-number = Only a number can have a range.
problem-computed-setting = The default of "{ $name }" can't depend on anything else. Mark it "optional", and choose in a step with has({ $name }).
problem-deck-size = A deck must have from 1 to { $limit } cards.

## Tables

problem-table-too-small = A table needs a row of headings, and at least one row under it, with "|" or tabs between the cells. Start it with "|" alone after the colon, so that YAML keeps its lines.
problem-table-too-large = A table can have at most { $limit } cells.
problem-row-width = The number of cells in this row is { $count }, but in the row of headings it is { $wanted }.
problem-empty-heading = This row or column has no heading.
problem-stray-cell = "{ $value }" is not a number or dice, as the rest of its column is. For an empty cell, write a dash.
problem-backwards-range = The range "{ $range }" runs backwards. Put the lower number first.
problem-ranges-overlap = The ranges "{ $first }" and "{ $second }" overlap.
problem-ranges-gap = There is a gap between the ranges "{ $first }" and "{ $second }": nothing covers { $missing }.

## Actions

problem-case-form = Each case must be written as "- if condition: …", "- else if condition: …" or "- else: …".
problem-missing-else = A list of cases must end with "- else: …".
problem-else-not-last = "else" must be the last case.
problem-else-without-if = This "else" follows no "if".
problem-effect-form = An effect changes one stat, with =, += or -=, or one condition, with gains or loses. For example: target.hp -= damage, or target gains dazed for 2 turns
problem-no-outcomes = An action needs at least one outcome.
problem-outcome-without-when = The outcome "{ $name }" needs a "when". Only the last outcome goes without.
problem-last-outcome-has-when = The last outcome takes whatever is left, so it has no "when". Remove the one of "{ $name }", or add an outcome after it.
problem-unknown-shown = "show" lists steps by name, and there is no step called "{ $name }".
problem-unknown-step = The action has no step called "{ $name }". Its steps are: { $known }.
problem-one-column-field = "columns" takes one field. Put the others under "rows".
problem-too-many-rolls = An action can have at most { $limit } rolls.
problem-roll-needs-itself = The roll "{ $name }" depends on itself. The number of cards in a draw, and what they count for, can't depend on cards from the same deck.
problem-roll-too-early = This is decided before any dice are thrown, so it can't depend on the roll "{ $name }".

## Taking an action

problem-rule-says = { $text }
problem-check-fails = The rulebook requires: { $formula }
problem-requirement-fails = { $who } can't take the action "{ $action }" now. It requires: { $formula }
problem-missing-stat = { $who }: the stat "{ $name }" is needed here, and it has no default. Give it a value.
problem-lacking-stat = Attacks need the stat "{ $name }", which has no default. These lack it: { $who }.
problem-missing-setting = "{ $name }" is needed here, and it has no default. Give it a value.
problem-missing-combatant =
    { $role ->
        [ally] This reads the nearest ally, and none is standing. Test for that with has(ally).
       *[target] This action needs a target.
    }
problem-unknown-situation = The situation has no field called "{ $name }". Its fields are: { $known }.
problem-unknown-ruling = There is no ruling called "{ $name }". The rulings are: { $known }.
problem-unknown-action = There is no action called "{ $name }". The actions are: { $known }.
problem-unknown-outcome = There is no outcome called "{ $name }". The outcomes are: { $known }.
problem-unknown-roll = There is no roll called "{ $name }". The rolls are: { $known }.
problem-not-a-face = "{ $value }" is not the face of a die. Give whole numbers.
problem-card-count = The number of cards needed is { $needed }, not { $given }.
problem-fractional-effect = "{ $name }" is a whole number, and this effect comes to { $value }. Round it with floor, ceil or round.
problem-may-be-fraction = "{ $name }" is a whole number, and this effect can come to a fraction, which a fight would refuse. Round it with floor(…), ceil(…) or round(…).
problem-may-count-fraction = In "{ $formula }", something that is counted can come to a fraction, which a fight would refuse. Round it with floor(…), ceil(…) or round(…).
problem-too-many-attempts = An action can have at most { $limit } targets and as many attempts at each, not { $count }.
problem-too-many-targets = { $who }: the most targets that this action can take is { $limit }.
problem-repeated-target = Each target can be named only once, and "{ $name }" is named twice.

## Encounters

problem-unknown-combatant = There is no combatant called "{ $name }". The combatants are: { $known }.
problem-unknown-weapon = There is no weapon called "{ $name }". The weapons are: { $known }.
problem-repeated-combatant = Two combatants are called "{ $name }". Rename one, or give one entry a "count".
problem-weapon-sets-hp = The weapon "{ $name }" can't set hit points.
problem-bad-count = The count must be from 1 to { $limit }, not { $count }.
problem-too-many-combatants = There can be at most { $limit } combatants.
problem-name-too-long = A name can have at most { $limit } characters.

## A rulebook's examples

problem-example-fails = The example expects { $expected } for "{ $what }", but the rules give { $found }.
problem-example-needs-roll = The example needs the roll "{ $name }". Give its dice or cards under "rolls".
problem-example-checks-nothing = The example checks nothing. Give it "outcome", "lost", "values", "changes", "odds", "hits", "fells", "damage", "mean" or "chances".
problem-unknown-yes-no-step = "chances" lists steps that are yes or no, and "{ $name }" is not one. They are: { $known }.

## Requests

problem-bad-request = A request must be one JSON object on one line.
problem-request-too-long = A request can have at most { $limit } characters.
problem-unknown-op = There is no operation called "{ $name }". The operations are: { $known }.
problem-unknown-language = tohit doesn't speak "{ $name }". Its languages are: { $known }.
problem-expected-list = "{ $name }" must be a list.
problem-expected-object = The argument "{ $name }" must be an object.
problem-internal = tohit has met a fault of its own, not a mistake in your input. Please report it: { $detail }

## Conditions, triggers, choices and hands

problem-unknown-rules-condition = There is no condition “{ $name }”. The conditions are: { $known }.
problem-unknown-memory = This condition remembers no “{ $name }”. It remembers: { $known }.
problem-condition-assigned = { $name } is a condition. Write “target gains { $name }” or “target loses { $name }”.
problem-effects-and-outcomes = An action with outcomes has its effects and its sentence under each outcome, or its effects under “always”.
problem-attempts-and-targets = With “attempts”, each attempt picks its own target. Leave out “targets” and “times”.
problem-one-or-other = Give “{ $one }” or “{ $other }”, not both.
problem-shared-not-dice = Only a roll of dice can be made once for the whole action, and { $name } is none.
problem-shared-roll-dice = { $name } is rolled once for the whole action, so formulas can use only its total.
problem-hand-without-cards = Only a roll of cards can be played from a hand.
problem-endless-triggers = Triggers keep setting each other off: { $name } came after { $limit } of them. Give one of them a “when” that ends it.
problem-endless-turn = The tactic has taken { $limit } actions in one turn, the last of them { $action }. Give it a cost, or a kind of action that runs out.
problem-cannot-pay = { $who } has too little left for that: { $what }.
problem-unknown-choice = There is no choice “{ $name }” here. The choices are: { $known }.
problem-of-without-expires = "of" names the condition of a trigger that has "on: expires". For any other, write: when: self.CONDITION
problem-choice-not-offered = { $who } isn't offered this choice now: { $choice }.
problem-card-not-in-hand = { $who } doesn't hold { $card }.
problem-card-not-in-deck = { $card } isn't in the deck now: it is in a hand, or has been played.
problem-too-many-cards = At most { $limit } cards can be played here.
problem-total-not-enough = The rules look at the single dice of this roll. Give their faces.
problem-impossible-total = { $dice } can't come to { $total }.
problem-unknown-trigger = There is no trigger “{ $name }”. The triggers are: { $known }.
problem-extends-itself = These rulebooks extend one another in a circle. One of them must extend something else, or nothing.
problem-role-in-trigger = A trigger has no "{ $name }". It happens to "self", whoever hurt or healed self is "source", and "target" is whom its "aims" finds.
problem-save-reads-others = A save is made by "self" alone, long after the blow. Keep what it needs of another under "remembers", such as dc: attacker.dc, and use that name.
problem-target-afterwards = "afterwards" comes when every target is dealt with, so it can't read or change one. Put this under "always".
problem-tactic-without-target = The action "{ $name }" has no target to pick. To say when it is taken, write "when".
problem-key-needs-stat = "{ $name }" means something only under "stats" or "state".
problem-key-needs-type = "{ $name }" means something only for a stat of the type "{ $type }".
problem-several-needs-list = To take several dice, "{ $name }" needs "type: list".
problem-needs-later-format = This uses a part that the extended rulebook gained later. To have it, begin this file with "format: { $format }".
problem-implied-not-here = "{ $name }" is not known here. Actions and triggers know the groups and "attempt", and aims and the tactic know "side" and "enemies". Only a trigger on hurt or healed knows "amount", only one on hurt knows "felled", and one with "aims" has no "source".
