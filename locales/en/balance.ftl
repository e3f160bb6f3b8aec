# How many there are of a creature. It stands where the label of a stat would.
balance-count = How many
# Such as "Orc × 5", and "Ogre, Hit points 30".
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting }: the party loses nobody in about { $chance } of fights.
       *[wins] { $setting }: the party wins about { $chance } of fights.
    }
balance-between = That is the nearest to { $goal }: the chance jumps past it from one value to the next.
balance-too-easy = No value in this range reaches { $goal }: the fight is always easier than that.
balance-too-hard = No value in this range reaches { $goal }: the fight is always harder than that.
balance-unsteady = More is not steadily harder here: the chance both rises and falls, so every value was tried.
# A column heading, and a choice of what to balance for.
balance-aim =
    { $aim ->
        [losesNobody] Party loses nobody
       *[wins] Party wins
    }
balance-effort = Players' side: { $side }. Values tried: { $values }. Fights simulated: { $runs }.
problem-balance-vary-what = Say one thing to vary, as an entry of the encounter with its count or a stat: Orc.count=1..20, or Ogre.hp=10..60.
problem-balance-one-goal = Give one goal: { $wins } for the chance to win, or { $losesNobody } for the chance to lose nobody.
problem-not-a-chance = "{ $text }" is not a chance. Write one from 0% to 100%, such as 75% or 0.75.
