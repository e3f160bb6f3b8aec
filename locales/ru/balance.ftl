# Model-made translation.

balance-count = Количество
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting }: отряд обходится без потерь примерно в { $chance } боёв.
       *[wins] { $setting }: отряд побеждает примерно в { $chance } боёв.
    }
balance-between = Это ближе всего к { $goal }: между соседними значениями шанс перескакивает через этот порог.
balance-too-easy = Ни одно значение в этом диапазоне не даёт { $goal }: бой всегда легче.
balance-too-hard = Ни одно значение в этом диапазоне не даёт { $goal }: бой всегда труднее.
balance-unsteady = Здесь больше не всегда значит труднее: шанс и растёт, и падает, поэтому проверено каждое значение.
balance-aim =
    { $aim ->
        [losesNobody] Отряд без потерь
       *[wins] Отряд побеждает
    }
balance-effort = Сторона игроков: { $side }. Проверено значений: { $values }. Смоделировано боёв: { $runs }.
problem-balance-vary-what = Укажите, что менять: одну запись столкновения и count или характеристику, например Орк.count=1..20 или Огр.hp=10..60.
problem-balance-one-goal = Укажите одну цель: { $wins } для шанса победить или { $losesNobody } для шанса обойтись без потерь.
problem-not-a-chance = «{ $text }» — не вероятность. Укажите значение от 0% до 100%, например 75% или 0,75.
