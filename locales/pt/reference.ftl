# Model-made translation.

reference-systems = Sistemas de regras
reference-samples = Modelos para copiar e alterar
reference-list-hint = Para ler um deles, execute: tohit rules { $id }

reference-stats = Atributos
reference-state = Estado durante o combate
reference-checks = Exigências para todo combatente
reference-situation = Situação
reference-rulings = Decisões
reference-main-rulings = Combinem isto primeiro
reference-tables = Tabelas
reference-decks = Baralhos
reference-formulas = Fórmulas
reference-action = Ação: { $label }
reference-requires = Requisitos
reference-rolls = Rolagens
reference-steps = Passos
reference-outcomes = Resultados: o primeiro que se aplicar
reference-always = Seja qual for o resultado
reference-turns = Turnos
reference-tactic = Tática: a primeira ação possível
reference-notes = Notas
reference-assumptions = O que estas regras supõem
reference-walkthrough = Como funciona um ataque
reference-walk-rolls = Faça estas rolagens, cada uma só se for preciso: { $rolls }.
reference-walk-outcomes = O ataque termina em um destes resultados: { $outcomes }.
reference-ends-in = Resultados: { $outcomes }
reference-walk-house = Onde uma mudança listada abaixo disser outra coisa, vale ela.
reference-example = Um exemplo
reference-printed-axes = { $cell }. Linhas: { $rows }. Colunas: { $columns }.
reference-printed-too-large = Esta tabela é grande demais para ser calculada.
reference-differences = O que muda em relação a “{ $original }”
reference-difference =
    { $kind ->
        [added] novo
        [removed] removido
       *[changed] alterado
    }
reference-was = Antes: { $text }
reference-now = Agora: { $text }

reference-type =
    { $type ->
        [number] Um número inteiro.
        [decimal] Um número.
        [boolean] Sim ou não.
        [list] Uma lista de dados, como 1d3/1d3/1d6.
       *[dice] Dados ou um número.
    }
reference-options = Opções: { $options }.
reference-range =
    { $ends ->
        [lower] No mínimo { $from }.
        [upper] No máximo { $to }.
       *[both] De { $from } a { $to }.
    }
reference-default = Padrão: { $value }.
reference-computed = Se o valor não for informado, uma fórmula o calcula.
reference-optional = Pode ficar em branco.
reference-no-default = Não tem valor padrão.
reference-create = Um novo combatente rola { $dice }.
reference-per-weapon = Cada arma tem seu próprio valor.
reference-assumed = Suposição: { $text }

reference-deck-size =
    { $count ->
        [one] { $count } carta.
       *[other] { $count } cartas.
    }
reference-card = Carta
reference-card-value = Valor
reference-card-suit = Naipe
reference-card-copies = Cópias
reference-targets = Máximo de alvos em um turno: { $formula }
reference-times = Tentativas em cada alvo: { $formula }
reference-when = Quando: { $condition }
reference-otherwise = Em todos os outros casos.
reference-only-outcome = Sempre.
reference-conditional = Se { $condition }: { $text }

reference-listed-order = Os combatentes agem na ordem da lista.
reference-initiative =
    { $by ->
        [side] Cada lado tem uma só iniciativa: { $formula }.
       *[combatant] A iniciativa de cada combatente é { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] Ela é definida de novo a cada rodada.
       *[fight] Ela é definida uma vez, no início do combate.
    }
reference-initiative-first =
    { $first ->
        [lowest] A mais baixa age primeiro.
       *[highest] A mais alta age primeiro.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] Os empatados agem ao mesmo tempo.
        [players] No empate, o lado dos jogadores age primeiro.
        [others] No empate, o lado dos jogadores age por último.
       *[listed] Os empatados agem na ordem da lista.
    }
reference-simultaneous = Quem está de pé no início da rodada age nela.
reference-simultaneous-when = Quem está de pé no início da rodada age nela, com esta condição: { $condition }
reference-falls = Um combatente cai com esta condição: { $condition }
reference-falls-at-zero = Um combatente cai com 0 ou menos em { $label }.

