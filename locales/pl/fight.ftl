# Model-made translation.

log-round = Runda { $round }
log-initiative = Inicjatywa: { $scores }
log-turn = Tura: { $name }
log-moved = { $name } przechodzi na miejsce { $position } w kolejności.
log-damage = { $name } otrzymuje obrażenia: { $amount }.
log-heal = { $name } odzyskuje { $amount } PŻ.
log-change = { $label }: { $before } → { $after }
log-edit = Mistrz gry wprowadza zmianę: { $name }.
log-rulings = Mistrz gry zmienia ustalenie.
log-joins = { $name } dołącza do walki.
log-leaves = { $name } opuszcza walkę.
log-wields = { $name } zmienia broń: { $weapon }.
log-condition =
    { $rounds ->
        [0] { $name } otrzymuje stan: { $condition }.
        [one] { $name } otrzymuje stan na { $rounds } rundę: { $condition }.
        [few] { $name } otrzymuje stan na { $rounds } rundy: { $condition }.
        [many] { $name } otrzymuje stan na { $rounds } rund: { $condition }.
       *[other] { $name } otrzymuje stan na { $rounds } rundy: { $condition }.
    }
log-condition-ends = { $name } traci stan: { $condition }.
log-amended = Poprawka: { $headline }
log-stranger = Ktoś w ukryciu

status-titled = { $title }, runda { $round }
status-empty = Nikt jeszcze nie bierze udziału w walce.
status-fallen = poza walką
status-hidden = w ukryciu
status-together = Znak + oznacza działanie jednocześnie z postacią powyżej.
status-until =
    { $at ->
        [end] { $condition } (do rundy { $round }, koniec tury: { $name })
       *[start] { $condition } (do rundy { $round }, początek tury: { $name })
    }
status-one-side = Na nogach została jedna strona: { $side }.
status-no-side = Nikt nie został na nogach.

problem-nobody-stands = Nikt nie stoi na nogach, więc nikt nie ma tury.
problem-attacker-down = { $name } jest poza walką i nie może działać. Najpierw ulecz tę postać albo ją edytuj.
problem-nothing-to-amend = Nie ma jeszcze ataku do poprawienia.
problem-nothing-to-undo = Nie ma czego cofnąć.
problem-nothing-to-redo = Nie ma czego ponowić.
problem-name-in-use = Inna postać już nazywa się „{ $name }”.
problem-unknown-condition = Nie ma tu stanu „{ $name }”. Stany to: { $known }.
problem-unknown-side = Nie ma strony „{ $name }”. Strony to: { $known }.
problem-unknown-command = Walka nie ma polecenia „{ $name }”. Jej polecenia to: { $known }.
problem-bad-command = W poleceniu „{ $command }” brakuje pola „{ $name }” albo ma ono wartość złego rodzaju.
problem-expected-count = Potrzeba dodatniej liczby całkowitej, a nie „{ $value }”.
problem-no-such-round = Nie ma rundy { $round }. Walka ma rundy od 1 do { $last }.
problem-not-a-fight = To nie jest walka zapisana przez tohit.
problem-damaged-fight = Zapis tej walki jest uszkodzony (w miejscu „{ $where }”). Pozostał bez zmian. Otwórz wcześniejszą kopię, jeśli ją masz.
