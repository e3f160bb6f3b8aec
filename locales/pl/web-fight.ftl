# Model-made translation.

web-welcome = Prowadź walkę. Poznaj szanse.
web-welcome-about = Pomocnik do walki, który zna twoje zasady i objaśnia każdy atak. Nie wymaga konta: wszystko zostaje na tym urządzeniu.
web-welcome-offline = Działa też bez sieci.
web-start-title = Zacznij walkę
web-start-example = Rozegraj przykład
web-start-empty = Pusta walka
web-more-systems = Więcej systemów i twoje własne
web-own-rules = Twój własny zbiór zasad.
web-your-fights = Twoje walki
web-untitled = Walka bez tytułu
web-origin-copy = kopia
web-origin-import = z importu
web-combatant-count =
    { $count ->
        [one] { $count } postać
        [few] { $count } postacie
        [many] { $count } postaci
       *[other] { $count } postaci
    }
web-show-all = Pokaż wszystkie ({ $count })
web-export-of = Eksportuj: { $name }
web-delete-of = Usuń: { $name }
web-delete = Usuń
web-delete-title = Usunąć tę walkę?
web-delete-warning = Tego nie da się cofnąć. Jeśli walka może się jeszcze przydać, najpierw ją wyeksportuj.
web-fight-missing = W tej przeglądarce nie ma takiej walki. Aby przenieść walkę z innego urządzenia, wyeksportuj ją tam i zaimportuj tutaj.

web-import-title = Wczytaj własne
web-import-about = Otwórz zapisaną walkę lub potyczkę z innego urządzenia albo z wiersza poleceń.
web-import = Importuj plik
web-import-roster = Z arkusza
web-import-failed = Niczego nie zaimportowano
web-import-unreadable = Nie udało się odczytać pliku.
problem-nothing-to-import = To nie jest ani zapisana walka, ani potyczka. Zbiór zasad wczytasz na ekranie „Zasady”.
problem-rules-not-chosen = Ta potyczka wymaga zbioru zasad „{ $file }”. Wybierz oba pliki naraz.

web-saved = Zapisano
web-saving = Zapisywanie
web-not-saved = Nie zapisano
web-not-saved-advice = Nie zapisano: pamięć przeglądarki jest pełna lub wyłączona. Możesz grać dalej, ale pobierz walkę, zanim zamkniesz tę stronę.
web-download = Pobierz
web-try-again = Spróbuj ponownie
web-fight-deleted = Nie zapisano: tę walkę usunięto w innej karcie i zniknie ona po zamknięciu tej strony. Dalsza gra zapisze ją ponownie.
web-save-again = Zapisz ponownie
web-forked = Inna karta zmieniła tę walkę w tej samej chwili. Nic nie przepadło: ta karta pracuje dalej na kopii, a obie wersje są na liście walk.
web-store-failed = Pamięć przeglądarki jest teraz niedostępna.
web-mended = Zasady „{ $title }” zmieniły się, odkąd ta walka z nich korzysta.
web-mended-take = Graj dalej według nowych
web-mended-keep = Zostaw stare

web-fight-menu = Menu walki
web-all-fights = Wszystkie walki
web-players-view = Widok graczy
web-players-stale =
    { $why ->
        [unsaved] Ten widok jest nieaktualny: okno mistrza gry nie może zapisać walki.
       *[closed] Ten widok jest wstrzymany: walka nie jest otwarta w oknie mistrza gry.
    }
web-add-roster = Dodaj z arkusza
web-add-bestiary = Dodaj z bestiariusza
web-export-roster = Eksportuj postacie do CSV
web-export-fight = Eksportuj walkę
web-export-encounter = Eksportuj jako potyczkę
web-end-fight = Po walce
web-next-fight = Nowa walka z tą drużyną
web-undo = Cofnij
web-redo = Ponów
web-undone = Cofnięto. { $what }
web-redone = Ponowiono. { $what }

