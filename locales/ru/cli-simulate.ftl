# Model-made translation.

cli-simulate-progress = Смоделировано боёв: { $done } из { $runs } ({ $share }). Ctrl-C остановит и покажет текущий результат.
cli-simulate-stopped = Остановлено досрочно. Смоделировано боёв: { $done } из { $runs }.