reference-conditions = Condições
reference-by-itself = Automático: { $label }
reference-choices = Escolhas
reference-effects = Efeitos
reference-afterwards = Após a última tentativa
reference-rest = Descanso
reference-rest-restores = Um descanso restaura: { $labels }.
reference-rest-ends = Um descanso encerra: { $labels }.
reference-rest-triggers = Um descanso também dispara: { $labels }.
reference-rolled = Quem entra no combate sem esse valor o rola.
reference-rolled-as = Rolagem:{ $formula }
reference-stops-at-full = A cura não passa do máximo.
reference-restored = Um descanso restaura esse valor.
reference-reward = É a recompensa por vencer o combatente.
reference-hands-when = Com “{ $condition }”:
reference-hands = As cartas são jogadas de uma mão de { $size }.
reference-hands-shared = Os combatentes do mestre dividem uma mão.
reference-from-hand = Da mão, é possível jogar até { $most }.
reference-roll-by = Quem faz: { $role }.
reference-roll-shared = É feita uma vez para todos os alvos.
reference-choice = { $role } escolhe: { $options }.
reference-usually = Se ninguém escolher: { $formula }
reference-takes = Gasta: { $kinds }.
reference-free = Não gasta nada do turno.
reference-cost = Custo: { $cost }
reference-aim =
    { $at ->
        [enemies] Tem como alvo os inimigos.
        [allies] Tem como alvo os aliados, ou quem a faz.
        [self] Tem como alvo quem a faz.
       *[anyone] Pode ter como alvo qualquer um.
    }
reference-all-targets = Atinge todos os alvos possíveis.
reference-together = Aliados podem se juntar, gastando o turno.
reference-helpers = Quem pode se juntar: { $formula }
reference-like = Tem as rolagens e os passos de “{ $label }”.
reference-attempts = Tentativas, cada uma em qualquer alvo: { $formula }
reference-only-where = Só quando: { $formula }
reference-rank =
    { $first ->
        [lowest] O menor primeiro: { $formula }
       *[highest] O maior primeiro: { $formula }
    }
reference-tactic-at = Alvo. { $text }
reference-tactic-with = Arma. { $text }
reference-tactic-sometimes = { $label }, em alguns casos
reference-allowance = Em cada turno: { $formula }
reference-trigger = Acontece { $occasion }.
reference-remembers = Guarda { $name }: { $formula }
reference-ends-on = Termina { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] no início do combate
        [roundStart] no início da rodada
        [turnStart] no início do turno
        [turnEnd] no fim do turno
        [roundEnd] no fim da rodada
        [hurt] ao sofrer dano
        [healed] ao receber cura
        [falls] ao cair
        [rises] ao se levantar
        [rest] em um descanso
       *[fightEnd] quando o combate acaba
    }
reference-trigger-expires = Acontece quando acaba o tempo desta condição: { $label }.
reference-trigger-for =
    { $for ->
        [standing] Vale para quem está de pé.
        [fallen] Vale para quem caiu.
        [side] Acontece uma vez para cada lado.
       *[anyone] Vale para todos, de pé ou caídos.
    }
reference-means =
    { $means ->
        [down] O combatente está fora de combate, mas ainda pode ser atacado ou socorrido.
        [fled] O combatente deixou o combate.
       *[dead] O combatente está morto.
    }
reference-no-acts = O combatente não pode agir.
reference-condition-computed = Decorre dos atributos do combatente.
reference-condition-lasts = Dura até que algo a remova.
reference-ends-after =
    { $turns ->
        [1] Termina { reference-turn-edge } do próximo turno { reference-whose-turns }.
       *[other] Dura pelos próximos { $turns } turnos { reference-whose-turns } e termina { reference-turn-edge } do último.
    }
reference-whose-turns =
    { $of ->
        [attacker] de quem a causou
       *[self] do combatente
    }
reference-turn-edge =
    { $at ->
        [start] no início
       *[end] no fim
    }
reference-ends-save = Uma salvaguarda { reference-turn-edge } de cada turno do combatente pode encerrá-la.
reference-save = A salvaguarda tem sucesso quando: { $formula }

init-done = Foram criados o livro de regras { $rulebook } e o encontro { $encounter }. Experimente-os e depois adapte ao seu jeito:

problem-source-needs-rules = Indique o livro de regras cujo texto você quer. Os embutidos são: { $known }.
problem-init-would-overwrite = { $file } já existe, então nada foi gravado. Indique outra pasta.
