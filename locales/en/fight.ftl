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
log-only-reminder = This is only a reminder. The condition that the rules know is "{ $condition }".
log-condition-ends = { $name } loses a condition: { $condition }.
log-amended = Correction: { $headline }
log-corrected = After the correction: { $name }.
log-withdrawn = Correction: this no longer happens. { $action }: { $name }.
log-was-down = { $name } was down already.
log-cut-short =
    { $why ->
        [attacker-down] The action ends here: { $name } is down.
        [target-down] The other attempts go unused: the target is down.
       *[other] The action ends here: it can take no more targets.
    }
log-cut-short-by-rule = The action ends here. { $rule }
log-passed = { $name } is passed over: { $conditions }.
log-passed-joined = { $name } has already acted with the others.
log-no-ally =
    { $why ->
        [attacker] { $name } is the attacker, and can't be the ally too.
       *[down] { $name } is down, and an ally counts only while standing.
    }
log-joins-in = { $name } joins in with { $leader }.
log-roll =
    { $origin ->
        [typed] { $label }: { $total } ({ $dice }, typed: { $faces })
       *[rolled] { $label }: { $total } ({ $dice }: { $faces })
    }
log-roll-unnamed = Roll
log-rules = The fight goes on under changed rules.
log-rests = { $name } rests.
prompt-target = The target is down. Whom does the next attempt go at?
prompt-initiative = Initiative is wanted for: { $names }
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
status-dying = { $name } has fallen, but still acts: the turns are simultaneous.
# $counts is a list such as "Action 1, Bonus action 0".
status-left = Left this turn: { $counts }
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
problem-answer-first = The fight is waiting for an answer. Give it, or undo the action.
problem-nothing-to-answer = Nothing is being asked of you now.
problem-other-question = The fight is waiting for something else: { $question }.
problem-not-an-answer = "{ $answer }" isn't open now for { $question }.
problem-initiative-not-asked = No initiative is wanted for { $name } now.
problem-no-such-attempt = There is no attempt { $attempt } to amend. Since the last action began, there are attempts 1 to { $last }.
problem-cannot-act = { $name } can't act now, because of a condition.
problem-cannot-join = { $name } can't join in this action.
problem-turn-is-over = { $name } has had a turn in this round.
problem-no-action-left = This turn has nothing left for that: { $action }.
problem-no-enemy = { $name } has no enemy standing in sight.
problem-no-tactic = { $name } can take no action of the rulebook's tactic now.
problem-not-a-target = { $name } can't be the target of this: { $action }.
problem-target-down = { $name } is down already. Choose the target anew.
problem-weapon-in-use = This combatant already has a weapon called "{ $name }".
problem-not-for-players = Only the game master can do that.
problem-not-your-turn = It isn't your turn.
problem-ask-game-master = That can't be done now. Ask the game master.
