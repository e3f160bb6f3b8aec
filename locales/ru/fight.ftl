# Model-made translation.

log-round = Раунд { $round }
log-initiative = Инициатива: { $scores }
log-turn = Ход: { $name }
log-moved = { $name } переходит на место { $position } в порядке ходов.
log-damage = { $name } получает { $amount } ед. урона.
log-heal = { $name } восстанавливает { $amount } ед. здоровья.
log-change = { $label }: { $before } → { $after }
log-edit = Мастер вносит изменение: { $name }.
log-rulings = Мастер меняет решение.
log-joins = { $name } вступает в бой.
log-leaves = { $name } покидает бой.
log-wields = { $name } меняет оружие: { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } получает состояние: { $condition }.
        [one] { $name } получает состояние на { $rounds } раунд: { $condition }.
        [few] { $name } получает состояние на { $rounds } раунда: { $condition }.
        [many] { $name } получает состояние на { $rounds } раундов: { $condition }.
       *[other] { $name } получает состояние на { $rounds } раунда: { $condition }.
    }
log-condition-ends = { $name } теряет состояние: { $condition }.
log-amended = Поправка: { $headline }
log-stranger = Кто-то скрытый

status-titled = { $title }, раунд { $round }
status-empty = В бою пока никого нет.
status-fallen = вне боя
status-hidden = скрыто
status-together = Боец со знаком + действует одновременно с тем, кто выше.
status-until =
    { $at ->
        [end] { $condition } (до раунда { $round }, конец хода: { $name })
       *[start] { $condition } (до раунда { $round }, начало хода: { $name })
    }
status-one-side = На ногах осталась одна сторона: { $side }.
status-no-side = На ногах не осталось никого.

problem-nobody-stands = На ногах никого нет, так что ходить некому.
problem-attacker-down = { $name } вне боя и не может действовать. Сначала вылечите бойца или измените его данные.
problem-nothing-to-amend = Атак ещё не было, исправлять нечего.
problem-nothing-to-undo = Отменять нечего.
problem-nothing-to-redo = Возвращать нечего.
problem-name-in-use = Имя «{ $name }» уже носит другой боец.
problem-unknown-condition = Здесь нет состояния «{ $name }». Есть такие: { $known }.
problem-unknown-side = Стороны «{ $name }» нет. Есть такие: { $known }.
problem-unknown-command = В бою нет команды «{ $name }». Есть такие: { $known }.
problem-bad-command = В команде «{ $command }» нет поля «{ $name }» или в нём значение не того типа.
problem-expected-count = Нужно целое число не меньше 1, а не «{ $value }».
problem-no-such-round = Раунда { $round } нет. В этом бою есть раунды с 1 по { $last }.
problem-not-a-fight = Это не сохранённый бой tohit.
problem-damaged-fight = Этот сохранённый бой повреждён (место: «{ $where }»). Он оставлен как есть. Откройте более раннюю копию, если она у вас есть.
log-corrected = После поправки: { $name }.
log-withdrawn = Поправка: этого больше не происходит. { $action }: { $name }.
log-was-down = Цель уже была вне боя: { $name }.
log-cut-short =
    { $why ->
        [attacker-down] На этом действие кончается: { $name } вне боя.
        [target-down] Остальные попытки пропадают: цель вне боя.
       *[other] На этом действие кончается: больше целей оно не охватит.
    }
log-cut-short-by-rule = На этом действие кончается. { $rule }
log-passed = { $name } пропускает ход: { $conditions }.
log-passed-joined = { $name }: ход уже сделан вместе с другими.
log-no-ally =
    { $why ->
        [attacker] { $name } атакует и не может быть ещё и союзником.
       *[down] { $name } вне боя, а союзник учитывается, только пока он на ногах.
    }
log-joins-in = { $name } присоединяется к действию. Во главе: { $leader }.
log-roll =
    { $origin ->
        [typed] { $label }: { $total } ({ $dice }, введено: { $faces })
       *[rolled] { $label }: { $total } ({ $dice }: { $faces })
    }
log-roll-unnamed = Бросок
log-rules = Бой продолжается по изменённым правилам.
log-rests = { $name } отдыхает.
prompt-target = Цель вне боя. На кого направить следующую попытку?
prompt-initiative = Нужна инициатива: { $names }
status-dying = { $name } падает, но ещё действует: ходы одновременные.
status-left = Осталось на этот ход: { $counts }
problem-answer-first = Бой ждёт ответа. Ответьте или отмените действие.
problem-nothing-to-answer = Бой сейчас не ждёт вашего ответа.
problem-other-question = Бой ждёт другого: { $question }.
problem-not-an-answer = Ответ «{ $answer }» сейчас недоступен: { $question }.
problem-initiative-not-asked = Эта инициатива сейчас не нужна: { $name }.
problem-no-such-attempt = Попытки { $attempt } нет, исправить её нельзя. С начала последнего действия есть попытки с 1 по { $last }.
problem-cannot-act = { $name } сейчас не может действовать из-за состояния.
problem-cannot-join = { $name } не может присоединиться к этому действию.
problem-turn-is-over = { $name }: ход в этом раунде уже был.
problem-no-action-left = В этот ход на это уже не хватает действий: { $action }.
problem-no-enemy = { $name } не видит ни одного врага на ногах.
problem-no-tactic = { $name } сейчас не может выполнить ни одного действия из тактики.
problem-not-a-target = { $name } не может быть целью этого действия: { $action }.
problem-target-down = { $name } уже вне боя. Выберите цель заново.
problem-weapon-in-use = У этого бойца уже есть оружие с названием «{ $name }».
problem-not-for-players = Это может сделать только мастер.
problem-not-your-turn = Сейчас не ваш ход.
problem-ask-game-master = Сейчас это невозможно. Спросите мастера.
log-only-reminder = Это только напоминание. Правилам известно состояние «{ $condition }».
