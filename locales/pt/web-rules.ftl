# Model-made translation.

web-rules-title = Livros de regras
web-rules-about = Leia como um sistema funciona, acrescente regras da casa ou escreva as regras do seu próprio jogo.
web-rules-own = Seus livros de regras
web-rules-new = Novo livro
web-rules-import = Importar arquivo
web-rules-unreadable = Não foi possível ler o arquivo. Escolha-o de novo.
web-rules-missing = Este navegador não tem esse livro de regras. Para trazê-lo de outro dispositivo, exporte-o lá e importe-o aqui.

web-rules-way = Ponto de partida
web-rules-way-starter = Jogo simples
web-rules-way-house = Regras da casa
web-rules-way-copy = Cópia
web-rules-way-about =
    { $way ->
        [house] Um arquivo curto que parte de um livro de regras embutido e contém só o que você mudar.
        [copy] O texto completo de um livro de regras embutido, para mudar à vontade.
       *[starter] Um jogo pequeno que já funciona, com comentários que explicam cada parte.
    }
web-rules-based-on = Livro de regras embutido
web-rules-create = Criar
web-rules-starter-title = Minhas regras
web-rules-copy-title = { $title } (cópia)
web-rules-import-title = { $title } (importado)
web-rules-house-title = { $title } (regras da casa)
web-rules-house-advice = Escreva só o que muda, sob as mesmas chaves do original.
web-rules-house-advice-remove = O valor “remove” retira um item.

web-rules-menu = Mais opções deste livro de regras
web-rules-start = Iniciar um combate
web-rules-try-example = Testar o combate de exemplo
web-rules-house = Criar regras da casa
web-rules-edit = Editar
web-rules-copy = Fazer uma cópia
web-rules-export = Baixar o arquivo
web-rules-share = Compartilhar por link
web-rules-print = Imprimir
web-rules-delete = Mover para a lixeira

web-rules-in-bin = Este livro de regras está na lixeira.
web-rules-erase-about = Os combates e as campanhas que o usam mantêm sua própria cópia.
web-rules-erase-failed = O navegador não permitiu excluí-lo.
web-rules-unsaved = O livro de regras “{ $title }” não está salvo: o armazenamento do navegador está cheio ou bloqueado. Baixe-o antes de fechar esta aba.
web-rules-erased = O livro de regras “{ $title }” não está salvo: foi excluído de vez em outra aba e some quando você fechar esta página.
web-rules-retry = Tentar de novo

web-rules-all = Todos os livros
web-rules-of-fight = Regras do combate aberto
web-rules-contents = Sumário
web-rules-assumed = Suposição
web-rules-chosen = Neste combate: { $value }

web-editor-text-label = Texto do livro de regras
web-editor-keys = Ctrl+Espaço sugere nomes. Tab recua a linha; para sair do texto, pressione Esc e depois Tab.
web-editor-undo = Desfazer
web-editor-redo = Refazer
web-editor-read = Ler como referência
web-editor-pane = Visão
web-editor-pane-text = Texto
web-editor-pane-results = Resultados
web-editor-saving =
    { $state ->
        [binned] Na lixeira
        [saving] Salvando…
        [failed] Não salvo
       *[saved] Salvo
    }
web-editor-original = Mudar uma parte do original
web-editor-original-note = Ela é copiada para o seu texto, onde você pode editá-la.
web-editor-original-choose = Escolha uma parte
web-editor-original-insert = Inserir
web-editor-forked = Outra aba alterou este livro de regras ao mesmo tempo. As duas versões foram mantidas, e agora você edita sua própria cópia.
web-editor-completions = Sugestões
web-editor-cut = Seleção excluída
web-editor-kind =
    { $kind ->
        [stat] atributo
        [situation] situação
        [ruling] decisão
        [condition] condição
        [choice] escolha
        [roll] rolagem
        [step] passo
        [table] tabela
        [column] coluna
        [deck] baralho
        [formula] fórmula
        [function] função
       *[combatant] combatente
    }

web-editor-checking = Verificando…
web-editor-failed = Não foi possível verificar o texto. Altere-o ou recarregue a página para tentar de novo.
web-editor-problems = Problemas
web-editor-errors =
    { $count ->
        [0] Sem erros
        [one] { $count } erro
       *[other] { $count } erros
    }
web-editor-warnings =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
web-editor-tone =
    { $tone ->
        [error] Erro:
        [warning] Aviso:
       *[sound] Confere:
    }
web-editor-line = linha { $line }
web-editor-waiting = As chances e os exemplos aparecem quando o texto não tiver erros.
web-editor-stale = Os resultados abaixo são da última versão sem erros.
web-editor-examples = Exemplos
web-editor-examples-held = Exemplos que conferem: { $held } de { $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } exemplo não confere
       *[other] { $count } exemplos não conferem
    }
web-editor-no-examples = Sob a chave “examples”, liste casos cujas respostas você conhece. Eles são conferidos a cada alteração.

web-editor-odds-title = Chances
web-editor-odds = Chances antes e depois da edição
web-editor-before = Antes
web-editor-after = Depois
web-editor-change = Variação
web-editor-hits = Chance de acertar
web-editor-damage = Dano médio
web-editor-fells = Chance de derrubar
web-editor-track = { $label }: variação média
web-editor-pin = Comparar daqui em diante
web-editor-pin-about = As próximas edições serão comparadas com o texto atual.
web-editor-compare = Comparar com
web-editor-compare-base = O original
web-editor-compare-earlier = Antes de editar
web-editor-given = { $label }:{"\u00A0"}{ $value }
web-editor-defaults = O que não for informado fica com o valor padrão.
web-editor-matchup = Mudar o confronto
web-editor-action = Ação
web-editor-unweighed =
    { $version ->
        [before] Não dá para calcular as chances deste confronto com as regras anteriores.
       *[after] Não dá para calcular as chances deste confronto com estas regras.
    }
problem-several-bases = Vários dos seus livros de regras se chamam “{ $name }”. Escreva o título do que você quer: { $known }.
