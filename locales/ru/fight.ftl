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
log-stranger = Некто невидимый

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
