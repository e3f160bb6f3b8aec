# Model-made translation.

web-odds-subject = Szanse dla
web-odds-subject-combat = Walka
web-odds-subject-dice = Kości
web-odds-pane = Pokaż
web-odds-pane-question = Dane
web-odds-pane-details = Wykresy
web-odds-view = Widok
web-odds-view-attack = Atak
web-odds-view-duel = Pojedynek
web-odds-view-map = Mapa
web-odds-view-rivals = Z każdym
web-odds-view-party = Drużyna

web-odds-rules = Zasady
web-odds-source = Zacznij od nowa
web-odds-source-fight = Bieżąca walka
web-odds-source-example = Przykład
web-odds-source-blank = Od zera
web-odds-swap = Zamień
web-odds-reset = Cofnij zmiany tych współczynników
web-odds-name = Imię
web-odds-side = Strona
web-odds-weapon = W ręku
web-odds-action = Akcja
web-odds-scope = Szanse
web-odds-scope-first = Jedna próba
web-odds-scope-whole = Cała akcja
web-odds-drop-condition = Zdejmij stan: { $name }
web-odds-situation = Sytuacja
web-odds-rulings = Ustalenia
web-odds-forgotten = Nie udało się odczytać ostatniego pytania, więc to jest nowe.
web-odds-bring-back = Przywróć poprzednie zasady i postacie
web-odds-rules-broken = W tych zasadach jest teraz błąd. Szanse pochodzą z wcześniejszej wersji.
web-odds-rules-mend = Otwórz edytor
web-odds-rules-deleted = Te zasady zostały usunięte. Szanse pochodzą z ich kopii.
web-odds-fight-moved = Walka zmieniła się, odkąd pobrano z niej te postacie.
web-odds-fight-other = Te postacie pochodzą z innej walki niż bieżąca.
web-odds-fight-update = Odśwież

web-odds-answer = Odpowiedź
web-odds-hit = Trafienie
web-odds-damage = Śr. obrażenia
web-odds-fell = Powalenie
web-odds-duel-won = Wygrana
web-odds-duel-lost = Przegrana
web-odds-side-named = Strona: { $side }

web-odds-described = { $name } ({ $details })
web-odds-sentence = { $attacker } atakuje (cel: { $target }) [{ $circumstances }]: szansa trafienia { $hits }, średnie obrażenia { $mean }, szansa powalenia { $fells }.
web-odds-ally = Najbliższy sojusznik: { $name }
web-odds-outcomes = Rezultaty
web-odds-chance = Szansa
web-odds-pin = Przypnij
web-odds-pin-about = Zachowaj ten wynik, aby porównywać z nim następne
web-odds-unpin = Odepnij wynik
web-odds-now = Teraz
web-odds-pinned = Przypięty
web-odds-pinned-sentence = Przypięty wynik: { $sentence }
web-odds-against = { $attacker } kontra { $target }
web-odds-other-version = { $title } (inna wersja)
web-odds-pinned-values = W chwili przypięcia: { $values }

web-odds-reading = Rodzaj szansy
web-odds-at-most = Najwyżej
web-odds-table = Tabela
web-odds-chart-of = { $title }: wykres
web-odds-table-of = { $title }: tabela
web-odds-csv-of = { $title }: pobierz jako CSV
web-odds-of-series = { $name }: { $heading }

web-odds-working = Trwa liczenie…
web-odds-cancelled = Anulowano, więc nie ma odpowiedzi.
web-odds-again = Spróbuj ponownie
web-odds-try-party = W tej aplikacji symulacja jest w widoku „{ web-odds-view-party }”.

web-odds-endings = Jak się kończy
web-odds-best = Najlepsza gra
web-odds-best-who = Kto gra najlepiej
web-odds-best-nobody = Nikt
web-odds-best-both = Obie postacie
web-odds-best-about = Dokładnie oblicza każdą akcję, broń i wybór oraz pokazuje, czym to się różni od taktyki.
web-odds-rounds = Rundy
web-odds-mean-rounds = Średnio rund
web-odds-situation-holds = Sytuacja dotyczy każdego ataku, bez względu na to, kto atakuje.

web-odds-measure = Komórki pokazują
web-odds-rows = Wiersze
web-odds-row-values = Wartości wierszy
web-odds-columns = Kolumny
web-odds-column-values = Wartości kolumn
web-odds-all-values = wszystkie
web-odds-values-help = Wartości to zakres, np. 1..20, zakres z krokiem, np. 0..100:10, albo lista, np. 1; 2,5; 4.
web-odds-present-cell = Komórka w ramce odpowiada obecnym współczynnikom.
web-odds-rivals-title = { $name } przeciw każdemu

web-odds-runs = Liczba walk
web-odds-targets = Wybór celu
web-odds-target-choice =
    { $targets ->
        [weakest] Najsłabszy
        [random] Losowo
       *[order] Po kolei
    }
web-odds-resample = Losuj ponownie
web-odds-cast = Postacie ({ $count })
web-odds-duplicate = Powiel: { $name }
web-odds-remove = Usuń: { $name }
web-odds-sampled = z symulacji
web-odds-estimate = Oszacowanie
web-odds-interval-low = Przedział 95%: od
web-odds-interval-high = Przedział 95%: do

web-odds-dice-label = Kości { $number }
web-odds-dice-add = Porównaj z innymi kośćmi
web-odds-dice-figures = Średnia { $mean }, od { $least } do { $most }
web-odds-example-sum = Dwie kości plus 3
web-odds-example-keep = Trzy najwyższe z czterech kości
web-odds-example-lowest = Niższa z dwóch kości
web-odds-example-explode = Każda 6 daje dodatkowy rzut, który się dolicza
web-odds-example-count = Na ilu kościach wypada 8 lub więcej
web-balance = Ustaw trudność
web-balance-who = Kto
web-balance-what = Co zmieniać
web-balance-values = Sprawdzane wartości
web-balance-aim = Cel
web-balance-goal = Oczekiwana szansa
web-balance-use = Użyj
web-balance-use-named = Użyj: { $setting }
web-balance-now = Teraz
web-advice-decided = Walka jest rozstrzygnięta.
web-advice-no-foes = Szanse pojawią się, gdy na nogach będą dwie strony.
web-advice-rank = Uszereguj możliwości
web-advice-options = { $name }: możliwości według szansy tej strony na wygraną
web-advice-exact = Wynik dokładny, jeśli { $name } gra odtąd najlepiej, a przeciwnik według taktyki.
web-advice-no-options = Teraz nie ma czego wybierać.
web-advice-end-turn = Zakończ turę
web-advice-usual = zwykle
web-advice-sampled = Symulowane walki na każdą: { $runs }, dalej według taktyki. Możliwości, których nie dało się odróżnić, mają wspólny wynik.
web-advice-passed-over = Dalsze, niesprawdzone możliwości: { $count }.
web-odds-outlook = Przebieg walki
web-odds-heroes = Ile to kosztuje drużynę
web-odds-under-way = Prognoza zaczyna się tam, gdzie jest teraz otwarta walka: z tą samą turą, kolejnością i stanami.
web-odds-all-figures = Wszystkie liczby z przedziałami
web-odds-sample-again = Inna
