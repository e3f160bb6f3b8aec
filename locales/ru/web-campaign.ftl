## The list of campaigns, and their settings

web-campaigns = Кампании
web-campaign-one = Кампания
web-campaign-about = Кампания хранит ваши правила, отряд и чудовищ от одной игры до другой. Для быстрого боя она не нужна.
web-campaign-new = Новая кампания
web-campaign-new-title = Название новой кампании
web-campaign-untitled = Моя кампания
web-campaign-create = Создать
web-campaign-stock = Начать с героями и чудовищами из примера
web-campaign-party-count = Отряд: { $count }
web-campaign-bestiary-count = Бестиарий: { $count }
web-campaign-unreadable = Её не удаётся открыть.
web-campaign-missing = В этом браузере нет такой кампании. Чтобы перенести её с другого устройства, сделайте там резервную копию и восстановите её здесь.
web-campaign-menu = Меню кампании
web-campaign-settings = Название, правила и решения
web-campaign-rules-note = Начатые бои сохраняют свои правила. Существа не пропадают: если новые правила не могут прочесть существо, будет указана причина.
web-campaign-foes = Сторона врагов
web-campaign-export-party = Экспорт отряда
web-campaign-export-bestiary = Экспорт бестиария
problem-sides-alike = Дайте сторонам разные названия.
problem-campaign-gone = Эта кампания удалена в другой вкладке.
problem-not-stored = Хранилище браузера заполнено или отключено. Ничего не изменилось.

## The party and the bestiary

web-campaign-encounters = Столкновения
web-campaign-party = Отряд
web-campaign-bestiary = Бестиарий
web-campaign-new-hero = Новый герой
web-campaign-new-creature = Новое существо
web-campaign-import = Импорт
web-campaign-import-encounter = Или из файла столкновения
web-campaign-add-party = Добавить в отряд
web-campaign-add-bestiary = Добавить в бестиарий
web-campaign-imported = Импортировано: { $count }
web-campaign-clashes = Занятые имена
web-campaign-clashes-about = Уже есть с другими характеристиками: { $count }. Заменённое попадёт в корзину.
web-campaign-no-party = Добавьте персонажей игроков. Их раны сохраняются от боя к бою.
web-campaign-no-bestiary = Бестиарий пуст. Импортируйте таблицу чудовищ, введите существо вручную или сохраните его из боя.
web-campaign-present-of = Участвует в боях: { $name }
web-campaign-present-note = Выключите отсутствующих. Они не вступят в бой, пока вы их не включите.
web-campaign-search = Поиск в бестиарии
web-campaign-found = Найдено: { $count }
web-campaign-show-more = Показать ещё
web-campaign-strays = В правилах кампании нет этих характеристик, и при сохранении они пропадут: { $names }.
web-campaign-when-rested = После отдыха
web-campaign-list = Куда сохранить
web-campaign-replaces = Запись заменит «{ $name }», а прежняя попадёт в корзину. Чтобы оставить обе, измените имя.
web-campaign-kept = Сохранено в кампании: { $title }
web-clash-both = Оставить оба
web-clash-keep = Оставить своё
web-clash-replace = Заменить

## Encounters

web-campaign-new-encounter = Новое столкновение
web-campaign-no-encounters = Выберите существ из бестиария, оцените шансы отряда и начните бой или сохраните его на потом.
web-campaign-prepared = Подготовленные столкновения
web-campaign-fights = Бои
web-campaign-nobody = Пока никого
web-campaign-start = Начать
web-campaign-start-of = Начать: { $name }
web-campaign-search-counted = Поиск или, например, «8 орк»
web-campaign-met = Кого встречает отряд
web-campaign-no-groups = Нажмите на существо, чтобы добавить его.
web-campaign-count-of = Сколько: { $name }
web-campaign-remove-of = Убрать: { $name }
web-campaign-hidden = Скрыто
web-campaign-ally = Союзник
web-campaign-own-stats = свои значения
web-campaign-rolls-hp = Бросок на здоровье для каждого
web-campaign-wins = Отряд побеждает
web-campaign-loses-anyone = Несёт потери
web-campaign-runs = Это оценка. Смоделировано боёв: { $runs }.
web-campaign-no-chances = Добавьте героев в отряд, чтобы увидеть его шансы.
web-campaign-reinforcements = Подкрепление
web-campaign-none-kindred = Кампаний с этими правилами пока нет, поэтому нет и бестиария.
web-campaign-start-tuned = Начать этот бой
web-campaign-save-tuned = Сохранить столкновение
web-campaign-tuned-note = Сохраняются в нынешнем виде: { $names }. Отряд и решения мастера берутся из кампании в день игры.
web-campaign-down = Вне боя
web-campaign-fled = Бегство
web-campaign-dead = Гибель
web-campaign-nobody-fell = Никто не выведен из боя и не бежал.
web-campaign-carry = Перенести в кампанию
web-campaign-carry-about = В кампанию переносятся раны отряда, потраченные ресурсы, карты и длительные состояния. Бой остаётся как есть.
web-campaign-carried-before = Отряд уже переносили из этого боя. Повторный перенос отменит отдых и бои, случившиеся после.
web-campaign-unchanged = Без изменений
web-campaign-joins-party = Вступает в отряд
web-campaign-rest-about = Отдых восстанавливает то, что сказано в правилах. Остальное можно изменить в карточке героя.

## Backups

web-backup-title = Резервная копия
web-backup-make = Сделать копию
web-backup-about = В одном файле — всё из этого браузера: кампании, бои, ваши своды правил, корзины и настройки. Храните его в другом месте.
web-backup-download = Скачать копию
web-backup-never = Резервных копий ещё не было.
web-backup-last = Последняя копия: { $when }.
web-backup-promised = Этот браузер обещал сберечь сохранённые здесь данные. Очистка данных сайтов всё равно их сотрёт.
web-backup-unpromised = Этот браузер не обещал сберечь сохранённые здесь данные.
web-backup-safari = Safari очищает сайт после семи дней без посещений, если он не установлен: «Поделиться», затем «На экран „Домой“». Установленное приложение сначала пусто, поэтому восстановите в нём копию.
web-backup-ask = Попросить
web-backup-declined = Браузер отказал. Часто помогает установка приложения.
web-backup-restore = Восстановить из копии
web-backup-restore-about = Сначала вы увидите, что в ней. Ничто не заменяется без вашего согласия.
web-backup-choose = Выбрать копию
web-backup-made = Создана: { $when }
web-backup-rulebooks = Ваши своды правил
web-backup-tally = Новых: { $fresh } · Уже есть: { $same } · Отличаются: { $differs }
web-backup-differences = Эти записи отличаются от копии. Заменённое попадёт в корзину.
web-backup-dates = Здесь: { $mine }. В копии: { $theirs }.
web-backup-settings = Взять также настройки и последний расчёт шансов
web-backup-restored = Копия восстановлена.
problem-not-a-backup = Это не резервная копия tohit. Отдельный бой или столкновение импортируют из списка боёв.
problem-backup-damaged = Эта копия повреждена или обрезана (место: «{ $part }»). Ничего не восстановлено.
