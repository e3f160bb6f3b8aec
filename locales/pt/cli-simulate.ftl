# Model-made translation.

cli-simulate-progress = Combates simulados: { $done } de { $runs } ({ $share }). Ctrl+C interrompe e mostra o resultado parcial.
cli-simulate-stopped = Interrompido antes do fim. Combates simulados: { $done } de { $runs }.
cli-balance-progress = Equilibrando: cerca de { $share }. Ctrl+C interrompe e mostra o resultado parcial.
cli-balance-stopped = Interrompido antes do fim. Este é apenas o mais próximo dos valores já testados.
cli-simulate-more = --intervals mostra todos os números, e --log um combate como estes.
