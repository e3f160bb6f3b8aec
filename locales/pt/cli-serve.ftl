# Model-made translation.

cli-serving =
    Abra { $address } no navegador.
    Pressione Ctrl+C para parar.

problem-bad-port = “{ $value }” não é uma porta. Informe um número inteiro de 0 a 65535.
problem-app-not-built = O aplicativo web não foi compilado. Execute “npm run build” primeiro.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] A porta { $port } está ocupada. Se o tohit já estiver rodando, abra { $address } no navegador.
       *[other] A porta { $port } não pode ser usada ({ $code }).
    } Para usar outra, execute “tohit serve --port { $other }”. O navegador guarda separados os combates de cada porta.
