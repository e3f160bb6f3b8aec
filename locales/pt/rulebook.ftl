# Model-made translation.

problem-broken-yaml =
    { $kind ->
        [space] Falta um espaço depois de “{ $found }”.
        [unclosed] Este { $found } nunca é fechado. Acrescente { $sign } onde ele deve terminar, ou remova-o.
        [missing] Falta “{ $sign }” aqui.
        [wrong] Escreva “{ $sign }” aqui, e não “{ $found }”.
        [stray] Este “{ $found }” está sobrando. Remova-o ou, se fizer parte de um texto, ponha o texto inteiro entre aspas.
        [indent] O recuo está errado. O número de espaços no início desta linha deveria ser { $sign }.
        [joined] Duas linhas se juntaram. Comece uma nova linha aqui.
        [broken] Isto parece ser o fim da linha de cima. Junte as duas.
        [comment] Se isto é um comentário, precisa de um “#” antes.
        [TAB_AS_INDENT] YAML não aceita recuo com tabulações. Use espaços.
        [BAD_INDENT] O recuo está errado aqui, ou um colchete ou uma chave acima não foi fechado. Os itens de uma mesma lista ou seção devem começar na mesma coluna.
        [BLOCK_AS_IMPLICIT_KEY] O YAML entende “: ” como o início de uma nova chave. Ponha entre aspas o texto que contém isso e confira o recuo desta linha.
        [MULTILINE_IMPLICIT_KEY] Parece que falta “: ” depois da chave nesta linha, ou o recuo está errado.
        [MISSING_CHAR] Falta algo aqui: fechar aspas, colchetes ou chaves, uma vírgula, um “- ” ou um “: ”.
       *[other] O YAML não consegue ler isto. Procure aqui um sinal a mais ou a menos. Texto com colchetes, dois-pontos ou vírgulas fica seguro entre aspas.
    }
problem-yaml-comma = Dentro de {"{ }"} ou [ ], o YAML separa o texto a cada vírgula. Ponha este texto entre aspas ou escreva cada chave em sua própria linha.
problem-yaml-braces = O YAML lê uma {"{"} no início de um texto como o início de uma seção. Ponha o texto inteiro entre aspas.
problem-yaml-table = Uma tabela precisa de um “|” sozinho após os dois-pontos acima dela, e de todas as linhas com o mesmo recuo logo abaixo.
problem-yaml-tag = No YAML, “!” tem um significado próprio. Em uma fórmula, escreva “not”.
problem-unknown-alias = O YAML entende “*{ $name }” como um alias, mas não há “&{ $name }” antes. Se for texto, ponha entre aspas.
problem-several-documents = Um segundo documento começa aqui, depois de “---”. Um arquivo só pode ter um.
problem-empty-file = O arquivo está vazio.
problem-file-too-long = O arquivo é longo demais. O máximo de caracteres é { $limit }.
problem-file-too-nested = O arquivo pode ter no máximo { $limit } níveis de aninhamento.
problem-file-too-complex = O arquivo pode ter no máximo { $limit } valores, com os aliases expandidos.
problem-unknown-format = Este arquivo tem o formato “{ $format }”, e esta versão do tohit lê formatos até o { $newest }. Atualize o tohit para abri-lo.

problem-unknown-key = A chave “{ $name }” não é aceita aqui. As chaves são: { $known }.
problem-repeated-key = “{ $name }” aparece duas vezes. Remova uma delas.
problem-missing-key = Falta “{ $name }”.
problem-expected-text = Aqui é preciso um único valor, não uma lista ou seção. Se for um texto que começa com colchete ou chave, ponha entre aspas.
problem-expected-mapping = Aqui são necessários nomes com valores, na forma “nome: valor”.
problem-expected-yes-no = “{ $value }” não é “sim” nem “não”.
problem-expected-number-value = “{ $value }” não é um número.
problem-expected-range = “{ $value }” não é um intervalo. Escreva 1..20, ou 0.. se não houver máximo.
problem-ambiguous-number = “{ $value }” pode indicar milhares ou decimais. Escreva sem o separador, ou com ponto decimal.
problem-several-values = “{ $value }” parece ter vários valores, e este lugar pede um só. Escolha um e guarde o resto nas notas.
problem-several-attacks = “{ $value }” são vários ataques, e estas regras aceitam aqui os dados de um só. Informe um deles, ou faça de cada um uma arma.
problem-range-for-number = “{ $value }” é um intervalo, e este lugar pede um só valor. Escolha um. Se era uma penalidade, informe-a em “{ $bonus }”.
problem-dice-give-fraction = { $dice } pode dar uma fração, e estas regras pedem um número inteiro. Escreva floor({ $dice }) para arredondar para baixo, ou ceil({ $dice }) para cima.
problem-out-of-range =
    { $ends ->
        [lower] { $value } é baixo demais. O mínimo é { $from }.
        [upper] { $value } é alto demais. O máximo é { $to }.
       *[both] { $value } está fora do intervalo. Deve ser de { $from } a { $to }.
    }

