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
status-hidden = fora de vista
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
