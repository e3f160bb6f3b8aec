# Model-made translation.

reference-systems = Systemy
reference-samples = Wzory do skopiowania i przerobienia
reference-list-hint = Aby przeczytać zasady, uruchom: tohit rules { $id }

reference-stats = Współczynniki
reference-state = Wartości śledzone w walce
reference-checks = Wymogi wobec każdej postaci
reference-situation = Sytuacja
reference-rulings = Ustalenia
reference-main-rulings = Uzgodnijcie to najpierw
reference-tables = Tabele
reference-decks = Talie
reference-formulas = Formuły
reference-action = Akcja: { $label }
reference-requires = Wymagania
reference-rolls = Rzuty
reference-steps = Kroki
reference-outcomes = Rezultaty: pierwszy, który pasuje
reference-always = Niezależnie od rezultatu
reference-turns = Tury
reference-tactic = Taktyka: pierwsza możliwa akcja
reference-notes = Uwagi
reference-assumptions = Założenia tych zasad
reference-walkthrough = Jak przebiega atak
reference-walk-rolls = Wykonaj te rzuty, każdy tylko w razie potrzeby: { $rolls }.
reference-walk-outcomes = Atak kończy się jednym z tych wyników: { $outcomes }.
reference-walk-house = Jeśli zasady domowe mówią inaczej, mają pierwszeństwo.
reference-example = Przykład
reference-printed-axes = { $cell }. Wiersze: { $rows }. Kolumny: { $columns }.
reference-printed-too-large = Ta tabela jest zbyt duża, by ją wyliczyć.
reference-differences = Różnice względem zasad „{ $original }”
reference-difference =
    { $kind ->
        [added] nowe
        [removed] usunięte
       *[changed] zmienione
    }
reference-was = Było: { $text }
reference-now = Jest: { $text }

reference-type =
    { $type ->
        [number] Liczba całkowita.
        [decimal] Liczba.
        [boolean] Tak lub nie.
       *[dice] Kości lub liczba.
    }
reference-options = Opcje: { $options }.
reference-range =
    { $ends ->
        [lower] Co najmniej { $from }.
        [upper] Najwyżej { $to }.
       *[both] Od { $from } do { $to }.
    }
reference-default = Domyślnie: { $value }.
reference-computed = Jeśli nie podasz wartości, wyliczy ją formuła.
reference-optional = Można zostawić puste.
reference-no-default = Brak wartości domyślnej.
reference-create = Nowa postać rzuca { $dice }.
reference-per-weapon = Każda broń ma własną wartość.
reference-assumed = Założenie: { $text }

reference-deck-size =
    { $count ->
        [one] { $count } karta.
        [few] { $count } karty.
        [many] { $count } kart.
       *[other] { $count } karty.
    }
reference-card = Karta
reference-card-value = Wartość
reference-card-suit = Kolor
reference-card-copies = Sztuk
reference-targets = Najwięcej celów w jednej turze: { $formula }
reference-times = Próby na każdy cel: { $formula }
reference-when = Gdy: { $condition }
reference-otherwise = W każdym innym przypadku.
reference-only-outcome = Zawsze.
reference-conditional = Jeśli { $condition }: { $text }

reference-listed-order = Postacie działają w kolejności z listy.
reference-initiative =
    { $by ->
        [side] Każda strona ma wspólną inicjatywę: { $formula }.
       *[combatant] Inicjatywa każdej postaci to { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] Ustala się ją na nowo w każdej rundzie.
       *[fight] Ustala się ją raz, na początku walki.
    }
reference-initiative-first =
    { $first ->
        [lowest] Zaczyna ten, kto ma najniższą.
       *[highest] Zaczyna ten, kto ma najwyższą.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] Przy remisie działa się jednocześnie.
       *[listed] Przy remisie decyduje kolejność z listy.
    }
reference-simultaneous = Każdy, kto stoi na początku rundy, działa w niej.
reference-simultaneous-when = Każdy, kto stoi na początku rundy, działa w niej, o ile zachodzi warunek: { $condition }
reference-falls = Postać pada, gdy zachodzi warunek: { $condition }

init-done = Zapisano zbiór zasad { $rulebook } i potyczkę { $encounter }. Wypróbuj je, a potem przerób po swojemu:

problem-source-needs-rules = Wskaż zbiór zasad, którego tekst chcesz zobaczyć. Wbudowane to: { $known }.
problem-init-would-overwrite = Plik { $file } już istnieje, więc nic nie zapisano. Wskaż inny folder.