problem-unknown-rules = Não existe o livro de regras “{ $name }”. Os embutidos são: { $known }.
problem-unknown-base = Não existe o livro de regras “{ $name }” para estender. Indique um dos seus pelo caminho em um arquivo, pelo título ou id no navegador, ou como “base” na biblioteca. Os embutidos são: { $known }.
problem-extends-too-deep = No máximo { $limit } livros de regras podem estender uns aos outros.
problem-nothing-to-remove = O livro de regras estendido não tem “{ $name }” aqui para remover.
problem-bad-name = Uma fórmula não poderia usar “{ $name }” como nome. Comece com uma letra e continue com letras, algarismos e “_”. Espaços ficam no “label”.
problem-reserved-name = “{ $name }” já tem um significado no tohit. Escolha outro nome.
problem-name-taken = O nome “{ $name }” já está em uso. Rolagens, passos, fórmulas, tabelas, baralhos, campos de situação e decisões precisam de nomes distintos.
problem-circular = A definição de “{ $name }” depende de si mesma.
problem-unused-name = Nada usa “{ $name }”.
problem-lone-brace = Este “{ $sign }” não tem par, então será impresso como está. Em uma frase, um valor fica entre chaves: {"{target}"}
problem-unused-translation = Isto traduz “{ $name }”, que não existe no livro de regras.
problem-hp-not-number = O atributo “hp” deve ser um número. Para rolar os pontos de vida de um novo combatente, acrescente “create” a ele.
problem-unknown-table = Não existe a tabela “{ $name }”. Para listar opções, ponha-as entre colchetes: [a, b]
problem-no-options = Não há opções aqui. Informe uma lista de palavras, palavras com números ou uma tabela cujas linhas sejam palavras.
problem-range-without-number = Só um número pode ter um intervalo.
problem-computed-setting = O valor padrão de “{ $name }” não pode depender de mais nada. Marque o campo como “optional” e escolha em um passo com has({ $name }).
problem-deck-size = Um baralho deve ter de 1 a { $limit } cartas.

problem-table-too-small = Uma tabela precisa de uma linha de cabeçalhos e de pelo menos uma linha abaixo, com “|” ou tabulações entre as células. Comece com um “|” sozinho após os dois-pontos, para o YAML manter as linhas.
problem-table-too-large = Uma tabela pode ter no máximo { $limit } células.
problem-row-width = O número de células nesta linha é { $count }, mas na linha de cabeçalhos é { $wanted }.
problem-empty-heading = Esta linha ou coluna não tem cabeçalho.
problem-stray-cell = “{ $value }” não é um número nem dados, ao contrário do resto da coluna. Para uma célula vazia, escreva um traço.
problem-backwards-range = O intervalo “{ $range }” está invertido. Ponha o número menor primeiro.
problem-ranges-overlap = Os intervalos “{ $first }” e “{ $second }” se sobrepõem.
problem-ranges-gap = Há uma lacuna entre os intervalos “{ $first }” e “{ $second }”: nada cobre { $missing }.

