best-one = { $name } играет наилучшим образом, а { $other } следует тактике.
best-both = Оба бойца играют наилучшим образом.
best-gain = { $name } побеждает с шансом { $best } при лучшей игре и { $tactic } по тактике. Выигрыш в процентных пунктах: { $points }
best-gain-draws = При лучшей игре { $name } побеждает не чаще ({ $best }), но превращает поражения в ничьи.
best-gain-faint = { $name }: тактика почти не уступает лучшей игре, шанс победы — { $tactic }.
best-gain-none = { $name }: тактика уже и есть лучшая игра.
best-rules = Эти советы дают шанс победы { $chance }. Следуйте первому подходящему, а в остальном — тактике:
best-rule = { $deed }, когда { $clauses }.
best-rule-always = { $deed } при любой возможности.
best-rule-at-all = { $deed } никогда.
best-use = Применяйте «{ $label }»
best-use-on-self = Применяйте «{ $label }» к себе
best-skip = Не применяйте «{ $label }»
best-pick = На вопрос «{ $label }» отвечайте «{ $option }»
best-end-turn = Заканчивайте ход
best-with = { $deed } с оружием «{ $weapon }»
best-hp = { $name } имеет { $is ->
        [atMost] не больше
       *[atLeast] не меньше
    } { $value } { $count ->
        [one] единицы здоровья
        [few] единиц здоровья
        [many] единиц здоровья
       *[other] единицы здоровья
    }
best-stat = { $name } имеет «{ $label }» { $is ->
        [atMost] не больше
       *[atLeast] не меньше
    } { $value }
best-condition = { $name } { $holds ->
        [yes] имеет состояние
       *[no] не имеет состояния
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
best-advice-unknown = Эта дуэль слишком велика, чтобы свести лучшую игру к нескольким советам.
best-progress = Расчёт лучшей игры: { $share }
