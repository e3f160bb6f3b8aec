# Model-made translation.

player-bad-link = Эта ссылка — неполное приглашение. Отсканируйте код ещё раз или попросите ссылку у мастера.
player-out-of-date = Данные устарели.
player-no-line = Нет связи со столом. Пробуем снова…
player-not-let-in = Мастер не дал вам этого персонажа.

player-join = Сесть за стол
player-name = Ваше имя
player-characters = За кого вы играете?
player-taken = есть игрок
player-no-characters = На стороне игроков пока никого нет.
player-watch = Только смотреть
player-ask = Попроситься в игру
player-asked = Вы просите персонажа: { $characters }. Ждём мастера…
player-change-seat = Сменить персонажа
player-no-fight = У мастера не открыт бой.
player-not-in-fight = Вне этого боя: { $characters }.

player-round = Раунд { $round }
player-panels = Показать
player-order = Порядок
player-log = Журнал
player-sheet = Лист
player-log-empty = Пока ничего не произошло.
player-log-earlier = Показать прежние

player-weapon = Оружие в руках
player-action = Действие
player-targets =
    { $most ->
        [1] Цель
       *[other] Цели, не больше { $most }
    }
player-situation = Ситуация
player-end-turn = Закончить ход
player-hand = Карты на руке: { $name }
player-play-cards =
    { $count ->
        [0] Не играть карт
       *[other] Сыграть карты ({ $count })
    }
player-roll-for-me = Бросить за меня
player-real-roll = Ваш результат за столом
player-enter = Ввод
player-held = Ждём одобрения мастера…
player-take-back = Отозвать
player-not-approved = Мастер этого не разрешил.
player-too-late = Бой уже ушёл вперёд, поэтому этот ответ не учтён.
player-not-offered = Такого варианта у вас не было.
player-answer-lost = Ваш ответ не дошёл. Ответьте ещё раз.
player-draw-for-me = Вытянуть за меня
player-real-dice = Бросаю свои кубики
