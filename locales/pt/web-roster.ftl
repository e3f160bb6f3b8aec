# Model-made translation.

web-roster-title = Importar combatentes
web-roster-back = Voltar
web-roster-about = Traga combatentes de uma planilha: uma linha de cabeçalhos, depois uma linha para cada um.
web-roster-into = Importar para
web-roster-into-new = Novo combate
web-roster-into-open = Combate aberto
web-roster-rules = Livro de regras
web-roster-rules-of-fight = { $title } (como no combate aberto)
web-roster-drop = Solte aqui um arquivo CSV, TSV ou xlsx
web-roster-pick = Escolher arquivo
web-roster-clear = Remover
web-roster-one-file = Só um arquivo é lido por vez. Foi usado este: { $file }
web-roster-paste = Ou cole as células
web-roster-example-name = Goblin
web-roster-example-side = inimigos
web-roster-sheet = Aba
web-roster-encoding = Codificação
web-roster-encoding-auto = Automática
web-roster-encoding-used = Lido como { $encoding }. Se as letras parecerem erradas, escolha outra codificação.
web-roster-side = Lado
web-roster-side-note = Para as linhas que não indicam nenhum.

web-roster-preview = Prévia
web-roster-empty = Nada é importado antes de você ver aqui. Com estas regras, uma coluna pode ter qualquer um destes cabeçalhos:
web-roster-errors =
    { $count ->
        [one] Corrija { $count } erro para importar esta lista.
       *[other] Corrija { $count } erros para importar esta lista.
    }
web-roster-combatants =
    { $count ->
        [0] { $count } combatentes
        [one] { $count } combatente
       *[other] { $count } combatentes
    }
web-roster-cells = As células como foram escritas
web-roster-more-rows =
    { $count ->
        [one] Mais { $count } linha não aparece aqui.
       *[other] Mais { $count } linhas não aparecem aqui.
    }
web-roster-columns = O que cada coluna virou
web-roster-left-out = ignorada
web-roster-start = Iniciar o combate
web-roster-add = Adicionar ao combate
web-roster-added =
    { $count ->
        [one] { $count } combatente entrou no combate.
       *[other] { $count } combatentes entraram no combate.
    }