web-order = Kolejność
web-condition-until = { $condition } · do rundy { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Zrań lub ulecz: { $name }
web-duplicate-of = Powiel: { $name }
web-sheet-of = Szczegóły: { $name }

web-this-turn = Ta tura
web-preparing = Jeszcze przed walką
web-preparing-note = Przygotowania nie zużywają niczyjej tury. Pierwszy rzut też rozpoczyna walkę.
web-begin = Zacznij walkę
web-over = Koniec walki
web-play-on = Graj dalej
web-roll =
    { $by ->
        [cards] Dobierz
       *[dice] Rzuć
    }
web-next-turn = Dalej
web-play-turn = Rozegraj turę
web-play-monsters = Graj do tury gracza
web-give-turn = Przekaż turę…
web-left = Zostało w tej turze
web-takes = Zużywa: { $kinds }
web-cannot-act = { $name } nie może teraz działać.
web-repeat = Powtórz ostatnią akcję
web-action = Akcja
web-weapon-in-hand = Broń w ręku
web-out-of-turn = Poza turą
web-burst = Cele: { $count } z { $most }
web-targets = Cele: { $count }
web-split = Rozdziel
web-split-note = Wskaż po kolei cel każdej próby. Ostatni dostaje resztę.
web-together-with = Razem: { $name }
web-choose-target = Wybierz cel z listy kolejności.
web-chance-hit = Trafienie
web-chance-damage = Śr. obrażenia
web-chance-fell = Powalenie
web-chance-healing = Śr. leczenie
web-chance-too-heavy = Liczenie tych szans trwałoby tu za długo. Zobacz ekran „Szanse”.
web-chance-of-first = Szanse pierwszej próby z { $count }
web-chance-one-target = Szanse dla jednego celu: { $name }
web-chance-by-deck = Karta jeszcze niewybrana liczy się jak dobrana z talii
web-modifiers = Modyfikatory
web-just-once = Zmień tylko tym razem: { $name }
web-ally = Najbliższy sojusznik
web-ally-nearest = Według listy
web-ally-nobody = Nikt
web-reset = Wyczyść
web-done = Gotowe
web-question = { $label }?
web-no-target = Zrezygnuj z reszty
web-hand = Na ręce
web-pick-cards = Karty
web-play-cards =
    { $count ->
        [0] Nie zagrywaj karty
        [one] Zagraj { $count } kartę
        [few] Zagraj { $count } karty
        [many] Zagraj { $count } kart
       *[other] Zagraj { $count } karty
    }

web-real-dice =
    { $by ->
        [cards] Własne karty
       *[dice] Własne kości
    }
web-real-for-all = Wszyscy
web-real-sides = Kto rzuca własnymi kośćmi
web-real-sides-note = Aplikacja pyta o kości i karty tych stron, a za pozostałe rzuca sama.
web-dice-enter = OK
web-dice-back = Wstecz
web-dice-rest =
    { $by ->
        [cards] Dobierz za mnie
       *[dice] Dorzuć za mnie
    }
web-dice-target =
    { $count ->
        [1] Cel: { $name }
       *[other] Cel { $number } z { $count }: { $name }
    }
web-dice-attempt = Próba { $number }: { $name }
web-dice-total = Wpisz od razu sumę
web-dice-total-of = { $label }: suma { $dice }
web-roller = Kości
web-roller-title = Dowolny rzut
web-roller-label = Na co

web-last-action = Ostatnia akcja
web-first-hint =
    { $by ->
        [cards] Wybierz cel i dobierz karty. Tu pojawi się wynik i każdy krok, który do niego doprowadził.
       *[dice] Wybierz cel i rzuć. Tu pojawi się wynik i każdy krok, który do niego doprowadził.
    }
web-empty-hint = Dodaj najpierw postacie graczy, a potem ich wrogów.
web-why = Dlaczego
web-amend = Popraw
web-amend-of = Popraw: { $what }
web-amend-title = Popraw ostatnią akcję
web-amend-which = Próba
web-amend-note =
    { $by ->
        [cards] Karty zostają te same. Dodaj zapomniany modyfikator albo narzuć inny rezultat.
       *[dice] Kości zostają tak, jak wypadły. Dodaj zapomniany modyfikator albo narzuć inny rezultat.
    }
web-outcome = Rezultat
web-outcome-dice =
    { $by ->
        [cards] Według kart
       *[dice] Według kości
    }

web-log = Dziennik
web-log-players = Dla graczy
web-log-format = Format kopiowania
web-log-text = Tekst
web-log-earlier = Pokaż wcześniejsze
web-copy-log = Kopiuj cały dziennik
web-copy-round = Kopiuj rundę { $round }
web-note = Dodaj notatkę
web-note-text = Notatka
web-note-secret-badge = tajne
problem-empty-note = Najpierw napisz notatkę.

web-add = Dodaj
web-add-title = Dodaj postacie
web-name = Imię
web-thing-name = Nazwa
problem-empty-name = Najpierw wpisz nazwę.
problem-combatant-gone = { $name } nie bierze już udziału w walce.
web-side = Strona
web-side-party = bohaterowie
web-side-foes = wrogowie
web-count = Ile
web-leave-empty = Zostaw puste
web-full-hp = Pełne punkty życia
web-notes = Notatki
web-hidden = W ukryciu przed graczami
web-edit = Edytuj
web-edit-of = Edytuj: { $name }
web-act-now = Działaj teraz
web-hide = Ukryj
web-reveal = Ujawnij
web-duplicate = Powiel
web-keep-creature = Zapisz w kampanii
web-remove = Usuń
web-weapons = Broń i czary
web-weapon-add = Dodaj broń
web-weapon-note = Podaj tylko te współczynniki, które zmieniają się przy użyciu tej broni lub czaru.

web-hit-points = Zrań lub ulecz
web-amount = Ile punktów
web-amount-note = Liczba albo kości.
web-half = Tylko połowa
web-damage = Zrań
web-heal = Ulecz
web-choose-all = Wszyscy
web-choose-none = Nikt
problem-nobody-chosen = Wybierz co najmniej jedną postać.
web-condition = Stan
web-conditions = Stany
web-condition-add = Dodaj stan
web-condition-set = Nałóż
web-condition-example = Ogłuszenie
web-lift-of = Zdejmij stan: { $condition }
web-rounds = Rundy
web-rounds-note = Puste pole: do odwołania.
web-rounds-by-rules = Puste pole: według zasad.
web-reminder-note = Każda inna nazwa to tylko przypomnienie.
web-caused-by = Sprawca
web-rest = Odpoczynek
web-rest-note = Odpoczynek odnawia to, co przewidują zasady.
web-ends-on-turn = W czyjej turze mija
web-ends-at = Kiedy w tej turze
web-ends-at-start = Na początku
web-ends-at-end = Na końcu

web-initiative = Inicjatywa i kolejność
web-initiative-note = Wpisz inicjatywę, aby ją ustalić na stałe, albo przesuń postać strzałkami. Niczyja tura nie przepadnie ani się nie powtórzy.
web-initiative-of = Inicjatywa: { $name }
web-initiative-roll = Rzuć ponownie
web-initiative-round = Inicjatywa, runda { $round }
web-initiative-round-note = Wpisz każdy wynik wraz z premią. Za puste pole rzuci aplikacja.
web-earlier-of = Przesuń w górę: { $name }
web-later-of = Przesuń w dół: { $name }
web-rulings = Ustalenia
web-rulings-note = Ustalenie obowiązuje od teraz. Minione rundy zostają bez zmian.
web-details = Tytuł i strona graczy
web-title = Tytuł
web-party = Strona graczy
web-party-note = Gracze widzą liczby tylko tej strony.

web-keys = Skróty klawiszowe
web-next-target = Następny cel
web-keys-arrows = Po liście kolejności poruszasz się strzałkami, a Enter wybiera cel.
web-keys-on = Używaj skrótów jednoklawiszowych
web-advice = Porady dla mistrza gry