problem-case-form = Cada caso deve ser escrito como “- if condição: …”, “- else if condição: …” ou “- else: …”.
problem-missing-else = Uma lista de casos deve terminar com “- else: …”.
problem-else-not-last = “else” deve ser o último caso.
problem-else-without-if = Este “else” não vem depois de nenhum “if”.
problem-effect-form = Um efeito muda um atributo, com =, += ou -=, ou uma condição, com gains ou loses. Por exemplo: target.hp -= damage, ou target gains dazed for 2 turns
problem-no-outcomes = Uma ação precisa de pelo menos um resultado.
problem-outcome-without-when = O resultado “{ $name }” precisa de um “when”. Só o último fica sem.
problem-last-outcome-has-when = O último resultado cobre todo o resto, por isso não tem “when”. Remova o de “{ $name }” ou acrescente um resultado depois dele.
problem-unknown-shown = “show” lista passos pelo nome, e não existe o passo “{ $name }”.
problem-unknown-step = A ação não tem um passo chamado “{ $name }”. Seus passos são: { $known }.
problem-one-column-field = “columns” aceita um só campo. Ponha os outros em “rows”.
problem-too-many-rolls = Uma ação pode ter no máximo { $limit } rolagens.
problem-roll-needs-itself = A rolagem “{ $name }” depende de si mesma. O número de cartas de uma tiragem, e o que elas valem, não podem depender de cartas do mesmo baralho.
problem-roll-too-early = Isto é decidido antes de qualquer dado ser rolado, então não pode depender da rolagem “{ $name }”.

problem-rule-says = { $text }
problem-check-fails = O livro de regras exige: { $formula }
problem-requirement-fails = { $who } não pode fazer a ação “{ $action }” agora. Ela exige: { $formula }
problem-missing-stat = { $who }: o atributo “{ $name }” é necessário aqui e não tem valor padrão. Informe um valor.
problem-lacking-stat = Os ataques precisam do atributo “{ $name }”, que não tem valor padrão. Estão sem ele: { $who }.
problem-missing-setting = O campo “{ $name }” é necessário aqui e não tem valor padrão. Informe um valor.
problem-missing-combatant =
    { $role ->
        [ally] Isto usa o aliado mais próximo, e não há nenhum de pé. Teste isso com has(ally).
       *[target] Esta ação precisa de um alvo.
    }
problem-unknown-situation = A situação não tem o campo “{ $name }”. Seus campos são: { $known }.
problem-unknown-ruling = Não existe a decisão “{ $name }”. As decisões são: { $known }.
problem-unknown-action = Não existe a ação “{ $name }”. As ações são: { $known }.
problem-unknown-outcome = Não existe o resultado “{ $name }”. Os resultados são: { $known }.
problem-unknown-roll = Não existe a rolagem “{ $name }”. As rolagens são: { $known }.
problem-not-a-face = “{ $value }” não é uma face de dado. Informe números inteiros.
problem-card-count = O número de cartas necessário é { $needed }, não { $given }.
problem-fractional-effect = “{ $name }” é um número inteiro, e este efeito dá { $value }. Arredonde com floor, ceil ou round.
problem-may-be-fraction = “{ $name }” é um número inteiro, e este efeito pode dar uma fração, que um combate recusaria. Arredonde com floor(…), ceil(…) ou round(…).
problem-may-count-fraction = Em “{ $formula }”, uma quantidade pode dar uma fração, que um combate recusaria. Arredonde com floor(…), ceil(…) ou round(…).
problem-too-many-attempts = Uma ação pode ter no máximo { $limit } alvos e o mesmo número de tentativas em cada um, não { $count }.
problem-too-many-targets = { $who }: o máximo de alvos desta ação é { $limit }.
problem-repeated-target = Cada alvo só pode ser indicado uma vez, e “{ $name }” aparece duas vezes.

problem-unknown-combatant = Nenhum combatente se chama “{ $name }”. Os combatentes são: { $known }.
problem-unknown-weapon = Não existe a arma “{ $name }”. As armas são: { $known }.
problem-repeated-combatant = Dois combatentes se chamam “{ $name }”. Renomeie um deles ou use uma só entrada com “count”.
problem-weapon-sets-hp = A arma “{ $name }” não pode definir pontos de vida.
problem-bad-count = A quantidade deve ser de 1 a { $limit }, não { $count }.
problem-too-many-combatants = Pode haver no máximo { $limit } combatentes.
problem-name-too-long = Um nome pode ter no máximo { $limit } caracteres.

problem-example-fails = O exemplo espera { $expected } para “{ $what }”, mas as regras dão { $found }.
problem-example-needs-roll = O exemplo precisa da rolagem “{ $name }”. Informe seus dados ou cartas em “rolls”.
problem-example-checks-nothing = O exemplo não verifica nada. Acrescente “outcome”, “lost”, “values”, “changes”, “odds”, “hits”, “fells”, “damage”, “mean” ou “chances”.
problem-unknown-yes-no-step = “chances” lista passos de sim ou não, e “{ $name }” não é um deles. São eles: { $known }.

