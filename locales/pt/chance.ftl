# Model-made translation.

problem-number-too-large = Um número aqui é grande demais para ser exato. Os inteiros, assim como os dois termos de uma fração, devem ficar abaixo de 9.007.199.254.740.992.
problem-division-by-zero = Há uma divisão por zero aqui.
problem-too-much-work = Calcular as chances exatas demoraria demais. Use menos dados ou cartas, ou estime as chances de um combate com `tohit simulate`.
problem-bad-random-state = O estado salvo do gerador de rolagens está corrompido: devem ser quatro inteiros de 32 bits, com pelo menos um diferente de zero.

problem-bad-dice-count = O número de dados deve ser inteiro, 0 ou mais, mas é { $count }.
problem-too-many-dice = São dados demais: { $count }. Uma rolagem pode ter no máximo { $limit }.
problem-bad-sides = O número de lados de um dado deve ser inteiro, 1 ou mais, mas é { $sides }.
problem-too-many-sides = São lados demais: { $sides }. Um dado pode ter no máximo { $limit }.
problem-bad-keep-count = O número de dados a manter ou descartar deve ser inteiro, 0 ou mais, mas é { $count }.
problem-endless-explosion = A rolagem { $dice } nunca terminaria, porque todas as faces explodem. Deixe pelo menos uma que não exploda.
problem-endless-reroll = A rolagem { $dice } nunca terminaria, porque todas as faces são rerroladas. Deixe pelo menos uma que não seja, ou rerrole só uma vez com `ro`.
problem-group-of-one = Chaves em volta de uma só rolagem escolhem entre os dados dela, então só podem conter uma soma de dados simples, e { $dice } não é uma. Separe as rolagens com vírgulas para escolher entre os totais.
problem-group-too-large = O número máximo de rolagens em um par de chaves é { $limit }.
problem-too-many-throws = Com explosões e rerrolagens, esta rolagem passou do limite de { $limit } lançamentos. Use menos dados, ou menos faces que explodem ou são rerroladas.

problem-impossible-face = Um { $die } não pode dar { $face }. Suas faces são os inteiros de { $lowest } a { $highest }.
problem-too-few-faces =
    { $given ->
        [0] A rolagem { $dice } precisa da face de cada dado, mas nenhuma foi informada. O primeiro é um { $die }.
        [one] A rolagem { $dice } precisa de mais faces: só { $given } foi informada. O próximo dado é um { $die }.
       *[other] A rolagem { $dice } precisa de mais do que as { $given } faces informadas. O próximo dado é um { $die }.
    }
problem-too-many-faces =
    { $needed ->
        [one] A rolagem { $dice } precisa de { $needed } face aqui, não { $given }.
       *[other] A rolagem { $dice } precisa de { $needed } faces aqui, não { $given }.
    }

problem-unknown-card = O baralho não tem a carta “{ $name }”. Suas cartas são: { $known }
problem-card-already-played =
    { $copies ->
        [1] A carta { $card } foi informada duas vezes, mas o baralho só tem uma.
       *[other] A carta { $card } foi informada vezes demais: o baralho só tem { $copies }.
    }
problem-deck-empty =
    O baralho “{ $deck }” acabou: ele só tem { $size ->
        [one] { $size } carta
       *[other] { $size } cartas
    }.
