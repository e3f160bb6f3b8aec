# Model-made translation.

player-bad-link = Este link não é um convite completo. Leia o código de novo ou peça o link ao mestre.
player-out-of-date = Desatualizado.
player-no-line = Sem conexão com a mesa. Tentando de novo…
player-not-let-in = O mestre não deu esse personagem a você.

player-join = Entrar na mesa
player-name = Seu nome
player-characters = Qual é o seu personagem?
player-taken = tem jogador
player-no-characters = Ainda não há ninguém no lado dos jogadores.
player-watch = Só assistir
player-ask = Pedir para jogar
player-asked = Você pediu { $characters }. Aguardando o mestre…
player-change-seat = Trocar de personagem
player-no-fight = O mestre não tem nenhum combate aberto.
player-not-in-fight = Fora deste combate: { $characters }.

player-round = Rodada { $round }
player-panels = Mostrar
player-order = Ordem
player-log = Registro
player-sheet = Ficha
player-log-empty = Nada aconteceu ainda.
player-log-earlier = Mostrar anteriores

player-weapon = Arma na mão
player-action = Ação
player-targets =
    { $most ->
        [1] Alvo
       *[other] Alvos, até { $most }
    }
player-situation = Situação
player-end-turn = Encerrar turno
player-hand = Cartas na mão: { $name }
player-play-cards =
    { $count ->
        [0] Não jogar carta
       *[other] Jogar cartas ({ $count })
    }
player-roll-for-me = Rolar por mim
player-real-roll = Seu resultado na mesa
player-enter = OK
player-held = Aguardando a aprovação do mestre…
player-take-back = Desistir
player-not-approved = O mestre não permitiu isso.
player-too-late = O combate já tinha avançado, então essa resposta foi descartada.
player-not-offered = Essa não era uma das suas opções.
player-answer-lost = Sua resposta não chegou. Responda de novo.
player-draw-for-me = Tirar por mim
player-real-dice = Eu rolo dados reais
