# Model-made translation.

duel-heading = { $attacker } и { $target } бьются до конца. В каждом раунде сначала бьёт { $attacker }.
duel-heading-simultaneous = { $attacker } и { $target } бьются до конца. Ходы одновременные.
duel-wins = Побеждает { $name }
duel-both-fall = Падают оба
duel-stalemate = Никто так и не падает
duel-mean-rounds = Среднее число раундов: { $mean }
duel-endless = Дуэль может никогда не закончиться, поэтому средней длины у неё нет.
duel-striking-second = Если сначала бьёт { $target }, то { $attacker } побеждает с шансом { $chance }.
duel-first-strike-worth = Что даёт первый удар, в процентных пунктах: { $points }
duel-first-strike-unknown = Дуэль, в которой сначала бьёт { $target }, слишком велика для расчёта.
duel-round = Раунд
duel-ends-then = Конец боя
duel-ended-by-then = С накоплением
duel-ends-later = Шанс, что дуэль закончится после раунда { $round }: { $chance }
duel-lengths-unknown = Эта дуэль слишком длинная, чтобы расписать её по раундам. Разброс числа раундов оценит `tohit simulate`.

problem-duel-too-large = Эта дуэль слишком велика для точного расчёта. Возьмите меньше здоровья, кубиков или карт либо оцените шансы командой `tohit simulate`.
problem-choice-between-draws = Лучшую игру здесь нельзя рассчитать: выбор «{ $choice }» делается между двумя взятиями карт из одной колоды, и его ценность зависит от скрытых карт.
problem-duel-with-hands = Дуэль с картами на руках нельзя рассчитать точно: шансы зависят от скрытых карт. Оцените их командой `tohit simulate`.

sweep-heading = { $attacker } (цель: { $target }): { $measure }
sweep-measure-hit = Шанс пробить
sweep-measure-damage = Средний урон
sweep-measure-fell = Шанс вывести из боя
sweep-measure-duel = Шанс победить в дуэли
sweep-stat = { $label } ({ $name })
sweep-axes = Строки: { $rows }. Столбцы: { $columns }.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Рассчитано ячеек: { $done } из { $total }

problem-sweep-axes = Перебор меняет одну или две величины, например attacker.level=1..20. Укажите не меньше одной и не больше двух.
problem-sweep-same-axis = «{ $name }» перебирается дважды. Укажите все значения сразу или меняйте что-то другое.
problem-sweep-whose-stat = «{ $name }» — характеристика, поэтому укажите, чья она: attacker.{ $name } или target.{ $name }.
problem-sweep-unknown-field = Решения или поля ситуации «{ $name }» нет. Есть такие: { $known }. Характеристика пишется как attacker.ИМЯ или target.ИМЯ.
problem-sweep-needs-values = Укажите значения для «{ $name }»: диапазон вроде 1..10 или список вроде 2,4,8, без пропусков.
problem-sweep-bad-range = «{ $text }» — не диапазон. Напишите два числа, например 1..20, или добавьте шаг больше 0, например 0..100:10.
problem-sweep-too-many-cells = Слишком много ячеек: { $count }. Предел для перебора — { $limit }. Сузьте диапазон или задайте шаг, например 0..100:10.
problem-sweep-too-much-work = Этот перебор пришлось бы считать слишком долго. Возьмите меньше значений или оцените отдельные бои командой `tohit simulate`.
problem-sweep-duel-alone = Дуэль идёт по тактике из правил и без союзников, поэтому ни действие, ни союзника для неё не указывают.
problem-sweep-two-formats = Выберите что-то одно: --csv или --json.
