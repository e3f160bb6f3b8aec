## The log of a fight

log-round = Round { $round }
# $scores is a list such as "Aino (5), Orc 1 (3)".
log-initiative = Initiative: { $scores }
log-turn = Turn: { $name }
log-moved = { $name } moves to place { $position } in the order.
log-damage = { $name } takes { $amount } damage.
log-heal = { $name } receives healing: { $amount }.
log-change = { $label }: { $before } → { $after }
log-edit = The game master makes a change: { $name }.
log-rulings = The game master changes a ruling.
log-joins = { $name } joins the fight.
log-leaves = { $name } leaves the fight.
log-wields = { $name } switches weapons: { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } gains a condition: { $condition }.
        [one] { $name } gains a condition for { $rounds } round: { $condition }.
       *[other] { $name } gains a condition for { $rounds } rounds: { $condition }.
    }
log-condition-ends = { $name } loses a condition: { $condition }.
log-amended = Correction: { $headline }
# Stands for the name of a combatant that the players haven't seen.
log-stranger = Someone unseen

## How a fight stands

status-titled = { $title }, round { $round }
status-empty = Nobody is in the fight yet.
status-fallen = down
status-hidden = hidden
status-together = A + acts at the same moment as the one above.
status-until =
    { $at ->
        [end] { $condition } (until round { $round }, end of turn: { $name })
       *[start] { $condition } (until round { $round }, start of turn: { $name })
    }
status-one-side = One side is left standing: { $side }.
status-no-side = Nobody is left standing.

## Problems

problem-nobody-stands = Nobody is standing, so it is nobody's turn.
problem-attacker-down = { $name } is down and can't act. Heal or edit the combatant first.
problem-nothing-to-amend = There is no attack to amend yet.
problem-nothing-to-undo = There is nothing to undo.
problem-nothing-to-redo = There is nothing to redo.
problem-name-in-use = Another combatant is already called "{ $name }".
problem-unknown-condition = There is no condition called "{ $name }" here. The conditions are: { $known }.
problem-unknown-side = There is no side called "{ $name }". The sides are: { $known }.
problem-unknown-command = A fight has no command called "{ $name }". Its commands are: { $known }.
problem-bad-command = In the command "{ $command }", "{ $name }" is missing or holds the wrong kind of value.
problem-expected-count = A whole number of 1 or more is needed, not "{ $value }".
problem-no-such-round = There is no round { $round }. The fight has rounds 1 to { $last }.
problem-not-a-fight = This is not a saved tohit fight.
problem-damaged-fight = This saved fight is damaged (at "{ $where }"). It was left as it is. Open an earlier copy if you have one.
