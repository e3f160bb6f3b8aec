# Model-made translation.

table-invite = Пригласить
table-title = Общий стол
table-invite-advice = Игроки сканируют код или открывают ссылку. Смотреть может любой, у кого она есть; чтобы играть, нужно ваше согласие.
table-qr-code = QR-код приглашения
table-address = Адрес этого компьютера
table-link = Ссылка-приглашение
table-copy-link = Копировать ссылку
table-renew = Новая ссылка
table-renewed = По старой ссылке больше никто не войдёт. Все за столом остаются на своих местах.
table-only-here = Эта ссылка работает только на этом компьютере. Чтобы она работала на телефонах, подключитесь к сети, остановите tohit и запустите «{ $command }». Ваши бои и этот стол сохранятся.
table-unserved = Для общего стола нужен сервер tohit, а по этому адресу он не отвечает. Либо он остановлен, либо эта копия приложения лежит на статическом сайте.
table-unserved-advice = Выполните «{ $command }» на компьютере в одной сети с телефонами и откройте выведенный адрес. Чтобы взять этот бой с собой, экспортируйте его здесь и импортируйте там.
table-offline = Сервер стола не отвечает. Играйте дальше: данные на телефонах обновятся, когда он заработает.
table-elsewhere = Общий стол открыт в другой вкладке.
table-host-here = Вести здесь
table-back = Вернуться к бою
table-close = Закрыть стол
table-close-warning = Все потеряют свои места, а ссылка перестанет работать. Бой останется.
table-close-really = Да, закрыть

table-seats = За столом
table-nobody = Пока никого нет.
table-connected = На связи: { $count }
table-guest = Гость { $number }
table-watches = смотрит
table-here = на связи
table-away = нет связи
table-seat-away = { $name }: нет связи
table-request = { $name } просит персонажа: { $characters }.
table-request-takes = Персонаж будет отнят у других игроков: { $names }.
table-let-in = Пустить
table-turn-down = Отказать
table-remove = Убрать: { $name }
table-removed = Больше не за столом: { $name }. Ссылка обновлена, по старой вернуться нельзя.

table-waiting = Ждём: { $name }
table-approval = Действия игроков ждут моего одобрения
table-held = { $name } хочет действовать: { $action }
table-approve = Разрешить

table-preparing = Подготовка
table-no-foe = Врагов на ногах не видно.
table-wields = Оружие в руках
table-your-turn = Ваш ход, { $name }
table-no-target = Никто
table-ask-choice = { $name }: { $label }?
table-ask-cards = { $name }: { $label } (не больше { $most })
table-ask-initiative = Инициатива: { $name }
table-initiative-total = Если бросаете свои кубики, введите сумму { $dice }.
