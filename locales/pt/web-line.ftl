# Model-made translation.

table-connecting = Conectando…
table-refused =
    { $reason ->
        [no-host] O mestre não está conectado. Esta página volta sozinha quando ele voltar.
        [not-invited] Este convite foi cancelado. Peça um novo ao mestre.
        [removed] O mestre tirou você da mesa.
        [closed] O mestre fechou a mesa.
        [table-full] A mesa está cheia: ela tem { $seats } lugares. Peça ao mestre que libere um.
        [server-full] O servidor está cheio: ele comporta { $tables } mesas. A sua abre assim que houver espaço.
        [other-version] O servidor tem outra versão do tohit. Feche todas as abas do tohit e abra-o de novo.
        [too-fast] O servidor recebeu mensagens demais de uma vez. Reconectando…
        [too-large] Uma mensagem era grande demais para o servidor. Reconectando…
       *[other] O servidor não conseguiu ler uma mensagem. Reconectando…
    }
