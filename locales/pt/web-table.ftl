# Model-made translation.

table-invite = Convidar
table-title = Mesa ao vivo
table-invite-advice = Os jogadores leem o código ou abrem o link. Quem o tiver pode assistir; para jogar, precisa da sua permissão.
table-qr-code = Código QR do convite
table-address = Endereço deste computador
table-link = Link do convite
table-copy-link = Copiar link
table-renew = Novo link
table-renewed = O link antigo não deixa mais ninguém entrar. Quem está à mesa mantém o lugar.
table-only-here = Este link só funciona neste computador. Para celulares, entre em uma rede, pare o tohit e inicie-o com “{ $command }”. Seus combates e esta mesa continuarão aqui.
table-unserved = Uma mesa ao vivo precisa do servidor do tohit, e nenhum responde neste endereço. Ou ele parou, ou esta cópia do aplicativo está em um site estático.
table-unserved-advice = Execute “{ $command }” em um computador na mesma rede dos celulares e abra o endereço exibido. Para levar este combate, exporte-o aqui e importe-o lá.
table-offline = O servidor da mesa não responde. Continue jogando: os celulares se atualizam quando ele voltar.
table-elsewhere = Outra aba está conduzindo a mesa ao vivo.
table-host-here = Conduzir aqui
table-back = Voltar ao combate
table-close = Fechar a mesa
table-close-warning = Todos perdem o lugar, e o link deixa de funcionar. O combate fica.
table-close-really = Sim, fechar

table-seats = À mesa
table-nobody = Ninguém chegou ainda.
table-connected = Conectados: { $count }
table-guest = Visitante { $number }
table-watches = assiste
table-here = on-line
table-away = off-line
table-seat-away = { $name } está off-line
table-request = { $name } pede para jogar com { $characters }.
table-request-takes = Isso tira um personagem de { $names }.
table-let-in = Deixar entrar
table-turn-down = Recusar
table-remove = Remover { $name }
table-removed = Lugar removido: { $name }. O link é novo, e o antigo não deixa ninguém voltar.

table-waiting = Aguardando { $name }
table-approval = As ações dos jogadores esperam minha aprovação
table-held = { $name } quer agir: { $action }
table-approve = Permitir

table-preparing = Preparativos
table-no-foe = Nenhum inimigo de pé à vista.
table-wields = Arma na mão
table-your-turn = Sua vez, { $name }
table-no-target = Ninguém
table-ask-choice = { $name }: { $label }?
table-ask-cards = { $name }: { $label } (até { $most })
table-ask-initiative = Iniciativa: { $name }
table-initiative-total = Com dados reais, digite o total de { $dice }.
