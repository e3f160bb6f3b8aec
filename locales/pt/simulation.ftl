# Model-made translation.

simulation-heading =
    { $runs ->
        [one] { $runs } combate simulado.
       *[other] { $runs } combates simulados.
    } Estes números são estimativas, cada uma com seu intervalo de confiança de 95% entre parênteses.
simulation-targets =
    { $targets ->
        [weakest] Todos atacam o inimigo de pé com menos pontos de vida.
        [random] Todos atacam um inimigo de pé escolhido ao acaso.
       *[order] Todos atacam o primeiro inimigo de pé da lista.
    }
simulation-side = Lado
simulation-wins = Vence
simulation-loses-anyone = Sofre baixas
simulation-draw = Empate
simulation-combatant = Combatente
simulation-falls = Cai
simulation-starts-down = fora de combate desde o início
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
simulation-never = nenhuma vez (menos de { $high })
simulation-always = todas as vezes (mais de { $low })
simulation-rounds = Rodadas: média { $mean }, mediana { $median }. Nove em cada dez combates terminaram entre as rodadas { $early } e { $late }, e o mais longo, na rodada { $longest }.
simulation-round = Rodada
simulation-ended = Terminaram nela
left-out-actions = Fora do cálculo, pois a tática nunca os usa aqui: { $names }.
left-out-weapons = Fora do cálculo, pois nunca estão em mãos: { $names }.
left-out-reminders = Fora do cálculo, pois são apenas lembretes: { $names }.
left-out-averaged = A média substitui o que rolariam, como os pontos de vida: { $names }.
simulation-capped =
    { $count ->
        [one] { $count } combate ainda continuava após a rodada { $maxRounds }. Ele conta como empate e fica fora das estatísticas de rodadas.
       *[other] { $count } combates ainda continuavam após a rodada { $maxRounds }. Eles contam como empates e ficam fora das estatísticas de rodadas.
    }

problem-one-side-only = Só o lado “{ $side }” tem alguém de pé, então não há combate para simular. Acrescente um oponente de outro lado.
problem-nobody-to-simulate = Ninguém está de pé, então não há combate para simular. Acrescente combatentes de pelo menos dois lados.
