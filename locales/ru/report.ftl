### A model-made translation into Russian.

## Words that many places use

die-letter = к
yes = да
no = нет
role-attacker = Атакующий
role-target = Цель
role-self = Тот, с кем это происходит
role-source = Источник
role-ally = Союзник

## Problems

did-you-mean = Может быть, «{ $suggestion }»?
same-for-others = То же самое ещё для { $count } ({ $others }).
about-subject = { $subject }: { $text }

## The explanation of an attack

headline-attack = { $attacker } атакует (цель: { $target }): { $outcome }.
headline-action = { $attacker }, { $action } (цель: { $target }): { $outcome }.
headline-alone = { $attacker }, { $action }: { $outcome }.
headline-damage = { $target } получает { $lost } ед. урона.
headline-unhurt = { $target } не получает урона.
headline-healed = { $name } восстанавливает здоровье.
falls = { $name } падает.
burst-ends = Очередь обрывается, не дойдя до последней цели.
origin =
    { $origin ->
        [typed] введено
       *[rolled] брошено
    }
line-die = { $label }: { $total } ({ $dice }, { origin })
line-dice = { $label }: { $total } ({ $dice }, { origin }: { $faces })
line-pool = { $label }: { $faces } ({ $dice }, { origin })
line-fixed = { $label }: { $total }
line-dice-with-terms = { $text }, в том числе { $terms }
line-cards =
    { $origin ->
        [typed] { $label }: { $cards } (введено)
       *[rolled] { $label }: { $cards } (из колоды)
    }
line-value = { $label } { $value }
line-word = { $label }: { $value }
line-must-show =
    { $bound ->
        [least] На { $dice } должно выпасть не меньше { $value }
        [most] На { $dice } должно выпасть не больше { $value }
       *[only] На { $dice } должно выпасть { $value }
    }
line-with-terms = { $text }: { $terms }
line-test =
    { $order ->
        [below] { $left } меньше, чем { $right }
        [above] { $left } больше, чем { $right }
       *[equal] { $left } равно { $right }
    }
line-change = { $name }: { $label } { $before } → { $after }
line-set = { $name }: { $label } → { $after }
line-unchanged = { $name }: { $label } без изменений
line-overruled = Мастер назначает другой исход. По кубикам: { $outcome }
term-base = база { $value }
term-bound =
    { $bound ->
        [least] но не меньше { $limit }
       *[most] но не больше { $limit }
    }

## Odds

odds-summary = { $attacker } атакует (цель: { $target }): шанс пробить { $hits }, средний урон { $mean }, шанс вывести из боя { $fells }.
odds-of-dice = { $dice }: в среднем { $mean }
odds-of-check = { $dice }: шанс { $chance }
odds-total = Сумма
odds-damage = Урон
odds-exactly = Ровно
odds-at-least = Не меньше
odds-mean = Среднее: { $mean }
odds-attacker-falls = Шанс, что { $name } упадёт от этой атаки: { $chance }
odds-of-first = Это шансы одной попытки: первой из { $attempts }.
odds-of-whole = Это шансы всего действия против этой цели (попыток не больше { $attempts }). Попадание или исход засчитывается, если его даёт любая попытка.
odds-track =
    { $direction ->
        [gained] { $label } (получение)
       *[lost] { $label } (потеря)
    }
odds-consequence = { $name }: { $what }, шанс { $chance }, в среднем { $mean }.
odds-consequence-condition = { $name }: { $what }, шанс { $chance }.
odds-cut-off =
    { $depth ->
        [one] В расчёте учтён { $depth } взрыв каждого взрывного кубика.
        [few] В расчёте учтены { $depth } взрыва каждого взрывного кубика.
       *[many] В расчёте учтено { $depth } взрывов каждого взрывного кубика.
    }
dice-cut-short = Ограничение числа взрывов обрывает { $chance } бросков { $dice }.
dice-true-mean = Если бросать до конца, среднее — около { $mean }.
dice-true-mean-unknown = Если бросать до конца, среднее может быть совсем другим.
dice-read-as-count = { $dice } прочитано как подсчёт успехов: сколько кубиков дали { $test }. Чтобы сравнить сумму, напишите { $instead }
dice-read-as-strict = { $test } прочитано без самого числа { $face }. Чтобы включить его, как в Roll20, напишите { $instead }
dice-read-as-rerolling = { $dice } прочитано как переброс без ограничения числа раз. Чтобы перебросить один раз, как в Foundry, напишите { $instead }
dice-read-as-times = x{ $factor } прочитано как умножение на { $factor }. Чтобы кубики взрывались на { $factor }, как в Foundry, напишите { $instead }

## Asking for real dice and cards

prompt-die = { $label }: { $die }
prompt-die-of-several = { $label } ({ $dice }), кубик { $number }: { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label }: карта { $number } из { $count }
    }
line-total = { $label }: { $total } ({ $dice }, введена сумма)
line-choice = { $name } выбирает. { $label }: { $answer }
headline-done = { $action }: { $attacker } → { $target }.
headline-done-alone = { $action }: { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } избавляется от состояния: { $action }.
       *[other] { $attacker } не избавляется от состояния: { $action }.
    }
prompt-hand = { $label }: сыграйте не больше { $most } из карт { $hand }
prompt-choice = { $label }? { $options } (обычно: { $usual })
