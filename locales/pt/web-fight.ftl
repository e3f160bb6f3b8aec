# Model-made translation.

web-welcome = Conduza o combate. Conheça as chances.
web-welcome-about = Um gerenciador de combate que conhece suas regras e explica cada ataque. Não precisa de conta: tudo fica neste dispositivo.
web-welcome-offline = Também funciona sem internet.
web-start-title = Iniciar um combate
web-start-example = Jogar o exemplo
web-start-empty = Combate vazio
web-more-systems = Mais sistemas, e os seus
web-own-rules = Seu próprio livro de regras.
web-your-fights = Seus combates
web-untitled = Combate sem título
web-origin-copy = cópia
web-origin-import = importado
web-combatant-count =
    { $count ->
        [0] { $count } combatentes
        [one] { $count } combatente
       *[other] { $count } combatentes
    }
web-show-all = Mostrar todos ({ $count })
web-export-of = Exportar: { $name }
web-delete-of = Excluir: { $name }
web-delete = Excluir
web-delete-title = Excluir este combate?
web-delete-warning = Isso não pode ser desfeito. Exporte-o antes, se ainda puder precisar dele.
web-fight-missing = Este navegador não tem esse combate. Para trazer um combate de outro dispositivo, exporte-o lá e importe-o aqui.

web-import-title = Traga os seus
web-import-about = Abra um combate salvo ou um encontro, de outro dispositivo ou da linha de comando.
web-import = Importar arquivo
web-import-roster = De uma planilha
web-import-failed = Nada foi importado
web-import-unreadable = Não foi possível ler o arquivo.
problem-nothing-to-import = Isto não é um combate salvo nem um encontro. Para importar um livro de regras, vá a “Regras”.
problem-rules-not-chosen = Este encontro precisa do livro de regras “{ $file }”. Escolha os dois arquivos juntos.

web-saved = Salvo
web-saving = Salvando
web-not-saved = Não salvo
web-not-saved-advice = Não salvo: o armazenamento do navegador está cheio ou desativado. Você pode continuar jogando, mas baixe o combate antes de fechar esta página.
web-download = Baixar
web-try-again = Tentar de novo
web-fight-deleted = Não salvo: este combate foi excluído em outra aba e some quando você fechar esta página. Continuar jogando o salva de novo.
web-save-again = Salvar de novo
web-forked = Outra aba alterou este combate no mesmo instante. Nada se perdeu: esta aba segue com uma cópia, e os dois estão na lista de combates.
web-store-failed = O armazenamento do navegador está indisponível no momento.
web-mended = As regras “{ $title }” mudaram desde que este combate passou a usá-las.
web-mended-take = Continuar com as novas
web-mended-keep = Manter as antigas

web-fight-menu = Menu do combate
web-all-fights = Todos os combates
web-players-view = Visão dos jogadores
web-players-stale =
    { $why ->
        [unsaved] Esta visão está desatualizada: a janela do mestre não consegue salvar o combate.
       *[closed] Esta visão está em pausa: o combate não está aberto na janela do mestre.
    }
web-add-roster = Adicionar de uma planilha
web-add-bestiary = Adicionar do bestiário
web-export-roster = Exportar a lista em CSV
web-export-fight = Exportar o combate
web-export-encounter = Exportar como encontro
web-end-fight = Depois do combate
web-next-fight = Novo combate com o grupo
web-undo = Desfazer
web-redo = Refazer
web-undone = Desfeito. { $what }
web-redone = Refeito. { $what }

