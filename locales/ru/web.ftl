# Model-made translation.

web-navigation = Экраны
web-tab-fight = Бой
web-tab-campaign = Кампания
web-tab-odds = Шансы
web-tab-rules = Правила
web-unknown-page = Такой страницы нет
web-unknown-page-advice = Возможно, ссылка обрезана. Попросите прислать её снова или выберите экран выше.
web-load-failed = Часть приложения не загрузилась. Проверьте соединение и обновите страницу.
web-language-failed = Не удалось загрузить ваш язык, поэтому приложение на английском. Обновите страницу, чтобы попробовать снова.
web-fault = Сбой в самой программе tohit. Всё, что было сохранено, цело. ({ $detail })
web-reload = Обновить

web-settings = Язык и тема
web-language = Язык
web-theme = Тема
web-theme-system = Авто
web-theme-light = Светлая
web-theme-dark = Тёмная
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] Приложение сохранено на этом устройстве и работает без сети.
        [updated] Готова новая версия. Она запустится, когда вы закроете все вкладки с нынешней.
        [unavailable] Этот браузер не может сохранить приложение для работы без сети. Для этого нужен адрес HTTPS.
       *[unready] Приложение ещё не сохранено для работы без сети.
    }
web-translations = Переводы сделаны языковой моделью.

web-close = Закрыть
web-cancel = Отмена
web-save = Сохранить
web-copied = Скопировано.
web-copy-failed = Браузер не разрешил копирование.

web-decrease = { $label }: на один меньше
web-increase = { $label }: на один больше
web-roll-stat = { $label }: бросить { $dice }
web-roll-stat-other = { $label }: бросить другой кубик
web-computed = авто
web-more-stats =
    { $count ->
        [0] Ещё характеристики
       *[other] Ещё характеристики (задано: { $count })
    }

## The bin

web-bin = Корзина ({ $count })
web-binned = Перемещено в корзину: { $title }
web-bin-restore = Восстановить
web-bin-erase = Удалить навсегда
web-bin-erase-about = Отменить это будет нельзя.
