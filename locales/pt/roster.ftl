# Model-made translation.

problem-unknown-encoding = Não existe a codificação “{ $name }”. As mais comuns são: { $known }.
problem-not-text = Há um byte nulo aqui, o que nunca ocorre em texto. Se for um arquivo de texto, salve-o como UTF-8.
problem-broken-encoding = Estes bytes não são válidos em { $encoding }. Redigite o caractere ou salve o arquivo como UTF-8.
problem-encoding-assumed = O arquivo não está em UTF-8 e foi lido como { $encoding }. Se as letras parecerem erradas, salve-o como UTF-8.

problem-roster-too-large =
    { $what ->
        [bytes] O arquivo é grande demais. O máximo de bytes de uma lista de combatentes é { $limit }.
        [unpacked] A pasta de trabalho é grande demais. O máximo de bytes depois de descompactada é { $limit }.
        [sheets] O máximo de abas de uma pasta de trabalho é { $limit }.
        [rows] O máximo de linhas preenchidas de uma lista de combatentes é { $limit }.
        [columns] O máximo de colunas preenchidas de uma lista de combatentes é { $limit }.
        [cells] O máximo de células preenchidas de uma lista de combatentes é { $limit }.
       *[characters] O máximo de caracteres de uma lista de combatentes é { $limit }.
    } Copie os combatentes para um arquivo só deles ou divida-os entre vários.
problem-import-too-large = São combatentes demais para um só arquivo de encontro. Divida a lista em duas.
problem-broken-json = Este JSON está corrompido ou incompleto. Baixe-o ou salve-o de novo.
problem-no-creatures = Este JSON não tem uma lista de criaturas. Cada uma deve ser um objeto com “name” e seus atributos.
problem-extras-dropped = Com as colunas que não correspondem a nada, o encontro não caberia em um arquivo, então elas acabaram sendo ignoradas.
problem-cell-too-long = Uma célula pode ter no máximo { $limit } caracteres.
problem-broken-workbook = A pasta de trabalho está corrompida. Abra-a em um programa de planilhas e salve de novo, como xlsx ou CSV.
problem-other-spreadsheet = O tohit não lê este tipo de arquivo. Salve-o como xlsx sem senha ou como CSV.
problem-wrong-kind =
    { $kind ->
        [fight] Isto é um combate salvo. Abra-o com “Importar arquivo” no aplicativo, ou com tohit fight.
        [encounter] Isto é um encontro. Abra-o com “Importar arquivo” no aplicativo, ou com um comando como tohit simulate.
        [rulebook] Isto é um livro de regras. Importe-o em “Regras” no aplicativo, ou indique-o como “rules” de um encontro.
       *[roster] Isto é uma tabela ou lista de criaturas. Importe-a com “De uma planilha” no aplicativo, ou com tohit import.
    }
problem-broken-quotes = Esta célula abre aspas, mas não as fecha no fim. Ponha a célula inteira entre aspas e duplique as que houver dentro dela.
problem-unknown-sheet = Não existe a aba “{ $name }”. As abas são: { $known }.
problem-no-sheets = Foi indicada uma aba, mas só arquivos xlsx têm abas.
problem-other-sheets = Só a aba “{ $sheet }” foi lida. Para ler outra, escolha-a pelo nome: { $others }.

