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
left-out-actions = Fora do cálculo, pois a tática nunca as usa aqui: { $names }.
left-out-weapons = Fora do cálculo, pois nunca estão na mão: { $names }.
left-out-reminders = Fora do cálculo, pois são apenas lembretes: { $names }.
left-out-averaged = A média substitui o que rolariam, como os pontos de vida: { $names }.
simulation-capped =
    { $count ->
        [one] { $count } combate ainda continuava após a rodada { $maxRounds }. Ele conta como empate e fica fora das estatísticas de rodadas.
       *[other] { $count } combates ainda continuavam após a rodada { $maxRounds }. Eles contam como empates e ficam fora das estatísticas de rodadas.
    }

problem-one-side-only = Só o lado “{ $side }” tem alguém de pé, então não há combate para simular. Acrescente um oponente de outro lado.
problem-nobody-to-simulate = Ninguém está de pé, então não há combate para simular. Acrescente combatentes de pelo menos dois lados.
outlook-wins =
    { $count ->
        [one] O grupo vence cerca de { $count } combate em { $outOf }
       *[other] O grupo vence cerca de { $count } combates em { $outOf }
    }
outlook-wins-always = O grupo vence quase todos os combates
outlook-wins-never = O grupo quase nunca vence
outlook-loses =
    { $often ->
        [always] quase sempre perde alguém
        [usually] costuma perder alguém
        [half] perde alguém em cerca de metade das vezes
        [sometimes] às vezes perde alguém
       *[seldom] raramente perde alguém
    }
outlook-alone = { $wins }.
outlook = { $wins } e { $loses }.
outlook-naming = { $wins } e { $loses }: quem mais cai é { $name }.
outlook-rounds =
    { $median ->
        [one] Leva cerca de { $median } rodada, e raramente mais de { $late }.
       *[other] Leva cerca de { $median } rodadas, e raramente mais de { $late }.
    }
outlook-left = Sobra após uma vitória, em média
outlook-left-of = { $label } { $mean } de { $start }
outlook-matters =
    { $matters ->
        [little] A escolha dos alvos pesa pouco.
       *[much] A escolha dos alvos pesa.
    }
outlook-targeting = O grupo vence { $order } das vezes se todos atacam o primeiro da lista, { $weakest } se atacam o mais fraco e { $random } se atacam ao acaso.
outlook-basis = Combates simulados: { $runs }. Vitórias do lado dos jogadores ({ $side }): { $wins }.
outlook-sample = Um combate como este
outlook-sample-note = Foi escolhido pelo desfecho habitual. Os alvos seguem a ordem da lista, sem situação definida.
outlook-sample-cut = O combate dura demais para ser contado por inteiro.
