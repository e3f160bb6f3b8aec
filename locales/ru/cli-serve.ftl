# Model-made translation.

cli-serving =
    Откройте { $address } в браузере.
    Чтобы остановить, нажмите Ctrl+C.
cli-serving-network = Телефоны в вашей сети найдут его по адресу { $addresses }. Нажмите в бою «Пригласить», чтобы показать им код.
cli-serving-no-network = Этот компьютер не подключён к сети, поэтому телефоны пока не могут его найти.

problem-bad-host = «{ $value }» — не IP-адрес этого компьютера. Чтобы слушать на всех, выполните «tohit serve --lan».
problem-bad-port = «{ $value }» — не порт. Укажите целое число от 0 до 65535.
problem-app-not-built = Веб-приложение не собрано. Сначала выполните «npm run build».
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Порт { $port } занят. Если tohit уже запущен, откройте { $address } в браузере.
       *[other] Не удаётся использовать порт { $port } ({ $code }).
    } Чтобы взять другой, выполните «tohit serve --port { $other }». Браузер хранит бои отдельно для каждого порта.
