# Model-made translation.

cli-simulate-progress = Combates simulados: { $done } de { $runs } ({ $share }). Ctrl-C interrompe e mostra o resultado parcial.
cli-simulate-stopped = Interrompido antes do fim. Combates simulados: { $done } de { $runs }.
