## Numbers and work

problem-number-too-large = A number here is too large to be exact. Whole numbers, and both parts of a fraction, must stay below 9,007,199,254,740,992.
problem-division-by-zero = This divides by zero.
problem-too-much-work = The exact odds would take too long to work out. Use fewer dice or cards, or estimate a fight's odds with `tohit simulate`.
problem-bad-random-state = The saved state of the dice is damaged: it must be four 32-bit whole numbers, not all of them zero.

## Dice

problem-bad-dice-count = The number of dice must be a whole number, 0 or more, but it is { $count }.
problem-too-many-dice = That is too many dice: { $count }. One roll can have at most { $limit }.
problem-bad-sides = The number of a die's sides must be a whole number, 1 or more, but it is { $sides }.
problem-too-many-sides = That is too many sides: { $sides }. A die can have at most { $limit }.
problem-bad-keep-count = The number of dice to keep or drop must be a whole number, 0 or more, but it is { $count }.
problem-endless-explosion = { $dice } would never finish, because every face explodes. Leave at least one face that doesn't.
problem-endless-reroll = { $dice } would never finish, because every face is rerolled. Leave at least one face that isn't, or reroll once with `ro`.
problem-group-of-one = Braces around one roll keep or drop among its single dice, so they can hold only a sum of plain dice, and { $dice } is not one. Put commas between the rolls to choose among their totals.
problem-group-too-large = The most rolls that one pair of braces can choose among is { $limit }.
problem-too-many-throws = Explosions and rerolls took this roll past the limit on throws, which is { $limit }. Use fewer dice, or let fewer faces explode or be rerolled.

## Typed dice

problem-impossible-face = A { $die } can't show { $face }. Its faces are the whole numbers from { $lowest } to { $highest }.
problem-too-few-faces =
    { $given ->
        [0] { $dice } needs the face of each die, but none was given. The first is a { $die }.
        [one] { $dice } needs more than the { $given } face given. The next die is a { $die }.
       *[other] { $dice } needs more than the { $given } faces given. The next die is a { $die }.
    }
problem-too-many-faces =
    { $needed ->
        [one] { $dice } needs { $needed } face here, not { $given }.
       *[other] { $dice } needs { $needed } faces here, not { $given }.
    }

## Cards

problem-unknown-card = The deck has no card "{ $name }". Its cards are: { $known }
problem-card-already-played =
    { $copies ->
        [1] The card { $card } was given twice, but the deck holds only one.
       *[other] The card { $card } was given too often: the deck holds only { $copies }.
    }
problem-deck-empty =
    { $size ->
        [one] The deck "{ $deck }" has run out: it holds only { $size } card.
       *[other] The deck "{ $deck }" has run out: it holds only { $size } cards.
    }
