## Best play in a duel. $label is an action, a choice, a stat, a condition or a step, in the rulebook's words.

best-one = { $name } plays best, and { $other } follows the tactic.
best-both = Both play best.
best-gain = { $name } wins { $best } with best play, and { $tactic } by the tactic. Gain in percentage points: { $points }
best-gain-draws = Best play wins no more often for { $name } ({ $best }), but turns defeats into draws.
best-gain-faint = The tactic is all but the best play for { $name }: it wins { $tactic }.
best-gain-none = The tactic is already the best play for { $name }.
best-rules = These rules of thumb win { $chance }. Follow the first that applies, and otherwise the tactic:
# $deed is one of the six orders below, and $clauses is a list of the five conditions after them.
best-rule = { $deed } when { $clauses }.
best-rule-always = { $deed } whenever you can.
# It follows "Don't use …".
best-rule-at-all = { $deed } at all.
best-use = Use { $label }
best-use-on-self = Use { $label } on yourself
best-skip = Don't use { $label }
best-pick = For { $label }, choose { $option }
best-end-turn = End your turn
best-with = { $deed } with { $weapon }
best-hp = { $name } has { $value } { $count ->
        [one] hit point
       *[other] hit points
    } or { $is ->
        [atMost] fewer
       *[atLeast] more
    }
best-stat = { $name } has { $label } at { $value } or { $is ->
        [atMost] less
       *[atLeast] more
    }
best-condition = { $name } { $holds ->
        [yes] is
       *[no] is not
    } marked "{ $label }"
best-step = { $label } is { $value } or { $is ->
        [atMost] less
       *[atLeast] more
    }
best-step-holds = "{ $label }" { $holds ->
        [yes] applies
       *[no] doesn't apply
    }
best-never = Never worth taking for { $name } in this duel: { $options }.
best-always = Always best for { $name } when it can be taken: { $options }.
best-advice-unknown = This duel is too large to sum best play up in rules of thumb.
best-progress = Solving best play: { $share }
