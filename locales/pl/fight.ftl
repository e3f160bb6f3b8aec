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
log-corrected = Po poprawce: { $name }.
log-withdrawn = Poprawka: to się już nie dzieje. { $action }: { $name }.
log-was-down = Cel był już poza walką: { $name }.
log-cut-short =
    { $why ->
        [attacker-down] Akcja kończy się tutaj: { $name } jest poza walką.
        [target-down] Pozostałe próby przepadają: cel jest poza walką.
       *[other] Akcja kończy się tutaj: nie obejmie więcej celów.
    }
log-cut-short-by-rule = Akcja kończy się tutaj. { $rule }
log-passed = { $name } traci turę: { $conditions }.
log-passed-joined = { $name } ma już za sobą wspólną akcję.
log-no-ally =
    { $why ->
        [attacker] { $name } atakuje i nie może być zarazem sojusznikiem.
       *[down] { $name } jest poza walką, a sojusznik liczy się tylko wtedy, gdy stoi.
    }
log-joins-in = { $name } przyłącza się do akcji. Prowadzi: { $leader }.
log-roll =
    { $origin ->
        [typed] { $label }: { $total } ({ $dice }, wpisano: { $faces })
       *[rolled] { $label }: { $total } ({ $dice }: { $faces })
    }
log-roll-unnamed = Rzut
log-rules = Walka toczy się dalej według zmienionych zasad.
log-rests = { $name } odpoczywa.
prompt-target = Cel jest poza walką. W kogo wymierzyć następną próbę?
prompt-initiative = Potrzebna inicjatywa: { $names }
status-dying = { $name } pada, ale jeszcze działa: tury są jednoczesne.
status-left = Zostało w tej turze: { $counts }
problem-answer-first = Walka czeka na odpowiedź. Udziel jej albo cofnij akcję.
problem-nothing-to-answer = Walka nie czeka teraz na twoją odpowiedź.
problem-other-question = Walka czeka na coś innego: { $question }.
problem-not-an-answer = Odpowiedź „{ $answer }” nie jest teraz dostępna: { $question }.
problem-initiative-not-asked = Ta inicjatywa nie jest teraz potrzebna: { $name }.
problem-no-such-attempt = Nie ma próby { $attempt } do poprawienia. Od początku ostatniej akcji są próby od 1 do { $last }.
problem-cannot-act = { $name } nie może teraz działać z powodu stanu.
problem-cannot-join = { $name } nie może przyłączyć się do tej akcji.
problem-turn-is-over = { $name } ma już za sobą turę w tej rundzie.
problem-no-action-left = W tej turze nie starczy już na to akcji: { $action }.
problem-no-enemy = { $name } nie widzi żadnego stojącego wroga.
problem-no-tactic = { $name } nie może teraz wykonać żadnej akcji z taktyki.
problem-not-a-target = { $name } nie może być celem tej akcji: { $action }.
problem-target-down = { $name } jest już poza walką. Wybierz cel na nowo.
problem-weapon-in-use = Ta postać ma już broń o nazwie „{ $name }”.
problem-not-for-players = To może zrobić tylko mistrz gry.
problem-not-your-turn = To nie twoja tura.
problem-ask-game-master = Teraz nie da się tego zrobić. Zapytaj mistrza gry.
log-only-reminder = To tylko przypomnienie. Stan znany zasadom to „{ $condition }”.
