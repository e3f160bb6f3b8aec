# Model-made translation.

web-rules-title = Zbiory zasad
web-rules-about = Przeczytaj, jak działa system, dodaj do niego zasady domowe albo spisz zasady własnej gry.
web-rules-own = Twoje zbiory zasad
web-rules-new = Nowe zasady
web-rules-import = Importuj plik
web-rules-unreadable = Nie udało się odczytać pliku. Wybierz go ponownie.
web-rules-missing = W tej przeglądarce nie ma takiego zbioru zasad. Aby przenieść go z innego urządzenia, wyeksportuj go tam i zaimportuj tutaj.

web-rules-way = Na początek
web-rules-way-starter = Mała gra
web-rules-way-house = Zasady domowe
web-rules-way-copy = Kopia
web-rules-way-about =
    { $way ->
        [house] Krótki plik oparty na wbudowanym zbiorze zasad, zawierający tylko twoje zmiany.
        [copy] Pełny tekst wbudowanego zbioru zasad, do dowolnych zmian.
       *[starter] Mała, od razu działająca gra z komentarzami, które objaśniają każdą część.
    }
web-rules-based-on = Wbudowany zbiór zasad
web-rules-create = Utwórz
web-rules-starter-title = Moje zasady
web-rules-copy-title = { $title } (kopia)
web-rules-import-title = { $title } (import)
web-rules-house-title = { $title } (zasady domowe)
web-rules-house-advice = Zapisz tylko różnice, pod tymi samymi kluczami co w oryginale.
web-rules-house-advice-remove = Wartość „remove” usuwa dany element.

web-rules-menu = Więcej opcji tego zbioru zasad
web-rules-start = Zacznij walkę
web-rules-try-example = Rozegraj przykładową walkę
web-rules-house = Dodaj zasady domowe
web-rules-edit = Edytuj
web-rules-copy = Utwórz kopię
web-rules-export = Pobierz plik
web-rules-share = Udostępnij jako link
web-rules-print = Drukuj
web-rules-delete = Przenieś do kosza

web-rules-in-bin = Ten zbiór zasad jest w koszu.
web-rules-erase-about = Walki i kampanie, które go używają, zachowają własną kopię.
web-rules-erase-failed = Przeglądarka nie pozwoliła go usunąć.
web-rules-unsaved = Zbiór zasad „{ $title }” nie jest zapisany: pamięć przeglądarki jest pełna lub zablokowana. Pobierz go, zanim zamkniesz tę kartę.
web-rules-erased = Zbiór zasad „{ $title }” nie jest zapisany: usunięto go na zawsze w innej karcie i zniknie po zamknięciu tej strony.
web-rules-retry = Spróbuj ponownie

web-rules-all = Wszystkie zasady
web-rules-of-fight = Zasady otwartej walki
web-rules-contents = Spis treści
web-rules-assumed = Założenie
web-rules-chosen = W tej walce: { $value }

web-editor-text-label = Tekst zbioru zasad
web-editor-keys = Ctrl+Spacja podpowiada nazwy. Tab robi wcięcie; aby wyjść z tekstu, naciśnij Esc, a potem Tab.
web-editor-undo = Cofnij
web-editor-redo = Ponów
web-editor-read = Czytaj jako opis zasad
web-editor-pane = Widok
web-editor-pane-text = Tekst
web-editor-pane-results = Wyniki
web-editor-saving =
    { $state ->
        [binned] W koszu
        [saving] Zapis…
        [failed] Nie zapisano
       *[saved] Zapisano
    }
web-editor-original = Zmień część oryginału
web-editor-original-note = Zostanie skopiowana do twojego tekstu, gdzie możesz ją edytować.
web-editor-original-choose = Wybierz część
web-editor-original-insert = Wstaw
web-editor-forked = Inna karta zmieniła ten zbiór zasad w tym samym czasie. Obie wersje zachowano, a ty edytujesz teraz własną kopię.
web-editor-completions = Podpowiedzi
web-editor-cut = Usunięto zaznaczenie
web-editor-kind =
    { $kind ->
        [stat] współczynnik
        [situation] sytuacja
        [ruling] ustalenie
        [condition] stan
        [choice] wybór
        [roll] rzut
        [step] krok
        [table] tabela
        [column] kolumna
        [deck] talia
        [formula] formuła
        [function] funkcja
       *[combatant] postać
    }

web-editor-checking = Sprawdzanie…
web-editor-failed = Nie udało się sprawdzić tekstu. Zmień go albo odśwież stronę, aby spróbować ponownie.
web-editor-problems = Problemy
web-editor-errors =
    { $count ->
        [0] Bez błędów
        [one] { $count } błąd
        [few] { $count } błędy
        [many] { $count } błędów
       *[other] { $count } błędu
    }
web-editor-warnings =
    { $count ->
        [one] { $count } ostrzeżenie
        [few] { $count } ostrzeżenia
        [many] { $count } ostrzeżeń
       *[other] { $count } ostrzeżenia
    }
web-editor-tone =
    { $tone ->
        [error] Błąd:
        [warning] Ostrzeżenie:
       *[sound] Zgadza się:
    }
web-editor-line = wiersz { $line }
web-editor-waiting = Szanse i przykłady pojawią się, gdy w tekście nie będzie błędów.
web-editor-stale = Poniższe wyniki dotyczą ostatniej wersji bez błędów.
web-editor-examples = Przykłady
web-editor-examples-held = Przykłady, które się zgadzają: { $held } z { $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } przykład się nie zgadza
        [few] { $count } przykłady się nie zgadzają
        [many] { $count } przykładów się nie zgadza
       *[other] { $count } przykładu się nie zgadza
    }
web-editor-no-examples = Pod kluczem „examples” wypisz przypadki, których wyniki znasz. Są sprawdzane przy każdej zmianie.

web-editor-odds-title = Szanse
web-editor-odds = Szanse przed zmianą i po niej
web-editor-before = Przed
web-editor-after = Po
web-editor-change = Zmiana
web-editor-hits = Szansa trafienia
web-editor-damage = Średnie obrażenia
web-editor-fells = Szansa powalenia
web-editor-track = { $label }: średnia zmiana
web-editor-pin = Porównuj od teraz
web-editor-pin-about = Dalsze zmiany będą porównywane z obecnym tekstem.
web-editor-compare = Punkt odniesienia
web-editor-compare-base = Oryginał
web-editor-compare-earlier = Przed zmianami
web-editor-given = { $label }:{"\u00A0"}{ $value }
web-editor-defaults = To, czego nie podano, ma wartość domyślną.
web-editor-matchup = Zmień starcie
web-editor-action = Akcja
web-editor-unweighed =
    { $version ->
        [before] Dla tego starcia nie da się policzyć szans według wcześniejszych zasad.
       *[after] Dla tego starcia nie da się policzyć szans według tych zasad.
    }
problem-several-bases = Kilka twoich zbiorów zasad nazywa się „{ $name }”. Wpisz tytuł właściwego: { $known }.
