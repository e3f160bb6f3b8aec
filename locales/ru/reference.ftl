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
reference-walk-house = Если домашние правила говорят иное, действуют они.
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
       *[listed] При равенстве действуют в порядке списка.
    }
reference-simultaneous = Каждый, кто стоит на ногах в начале раунда, действует в нём.
reference-simultaneous-when = Каждый, кто стоит на ногах в начале раунда, действует в нём при условии: { $condition }
reference-falls = Боец падает при условии: { $condition }

init-done = Созданы свод правил { $rulebook } и столкновение { $encounter }. Попробуйте их, а потом переделайте под себя:

problem-source-needs-rules = Укажите свод правил, текст которого вам нужен. Встроенные: { $known }.
problem-init-would-overwrite = Файл { $file } уже существует, поэтому ничего не записано. Укажите другую папку.