problem-bad-request = Uma requisição deve ser um único objeto JSON em uma única linha.
problem-request-too-long = A requisição é longa demais. O máximo de caracteres é { $limit }.
problem-unknown-op = Não existe a operação “{ $name }”. As operações são: { $known }.
problem-unknown-language = O tohit não fala “{ $name }”. Seus idiomas são: { $known }.
problem-expected-list = “{ $name }” deve ser uma lista.
problem-expected-object = O argumento “{ $name }” deve ser um objeto.
problem-internal = O tohit encontrou uma falha própria, não um erro no que você informou. Por favor, relate-a: { $detail }
problem-unknown-rules-condition = Não existe a condição “{ $name }”. As condições são: { $known }.
problem-unknown-memory = Esta condição não guarda “{ $name }”. Ela guarda: { $known }.
problem-condition-assigned = { $name } é uma condição. Escreva “target gains { $name }” ou “target loses { $name }”.
problem-effects-and-outcomes = Uma ação com resultados leva os efeitos e a frase em cada resultado, ou os efeitos em “always”.
problem-attempts-and-targets = Com “attempts”, cada tentativa escolhe o próprio alvo. Remova “targets” e “times”.
problem-one-or-other = Use “{ $one }” ou “{ $other }”, não os dois.
problem-shared-not-dice = Só uma rolagem de dados pode ser feita uma vez para a ação inteira, e { $name } não é uma.
problem-shared-roll-dice = A rolagem { $name } é feita uma vez para a ação inteira, então as fórmulas só podem usar o total.
problem-hand-without-cards = Só uma tiragem de cartas pode ser jogada da mão.
problem-endless-triggers = Os gatilhos não param de disparar uns aos outros: { $name } veio depois de { $limit } deles. Dê a um deles um “when” que encerre a cadeia.
problem-endless-turn = A tática fez { $limit } ações em um turno, e a última foi { $action }. Dê a ela um custo, ou um tipo de ação que se esgote.
problem-cannot-pay = { $who } não tem o bastante para isso: { $what }.
problem-unknown-choice = Não existe a escolha “{ $name }” aqui. As escolhas são: { $known }.
problem-of-without-expires = “of” só indica uma condição com “on: expires”. Nos outros casos, escreva: when: self.CONDIÇÃO
problem-choice-not-offered = { $who } não tem esta escolha agora: { $choice }.
problem-card-not-in-hand = { $who } não tem { $card } na mão.
problem-card-not-in-deck = A carta { $card } não está no baralho agora: está em uma mão ou já foi jogada.
problem-too-many-cards = O máximo de cartas que se pode jogar aqui é { $limit }.
problem-total-not-enough = As regras olham cada dado desta rolagem. Informe as faces.
problem-impossible-total = { $dice } não pode dar { $total }.
problem-unknown-trigger = Não existe o gatilho “{ $name }”. Os gatilhos são: { $known }.
problem-extends-itself = Estes livros de regras estendem uns aos outros em círculo. Um deles precisa estender outra coisa, ou nada.
problem-role-in-trigger = Um gatilho não tem “{ $name }”. Ele acontece com “self”, quem feriu ou curou self é “source”, e “target” é quem o seu “aims” encontra.
problem-save-reads-others = A salvaguarda é feita só por “self”, bem depois do golpe. Guarde em “remembers” o que ela precisa de outro, como dc: attacker.dc, e use esse nome.
problem-target-afterwards = “afterwards” vem depois de todos os alvos, então não pode ler nem mudar um deles. Ponha isto em “always”.
problem-tactic-without-target = A ação “{ $name }” não tem alvo para escolher. Para dizer quando ela é feita, escreva “when”.
problem-key-needs-stat = “{ $name }” só faz sentido em “stats” ou “state”.
problem-key-needs-type = “{ $name }” só faz sentido para um atributo do tipo “{ $type }”.
problem-several-needs-list = Para receber vários dados, “{ $name }” precisa de “type: list”.
problem-needs-later-format = Isto usa uma parte que o livro de regras estendido ganhou depois. Para tê-la, comece este arquivo com “format: { $format }”.
problem-implied-not-here = “{ $name }” não é conhecido aqui. Ações e gatilhos conhecem os grupos e “attempt”, e “aims” e a tática conhecem “side” e “enemies”. Só um gatilho em hurt ou healed conhece “amount”, só um em hurt conhece “felled”, e um com “aims” não tem “source”.
