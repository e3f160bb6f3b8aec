# Model-made translation.

web-roster-title = Импорт списка бойцов
web-roster-back = Назад
web-roster-about = Загрузите бойцов из таблицы: строка заголовков, затем по строке на каждого.
web-roster-into = Куда импортировать
web-roster-into-new = Новый бой
web-roster-into-open = Открытый бой
web-roster-rules = Свод правил
web-roster-rules-of-fight = { $title } (как в открытом бою)
web-roster-drop = Перетащите сюда файл CSV, JSON, TSV или xlsx
web-roster-pick = Выбрать файл
web-roster-clear = Убрать
web-roster-one-file = За раз читается один файл. Взят этот: { $file }
web-roster-paste = Или вставьте ячейки
web-roster-example-name = Гоблин
web-roster-example-side = враги
web-roster-sheet = Лист
web-roster-encoding = Кодировка
web-roster-encoding-auto = Автоматически
web-roster-encoding-used = Прочитано как { $encoding }. Если буквы искажены, выберите другую кодировку.
web-roster-side = Сторона
web-roster-side-note = Для строк, где она не указана.

web-roster-preview = Предпросмотр
web-roster-empty = Ничего не импортируется, пока вы не увидите это здесь. По этим правилам у столбца может быть любой из таких заголовков:
web-roster-errors =
    { $count ->
        [one] Исправьте { $count } ошибку, чтобы импортировать список.
        [few] Исправьте { $count } ошибки, чтобы импортировать список.
        [many] Исправьте { $count } ошибок, чтобы импортировать список.
       *[other] Исправьте { $count } ошибки, чтобы импортировать список.
    }
web-roster-more-errors = Остальные отмечены в ячейках.
web-roster-skip = Продолжить без строк с ошибками ({ $count })
web-roster-roll-hp = Бросок на здоровье для каждого, у кого указаны кубики
web-roster-view-result = Итог
web-roster-view-cells = Строки
web-roster-view-columns = Столбцы
web-roster-combatants =
    { $count ->
        [one] { $count } боец
        [few] { $count } бойца
        [many] { $count } бойцов
       *[other] { $count } бойца
    }
web-roster-cells = Ячейки в исходном виде
web-roster-cells-note = Отметьте нужные строки. Нажмите на ячейку, чтобы изменить её.
web-roster-find = Найти по имени
web-roster-pick-all = Отметить все
web-roster-pick-none = Снять отметки
web-roster-pick-row = Загрузить строку { $row }
web-roster-only-bad = Только с ошибками
web-roster-show-more = Показать ещё
web-roster-mend = Изменить { $address }: { $text }
web-roster-mend-note = Ваш файл не изменится.
web-roster-mend-all = Изменить все такие же ячейки этого столбца ({ $count })
web-roster-more-rows =
    { $count ->
        [one] Ещё { $count } строка не показана.
        [few] Ещё { $count } строки не показаны.
        [many] Ещё { $count } строк не показано.
       *[other] Ещё { $count } строки не показано.
    }
web-roster-columns = Что в каждом столбце
web-roster-left-out = пропущен
web-roster-start = Начать бой
web-roster-add = Добавить в бой
web-roster-added =
    { $count ->
        [one] В бой вступил { $count } боец.
        [few] В бой вступили { $count } бойца.
        [many] В бой вступило { $count } бойцов.
       *[other] В бой вступили { $count } бойца.
    }
