best-one = { $name } joga da melhor forma, e { $other } segue a tática.
best-both = Os dois jogam da melhor forma.
best-gain = { $name } vence { $best } das vezes com o jogo ideal e { $tactic } com a tática. Ganho em pontos percentuais: { $points }
best-gain-draws = Com o jogo ideal, { $name } não vence mais vezes ({ $best }), mas transforma derrotas em empates.
best-gain-faint = Para { $name }, a tática é quase o jogo ideal: vence { $tactic } das vezes.
best-gain-none = Para { $name }, a tática já é o jogo ideal.
best-rules = Estas regras práticas vencem { $chance } das vezes. Siga a primeira que se aplicar ou, se nenhuma servir, a tática:
best-rule = { $deed } quando { $clauses }.
best-rule-always = { $deed } sempre que puder.
best-rule-at-all = { $deed } em nenhum caso.
best-use = Use { $label }
best-use-on-self = Use { $label } em si
best-skip = Não use { $label }
best-pick = Em { $label }, escolha { $option }
best-end-turn = Encerre o turno
best-with = { $deed } com { $weapon }
best-hp = { $name } tiver { $value } { $count ->
        [one] ponto de vida
       *[other] pontos de vida
    } ou { $is ->
        [atMost] menos
       *[atLeast] mais
    }
best-stat = { $name } tiver { $value } ou { $is ->
        [atMost] menos
       *[atLeast] mais
    } em { $label }
best-condition = { $name } { $holds ->
        [yes] tiver
       *[no] não tiver
    } a condição “{ $label }”
best-step = { $label } for { $value } ou { $is ->
        [atMost] menos
       *[atLeast] mais
    }
best-step-holds = “{ $label }” { $holds ->
        [yes] se aplicar
       *[no] não se aplicar
    }
best-never = Nunca vale a pena para { $name } neste duelo: { $options }.
best-always = Sempre o melhor para { $name }, quando é possível: { $options }.
best-advice-unknown = Este duelo é grande demais para resumir o jogo ideal em regras práticas.
best-progress = Calculando o jogo ideal: { $share }
