# Model-made translation.

web-roster-title = Importar combatentes
web-roster-back = Voltar
web-roster-about = Traga combatentes de uma planilha: uma linha de cabeçalhos, depois uma linha para cada um.
web-roster-into = Importar para
web-roster-into-new = Novo combate
web-roster-into-open = Combate aberto
web-roster-rules = Livro de regras
web-roster-rules-of-fight = { $title } (como no combate aberto)
web-roster-drop = Solte aqui um arquivo CSV, JSON, TSV ou xlsx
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
web-roster-more-errors = Os outros estão marcados nas células.
web-roster-skip = Continuar sem as linhas que têm erros ({ $count })
web-roster-roll-hp = Rolar os pontos de vida de cada um, quando houver dados
web-roster-view-result = Resultado
web-roster-view-cells = Linhas
web-roster-view-columns = Colunas
web-roster-combatants =
    { $count ->
        [0] { $count } combatentes
        [one] { $count } combatente
       *[other] { $count } combatentes
    }
web-roster-cells = As células como foram escritas
web-roster-cells-note = Marque as linhas a importar. Toque em uma célula para alterá-la.
web-roster-find = Buscar pelo nome
web-roster-pick-all = Marcar todas
web-roster-pick-none = Desmarcar todas
web-roster-pick-row = Importar a linha { $row }
web-roster-only-bad = Só com erros
web-roster-show-more = Mostrar mais
web-roster-mend = Alterar { $address }: { $text }
web-roster-mend-note = Seu arquivo fica como está.
web-roster-mend-all = Alterar todas as células iguais desta coluna ({ $count })
web-roster-more-rows =
    { $count ->
        [one] Mais { $count } linha não aparece aqui.
       *[other] Mais { $count } linhas não aparecem aqui.
    }
web-roster-columns = O que cada coluna contém
web-roster-left-out = ignorada
web-roster-start = Iniciar o combate
web-roster-add = Adicionar ao combate
web-roster-added =
    { $count ->
        [one] { $count } combatente entrou no combate.
       *[other] { $count } combatentes entraram no combate.
    }