problem-no-headings = Nenhuma linha de cabeçalhos foi encontrada. Acima dos combatentes, ponha uma linha com “name” (ou “nome”) e os nomes dos atributos, separados por vírgula, ponto e vírgula ou tabulação.
problem-roster-sideways = Os cabeçalhos parecem estar na primeira coluna. Transponha a tabela, para que cada combatente tenha uma linha.
problem-no-name-column = Nenhuma coluna contém os nomes. Dê a uma delas o cabeçalho “name” (ou “nome”).
problem-names-assumed = Nenhuma coluna tem o cabeçalho “name” ou “nome”, então os nomes foram tirados da coluna { $column }.
problem-column-assumed = A coluna “{ $heading }” foi lida como “{ $name }”.
problem-unknown-column = A coluna “{ $heading }” não corresponde a nada nestas regras e fica nas notas.
problem-unknown-heading = Nenhuma coluna tem o cabeçalho “{ $name }”. Os cabeçalhos são: { $known }.
problem-column-unreadable = Quase nenhuma célula da coluna “{ $heading }” é um valor desse atributo, então ela fica nas notas.
problem-count-is-row-number = A coluna “{ $heading }” parece numerar as linhas, então fica nas notas. Se ela diz quantos são, dê-lhe o cabeçalho “count”.
problem-count-is-dice = A coluna “{ $heading }” traz dados de quantos aparecem, então fica nas notas e não é lida como a quantidade.
problem-unheaded-column = A coluna { $column } não tem cabeçalho e foi ignorada.
problem-outranked-column = A coluna “{ $heading }” fica só nas notas, porque “{ $other }” na coluna { $column } quer dizer o mesmo.
problem-repeated-column = O cabeçalho “{ $heading }” significa o mesmo que “{ $other }”, na coluna { $column }, mas as células diferem. Renomeie ou remova um deles.

problem-no-rows = Não há combatentes abaixo dos cabeçalhos.
problem-rows-skipped = Linhas ignoradas por terem erros: { $count }.
problem-no-rows-left = Todas as linhas ficaram de fora, então não há ninguém para importar.
problem-row-above-headings = A linha que começa com “{ $text }” está acima dos cabeçalhos e foi ignorada.
problem-stray-row = A linha que começa com “{ $text }” parece um título ou comentário e foi ignorada. Se for um combatente, dê a ele um nome e um lado ou um atributo.
problem-totals-row = Esta linha parece ser de totais e foi ignorada. Se for um combatente, dê a ele um nome e um lado.
problem-hidden-row = A linha de “{ $name }” está oculta na planilha, mas também foi lida.
problem-renamed-row = O nome “{ $name }” já é de uma linha anterior, então esta se chama “{ $renamed }”.
problem-row-without-name = Esta linha não tem nome. Dê um nome a ela ou remova-a.
problem-row-too-long = Esta linha tem mais células do que há cabeçalhos. Se uma célula contém o separador, ponha-a entre aspas. Senão, dê um cabeçalho a esta coluna.
problem-weapon-row = Uma linha com arma e sem nome acrescenta a arma ao combatente acima, então não pode ter “{ $name }”. Esvazie esta célula ou dê um nome à linha.
problem-no-sides = A lista não indica lados, então cada linha é um lado à parte. Para ter aliados, acrescente uma coluna “side” (ou “lado”) ou escolha um só lado para todos.
problem-no-side = A linha de “{ $name }” não indica um lado, então forma um lado à parte.
problem-default-stat = { $who } não tem valor de “{ $name }” e recebe o padrão das regras: { $value }.
problem-similar-sides = Os lados “{ $side }” e “{ $other }” têm grafia quase igual, mas são inimigos. Se forem o mesmo lado, escreva de um só jeito.

problem-range-for-dice = “{ $value }” parece um intervalo, mas este lugar pede dados. Escreva 1-6 como 1d6, e 2-8 como 2d4.
problem-cell-without-dice = “{ $value }” não tem dados. Informe dados como 1d6, ou esvazie a célula para usar o padrão.
problem-first-value-read = { $who }: “{ $written }” tem vários valores. Só { $value } foi lido, e a célula inteira está nas notas.
problem-cell-read-as = { $who }: “{ $written }” foi lido como { $value }.
problem-cell-is-date = “{ $value }” é uma data. As planilhas transformam valores como 1-1 e 1/2 em datas. Formate a coluna como texto e digite o valor de novo.
problem-cell-is-sum = A planilha calculou { $formula } como { $value }. Digite o próprio resultado, ou formate a coluna como texto e digite { $formula } de novo.
problem-cell-is-error = A célula contém o erro de planilha { $value }. Corrija a fórmula ou digite um valor.
problem-cell-uncomputed = A célula contém uma fórmula sem resultado salvo. Abra o arquivo em um programa de planilhas e salve de novo.

roster-key =
    { $key ->
        [side] Lado
        [count] Quantidade
        [hidden] Oculto
        [notes] Notas
        [fullHp] Pontos de vida máximos
        [weapons] Arma
        [wields] Na mão
       *[name] Nome
    }
