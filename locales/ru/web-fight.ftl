# Model-made translation.

web-welcome = Ведите бой. Знайте шансы.
web-welcome-about = Трекер боя, который знает ваши правила и объясняет каждую атаку. Регистрация не нужна: всё остаётся на этом устройстве.
web-welcome-offline = Работает и без сети.
web-start-title = Начать бой
web-start-example = Сыграть пример
web-start-empty = Пустой бой
web-more-systems = Другие системы и ваши собственные
web-own-rules = Ваш собственный свод правил.
web-your-fights = Ваши бои
web-untitled = Бой без названия
web-origin-copy = копия
web-origin-import = импорт
web-combatant-count =
    { $count ->
        [one] { $count } боец
        [few] { $count } бойца
        [many] { $count } бойцов
       *[other] { $count } бойца
    }
web-show-all = Показать все ({ $count })
web-export-of = Экспортировать: { $name }
web-delete-of = Удалить: { $name }
web-delete = Удалить
web-delete-title = Удалить этот бой?
web-delete-warning = Это нельзя отменить. Если бой ещё может понадобиться, сначала экспортируйте его.
web-fight-missing = В этом браузере такого боя нет. Чтобы перенести бой с другого устройства, экспортируйте его там и импортируйте здесь.

web-import-title = Загрузить своё
web-import-about = Откройте сохранённый бой или столкновение с другого устройства или из командной строки.
web-import = Импорт файла
web-import-roster = Из таблицы
web-import-failed = Ничего не импортировано
web-import-unreadable = Не удалось прочитать файл.
problem-nothing-to-import = Это не сохранённый бой и не столкновение. Свод правил загружается на экране «Правила».
problem-rules-not-chosen = Этому столкновению нужен свод правил «{ $file }». Выберите оба файла сразу.

web-saved = Сохранено
web-saving = Сохранение
web-not-saved = Не сохранено
web-not-saved-advice = Не сохранено: хранилище браузера заполнено или отключено. Можно играть дальше, но скачайте бой, прежде чем закрыть страницу.
web-download = Скачать
web-try-again = Повторить
web-fight-deleted = Не сохранено: этот бой удалён в другой вкладке и исчезнет, когда вы закроете страницу. Если играть дальше, он сохранится снова.
web-save-again = Сохранить снова
web-forked = Другая вкладка изменила этот бой в тот же момент. Ничего не потеряно: здесь продолжается копия, и обе версии есть в списке боёв.
web-store-failed = Хранилище браузера сейчас недоступно.
web-mended = Правила «{ $title }» изменились с тех пор, как их взяли для этого боя.
web-mended-take = Продолжить по новым
web-mended-keep = Оставить старые

web-fight-menu = Меню боя
web-all-fights = Все бои
web-players-view = Экран игроков
web-players-stale =
    { $why ->
        [unsaved] Этот экран устарел: окно мастера не может сохранить бой.
       *[closed] Этот экран на паузе: бой не открыт в окне мастера.
    }
web-add-roster = Добавить из таблицы
web-add-bestiary = Добавить из бестиария
web-export-roster = Экспорт бойцов в CSV
web-export-fight = Экспорт боя
web-export-encounter = Экспорт столкновения
web-end-fight = После боя
web-next-fight = Новый бой с этим отрядом
web-undo = Отменить
web-redo = Вернуть
web-undone = Отменено. { $what }
web-redone = Возвращено. { $what }

