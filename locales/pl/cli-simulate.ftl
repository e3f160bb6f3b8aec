# Model-made translation.

cli-simulate-progress = Symulowane walki: { $done } z { $runs } ({ $share }). Ctrl-C przerywa i pokazuje dotychczasowy wynik.
cli-simulate-stopped = Przerwano przed końcem. Symulowane walki: { $done } z { $runs }.
