best-one = { $name } gra najlepiej, jak się da, a { $other } według taktyki.
best-both = Obie postacie grają najlepiej, jak się da.
best-gain = { $name } wygrywa z szansą { $best } przy najlepszej grze, a { $tactic } według taktyki. Zysk w punktach procentowych: { $points }
best-gain-draws = Przy najlepszej grze { $name } nie wygrywa częściej ({ $best }), ale zamienia porażki w remisy.
best-gain-faint = { $name }: taktyka to niemal najlepsza gra, z szansą wygranej { $tactic }.
best-gain-none = { $name }: taktyka już jest najlepszą grą.
best-rules = Te wskazówki dają szansę wygranej { $chance }. Stosuj pierwszą, która pasuje, a poza tym taktykę:
best-rule = { $deed }, gdy { $clauses }.
best-rule-always = { $deed }, kiedy tylko możesz.
best-rule-at-all = { $deed } w ogóle.
best-use = Użyj opcji „{ $label }”
best-use-on-self = Użyj opcji „{ $label }” na sobie
best-skip = Nie używaj opcji „{ $label }”
best-pick = Przy „{ $label }” wybierz „{ $option }”
best-end-turn = Zakończ turę
best-with = { $deed } z bronią „{ $weapon }”
best-hp = { $name } ma { $is ->
        [atMost] najwyżej
       *[atLeast] co najmniej
    } { $value } { $count ->
        [one] punkt życia
        [few] punkty życia
        [many] punktów życia
       *[other] punktu życia
    }
best-stat = { $name } ma „{ $label }” { $is ->
        [atMost] najwyżej
       *[atLeast] co najmniej
    } { $value }
best-condition = { $name } { $holds ->
        [yes] ma
       *[no] nie ma
    } { $holds ->
        [yes] stan
       *[no] stanu
    } „{ $label }”
best-step = „{ $label }” wynosi { $is ->
        [atMost] najwyżej
       *[atLeast] co najmniej
    } { $value }
best-step-holds = { $holds ->
        [yes] zachodzi
       *[no] nie zachodzi
    } „{ $label }”
best-never = { $name } – w tym pojedynku nigdy się nie opłaca: { $options }.
best-always = { $name } – zawsze najlepsze, gdy jest dostępne: { $options }.
best-advice-unknown = Ten pojedynek jest za duży, by streścić najlepszą grę w kilku wskazówkach.
best-progress = Obliczanie najlepszej gry: { $share }
