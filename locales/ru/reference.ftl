# Model-made translation.

reference-systems = Системы правил
reference-samples = Образцы, которые можно скопировать и изменить
reference-list-hint = Чтобы прочитать правила, выполните: tohit rules { $id }

reference-stats = Характеристики
reference-state = Что отслеживается в бою
reference-checks = Требования к каждому бойцу
reference-situation = Ситуация
reference-rulings = Решения мастера
reference-main-rulings = Договоритесь об этом заранее
reference-tables = Таблицы
reference-decks = Колоды
reference-formulas = Формулы
reference-action = Действие: { $label }
reference-requires = Требования
reference-rolls = Броски
reference-steps = Шаги
reference-outcomes = Исходы: первый подходящий
reference-always = При любом исходе
reference-turns = Ходы
reference-tactic = Тактика: первое возможное действие
reference-notes = Примечания
reference-assumptions = Допущения этих правил
reference-walkthrough = Как проходит атака
reference-walk-rolls = Сделайте эти броски, каждый только при необходимости: { $rolls }.
reference-walk-outcomes = Атака заканчивается одним из исходов: { $outcomes }.
reference-ends-in = Исходы: { $outcomes }
reference-walk-house = Если изменение из списка ниже говорит иное, действует оно.
reference-example = Пример
reference-printed-axes = { $cell }. Строки: { $rows }. Столбцы: { $columns }.
reference-printed-too-large = Эта таблица слишком велика, чтобы её рассчитать.
reference-differences = Отличия от правил «{ $original }»
reference-difference =
    { $kind ->
        [added] добавлено
        [removed] убрано
       *[changed] изменено
    }
reference-was = Было: { $text }
reference-now = Стало: { $text }

reference-type =
    { $type ->
        [number] Целое число.
        [decimal] Число.
        [boolean] Да или нет.
        [list] Список кубиков, например 1к3/1к3/1к6.
       *[dice] Кубики или число.
    }
reference-options = Варианты: { $options }.
reference-range =
    { $ends ->
        [lower] Не меньше { $from }.
        [upper] Не больше { $to }.
       *[both] От { $from } до { $to }.
    }
reference-default = По умолчанию: { $value }.
reference-computed = Если значение не указано, оно считается по формуле.
reference-optional = Можно не заполнять.
reference-no-default = Значения по умолчанию нет.
reference-create = Новый боец бросает { $dice }.
reference-per-weapon = У каждого оружия своё значение.
reference-assumed = Допущение: { $text }

reference-deck-size =
    { $count ->
        [one] { $count } карта.
        [few] { $count } карты.
        [many] { $count } карт.
       *[other] { $count } карты.
    }
reference-card = Карта
reference-card-value = Значение
reference-card-suit = Масть
reference-card-copies = Штук
reference-targets = Максимум целей за ход: { $formula }
reference-times = Попыток по каждой цели: { $formula }
reference-when = Когда: { $condition }
reference-otherwise = Во всех остальных случаях.
reference-only-outcome = Всегда.
reference-conditional = Если { $condition }: { $text }

reference-listed-order = Бойцы действуют в порядке списка.
reference-initiative =
    { $by ->
        [side] У каждой стороны общая инициатива: { $formula }.
       *[combatant] Инициатива каждого бойца: { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] Она определяется заново в каждом раунде.
       *[fight] Она определяется один раз, в начале боя.
    }
reference-initiative-first =
    { $first ->
        [lowest] Первым ходит тот, у кого она ниже.
       *[highest] Первым ходит тот, у кого она выше.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] При равенстве действуют одновременно.
        [players] При равенстве первой действует сторона игроков.
        [others] При равенстве сторона игроков действует последней.
       *[listed] При равенстве действуют в порядке списка.
    }
reference-simultaneous = Каждый, кто стоит на ногах в начале раунда, действует в нём.
reference-simultaneous-when = Каждый, кто стоит на ногах в начале раунда, действует в нём при условии: { $condition }
reference-falls = Боец падает при условии: { $condition }
reference-falls-at-zero = Боец падает, когда значение «{ $label }» равно 0 или меньше.