web-order = Порядок ходов
web-condition-until = { $condition } · до раунда { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Урон или лечение: { $name }
web-duplicate-of = Дублировать: { $name }
web-sheet-of = Подробнее: { $name }

web-this-turn = Этот ход
web-preparing = Бой ещё не начат
web-preparing-note = Подготовка не тратит ничьих ходов. Первый бросок тоже начинает бой.
web-begin = Начать бой
web-over = Бой окончен
web-play-on = Играть дальше
web-roll =
    { $by ->
        [cards] Вытянуть
       *[dice] Бросить
    }
web-next-turn = Дальше
web-play-turn = Сыграть ход
web-play-monsters = Играть до хода игрока
web-give-turn = Передать ход…
web-left = Осталось на этот ход
web-takes = Тратит: { $kinds }
web-cannot-act = { $name } сейчас не может действовать.
web-repeat = Повторить последнее действие
web-action = Действие
web-weapon-in-hand = Оружие в руках
web-out-of-turn = Вне хода
web-burst = Цели: { $count } из { $most }
web-targets = Цели: { $count }
web-split = Разделить
web-split-note = Выберите по порядку цель каждой попытки. Последней достанутся остальные.
web-together-with = Вместе: { $name }
web-choose-target = Выберите цель в списке «{ web-order }».
web-chance-hit = Пробить
web-chance-damage = Средний урон
web-chance-fell = Вывести из боя
web-chance-healing = Среднее лечение
web-chance-too-heavy = Здесь эти шансы считать слишком долго. Откройте экран «Шансы».
web-chance-of-first = Шансы первой попытки из { $count }
web-chance-one-target = Шансы для одной цели: { $name }
web-chance-by-deck = Ещё не выбранная карта считается взятой из колоды
web-modifiers = Модификаторы
web-just-once = Изменить на один раз: { $name }
web-ally = Ближайший союзник
web-ally-nearest = По списку
web-ally-nobody = Никто
web-reset = Сбросить
web-done = Готово
web-question = { $label }?
web-no-target = Отказаться от остальных
web-hand = На руке
web-pick-cards = Карты
web-play-cards =
    { $count ->
        [0] Не играть карту
        [one] Сыграть { $count } карту
        [few] Сыграть { $count } карты
        [many] Сыграть { $count } карт
       *[other] Сыграть { $count } карты
    }

web-real-dice =
    { $by ->
        [cards] Свои карты
       *[dice] Свои кубики
    }
web-real-for-all = Все
web-real-sides = Кто бросает свои кубики
web-real-sides-note = Приложение спрашивает кубики и карты этих сторон, а за остальных бросает само.
web-dice-enter = Ввод
web-dice-back = Назад
web-dice-rest =
    { $by ->
        [cards] Дотянуть за меня
       *[dice] Добросить за меня
    }
web-dice-target =
    { $count ->
        [1] Цель: { $name }
       *[other] Цель { $number } из { $count }: { $name }
    }
web-dice-attempt = Попытка { $number }: { $name }
web-dice-total = Ввести сразу сумму
web-dice-total-of = { $label }: сумма { $dice }
web-roller = Кубики
web-roller-title = Свободный бросок
web-roller-label = На что

web-last-action = Последнее действие
web-first-hint =
    { $by ->
        [cards] Выберите цель и вытяните карты. Здесь появится результат и каждый шаг на пути к нему.
       *[dice] Выберите цель и сделайте бросок. Здесь появится результат и каждый шаг на пути к нему.
    }
web-empty-hint = Сначала добавьте персонажей игроков, затем их врагов.
web-why = Почему
web-amend = Исправить
web-amend-of = Исправить: { $what }
web-amend-title = Исправить последнее действие
web-amend-which = Попытка
web-amend-note =
    { $by ->
        [cards] Карты остаются прежними. Добавьте забытый модификатор или назначьте исход сами.
       *[dice] Кубики остаются как выпали. Добавьте забытый модификатор или назначьте исход сами.
    }
web-outcome = Исход
web-outcome-dice =
    { $by ->
        [cards] По картам
       *[dice] По кубикам
    }

web-log = Журнал
web-log-players = Для игроков
web-log-format = Формат для копирования
web-log-text = Текст
web-log-earlier = Показать прежние
web-copy-log = Копировать весь журнал
web-copy-round = Копировать раунд { $round }
web-note = Добавить заметку
web-note-text = Заметка
web-note-secret-badge = секрет
problem-empty-note = Сначала напишите заметку.

web-add = Добавить
web-add-title = Добавить бойцов
web-name = Имя
web-thing-name = Название
problem-empty-name = Сначала введите имя или название.
problem-combatant-gone = { $name } больше не участвует в бою.
web-side = Сторона
web-side-party = герои
web-side-foes = враги
web-count = Сколько
web-leave-empty = Оставить пустым
web-full-hp = Полное здоровье
web-notes = Заметки
web-hidden = Скрыто от игроков
web-edit = Изменить
web-edit-of = Изменить: { $name }
web-act-now = Ходить сейчас
web-hide = Скрыть
web-reveal = Показать
web-duplicate = Дублировать
web-keep-creature = Сохранить в кампанию
web-remove = Убрать
web-weapons = Оружие и заклинания
web-weapon-add = Добавить оружие
web-weapon-note = Укажите только те характеристики, которые меняются с этим оружием или заклинанием.

web-hit-points = Урон или лечение
web-amount = Сколько
web-amount-note = Число или кубики.
web-half = Только половина
web-damage = Нанести урон
web-heal = Вылечить
web-choose-all = Все
web-choose-none = Никто
problem-nobody-chosen = Выберите хотя бы одного бойца.
web-condition = Состояние
web-conditions = Состояния
web-condition-add = Добавить состояние
web-condition-set = Наложить
web-condition-example = Оглушение
web-lift-of = Снять состояние: { $condition }
web-rounds = Раунды
web-rounds-note = Пусто: пока не снимете.
web-rounds-by-rules = Пусто: по правилам.
web-reminder-note = Любое другое название — лишь напоминание.
web-caused-by = Источник
web-rest = Отдых
web-rest-note = Отдых восстанавливает то, что сказано в правилах.
web-ends-on-turn = На чьём ходу кончается
web-ends-at = В какой момент хода
web-ends-at-start = В начале
web-ends-at-end = В конце

web-initiative = Инициатива и порядок
web-initiative-note = Введите инициативу, чтобы закрепить её, или передвиньте бойца стрелками. Ничей ход не пропадёт и не повторится.
web-initiative-of = Инициатива: { $name }
web-initiative-roll = Перебросить
web-initiative-round = Инициатива, раунд { $round }
web-initiative-round-note = Введите каждый результат с бонусом. За пустое поле бросит приложение.
web-earlier-of = Выше: { $name }
web-later-of = Ниже: { $name }
web-rulings = Решения мастера
web-rulings-note = Решение действует с этого момента. Прошлые раунды не меняются.
web-details = Название и сторона игроков
web-title = Название
web-party = Сторона игроков
web-party-note = Игроки видят числа только этой стороны.

web-keys = Горячие клавиши
web-next-target = Следующая цель
web-keys-arrows = В списке «{ web-order }» перемещайтесь стрелками, а цель выбирайте клавишей Enter.
web-keys-on = Включить одноклавишные команды
web-advice = Советы мастеру
