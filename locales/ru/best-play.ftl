best-one = { $name } играет наилучшим образом, а { $other } следует тактике.
best-both = Обе стороны играют наилучшим образом.
best-gain = { $name } побеждает с шансом { $best } при лучшей игре и { $tactic } по тактике. Выигрыш в процентных пунктах: { $points }
best-gain-draws = При лучшей игре { $name } побеждает не чаще ({ $best }), но превращает поражения в ничьи.
best-gain-faint = { $name }: тактика почти не уступает лучшей игре, шанс победы — { $tactic }.
best-gain-none = { $name }: тактика уже и есть лучшая игра.
best-rules = Эти простые правила дают шанс победы { $chance }. Следуйте первому подходящему, а в остальном — тактике:
best-rule = { $deed }, когда { $clauses }.
best-rule-always = { $deed } при любой возможности.
best-rule-at-all = { $deed } никогда.
best-use = Выбирайте «{ $label }»
best-use-on-self = Выбирайте «{ $label }» на себя
best-skip = Не выбирайте «{ $label }»
best-pick = В выборе «{ $label }» берите «{ $option }»
best-end-turn = Заканчивайте ход
best-with = { $deed } с оружием «{ $weapon }»
best-hp = { $name } имеет { $is ->
        [atMost] не больше
       *[atLeast] не меньше
    } { $value } { $count ->
        [one] хита
        [few] хитов
        [many] хитов
       *[other] хита
    }
best-stat = { $name } имеет «{ $label }» { $is ->
        [atMost] не больше
       *[atLeast] не меньше
    } { $value }
best-condition = { $name } { $holds ->
        [yes] в состоянии
       *[no] не в состоянии
    } «{ $label }»
best-step = «{ $label }» { $is ->
        [atMost] не больше
       *[atLeast] не меньше
    } { $value }
best-step-holds = { $holds ->
        [yes] выполняется
       *[no] не выполняется
    } «{ $label }»
best-never = { $name } — в этой дуэли никогда не выгодно: { $options }.
best-always = { $name } — всегда лучший выбор, когда он доступен: { $options }.
best-advice-unknown = Эта дуэль слишком велика, чтобы свести лучшую игру к простым правилам.
best-progress = Расчёт лучшей игры: { $share }
