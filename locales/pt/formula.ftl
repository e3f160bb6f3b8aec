# Model-made translation.

at-position =
    { $atEnd ->
        [true] “{ $formula }” termina cedo demais.
       *[false] “{ $formula }” não pode continuar com “{ $found }” no caractere { $position }.
    }
problem-expected-sign = { at-position } Falta “{ $sign }”.
problem-expected-value = { at-position } Aqui deve vir um número, dados ou um nome.
problem-expected-operator = { at-position } Talvez falte um operador, como + ou -.
problem-expected-number = { at-position } Aqui deve vir um número.
problem-expected-name = { at-position } Depois do ponto deve vir um nome.
problem-expected-sides = { at-position } Um dado precisa do número de lados, como em 1d6.
problem-repeated-modifier = { at-position } Estes dados já têm esse modificador.
problem-sign-for-word = { at-position } As fórmulas usam palavras: escreva “{ $word }”.
problem-leading-equals = Uma fórmula não começa com “=”. Tire esse sinal.
problem-if-as-function = Uma escolha se escreve com palavras, como em: if roll >= 10 then 2 else 0
problem-capital-keyword = Escreva estas palavras em minúsculas: if, then, else, and, or, not, in.
problem-chained-comparison = Compare dois valores por vez. Escreva “1 < x and x < 5” ou “x in 2..4”.
problem-name-in-dice = Um nome que dá o número de dados ou de lados fica entre parênteses, como em (attacker.skill)d6 ou 1d(attacker.die).
problem-range-form = Para testar um intervalo, informe os dois extremos com dois pontos seguidos, como em: roll in 7..9. Se ele for aberto, escreva: roll >= 10
problem-percent-sign = Tire o “%”. Escreva 45 para uma chance em um d100, ou 45/100 para uma fração de algo.
problem-formula-too-nested = Uma fórmula pode ter no máximo { $limit } níveis de aninhamento. Divida-a em passos.
problem-formula-too-long = Uma fórmula pode ter no máximo { $limit } caracteres. Divida-a em passos.
problem-formula-too-large = Esta fórmula fica grande demais quando as fórmulas e os passos que ela usa são expandidos. Simplifique-a ou use uma tabela.
problem-not-dice = “{ $found }” não é uma notação de dados nem um número aceito aqui. Dados se escrevem assim: 2d6+1.
problem-not-whole = Aqui é preciso um número inteiro, não { $value }.
problem-too-many-dice-together = São dados demais: { $count }. Uma rolagem pode ter no máximo { $limit }.

problem-unknown-name = Nada se chama “{ $name }” aqui.
problem-unquoted-word = “{ $name }” é uma palavra destas regras, não um nome. Em uma fórmula, a palavra fica entre aspas: "{ $name }"
problem-unknown-function = Não existe a função “{ $name }”.
problem-spreadsheet-function = As fórmulas não têm a função “{ $name }”. Escreva assim: { $instead }
problem-unknown-stat = Não existe o atributo “{ $name }”.
problem-unknown-option = “{ $name }” não é uma das opções: { $known }.
problem-unknown-card-member = Uma carta não tem “{ $name }”. Ela tem: { $known }.
problem-unknown-column-of-table = A tabela não tem a coluna “{ $name }”. Suas colunas são: { $known }.
problem-unqualified-stat = “{ $name }” é um atributo, então diga de quem é: { $owner }.{ $name }
problem-uncalled-formula = A fórmula “{ $name }” tem parâmetros. Informe-os entre parênteses: { $name }(…)
problem-not-here = “{ $name }” só existe dentro de uma ação. Valores padrão, verificações, iniciativa e tática podem ler “self” e as decisões.
problem-no-members = “{ $formula }” não tem uma parte chamada “{ $name }”. Só um combatente, uma carta e uma linha de tabela têm partes.
problem-operand-count =
    “{ $name }” recebe { $count ->
        [one] { $count } valor
       *[other] { $count } valores
    } entre parênteses, não { $given }.
problem-wrong-type =
    “{ $formula }” é { $found ->
        [number] um número
        [boolean] uma condição
        [dice] uma notação de dados
        [word] uma opção
        [combatant] um combatente
        [table] uma tabela
        [group] um grupo de combatentes
        [list] uma lista de dados
        [deck] um baralho
        [card] uma carta
        [draw] uma tiragem de cartas, cujo lugar é em “rolls”
       *[roll] uma rolagem
    }, mas este lugar pede { $wanted ->
        [number] um número. Para converter uma condição ou uma opção, escreva: if … then 1 else 0
        [boolean] uma condição, como: roll >= 10
        [dice] dados ou um número.
        [word] uma opção entre aspas.
        [table] o nome de uma tabela.
        [group] um grupo, como side, ou uma lista de dados.
        [deck] o nome de um baralho.
        [card] uma carta.
        [roll] o nome de uma rolagem.
        [combatant] um combatente, como target.
       *[value] um número, uma condição, uma opção ou dados.
    }
problem-word-for-number = “{ $formula }” é uma palavra, como “{ $word }”, mas este lugar pede um número. Escreva só números na tabela ou nas opções, sem outros sinais nem letras.
problem-unrolled-dice = “{ $formula }” são dados que ninguém rolou. Dê um nome a eles em “rolls” e use esse nome aqui.
problem-dice-in-step = “{ $formula }” são dados que ninguém rolou, e a linha { $line } precisa de um número em “{ $use }”. Dados só são rolados em “rolls”: dê um nome a eles lá e use esse nome no lugar.
problem-compared-dice = Dados só podem ser comparados depois de rolados: dê um nome a eles em “rolls” e compare esse nome. Para contar sucessos, tire os espaços: 10d10>=8
problem-stray-range = Um intervalo só pode vir depois de “in”, ou como os limites de um campo: {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Escreva como { $name }(n in 1..10, …). “sum” e “count” também podem percorrer uma rolagem: count(die in pool, die >= 5)
problem-nested-look = Uma soma ou contagem sobre uma rolagem não pode usar o nome de um “first”, “sum” ou “count” que a envolve.
problem-not-one-card = Só a tiragem de uma única carta, como draw(deck), tem valor e naipe. Para uma mão, escreva: sum(card in hand, …)
problem-key-count = Consulte “{ $table }” como { $table }[linha, coluna] ou { $table }[linha].coluna. Só uma tabela com uma única coluna de valores dispensa a coluna.
problem-mixed-columns = As colunas de “{ $table }” que podem ser escolhidas aqui têm valores de tipos diferentes. Indique uma coluna ou divida a tabela.

problem-off-the-table = “{ $key }” está fora da tabela “{ $table }”, que vai de “{ $first }” a “{ $last }”. Acrescente esse cabeçalho ou deixe uma ponta da tabela aberta, como “20+” ou “≤ 0”.
problem-empty-cell = A tabela “{ $table }” tem uma célula vazia para { $keys }. Teste isso com has(…).
problem-nothing-found = Nenhum número do intervalo atende à condição. Amplie o intervalo ou teste isso com has(…).
problem-search-too-long = Este intervalo é longo demais para percorrer. Reduza-o.
problem-draw-count = O número de cartas tiradas deste baralho deve ser de 0 a { $limit }, não { $count }.
problem-given-form = “given” recebe um único atributo, como given(self.level).
problem-off-the-list = { $formula }: a lista não tem o item { $position }. Os itens contam a partir de 1.
