# Model-made translation.

web-odds-subject = Chances de
web-odds-subject-combat = Combate
web-odds-subject-dice = Dados
web-odds-pane = Mostrar
web-odds-pane-question = Atributos
web-odds-pane-details = Gráficos
web-odds-view = Visão
web-odds-view-attack = Ataque
web-odds-view-duel = Duelo
web-odds-view-map = Mapa
web-odds-view-rivals = Contra todos
web-odds-view-party = Grupo

web-odds-rules = Regras
web-odds-source = Recomeçar de
web-odds-source-fight = Combate atual
web-odds-source-example = Exemplo
web-odds-source-blank = Em branco
web-odds-swap = Trocar
web-odds-reset = Desfazer as alterações nestes atributos
web-odds-name = Nome
web-odds-side = Lado
web-odds-weapon = Na mão
web-odds-action = Ação
web-odds-scope = Chances de
web-odds-scope-first = Uma tentativa
web-odds-scope-whole = A ação inteira
web-odds-drop-condition = Remover a condição { $name }
web-odds-situation = Situação
web-odds-rulings = Decisões
web-odds-forgotten = Não foi possível ler a última pergunta, então esta é nova.
web-odds-bring-back = Restaurar as regras e os combatentes anteriores
web-odds-rules-broken = Estas regras agora têm um erro. Estas chances são de uma versão anterior.
web-odds-rules-mend = Abrir o editor
web-odds-rules-deleted = Estas regras foram excluídas. Estas chances são de uma cópia delas.
web-odds-fight-moved = O combate mudou desde que estes combatentes foram tirados dele.
web-odds-fight-other = Estes combatentes são de outro combate, não do atual.
web-odds-fight-update = Atualizar

web-odds-answer = Resposta
web-odds-hit = Acertar
web-odds-damage = Dano médio
web-odds-fell = Derrubar
web-odds-duel-won = Vitória
web-odds-duel-lost = Derrota
web-odds-side-named = Lado: { $side }

web-odds-described = { $name } ({ $details })
web-odds-sentence = { $attacker } ataca { $target } [{ $circumstances }]: { $hits } de chance de acertar, dano médio { $mean }, { $fells } de chance de derrubar.
web-odds-ally = Aliado mais próximo: { $name }
web-odds-outcomes = Resultados
web-odds-chance = Chance
web-odds-pin = Fixar
web-odds-pin-about = Guardar este resultado para comparar com os próximos
web-odds-unpin = Remover o resultado fixado
web-odds-now = Agora
web-odds-pinned = Fixado
web-odds-pinned-sentence = Fixado: { $sentence }
web-odds-against = { $attacker } contra { $target }
web-odds-other-version = { $title } (outra versão)
web-odds-pinned-values = Ao fixar: { $values }

web-odds-reading = Chance de
web-odds-at-most = No máximo
web-odds-table = Tabela
web-odds-chart-of = { $title }: gráfico
web-odds-table-of = { $title }: tabela
web-odds-csv-of = { $title }: baixar em CSV
web-odds-of-series = { $name }: { $heading }

web-odds-working = Calculando…
web-odds-cancelled = Cancelado, então não há resposta.
web-odds-again = Tentar de novo
web-odds-try-party = Neste aplicativo, a simulação fica em “{ web-odds-view-party }”.

web-odds-endings = Como termina
web-odds-best = Jogo ideal
web-odds-best-who = Quem joga da melhor forma
web-odds-best-nobody = Ninguém
web-odds-best-both = Os dois
web-odds-best-about = Calcula com exatidão cada ação, arma e escolha, e diz onde isso difere da tática.
web-odds-rounds = Rodadas
web-odds-mean-rounds = Rodadas (média)
web-odds-situation-holds = A situação vale para todo ataque, seja de quem for.

web-odds-measure = As células mostram
web-odds-rows = Linhas
web-odds-row-values = Valores das linhas
web-odds-columns = Colunas
web-odds-column-values = Valores das colunas
web-odds-all-values = todos
web-odds-values-help = Os valores são um intervalo como 1..20, um intervalo com passo como 0..100:10 ou uma lista como 1; 2,5; 4.
web-odds-present-cell = A célula com moldura corresponde aos atributos atuais.
web-odds-rivals-title = { $name } contra todos

web-odds-runs = Combates
web-odds-targets = Escolha do alvo
web-odds-target-choice =
    { $targets ->
        [weakest] O mais fraco
        [random] Ao acaso
       *[order] Em ordem
    }
web-odds-resample = Nova amostra
web-odds-cast = Combatentes ({ $count })
web-odds-duplicate = Duplicar: { $name }
web-odds-remove = Remover: { $name }
web-odds-sampled = simulado
web-odds-estimate = Estimativa
web-odds-interval-low = Intervalo de 95%: de
web-odds-interval-high = Intervalo de 95%: até

web-odds-dice-label = Dados { $number }
web-odds-dice-add = Comparar com outros dados
web-odds-dice-figures = Média { $mean }, de { $least } a { $most }
web-odds-example-sum = Dois dados, mais 3
web-odds-example-keep = Os três maiores de quatro dados
web-odds-example-lowest = O menor de dois dados
web-odds-example-explode = Cada 6 é rolado de novo e somado
web-odds-example-count = Quantos dados mostram 8 ou mais
web-balance = Ajustar a dificuldade
web-balance-who = Quem
web-balance-what = O que variar
web-balance-values = Valores a testar
web-balance-aim = Meta
web-balance-goal = Chance desejada
web-balance-use = Usar
web-balance-use-named = Usar { $setting }
web-balance-now = Atual
web-advice-decided = O combate está decidido.
web-advice-no-foes = Só há chances a estimar com dois lados de pé.
web-advice-rank = Classificar as opções
web-advice-options = { $name }: as opções, pela chance de este lado vencer
web-advice-exact = Exato, se { $name } jogar da melhor forma daqui em diante e o adversário seguir a tática.
web-advice-no-options = Não há nada para escolher agora.
web-advice-end-turn = Encerrar o turno
web-advice-usual = habitual
web-advice-sampled = Combates simulados para cada uma: { $runs }, continuados pela tática. Opções que não se distinguem têm o mesmo número.
web-advice-passed-over = Outras opções não testadas: { $count }.
web-odds-outlook = Previsão
web-odds-heroes = Quanto custa ao grupo
web-odds-under-way = A previsão parte do combate aberto como está: o turno, a ordem e as condições.
web-odds-all-figures = Todos os números, com os intervalos
web-odds-sample-again = Outro
