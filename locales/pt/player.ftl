# Model-made translation.

player-bad-link = Este link não é um convite completo. Leia o código de novo ou peça o link ao mestre.
player-out-of-date = Desatualizado.
player-no-line = Sem conexão com a mesa. Tentando de novo…
player-not-let-in = O mestre não deu esse personagem a você.

player-join = Entrar na mesa
player-name = Seu nome
player-characters = Com quem você joga?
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
