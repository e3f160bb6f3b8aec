# Model-made translation.

web-rules-title = Своды правил
web-rules-about = Прочитайте, как устроена система, добавьте к ней домашние правила или запишите правила своей игры.
web-rules-own = Ваши своды правил
web-rules-new = Новые правила
web-rules-import = Импорт файла
web-rules-unreadable = Не удалось прочитать файл. Выберите его снова.
web-rules-missing = В этом браузере такого свода правил нет. Чтобы перенести его с другого устройства, экспортируйте его там и импортируйте здесь.

web-rules-way = С чего начать
web-rules-way-starter = Простая игра
web-rules-way-house = Домашние правила
web-rules-way-copy = Копия
web-rules-way-about =
    { $way ->
        [house] Короткий файл на основе встроенного свода правил, в котором только ваши изменения.
        [copy] Полный текст встроенного свода правил: меняйте как угодно.
       *[starter] Небольшая готовая игра с комментариями к каждой части.
    }
web-rules-based-on = Встроенный свод правил
web-rules-create = Создать
web-rules-starter-title = Мои правила
web-rules-copy-title = { $title } (копия)
web-rules-import-title = { $title } (импорт)
web-rules-house-title = { $title } (домашние правила)
web-rules-house-advice = Пишите только отличия, под теми же ключами, что в оригинале.
web-rules-house-advice-remove = Значение «remove» убирает элемент.

web-rules-menu = Другие действия с этим сводом правил
web-rules-start = Начать бой
web-rules-try-example = Сыграть пример боя
web-rules-house = Домашние правила
web-rules-edit = Изменить
web-rules-copy = Создать копию
web-rules-export = Скачать файл
web-rules-share = Поделиться ссылкой
web-rules-print = Печать
web-rules-delete = В корзину

web-rules-in-bin = Этот свод правил в корзине.
web-rules-erase-about = У боёв и кампаний, которые его используют, останется своя копия.
web-rules-erase-failed = Браузер не разрешил его удалить.
web-rules-unsaved = Свод правил «{ $title }» не сохранён: хранилище браузера заполнено или заблокировано. Скачайте его, прежде чем закрыть вкладку.
web-rules-erased = Свод правил «{ $title }» не сохранён: он удалён навсегда в другой вкладке и исчезнет, когда вы закроете страницу.
web-rules-retry = Повторить

web-rules-all = Все своды правил
web-rules-of-fight = Правила открытого боя
web-rules-contents = Содержание
web-rules-assumed = Допущение
web-rules-chosen = В этом бою: { $value }

web-editor-text-label = Текст свода правил
web-editor-keys = Ctrl+Пробел подсказывает имена. Tab делает отступ; чтобы выйти из текста, нажмите Esc, затем Tab.
web-editor-undo = Отменить
web-editor-redo = Вернуть
web-editor-read = Открыть как справочник
web-editor-pane = Вид
web-editor-pane-text = Текст
web-editor-pane-results = Итоги
web-editor-saving =
    { $state ->
        [binned] В корзине
        [saving] Запись…
        [failed] Не сохранено
       *[saved] Сохранено
    }
web-editor-original = Изменить часть оригинала
web-editor-original-note = Она скопируется в ваш текст, где её можно править.
web-editor-original-choose = Выберите часть
web-editor-original-insert = Вставить
web-editor-forked = Другая вкладка изменила этот свод правил в то же время. Обе версии сохранены, и теперь вы правите свою копию.
web-editor-completions = Подсказки
web-editor-cut = Выделенное удалено
web-editor-kind =
    { $kind ->
        [stat] характеристика
        [situation] ситуация
        [ruling] решение
        [condition] состояние
        [choice] выбор
        [roll] бросок
        [step] шаг
        [table] таблица
        [column] столбец
        [deck] колода
        [formula] формула
        [function] функция
       *[combatant] боец
    }

web-editor-checking = Проверка…
web-editor-failed = Не удалось проверить текст. Измените его или обновите страницу, чтобы повторить попытку.
web-editor-problems = Проблемы
web-editor-errors =
    { $count ->
        [0] Ошибок нет
        [one] { $count } ошибка
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибки
    }
web-editor-warnings =
    { $count ->
        [one] { $count } предупреждение
        [few] { $count } предупреждения
        [many] { $count } предупреждений
       *[other] { $count } предупреждения
    }
web-editor-tone =
    { $tone ->
        [error] Ошибка:
        [warning] Предупреждение:
       *[sound] Сходится:
    }
web-editor-line = строка { $line }
web-editor-waiting = Шансы и примеры появятся, когда в тексте не останется ошибок.
web-editor-stale = Результаты ниже относятся к последней версии без ошибок.
web-editor-examples = Примеры
web-editor-examples-held = Сходится примеров: { $held } из { $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } пример не сходится
        [few] { $count } примера не сходятся
        [many] { $count } примеров не сходятся
       *[other] { $count } примера не сходятся
    }
web-editor-no-examples = Под ключом «examples» перечислите случаи, ответы на которые вы знаете. Они проверяются при каждом изменении.

web-editor-odds-title = Шансы
web-editor-odds = Шансы до и после правки
web-editor-before = До
web-editor-after = После
web-editor-change = Разница
web-editor-hits = Шанс пробить
web-editor-damage = Средний урон
web-editor-fells = Шанс вывести из боя
web-editor-track = { $label }: среднее изменение
web-editor-pin = Сравнивать с этим
web-editor-pin-about = Дальнейшие правки будут сравниваться с нынешним текстом.
web-editor-compare = С чем сравнивать
web-editor-compare-base = Оригинал
web-editor-compare-earlier = До моих правок
web-editor-given = { $label }:{"\u00A0"}{ $value }
web-editor-defaults = Для всего, что не указано, берётся значение по умолчанию.
web-editor-matchup = Изменить противников
web-editor-action = Действие
web-editor-unweighed =
    { $version ->
        [before] Для этих противников нельзя посчитать шансы по прежним правилам.
       *[after] Для этих противников нельзя посчитать шансы по этим правилам.
    }
problem-several-bases = Несколько ваших сводов правил называются «{ $name }». Напишите название нужного: { $known }.
