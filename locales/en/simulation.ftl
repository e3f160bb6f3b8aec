## A simulation's report. Every figure in it is sampled.

simulation-heading =
    { $runs ->
        [one] { $runs } simulated fight.
       *[other] { $runs } simulated fights.
    } These figures are estimates, each with its 95% interval in brackets.
simulation-targets =
    { $targets ->
        [weakest] Everyone attacks the standing enemy with the fewest hit points.
        [random] Everyone attacks a standing enemy chosen at random.
       *[order] Everyone attacks the first standing enemy in the list.
    }
# Column headings: the chance that a side wins, and that it ends the fight with someone down.
simulation-side = Side
simulation-wins = Wins
simulation-loses-anyone = Loses anyone
# The row below the sides: nobody wins.
simulation-draw = Draw
# Column headings: the chance that a combatant is down when the fight ends.
simulation-combatant = Combatant
simulation-falls = Falls
simulation-starts-down = down from the start
# A figure such as 62.4%, and its interval such as 61.4%–63.3%.
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
# In place of 0% and 100%: something happened in none of the simulated fights, or in all of them.
simulation-never = never seen (under { $high })
simulation-always = always seen (over { $low })
simulation-rounds = Rounds: mean { $mean }, median { $median }. Nine fights in ten ended in rounds { $early } to { $late }, and the longest in round { $longest }.
# Column headings: the share of the fights that ended in a round.
simulation-round = Round
simulation-ended = Ended in it
# What a duel or a simulation takes no account of. The names are a list.
left-out-actions = Left out, since the tactic never takes them here: { $names }.
left-out-weapons = Left out, since they are never in hand: { $names }.
left-out-reminders = Left out, since they are only reminders: { $names }.
left-out-averaged = Taken at the average of what they would roll, such as hit points: { $names }.
simulation-capped =
    { $count ->
        [one] { $count } fight was still open after round { $maxRounds }. It counts as a draw, and is left out of the figures for rounds.
       *[other] { $count } fights were still open after round { $maxRounds }. They count as draws, and are left out of the figures for rounds.
    }
# The sentence that leads a forecast is made of one of the next three, and often of "outlook-loses".
outlook-wins =
    { $count ->
        [one] The party wins about { $count } fight in { $outOf }
       *[other] The party wins about { $count } fights in { $outOf }
    }
outlook-wins-always = The party wins nearly every fight
outlook-wins-never = The party hardly ever wins
outlook-loses =
    { $often ->
        [always] almost always loses someone
        [usually] usually loses someone
        [half] loses someone about half the time
        [sometimes] sometimes loses someone
       *[seldom] seldom loses anyone
    }
outlook-alone = { $wins }.
outlook = { $wins }, and { $loses }.
outlook-naming = { $wins }, and { $loses }: most often { $name }.
outlook-rounds =
    { $median ->
        [one] It takes about { $median } round, and seldom more than { $late }.
       *[other] It takes about { $median } rounds, and seldom more than { $late }.
    }
# A column heading, over such as "Hit points 14 of 24".
outlook-left = Left after a win, on average
outlook-left-of = { $label } { $mean } of { $start }
outlook-matters =
    { $matters ->
        [little] Whom everyone attacks matters little.
       *[much] Whom everyone attacks matters.
    }
outlook-targeting = The party wins { $order } if it is the first in the list, { $weakest } if the weakest, and { $random } if anyone.
outlook-basis = Fights simulated: { $runs }. Wins of the players' side, { $side }: { $wins }.
outlook-sample = One fight like this
outlook-sample-note = It is chosen for its usual ending. Targets are taken in the order of the list, and no situation is set.
outlook-sample-cut = The fight goes on for too long to tell in full.

## Problems

problem-one-side-only = Only the side "{ $side }" has anyone standing, so there is no fight to simulate. Add an opponent with another side.
problem-nobody-to-simulate = Nobody is standing, so there is no fight to simulate. Add combatants of at least two sides.
