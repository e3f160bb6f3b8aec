# Model-made translation.

duel-heading = { $attacker } contra { $target }, até o fim. { $attacker } ataca primeiro em todas as rodadas.
duel-heading-simultaneous = { $attacker } contra { $target }, até o fim. Os turnos são simultâneos.
duel-wins = { $name } vence
duel-both-fall = Os dois caem
duel-stalemate = Ninguém chega a cair
duel-mean-rounds = Número médio de rodadas: { $mean }
duel-endless = O duelo pode nunca terminar, então não tem duração média.
duel-striking-second = Se { $target } atacar primeiro, a chance de { $attacker } vencer é de { $chance }.
duel-first-strike-worth = Vantagem de atacar primeiro, em pontos percentuais: { $points }
duel-first-strike-unknown = O duelo em que { $target } ataca primeiro é grande demais para ser resolvido.
duel-round = Rodada
duel-ends-then = Termina nela
duel-ended-by-then = Acumulado
duel-ends-later = Chance de terminar depois da rodada { $round }: { $chance }
duel-lengths-unknown = Este duelo é longo demais para um gráfico rodada a rodada. `tohit simulate` estima a distribuição das rodadas.

problem-duel-too-large = Este duelo é grande demais para um cálculo exato. Use menos pontos de vida, dados ou cartas, ou estime as chances com `tohit simulate`.
problem-choice-between-draws = O jogo ideal não tem cálculo exato aqui: a escolha “{ $choice }” fica entre duas tiragens do mesmo baralho, e seu valor depende de cartas ocultas.
problem-duel-with-hands = Um duelo com cartas na mão não tem cálculo exato, pois as chances dependem de cartas ocultas. Estime-as com `tohit simulate`.

sweep-heading = { $attacker } contra { $target }: { $measure }
sweep-measure-hit = Chance de acertar
sweep-measure-damage = Dano médio
sweep-measure-fell = Chance de derrubar
sweep-measure-duel = Chance de vencer um duelo
sweep-stat = { $label } ({ $name })
sweep-axes = Linhas: { $rows }. Colunas: { $columns }.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Células calculadas: { $done } de { $total }

problem-sweep-axes = Uma varredura varia uma ou duas coisas, como attacker.level=1..20. Indique no mínimo uma e no máximo duas.
problem-sweep-same-axis = “{ $name }” varia duas vezes. Informe todos os valores de uma vez ou varie outra coisa.
problem-sweep-whose-stat = “{ $name }” é um atributo, então diga de quem é: attacker.{ $name } ou target.{ $name }.
problem-sweep-unknown-field = Não existe decisão nem campo de situação “{ $name }”. Existem: { $known }. Um atributo se escreve attacker.NOME ou target.NOME.
problem-sweep-needs-values = Diga quais valores “{ $name }” assume, com um intervalo como 1..10 ou uma lista como 2,4,8, sem deixar nenhum em branco.
problem-sweep-bad-range = “{ $text }” não é um intervalo. Escreva dois números, como em 1..20, ou acrescente um passo maior que 0, como em 0..100:10.
problem-sweep-too-many-cells = São células demais: { $count }. Uma varredura pode ter no máximo { $limit }. Reduza um intervalo ou dê um passo a ele, como em 0..100:10.
problem-sweep-too-much-work = Calcular esta varredura demoraria demais. Use menos valores ou estime combates avulsos com `tohit simulate`.
problem-sweep-duel-alone = Um duelo segue a tática do livro de regras e não tem aliados, então não aceita ação nem aliado.
problem-sweep-two-formats = Escolha entre --csv e --json.
