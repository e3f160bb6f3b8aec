# Model-made translation.

simulation-heading =
    { $runs ->
        [one] { $runs } symulowana walka.
        [few] { $runs } symulowane walki.
        [many] { $runs } symulowanych walk.
       *[other] { $runs } symulowanej walki.
    } Te liczby to oszacowania, a w nawiasach podano ich 95-procentowe przedziały ufności.
simulation-targets =
    { $targets ->
        [weakest] Każdy atakuje stojącego wroga, który ma najmniej punktów życia.
        [random] Każdy atakuje losowo wybranego stojącego wroga.
       *[order] Każdy atakuje pierwszego stojącego wroga z listy.
    }
simulation-side = Strona
simulation-wins = Wygrywa
simulation-loses-anyone = Ponosi straty
simulation-draw = Remis
simulation-combatant = Postać
simulation-falls = Pada
simulation-starts-down = poza walką od początku
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
simulation-never = ani razu (poniżej { $high })
simulation-always = za każdym razem (powyżej { $low })
simulation-rounds = Rundy: średnia { $mean }, mediana { $median }. Dziewięć walk na dziesięć skończyło się w rundach od { $early } do { $late }, a najdłuższa w rundzie { $longest }.
simulation-round = Runda
simulation-ended = Koniec walki
left-out-actions = Pominięto, bo taktyka nigdy ich tu nie wybiera: { $names }.
left-out-weapons = Pominięto, bo nigdy nie są w ręku: { $names }.
left-out-reminders = Pominięto, bo to tylko przypomnienia: { $names }.
left-out-averaged = Zamiast rzutów, na przykład na punkty życia, przyjęto średnią: { $names }.
simulation-capped =
    { $count ->
        [one] { $count } walka trwała nadal po rundzie { $maxRounds }. Liczy się jako remis i nie wchodzi do statystyki rund.
        [few] { $count } walki trwały nadal po rundzie { $maxRounds }. Liczą się jako remisy i nie wchodzą do statystyki rund.
        [many] { $count } walk trwało nadal po rundzie { $maxRounds }. Liczą się jako remisy i nie wchodzą do statystyki rund.
       *[other] { $count } walki trwało nadal po rundzie { $maxRounds }. Liczą się jako remisy i nie wchodzą do statystyki rund.
    }

problem-one-side-only = Tylko strona „{ $side }” ma kogoś na nogach, więc nie ma czego symulować. Dodaj przeciwnika z innej strony.
problem-nobody-to-simulate = Nikt nie stoi na nogach, więc nie ma czego symulować. Dodaj postacie z co najmniej dwóch stron.
outlook-wins =
    { $count ->
        [one] Drużyna wygrywa mniej więcej { $count } walkę na { $outOf }
        [few] Drużyna wygrywa mniej więcej { $count } walki na { $outOf }
       *[other] Drużyna wygrywa mniej więcej { $count } walk na { $outOf }
    }
outlook-wins-always = Drużyna wygrywa prawie każdą walkę
outlook-wins-never = Drużyna prawie nigdy nie wygrywa
outlook-loses =
    { $often ->
        [always] prawie zawsze kogoś traci
        [usually] zwykle kogoś traci
        [half] traci kogoś mniej więcej co drugi raz
        [sometimes] czasem kogoś traci
       *[seldom] rzadko kogoś traci
    }
outlook-alone = { $wins }.
outlook = { $wins } i { $loses }.
outlook-naming = { $wins } i { $loses }: najczęściej pada { $name }.
outlook-rounds =
    { $median ->
        [one] Trwa to mniej więcej { $median } rundę, rzadko ponad { $late }.
        [few] Trwa to mniej więcej { $median } rundy, rzadko ponad { $late }.
       *[other] Trwa to mniej więcej { $median } rund, rzadko ponad { $late }.
    }
outlook-left = Średnio zostaje po wygranej
outlook-left-of = { $label } { $mean } z { $start }
outlook-matters =
    { $matters ->
        [little] Wybór celów niewiele zmienia.
       *[much] Wybór celów ma znaczenie.
    }
outlook-targeting = Drużyna wygrywa { $order }, gdy wszyscy atakują pierwszego z listy, { $weakest }, gdy najsłabszego, i { $random }, gdy losowego.
outlook-basis = Symulowane walki: { $runs }. Wygrane strony graczy ({ $side }): { $wins }.
outlook-sample = Jedna taka walka
outlook-sample-note = Wybrano ją, bo kończy się typowo. Cele wybiera się w kolejności listy, bez ustawionej sytuacji.
outlook-sample-cut = Walka trwa zbyt długo, by opisać ją w całości.
