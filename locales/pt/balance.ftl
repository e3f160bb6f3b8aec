# Model-made translation.

balance-count = Quantidade
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting }: o grupo não perde ninguém em cerca de { $chance } dos combates.
       *[wins] { $setting }: o grupo vence cerca de { $chance } dos combates.
    }
balance-between = É o mais próximo de { $goal }: de um valor para o seguinte, a chance salta por cima da meta.
balance-too-easy = Nenhum valor deste intervalo chega a { $goal }: o combate é sempre mais fácil.
balance-too-hard = Nenhum valor deste intervalo chega a { $goal }: o combate é sempre mais difícil.
balance-unsteady = Aqui, mais nem sempre é mais difícil: a chance sobe e desce, por isso todos os valores foram testados.
balance-aim =
    { $aim ->
        [losesNobody] O grupo não perde ninguém
       *[wins] O grupo vence
    }
balance-effort = Lado dos jogadores: { $side }. Valores testados: { $values }. Combates simulados: { $runs }.
problem-balance-vary-what = Indique uma só coisa para variar, uma entrada do encontro com count ou um atributo: Orc.count=1..20 ou Ogro.hp=10..60.
problem-balance-one-goal = Informe uma só meta: { $wins } para a chance de vencer ou { $losesNobody } para a de não perder ninguém.
problem-not-a-chance = “{ $text }” não é uma chance. Escreva um valor de 0% a 100%, como 75% ou 0,75.
