# Model-made translation.

cli-simulate-progress = Combats simulés : { $done } sur { $runs } ({ $share }). Ctrl+C arrête et affiche le résultat partiel.
cli-simulate-stopped = Arrêt avant la fin. Combats simulés : { $done } sur { $runs }.
cli-balance-progress = Équilibrage : environ { $share }. Ctrl+C arrête et affiche le résultat partiel.
cli-balance-stopped = Arrêt avant la fin. Ce n'est que la plus proche des valeurs déjà essayées.
cli-simulate-more = --intervals affiche tous les chiffres, et --log un combat de ce genre.
