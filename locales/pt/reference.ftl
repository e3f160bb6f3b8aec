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
reference-walk-house = Onde as regras da casa disserem outra coisa, valem elas.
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
       *[listed] Os empatados agem na ordem da lista.
    }
reference-simultaneous = Quem está de pé no início da rodada age nela.
reference-simultaneous-when = Quem está de pé no início da rodada age nela, com esta condição: { $condition }
reference-falls = Um combatente cai com esta condição: { $condition }

init-done = Foram criados o livro de regras { $rulebook } e o encontro { $encounter }. Experimente-os e depois adapte ao seu jeito:

problem-source-needs-rules = Indique o livro de regras cujo texto você quer. Os embutidos são: { $known }.
problem-init-would-overwrite = { $file } já existe, então nada foi gravado. Indique outra pasta.
