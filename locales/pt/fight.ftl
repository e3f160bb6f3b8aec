# Model-made translation.

log-round = Rodada { $round }
log-initiative = Iniciativa: { $scores }
log-turn = Turno: { $name }
log-moved = { $name } passa para a posição { $position } na ordem.
log-damage = { $name } sofre { $amount } de dano.
log-heal = { $name } recupera { $amount } PV.
log-change = { $label }: { $before } → { $after }
log-edit = O mestre faz uma alteração: { $name }.
log-rulings = O mestre muda uma decisão.
log-joins = { $name } entra no combate.
log-leaves = { $name } sai do combate.
log-wields = { $name } troca de arma: { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } recebe uma condição: { $condition }.
        [one] { $name } recebe uma condição por { $rounds } rodada: { $condition }.
       *[other] { $name } recebe uma condição por { $rounds } rodadas: { $condition }.
    }
log-condition-ends = { $name } perde uma condição: { $condition }.
log-amended = Correção: { $headline }
log-stranger = Alguém oculto

status-titled = { $title }, rodada { $round }
status-empty = Ainda não há ninguém no combate.
status-fallen = fora de combate
status-hidden = às ocultas
status-together = Quem tem um + age ao mesmo tempo que o combatente acima.
status-until =
    { $at ->
        [end] { $condition } (até a rodada { $round }, fim do turno: { $name })
       *[start] { $condition } (até a rodada { $round }, início do turno: { $name })
    }
status-one-side = Só um lado continua de pé: { $side }.
status-no-side = Ninguém ficou de pé.

problem-nobody-stands = Ninguém está de pé, então não é o turno de ninguém.
problem-attacker-down = { $name } está fora de combate e não pode agir. Cure ou edite o combatente primeiro.
problem-nothing-to-amend = Ainda não há ataque para corrigir.
problem-nothing-to-undo = Não há nada para desfazer.
problem-nothing-to-redo = Não há nada para refazer.
problem-name-in-use = Outro combatente já se chama “{ $name }”.
problem-unknown-condition = Não existe a condição “{ $name }” aqui. As condições são: { $known }.
problem-unknown-side = Não existe o lado “{ $name }”. Os lados são: { $known }.
problem-unknown-command = Um combate não tem o comando “{ $name }”. Seus comandos são: { $known }.
problem-bad-command = No comando “{ $command }”, “{ $name }” está faltando ou tem um valor do tipo errado.
problem-expected-count = É preciso um número inteiro, 1 ou mais, não “{ $value }”.
problem-no-such-round = Não existe a rodada { $round }. O combate tem as rodadas de 1 a { $last }.
problem-not-a-fight = Isto não é um combate salvo pelo tohit.
problem-damaged-fight = Este combate salvo está corrompido (em “{ $where }”). Ele foi deixado como estava. Abra uma cópia anterior, se tiver uma.
log-corrected = Depois da correção: { $name }.
log-withdrawn = Correção: isto deixa de acontecer. { $action }: { $name }.
log-was-down = { $name } já estava fora de combate.
log-cut-short =
    { $why ->
        [attacker-down] A ação termina aqui: { $name } está fora de combate.
        [target-down] As outras tentativas ficam sem uso: o alvo está fora de combate.
       *[other] A ação termina aqui: ela não alcança mais alvos.
    }
log-cut-short-by-rule = A ação termina aqui. { $rule }
log-passed = { $name } perde o turno: { $conditions }.
log-passed-joined = { $name } já agiu com os outros.
log-no-ally =
    { $why ->
        [attacker] { $name } é quem ataca, e não pode ser também o aliado.
       *[down] { $name } está fora de combate, e um aliado só conta enquanto está de pé.
    }
log-joins-in = { $name } se junta a { $leader }.
log-roll =
    { $origin ->
        [typed] { $label }: { $total } ({ $dice }, digitado: { $faces })
       *[rolled] { $label }: { $total } ({ $dice }: { $faces })
    }
log-roll-unnamed = Rolagem
log-rules = O combate continua com as regras alteradas.
log-rests = { $name } descansa.
prompt-target = O alvo está fora de combate. Contra quem vai a próxima tentativa?
prompt-initiative = Falta a iniciativa de: { $names }
status-dying = { $name } caiu, mas ainda age: os turnos são simultâneos.
status-left = Resta neste turno: { $counts }
problem-answer-first = O combate espera uma resposta. Responda ou desfaça a ação.
problem-nothing-to-answer = Não há nenhuma pergunta para você agora.
problem-other-question = O combate espera outra coisa: { $question }.
problem-not-an-answer = A resposta “{ $answer }” não é possível agora: { $question }.
problem-initiative-not-asked = { $name } não precisa informar a iniciativa agora.
problem-no-such-attempt = Não existe a tentativa { $attempt } para corrigir. Desde o início da última ação, há as tentativas de 1 a { $last }.
problem-cannot-act = { $name } não pode agir agora, por causa de uma condição.
problem-cannot-join = { $name } não pode se juntar a esta ação.
problem-turn-is-over = { $name } já teve seu turno nesta rodada.
problem-no-action-left = Este turno não permite mais esta ação: { $action }.
problem-no-enemy = { $name } não vê nenhum inimigo de pé.
problem-no-tactic = { $name } não pode fazer nenhuma ação da tática agora.
problem-not-a-target = { $name } não pode ser alvo desta ação: { $action }.
problem-target-down = { $name } já está fora de combate. Escolha o alvo de novo.
problem-weapon-in-use = Este combatente já tem uma arma chamada “{ $name }”.
problem-not-for-players = Só o mestre pode fazer isso.
problem-not-your-turn = Não é o seu turno.
problem-ask-game-master = Isso não pode ser feito agora. Pergunte ao mestre.
log-only-reminder = Isto é só um lembrete. A condição que as regras conhecem é “{ $condition }”.
