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
reference-walk-outcomes = Atak kończy się jednym z tych rezultatów: { $outcomes }.
reference-ends-in = Rezultaty: { $outcomes }
reference-walk-house = Jeśli wymieniona niżej zmiana mówi inaczej, ma pierwszeństwo.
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
        [list] Lista kości, np. 1k3/1k3/1k6.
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
        [players] Przy remisie pierwsza działa strona graczy.
        [others] Przy remisie strona graczy działa ostatnia.
       *[listed] Przy remisie decyduje kolejność z listy.
    }
reference-simultaneous = Każdy, kto stoi na początku rundy, działa w niej.
reference-simultaneous-when = Każdy, kto stoi na początku rundy, działa w niej, o ile zachodzi warunek: { $condition }
reference-falls = Postać pada, gdy zachodzi warunek: { $condition }
reference-falls-at-zero = Postać pada, gdy wartość „{ $label }” wynosi 0 lub mniej.

reference-conditions = Stany
reference-by-itself = Samoczynnie: { $label }
reference-choices = Wybory
reference-effects = Skutki
reference-afterwards = Po ostatniej próbie
reference-rest = Odpoczynek
reference-rest-restores = Odpoczynek odnawia: { $labels }.
reference-rest-ends = Odpoczynek kończy: { $labels }.
reference-rest-triggers = Odpoczynek przynosi też: { $labels }.
reference-rolled = Kto dołącza do walki bez tej wartości, losuje ją.
reference-rolled-as = Rzut:{ $formula }
reference-stops-at-full = Leczenie kończy się na pełnej wartości.
reference-restored = Odnawia się po odpoczynku.
reference-reward = To nagroda za pokonanie tej postaci.
reference-hands-when = Gdy obowiązuje „{ $condition }”:
reference-hands = Karty zagrywa się z ręki, w której jest ich { $size }.
reference-hands-shared = Postacie mistrza gry mają wspólną rękę.
reference-from-hand = Z ręki można zagrać najwyżej { $most }.
reference-roll-by = Wykonuje: { $role }.
reference-roll-shared = Wykonuje się go raz dla wszystkich celów.
reference-choice = { $role } wybiera: { $options }.
reference-usually = Gdy nikt nie wybiera: { $formula }
reference-takes = Zużywa: { $kinds }.
reference-free = Nie zużywa żadnej akcji w turze.
reference-cost = Koszt: { $cost }
reference-aim =
    { $at ->
        [enemies] Celem są wrogowie.
        [allies] Celem są sojusznicy albo sam wykonawca.
        [self] Celem jest sam wykonawca.
       *[anyone] Celem może być każdy.
    }
reference-all-targets = Obejmuje wszystkie takie cele.
reference-together = Sojusznicy mogą się przyłączyć, oddając swoje tury.
reference-helpers = Kto może się przyłączyć: { $formula }
reference-like = Ma te same rzuty i kroki co „{ $label }”.
reference-attempts = Próby, każda w dowolny cel: { $formula }
reference-only-where = Tylko gdy: { $formula }
reference-rank =
    { $first ->
        [lowest] Od najniższej wartości: { $formula }
       *[highest] Od najwyższej wartości: { $formula }
    }
reference-tactic-at = Cel. { $text }
reference-tactic-with = Broń. { $text }
reference-tactic-sometimes = { $label }, w niektórych przypadkach
reference-allowance = W każdej turze: { $formula }
reference-trigger = Następuje { $occasion }.
reference-remembers = Zapamiętuje { $name }: { $formula }
reference-ends-on = Kończy się { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] na początku walki
        [roundStart] na początku rundy
        [turnStart] na początku tury
        [turnEnd] na końcu tury
        [roundEnd] na końcu rundy
        [hurt] po otrzymaniu obrażeń
        [healed] po uleczeniu
        [falls] po powaleniu
        [rises] po powrocie na nogi
        [rest] podczas odpoczynku
       *[fightEnd] po zakończeniu walki
    }
reference-trigger-expires = Następuje, gdy upływa czas tego stanu: { $label }.
reference-trigger-for =
    { $for ->
        [standing] Dotyczy tych, którzy stoją.
        [fallen] Dotyczy tych, którzy padli.
        [side] Następuje raz dla każdej strony.
       *[anyone] Dotyczy każdego, także tych, którzy padli.
    }
reference-means =
    { $means ->
        [down] Postać jest powalona, ale można ją atakować lub jej pomóc.
        [fled] Postać uciekła z walki.
       *[dead] Postać nie żyje.
    }
reference-no-acts = Postać nie może działać.
reference-condition-computed = Wynika ze współczynników postaci.
reference-condition-lasts = Trwa, dopóki coś go nie usunie.
reference-ends-after =
    { $turns ->
        [1] Kończy się { reference-turn-edge } następnej tury { reference-whose-turns }.
        [few] Trwa przez { $turns } następne tury { reference-whose-turns } i kończy się { reference-turn-edge } ostatniej.
       *[other] Trwa przez { $turns } następnych tur { reference-whose-turns } i kończy się { reference-turn-edge } ostatniej.
    }
reference-whose-turns =
    { $of ->
        [attacker] sprawcy
       *[self] tej postaci
    }
reference-turn-edge =
    { $at ->
        [start] na początku
       *[end] na końcu
    }
reference-ends-save = Może go zakończyć rzut obronny { reference-turn-edge } każdej tury postaci.
reference-save = Rzut obronny udaje się, gdy: { $formula }

init-done = Zapisano zbiór zasad { $rulebook } i potyczkę { $encounter }. Wypróbuj je, a potem przerób po swojemu:

problem-source-needs-rules = Wskaż zbiór zasad, którego tekst chcesz zobaczyć. Wbudowane to: { $known }.
problem-init-would-overwrite = Plik { $file } już istnieje, więc nic nie zapisano. Wskaż inny folder.
