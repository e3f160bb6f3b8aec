# Model-made translation.

cli-simulate-progress = Combats simulés : { $done } sur { $runs } ({ $share }). Ctrl-C arrête et affiche le résultat partiel.
cli-simulate-stopped = Arrêt avant la fin. Combats simulés : { $done } sur { $runs }.
