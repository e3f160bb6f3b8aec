# Model-made translation.

web-odds-subject = Что считать
web-odds-subject-combat = Бой
web-odds-subject-dice = Кубики
web-odds-pane = Показать
web-odds-pane-question = Данные
web-odds-pane-details = Графики
web-odds-view = Вид
web-odds-view-attack = Атака
web-odds-view-duel = Дуэль
web-odds-view-map = Карта
web-odds-view-rivals = С каждым
web-odds-view-party = Отряд

web-odds-rules = Правила
web-odds-source = Начать заново
web-odds-source-fight = Текущий бой
web-odds-source-example = Пример
web-odds-source-blank = С нуля
web-odds-swap = Поменять
web-odds-reset = Отменить изменения этих характеристик
web-odds-name = Имя
web-odds-side = Сторона
web-odds-weapon = В руках
web-odds-action = Действие
web-odds-scope = Шансы
web-odds-scope-first = Одна попытка
web-odds-scope-whole = Всё действие
web-odds-drop-condition = Снять состояние: { $name }
web-odds-situation = Ситуация
web-odds-rulings = Решения мастера
web-odds-forgotten = Прошлый вопрос не удалось прочитать, поэтому открыт новый.
web-odds-bring-back = Вернуть прежние правила и бойцов
web-odds-rules-broken = В этих правилах теперь есть ошибка. Шансы посчитаны по прежней версии.
web-odds-rules-mend = Открыть редактор
web-odds-rules-deleted = Эти правила удалены. Шансы посчитаны по их копии.
web-odds-fight-moved = Бой изменился с тех пор, как из него взяли этих бойцов.
web-odds-fight-other = Эти бойцы взяты не из текущего боя.
web-odds-fight-update = Обновить

web-odds-answer = Ответ
web-odds-hit = Пробить
web-odds-damage = Средний урон
web-odds-fell = Вывести из боя
web-odds-duel-won = Победа
web-odds-duel-lost = Поражение
web-odds-side-named = Сторона: { $side }

web-odds-described = { $name } ({ $details })
web-odds-sentence = { $attacker } атакует (цель: { $target }) [{ $circumstances }]: шанс пробить { $hits }, средний урон { $mean }, шанс вывести из боя { $fells }.
web-odds-ally = Ближайший союзник: { $name }
web-odds-outcomes = Исходы
web-odds-chance = Шанс
web-odds-pin = Закрепить
web-odds-pin-about = Закрепить этот результат, чтобы сравнивать с ним следующие
web-odds-unpin = Открепить результат
web-odds-now = Сейчас
web-odds-pinned = Закреплено
web-odds-pinned-sentence = Закреплено: { $sentence }
web-odds-against = { $attacker } — { $target }
web-odds-other-version = { $title } (другая версия)
web-odds-pinned-values = На момент закрепления: { $values }

web-odds-reading = Какой шанс
web-odds-at-most = Не больше
web-odds-table = Таблица
web-odds-chart-of = { $title }: график
web-odds-table-of = { $title }: таблица
web-odds-csv-of = { $title }: скачать в CSV
web-odds-of-series = { $name }: { $heading }

web-odds-working = Идёт расчёт…
web-odds-cancelled = Расчёт отменён, ответа нет.
web-odds-again = Повторить
web-odds-try-party = В этом приложении моделирование находится на вкладке «{ web-odds-view-party }».

web-odds-endings = Чем кончается
web-odds-best = Лучшая игра
web-odds-best-who = Кто играет наилучшим образом
web-odds-best-nobody = Никто
web-odds-best-both = Оба
web-odds-best-about = Точно рассчитывает каждое действие, оружие и выбор и показывает, чем это отличается от тактики.
web-odds-rounds = Раунды
web-odds-mean-rounds = Раундов в ср.
web-odds-situation-holds = Ситуация действует для каждой атаки, кто бы ни атаковал.

web-odds-measure = В ячейках
web-odds-rows = Строки
web-odds-row-values = Значения строк
web-odds-columns = Столбцы
web-odds-column-values = Значения столбцов
web-odds-all-values = все
web-odds-values-help = Значения задаются диапазоном (1..20), диапазоном с шагом (0..100:10) или списком (1; 2,5; 4).
web-odds-present-cell = Ячейка в рамке соответствует нынешним характеристикам.
web-odds-rivals-title = { $name } против каждого

web-odds-runs = Число боёв
web-odds-targets = Выбор цели
web-odds-target-choice =
    { $targets ->
        [weakest] Слабейший
        [random] Случайно
       *[order] По порядку
    }
web-odds-resample = Новая выборка
web-odds-cast = Бойцы ({ $count })
web-odds-duplicate = Дублировать: { $name }
web-odds-remove = Убрать: { $name }
web-odds-sampled = по выборке
web-odds-estimate = Оценка
web-odds-interval-low = Интервал 95 %: от
web-odds-interval-high = Интервал 95 %: до

web-odds-dice-label = Кубики { $number }
web-odds-dice-add = Сравнить с другими кубиками
web-odds-dice-figures = В среднем { $mean }, от { $least } до { $most }
web-odds-example-sum = Два кубика плюс 3
web-odds-example-keep = Три лучших кубика из четырёх
web-odds-example-lowest = Меньший из двух кубиков
web-odds-example-explode = Каждая 6 даёт ещё бросок, и он прибавляется
web-odds-example-count = На скольких кубиках выпало 8 или больше
web-balance = Подобрать сложность
web-balance-who = Кто
web-balance-what = Что менять
web-balance-values = Какие значения
web-balance-aim = Цель
web-balance-goal = Нужный шанс
web-balance-use = Взять
web-balance-use-named = Взять: { $setting }
web-balance-now = Сейчас
web-advice-decided = Исход боя решён.
web-advice-no-foes = Шансы можно оценить, когда на ногах две стороны.
web-advice-rank = Сравнить варианты
web-advice-options = { $name }: варианты по шансу этой стороны на победу
web-advice-exact = Точный расчёт, если дальше { $name } играет наилучшим образом, а противник следует тактике.
web-advice-no-options = Сейчас выбирать не из чего.
web-advice-end-turn = Закончить ход
web-advice-usual = обычно
web-advice-sampled = Смоделировано боёв на каждый: { $runs }, дальше по тактике. У вариантов, которые не удалось различить, общая оценка.
web-advice-passed-over = Других, непроверенных вариантов: { $count }.
web-odds-outlook = Как идёт бой
web-odds-heroes = Чего это стоит отряду
web-odds-under-way = Прогноз начинается с текущего момента открытого боя: с тем же ходом, порядком ходов и состояниями.
web-odds-all-figures = Все числа с интервалами
web-odds-sample-again = Другой