reference-conditions = Состояния
reference-by-itself = Автоматически: { $label }
reference-choices = Выбор
reference-effects = Эффекты
reference-afterwards = После последней попытки
reference-rest = Отдых
reference-rest-restores = Отдых восстанавливает: { $labels }.
reference-rest-ends = Отдых снимает: { $labels }.
reference-rest-triggers = На отдыхе также происходит: { $labels }.
reference-rolled = Если боец вступает в бой без этого значения, оно определяется броском.
reference-rolled-as = Бросок:{ $formula }
reference-stops-at-full = Лечение не поднимает выше полного значения.
reference-restored = Восстанавливается на отдыхе.
reference-reward = Это награда за победу над бойцом.
reference-hands-when = Если действует «{ $condition }»:
reference-hands = Карты играют с руки. Карт на руке: { $size }.
reference-hands-shared = У бойцов мастера одна общая рука.
reference-from-hand = С руки можно сыграть не больше { $most }.
reference-roll-by = Делает: { $role }.
reference-roll-shared = Делается один раз на все цели.
reference-choice = { $role } выбирает: { $options }.
reference-usually = Если никто не выбирает: { $formula }
reference-takes = Тратит: { $kinds }.
reference-free = Не тратит действий хода.
reference-cost = Цена: { $cost }
reference-aim =
    { $at ->
        [enemies] Цель — враги.
        [allies] Цель — союзники или сам боец.
        [self] Цель — сам боец.
       *[anyone] Целью может быть любой.
    }
reference-all-targets = Действует на все такие цели.
reference-together = Союзники могут присоединиться, отдав свой ход.
reference-helpers = Кто может присоединиться: { $formula }
reference-like = Броски и шаги те же, что у действия «{ $label }».
reference-attempts = Попыток, каждая по любой цели: { $formula }
reference-only-where = Только если: { $formula }
reference-rank =
    { $first ->
        [lowest] Сначала наименьшее: { $formula }
       *[highest] Сначала наибольшее: { $formula }
    }
reference-tactic-at = Цель. { $text }
reference-tactic-with = Оружие. { $text }
reference-tactic-sometimes = { $label }, в некоторых случаях
reference-allowance = За ход: { $formula }
reference-trigger = Происходит { $occasion }.
reference-remembers = Запоминает { $name }: { $formula }
reference-ends-on = Заканчивается { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] в начале боя
        [roundStart] в начале раунда
        [turnStart] в начале хода
        [turnEnd] в конце хода
        [roundEnd] в конце раунда
        [hurt] при получении урона
        [healed] при лечении
        [falls] при падении
        [rises] при возвращении в строй
        [rest] на отдыхе
       *[fightEnd] по окончании боя
    }
reference-trigger-expires = Происходит, когда истекает срок этого состояния: { $label }.
reference-trigger-for =
    { $for ->
        [standing] Касается тех, кто на ногах.
        [fallen] Касается тех, кто вне боя.
        [side] Происходит один раз для каждой стороны.
       *[anyone] Касается всех, даже тех, кто вне боя.
    }
reference-means =
    { $means ->
        [down] Боец вне боя, но его можно атаковать, и ему можно помочь.
        [fled] Боец бежал с поля боя.
       *[dead] Боец мёртв.
    }
reference-no-acts = Боец не может действовать.
reference-condition-computed = Следует из характеристик бойца.
reference-condition-lasts = Длится, пока его не снимут.
reference-ends-after =
    { $turns ->
        [1] Заканчивается { reference-turn-edge } следующего хода { reference-whose-turns }.
        [one] Длится { $turns } ход { reference-whose-turns } и заканчивается { reference-turn-edge } последнего.
        [few] Длится { $turns } хода { reference-whose-turns } и заканчивается { reference-turn-edge } последнего.
       *[other] Длится { $turns } ходов { reference-whose-turns } и заканчивается { reference-turn-edge } последнего.
    }
reference-whose-turns =
    { $of ->
        [attacker] источника
       *[self] самого бойца
    }
reference-turn-edge =
    { $at ->
        [start] в начале
       *[end] в конце
    }
reference-ends-save = Его может снять спасбросок { reference-turn-edge } каждого хода бойца.
reference-save = Спасбросок успешен, если: { $formula }

init-done = Созданы свод правил { $rulebook } и столкновение { $encounter }. Попробуйте их, а потом переделайте под себя:

problem-source-needs-rules = Укажите свод правил, текст которого вам нужен. Встроенные: { $known }.
problem-init-would-overwrite = Файл { $file } уже существует, поэтому ничего не записано. Укажите другую папку.
