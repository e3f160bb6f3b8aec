# Model-made translation.

simulation-heading =
    { $runs ->
        [one] Смоделирован { $runs } бой.
        [few] Смоделировано { $runs } боя.
        [many] Смоделировано { $runs } боёв.
       *[other] Смоделировано { $runs } боя.
    } Эти числа — оценки, в скобках дан 95-процентный доверительный интервал.
simulation-targets =
    { $targets ->
        [weakest] Каждый атакует того из врагов на ногах, у кого меньше всего здоровья.
        [random] Каждый атакует случайного врага из тех, кто на ногах.
       *[order] Каждый атакует первого по списку врага из тех, кто на ногах.
    }
simulation-side = Сторона
simulation-wins = Побеждает
simulation-loses-anyone = Несёт потери
simulation-draw = Ничья
simulation-combatant = Боец
simulation-falls = Падает
simulation-starts-down = вне боя с самого начала
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
simulation-never = ни разу (меньше { $high })
simulation-always = каждый раз (больше { $low })
simulation-rounds = Раунды: в среднем { $mean }, медиана { $median }. Девять боёв из десяти закончились в раундах с { $early } по { $late }, а самый долгий — в раунде { $longest }.
simulation-round = Раунд
simulation-ended = Конец боя
left-out-actions = Не учтено, так как тактика здесь этого не выбирает: { $names }.
left-out-weapons = Не учтено, так как этого нет в руках: { $names }.
left-out-reminders = Не учтено, так как это лишь напоминания: { $names }.
left-out-averaged = Вместо бросков, например на здоровье, взято среднее: { $names }.
simulation-capped =
    После раунда { $maxRounds } { $count ->
        [one] ещё продолжался { $count } бой
        [few] ещё продолжались { $count } боя
        [many] ещё продолжалось { $count } боёв
       *[other] ещё продолжалось { $count } боя
    }. Такие бои считаются ничьими и не входят в статистику раундов.

problem-one-side-only = На ногах только бойцы стороны «{ $side }», так что моделировать нечего. Добавьте противника с другой стороны.
problem-nobody-to-simulate = На ногах никого нет, так что моделировать нечего. Добавьте бойцов хотя бы двух сторон.
outlook-wins =
    { $count ->
        [one] Отряд выигрывает примерно { $count } бой из { $outOf }
        [few] Отряд выигрывает примерно { $count } боя из { $outOf }
       *[other] Отряд выигрывает примерно { $count } боёв из { $outOf }
    }
outlook-wins-always = Отряд выигрывает почти каждый бой
outlook-wins-never = Отряд почти никогда не побеждает
outlook-loses =
    { $often ->
        [always] почти всегда кого-то теряет
        [usually] обычно кого-то теряет
        [half] теряет кого-то примерно через раз
        [sometimes] иногда кого-то теряет
       *[seldom] редко кого-то теряет
    }
outlook-alone = { $wins }.
outlook = { $wins } и { $loses }.
outlook-naming = { $wins } и { $loses }: чаще всех падает { $name }.
outlook-rounds =
    { $median ->
        [one] На это уходит примерно { $median } раунд, редко больше { $late }.
        [few] На это уходит примерно { $median } раунда, редко больше { $late }.
       *[other] На это уходит примерно { $median } раундов, редко больше { $late }.
    }
outlook-left = В среднем остаётся после победы
outlook-left-of = { $label } { $mean } из { $start }
outlook-matters =
    { $matters ->
        [little] Выбор целей мало что меняет.
       *[much] Выбор целей важен.
    }
outlook-targeting = Отряд побеждает в { $order } боёв, если все бьют первого в списке, в { $weakest }, если слабейшего, и в { $random }, если случайного.
outlook-basis = Смоделировано боёв: { $runs }. Победы стороны игроков ({ $side }): { $wins }.
outlook-sample = Один такой бой
outlook-sample-note = Он выбран, потому что заканчивается типично. Цели выбираются по порядку списка, ситуация не задана.
outlook-sample-cut = Бой идёт слишком долго, чтобы привести его целиком.
