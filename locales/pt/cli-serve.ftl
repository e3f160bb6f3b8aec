# Model-made translation.

cli-serving =
    Abra { $address } no navegador.
    Pressione Ctrl+C para parar.
cli-serving-network = Os celulares da sua rede o encontram em { $addresses }. Em um combate, toque em Convidar para mostrar um código a eles.
cli-serving-no-network = Este computador não está em nenhuma rede, então nenhum celular o alcança ainda.

problem-bad-host = “{ $value }” não é um endereço IP deste computador. Para escutar em todos, execute “tohit serve --lan”.
problem-bad-port = “{ $value }” não é uma porta. Informe um número inteiro de 0 a 65535.
problem-app-not-built = O aplicativo web não foi compilado. Execute “npm run build” primeiro.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] A porta { $port } está ocupada. Se o tohit já estiver rodando, abra { $address } no navegador.
       *[other] A porta { $port } não pode ser usada ({ $code }).
    } Para usar outra, execute “tohit serve --port { $other }”. O navegador guarda separados os combates de cada porta.
