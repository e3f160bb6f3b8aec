## Words that many places use

# The letter of a die, as in d20.
die-letter = d
yes = yes
no = no
role-attacker = Attacker
role-target = Target
role-self = The one it happens to
role-source = Whoever caused it
role-ally = Ally

## Problems

did-you-mean = Did you mean "{ $suggestion }"?
same-for-others = The same goes for { $count } more ({ $others }).
# $subject is what was being read, such as "Orc › armour".
about-subject = { $subject }: { $text }

## The explanation of an attack

# These four serve a rulebook that has no sentence of its own. $outcome and $action are labels, such as "Hit".
headline-attack = { $attacker } attacks { $target }: { $outcome }.
headline-action = { $attacker } against { $target }, { $action }: { $outcome }.
headline-alone = { $attacker }, { $action }: { $outcome }.
headline-damage = { $target } takes { $lost } damage.
headline-unhurt = { $target } takes no damage.
headline-healed = { $name } regains hit points.
falls = { $name } falls.
burst-ends = The burst ends before its last target.

# Whether the program threw the dice, or a person typed in real ones.
origin =
    { $origin ->
        [typed] typed
       *[rolled] rolled
    }
line-die = { $label }: { $total } ({ $dice }, { origin })
line-dice = { $label }: { $total } ({ $dice }, { origin }: { $faces })
line-pool = { $label }: { $faces } ({ $dice }, { origin })
line-fixed = { $label }: { $total }
line-dice-with-terms = { $text }, with { $terms }
line-cards =
    { $origin ->
        [typed] { $label }: { $cards } (typed)
       *[rolled] { $label }: { $cards } (drawn)
    }
line-value = { $label } { $value }
line-word = { $label }: { $value }
# What the bare dice need for a hit, before any bonus. $dice is notation, such as d20 or 2d6.
line-must-show =
    { $bound ->
        [least] The { $dice } itself must show { $value } or more
        [most] The { $dice } itself must show { $value } or less
       *[only] The { $dice } itself must show { $value }
    }
# $terms is a sum such as "Attack 15 − Shield 2".
line-with-terms = { $text }: { $terms }
line-test =
    { $order ->
        [below] { $left } is less than { $right }
        [above] { $left } is more than { $right }
       *[equal] { $left } equals { $right }
    }
line-change = { $name }: { $label } { $before } → { $after }
line-set = { $name }: { $label } → { $after }
line-unchanged = { $name }: { $label } unchanged
line-overruled = The game master overrules the dice, which gave: { $outcome }
# The number that a sum starts from, where the rules give it no name.
term-base = base { $value }
# The last part of a sum that met a floor or a cap.
term-bound =
    { $bound ->
        [least] raised to { $limit }
       *[most] capped at { $limit }
    }

## Odds

odds-summary = { $attacker } attacks { $target }: { $hits } to hit, mean damage { $mean }, { $fells } to fell.
odds-of-dice = { $dice }: mean { $mean }
odds-of-check = { $dice }: chance { $chance }
odds-total = Total
odds-damage = Damage
odds-exactly = Exactly
odds-at-least = At least
odds-mean = Mean: { $mean }
odds-attacker-falls = Chance that { $name } falls by this attack: { $chance }
odds-of-first = These are the odds of one attempt: the first of { $attempts }.
odds-of-whole = These are the odds of the whole action: up to { $attempts } attempts at this target. A hit or an outcome counts if any attempt has it.
odds-track =
    { $direction ->
        [gained] { $label } gained
       *[lost] { $label } lost
    }
odds-consequence = { $name }: { $what }, chance { $chance }, mean { $mean }.
odds-consequence-condition = { $name }: { $what }, chance { $chance }.
odds-cut-off =
    { $depth ->
        [one] The odds follow each exploding die for { $depth } explosion.
       *[other] The odds follow each exploding die for { $depth } explosions.
    }
dice-cut-short = Following only so many explosions cuts { $chance } of the rolls of { $dice } short.
dice-true-mean = Rolled to the end, their mean is about { $mean }.
dice-true-mean-unknown = Rolled to the end, their mean may be far from this one.
dice-read-as-count = { $dice } was read as a count: how many of its dice are { $test }. To compare the total, write { $instead }
dice-read-as-strict = { $test } was read as leaving out { $face } itself. To include it, as Roll20 does, write { $instead }
dice-read-as-rerolling = { $dice } was read as rerolling for as long as it takes. To reroll once, as Foundry does, write { $instead }
dice-read-as-times = x{ $factor } was read as times { $factor }. To explode on { $factor }, as Foundry does, write { $instead }

## Asking for real dice and cards

prompt-die = { $label }: { $die }
prompt-die-of-several = { $label } ({ $dice }), die { $number }: { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label }: card { $number } of { $count }
    }
line-total = { $label }: { $total } ({ $dice }, typed as a total)
line-choice = { $name } chooses. { $label }: { $answer }
headline-done = { $action }: { $attacker } → { $target }.
headline-done-alone = { $action }: { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } shakes it off: { $action }.
       *[other] { $attacker } fails to shake it off: { $action }.
    }
prompt-hand = { $label }: play up to { $most } of { $hand }
prompt-choice = { $label }? { $options } (usually: { $usual })
