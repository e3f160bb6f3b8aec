## Reading a formula or dice. $position counts characters from 1.

# The start of the next few messages.
at-position =
    { $atEnd ->
        [true] "{ $formula }" ends too early.
       *[false] "{ $formula }" can't go on with "{ $found }" at character { $position }.
    }
problem-expected-sign = { at-position } "{ $sign }" is missing.
problem-expected-value = { at-position } A number, dice or a name must come next.
problem-expected-operator = { at-position } An operator such as + or - may be missing.
problem-expected-number = { at-position } A number must come next.
problem-expected-name = { at-position } A name must follow the dot.
problem-expected-sides = { at-position } A die needs its number of sides, as in 1d6.
problem-repeated-modifier = { at-position } These dice already have that modifier.
problem-sign-for-word = { at-position } Formulas use words: write "{ $word }".
problem-leading-equals = A formula doesn't start with "=". Leave it out.
problem-if-as-function = A choice is written with words, as in: if roll >= 10 then 2 else 0
problem-capital-keyword = Write these words in small letters: if, then, else, and, or, not, in.
problem-chained-comparison = Compare two things at a time. Write "1 < x and x < 5", or "x in 2..4".
problem-name-in-dice = A name that gives the number of dice or of sides stands in brackets, as in (attacker.skill)d6 or 1d(attacker.die).
problem-range-form = To test for a range, give both of its ends with two dots, as in: roll in 7..9. For an open end, write: roll >= 10
problem-percent-sign = Leave out the "%". Write 45 for a chance on a d100, or 45/100 for a share of something.
problem-formula-too-nested = A formula can nest at most { $limit } levels deep. Split it into steps.
problem-formula-too-long = A formula can have at most { $limit } characters. Split it into steps.
problem-formula-too-large = This formula is too large once the formulas and steps that it uses are written out. Make it simpler, or use a table.
problem-not-dice = "{ $found }" is not dice or a number that can stand here. Dice look like 2d6+1.
problem-not-whole = A whole number is needed here, not { $value }.
problem-too-many-dice-together = That is too many dice: { $count }. One roll can have at most { $limit }.

## Names and types

problem-unknown-name = Nothing is called "{ $name }" here.
problem-unquoted-word = "{ $name }" is one of the rulebook's words, not a name. In a formula, a word stands in quotes: "{ $name }"
problem-unknown-function = There is no function called "{ $name }".
problem-spreadsheet-function = Formulas have no function "{ $name }". Write it like this: { $instead }
problem-unknown-stat = There is no stat called "{ $name }".
problem-unknown-option = "{ $name }" is not one of the options: { $known }.
problem-unknown-card-member = A card has no "{ $name }". It has: { $known }.
problem-unknown-column-of-table = The table has no column "{ $name }". Its columns are: { $known }.
problem-unqualified-stat = "{ $name }" is a stat, so say whose it is: { $owner }.{ $name }
problem-uncalled-formula = The formula "{ $name }" has parameters. Give them in brackets: { $name }(…)
problem-not-here = "{ $name }" exists only inside an action. Defaults, checks, initiative and the tactic can read "self" and the rulings.
problem-no-members = "{ $formula }" has no part called "{ $name }". Only a combatant, a card and a row of a table have parts.
problem-operand-count =
    { $count ->
        [one] "{ $name }" takes { $count } value in its brackets, not { $given }.
       *[other] "{ $name }" takes { $count } values in its brackets, not { $given }.
    }
problem-wrong-type =
    "{ $formula }" is { $found ->
        [number] a number
        [boolean] a condition
        [dice] dice
        [word] an option
        [combatant] a combatant
        [table] a table
        [group] a group of combatants
        [list] a list of dice
        [deck] a deck
        [card] a card
        [draw] a draw of cards, which belongs under "rolls"
       *[roll] a roll
    }, but this place needs { $wanted ->
        [number] a number. To turn a condition or an option into one, write: if … then 1 else 0
        [group] a group, such as side, or a list of dice.
        [boolean] a condition, such as: roll >= 10
        [dice] dice or a number.
        [word] an option in quotes.
        [table] the name of a table.
        [deck] the name of a deck.
        [card] a card.
        [roll] the name of a roll.
        [combatant] a combatant, such as target.
       *[value] a number, a condition, an option or dice.
    }
problem-word-for-number = "{ $formula }" is a word, such as "{ $word }", but this place needs a number. Write plain numbers in its table or its options, with no other signs or letters.
problem-unrolled-dice = "{ $formula }" is dice that nobody has rolled. Give them a name under "rolls", and use that name here.
problem-dice-in-step = "{ $formula }" is dice that nobody has rolled, and line { $line } needs a number for "{ $use }". Dice are thrown only under "rolls": give them a name there, and use that name instead.
problem-compared-dice = Dice can't be compared until they are rolled: give them a name under "rolls", and compare that. To count successes, leave out the spaces: 10d10>=8
problem-stray-range = A range can stand only after "in", or as a field's range: {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Write it as { $name }(n in 1..10, …). "sum" and "count" can also go over a roll: count(die in pool, die >= 5)
problem-nested-look = A sum or a count over a roll can't use the name of a "first", "sum" or "count" around it.
problem-not-one-card = Only a draw of one card, such as draw(deck), has a value and a suit. For a hand, write: sum(card in hand, …)
problem-key-count = Look up "{ $table }" as { $table }[row, column] or { $table }[row].column. Only a table with one column of values needs no column.
problem-mixed-columns = The columns of "{ $table }" that this can pick hold different kinds of value. Name one column, or split the table.

## While a formula runs

problem-off-the-table = "{ $key }" is off the table "{ $table }", which goes from "{ $first }" to "{ $last }". Add a heading for it, or give the table an open end, such as "20+" or "≤ 0".
problem-empty-cell = The table "{ $table }" has an empty cell for { $keys }. Test for that with has(…).
problem-nothing-found = No number in the range meets the condition. Widen the range, or test for that with has(…).
problem-search-too-long = This range is too long to go through. Make it narrower.
problem-draw-count = A draw from this deck can be of 0 to { $limit } cards, not { $count }.
problem-given-form = “given” takes one stat, such as given(self.level).
problem-off-the-list = { $formula }: the list has no item { $position }. Its items count from 1.
