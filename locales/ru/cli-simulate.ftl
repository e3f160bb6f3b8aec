# Model-made translation.

cli-simulate-progress = Смоделировано боёв: { $done } из { $runs } ({ $share }). Ctrl-C остановит и покажет текущий результат.
cli-simulate-stopped = Остановлено досрочно. Смоделировано боёв: { $done } из { $runs }.
cli-balance-progress = Подбор: готово около { $share }. Ctrl-C остановит и покажет текущий результат.
cli-balance-stopped = Остановлено досрочно. Это лишь ближайшее из уже проверенных значений.
cli-simulate-more = --intervals покажет все числа, а --log — один такой бой.