web-order = Ordem dos turnos
web-condition-until = { $condition } · até a rodada { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Dano ou cura: { $name }
web-duplicate-of = Duplicar: { $name }
web-sheet-of = Detalhes: { $name }

web-this-turn = Este turno
web-preparing = Ainda não começou
web-preparing-note = A preparação não gasta o turno de ninguém. A primeira rolagem também inicia o combate.
web-begin = Iniciar o combate
web-over = O combate acabou
web-play-on = Continuar
web-roll =
    { $by ->
        [cards] Tirar
       *[dice] Rolar
    }
web-next-turn = Próximo
web-play-turn = Jogar este turno
web-play-monsters = Jogar até um jogador
web-give-turn = Passar a vez a…
web-left = Resta neste turno
web-takes = Gasta: { $kinds }
web-cannot-act = { $name } não pode agir agora.
web-repeat = Repetir a última ação
web-action = Ação
web-weapon-in-hand = Arma na mão
web-out-of-turn = Fora do turno
web-burst = Alvos: { $count } de { $most }
web-targets = Alvos: { $count }
web-split = Dividir
web-split-note = Toque em um alvo para cada tentativa, em ordem. O último recebe o resto.
web-together-with = Junto: { $name }
web-choose-target = Escolha um alvo na ordem dos turnos.
web-chance-hit = Acertar
web-chance-damage = Dano médio
web-chance-fell = Derrubar
web-chance-healing = Cura média
web-chance-too-heavy = Estas chances demoram demais para calcular aqui. Veja a tela “Chances”.
web-chance-of-first = Chances da primeira tentativa de { $count }
web-chance-one-target = Chances para um alvo: { $name }
web-chance-by-deck = Uma carta ainda não escolhida conta como tirada do baralho
web-modifiers = Modificadores
web-just-once = Outros atributos, só desta vez: { $name }
web-ally = Aliado mais próximo
web-ally-nearest = Pela lista
web-ally-nobody = Ninguém
web-reset = Redefinir
web-done = Pronto
web-question = { $label }?
web-no-target = Abrir mão do resto
web-hand = Na mão
web-pick-cards = Cartas
web-play-cards =
    { $count ->
        [0] Não jogar carta
        [one] Jogar { $count } carta
       *[other] Jogar { $count } cartas
    }

web-real-dice =
    { $by ->
        [cards] Cartas reais
       *[dice] Dados reais
    }
web-real-for-all = Todos
web-real-sides = Quem rola dados reais
web-real-sides-note = O aplicativo pede os dados e as cartas destes lados, e rola pelos outros.
web-dice-enter = OK
web-dice-back = Voltar
web-dice-rest =
    { $by ->
        [cards] Tirar o resto
       *[dice] Rolar o resto
    }
web-dice-target =
    { $count ->
        [1] Alvo: { $name }
       *[other] Alvo { $number } de { $count }: { $name }
    }
web-dice-attempt = Tentativa { $number }: { $name }
web-dice-total = Digitar o total
web-dice-total-of = { $label }: total de { $dice }
web-roller = Dados
web-roller-title = Rolagem livre
web-roller-label = Para quê

web-last-action = Última ação
web-first-hint =
    { $by ->
        [cards] Escolha um alvo e tire as cartas. O resultado aparece aqui, com cada passo que levou a ele.
       *[dice] Escolha um alvo e role. O resultado aparece aqui, com cada passo que levou a ele.
    }
web-empty-hint = Adicione primeiro os personagens dos jogadores, depois os inimigos.
web-why = Por quê
web-amend = Corrigir
web-amend-of = Corrigir: { $what }
web-amend-title = Corrigir a última ação
web-amend-which = Tentativa
web-amend-note =
    { $by ->
        [cards] As cartas ficam como saíram. Adicione um modificador esquecido ou imponha outro resultado.
       *[dice] Os dados ficam como caíram. Adicione um modificador esquecido ou imponha outro resultado.
    }
web-outcome = Resultado
web-outcome-dice =
    { $by ->
        [cards] Conforme as cartas
       *[dice] Conforme os dados
    }

web-log = Registro
web-log-players = Para jogadores
web-log-format = Formato da cópia
web-log-text = Texto
web-log-earlier = Mostrar anteriores
web-copy-log = Copiar todo o registro
web-copy-round = Copiar a rodada { $round }
web-note = Adicionar nota
web-note-text = Nota
web-note-secret-badge = secreta
problem-empty-note = Escreva a nota primeiro.

web-add = Adicionar
web-add-title = Adicionar combatentes
web-name = Nome
web-thing-name = Nome
problem-empty-name = Digite um nome primeiro.
problem-combatant-gone = { $name } não está mais no combate.
web-side = Lado
web-side-party = heróis
web-side-foes = inimigos
web-count = Quantos
web-leave-empty = Deixar em branco
web-full-hp = Pontos de vida máximos
web-notes = Notas
web-hidden = Ocultar dos jogadores
web-edit = Editar
web-edit-of = Editar: { $name }
web-act-now = Agir agora
web-hide = Ocultar
web-reveal = Revelar
web-duplicate = Duplicar
web-keep-creature = Salvar em uma campanha
web-remove = Remover
web-weapons = Armas e magias
web-weapon-add = Adicionar arma
web-weapon-note = Informe só os atributos que mudam com esta arma ou magia.

web-hit-points = Dano ou cura
web-amount = Quantidade
web-amount-note = Um número, ou dados.
web-half = Só metade para
web-damage = Causar dano
web-heal = Curar
web-choose-all = Todos
web-choose-none = Nenhum
problem-nobody-chosen = Escolha pelo menos um combatente.
web-condition = Condição
web-conditions = Condições
web-condition-add = Adicionar condição
web-condition-set = Aplicar
web-condition-example = Atordoado
web-lift-of = Remover a condição: { $condition }
web-rounds = Rodadas
web-rounds-note = Vazio: até você remover.
web-rounds-by-rules = Vazio: conforme as regras.
web-reminder-note = Qualquer outro nome é só um lembrete.
web-caused-by = Causada por
web-rest = Descansar
web-rest-note = O descanso restaura o que as regras dizem.
web-ends-on-turn = Termina no turno de
web-ends-at = Em que ponto do turno
web-ends-at-start = No início
web-ends-at-end = No fim

web-initiative = Iniciativa e ordem
web-initiative-note = Digite uma iniciativa para fixá-la ou mova um combatente com as setas. Nenhum turno é pulado nem repetido.
web-initiative-of = Iniciativa: { $name }
web-initiative-roll = Rolar de novo
web-initiative-round = Iniciativa, rodada { $round }
web-initiative-round-note = Digite cada resultado, com o bônus. O que ficar vazio é rolado para você.
web-earlier-of = Subir: { $name }
web-later-of = Descer: { $name }
web-rulings = Decisões
web-rulings-note = Uma decisão vale daqui em diante. As rodadas passadas ficam como estavam.
web-details = Título e lado dos jogadores
web-title = Título
web-party = Lado dos jogadores
web-party-note = Os jogadores só veem os números deste lado.

web-keys = Atalhos de teclado
web-next-target = Próximo alvo
web-keys-arrows = Na ordem dos turnos, as setas movem a seleção e Enter escolhe um alvo.
web-keys-on = Usar atalhos de uma tecla
web-advice = Conselhos para o mestre
