# Model-made translation.

problem-unknown-encoding = Nie ma kodowania „{ $name }”. Typowe to: { $known }.
problem-not-text = Jest tu bajt zerowy, który nie występuje w tekście. Jeśli to plik tekstowy, zapisz go jako UTF-8.
problem-broken-encoding = Te bajty nie są poprawne w kodowaniu { $encoding }. Wpisz ten znak ponownie albo zapisz plik jako UTF-8.
problem-encoding-assumed = Plik nie jest w UTF-8, więc odczytano go jako { $encoding }. Jeśli litery wyglądają źle, zapisz go jako UTF-8.

problem-roster-too-large =
    { $what ->
        [bytes] Plik jest za duży. Limit bajtów listy postaci to { $limit }.
        [unpacked] Skoroszyt jest za duży. Limit bajtów po rozpakowaniu to { $limit }.
        [sheets] Limit arkuszy w skoroszycie to { $limit }.
        [rows] Limit wypełnionych wierszy listy postaci to { $limit }.
        [columns] Limit wypełnionych kolumn listy postaci to { $limit }.
        [cells] Limit wypełnionych komórek listy postaci to { $limit }.
       *[characters] Limit znaków listy postaci to { $limit }.
    } Skopiuj postacie do osobnego pliku albo rozdziel je na kilka plików.
problem-import-too-large = Tych postaci jest za dużo na jeden plik potyczki. Podziel listę na dwie.
problem-broken-json = Ten plik JSON jest uszkodzony albo ucięty. Pobierz go lub zapisz ponownie.
problem-no-creatures = W tym pliku JSON nie ma listy postaci. Każda powinna być obiektem z polem „name” i współczynnikami.
problem-extras-dropped = Z kolumnami, które do niczego nie pasują, potyczka nie zmieściłaby się w jednym pliku, więc jednak je pominięto.
problem-cell-too-long = Limit znaków w komórce to { $limit }.
problem-broken-workbook = Skoroszyt jest uszkodzony. Otwórz go w arkuszu kalkulacyjnym i zapisz ponownie jako xlsx lub CSV.
problem-other-spreadsheet = tohit nie czyta plików tego rodzaju. Zapisz go jako xlsx bez hasła albo jako CSV.
problem-wrong-kind =
    { $kind ->
        [fight] To zapisana walka. Otwórz ją przyciskiem „Importuj plik” w aplikacji albo poleceniem tohit fight.
        [encounter] To potyczka. Otwórz ją przyciskiem „Importuj plik” w aplikacji albo poleceniem takim jak tohit simulate.
        [rulebook] To zbiór zasad. Wczytaj go na ekranie „Zasady” w aplikacji albo podaj jako „rules” w potyczce.
       *[roster] To tabela lub lista postaci. Wczytaj ją przyciskiem „Z arkusza” w aplikacji albo poleceniem tohit import.
    }
problem-broken-quotes = Tę komórkę otwiera cudzysłów, ale na jej końcu nie ma zamykającego. Ujmij całą komórkę w cudzysłów, a cudzysłowy w środku podwój.
problem-unknown-sheet = Nie ma arkusza „{ $name }”. Arkusze to: { $known }.
problem-no-sheets = Wskazano arkusz, ale arkusze ma tylko plik xlsx.
problem-other-sheets = Odczytano tylko arkusz „{ $sheet }”. Aby odczytać inny, wskaż jego nazwę: { $others }.

problem-no-headings = Nie znaleziono wiersza nagłówków. Nad postaciami dodaj wiersz z nagłówkiem „name” (lub „imię”) i nazwami współczynników, rozdzielonymi przecinkami, średnikami albo tabulatorami.
problem-roster-sideways = Wygląda na to, że nagłówki biegną w dół pierwszej kolumny. Transponuj tabelę, aby każda postać miała swój wiersz.
problem-no-name-column = Żadna kolumna nie zawiera imion. Nadaj jednej nagłówek „name” (lub „imię”).
problem-names-assumed = Żadna kolumna nie ma nagłówka „name” ani „imię”, więc imiona wzięto z kolumny { $column }.
problem-column-assumed = Kolumnę „{ $heading }” odczytano jako „{ $name }”.
problem-unknown-column = Kolumna „{ $heading }” nie pasuje do niczego w tych zasadach, więc trafia do notatek.
problem-unknown-heading = Żadna kolumna nie ma nagłówka „{ $name }”. Nagłówki to: { $known }.
problem-column-unreadable = Prawie żadna komórka kolumny „{ $heading }” nie jest wartością tego współczynnika, więc kolumna trafia do notatek.
problem-count-is-row-number = Kolumna „{ $heading }” wygląda na numery wierszy, więc trafia do notatek. Jeśli podaje liczebność, nazwij ją „count”.
problem-count-is-dice = Kolumna „{ $heading }” podaje kości liczebności, więc trafia do notatek i nie jest brana za liczbę.
problem-unheaded-column = Kolumna { $column } nie ma nagłówka, więc ją pominięto.
problem-outranked-column = Kolumna „{ $heading }” trafia tylko do notatek, bo „{ $other }” w kolumnie { $column } znaczy to samo.
problem-repeated-column = Nagłówek „{ $heading }” znaczy to samo co „{ $other }” w kolumnie { $column }, ale ich komórki się różnią. Zmień nazwę jednej z kolumn albo ją usuń.

problem-no-rows = Pod nagłówkami nie ma żadnych postaci.
problem-rows-skipped = Wiersze pominięte z powodu błędów: { $count }.
problem-no-rows-left = Wszystkie wiersze pominięto, więc nie ma kogo wczytać.
problem-row-above-headings = Wiersz zaczynający się od „{ $text }” jest nad nagłówkami, więc go pominięto.
problem-stray-row = Wiersz zaczynający się od „{ $text }” wygląda na tytuł lub uwagę, więc go pominięto. Jeśli to postać, podaj jej imię oraz stronę lub współczynnik.
problem-totals-row = Ten wiersz wygląda na podsumowanie, więc go pominięto. Jeśli to postać, podaj jej imię i stronę.
problem-hidden-row = Wiersz „{ $name }” jest w arkuszu ukryty, ale też go odczytano.
problem-renamed-row = Imię „{ $name }” zajmuje wcześniejszy wiersz, więc ten nazwano „{ $renamed }”.
problem-row-without-name = W tym wierszu nie ma imienia. Dopisz je albo usuń wiersz.
problem-row-too-long = Ten wiersz ma więcej komórek, niż jest nagłówków. Jeśli komórka zawiera separator, ujmij ją w cudzysłów. W przeciwnym razie nadaj tej kolumnie nagłówek.
problem-weapon-row = Wiersz z bronią, ale bez imienia, dodaje broń postaci powyżej, więc nie może zawierać „{ $name }”. Wyczyść tę komórkę albo wpisz w wierszu imię.
problem-no-sides = Lista nie podaje stron, więc każdy wiersz jest osobną stroną. Aby mieć sojuszników, dodaj kolumnę „side” (lub „strona”) albo wybierz jedną stronę dla wszystkich.
problem-no-side = Wiersz „{ $name }” nie podaje strony, więc jest osobną stroną.
problem-default-stat = { $who } nie ma wartości „{ $name }” i dostaje domyślną z zasad: { $value }.
problem-similar-sides = Strony „{ $side }” i „{ $other }” mają prawie taką samą pisownię, ale są sobie wrogie. Jeśli to jedna strona, zapisz ją wszędzie tak samo.

problem-range-for-dice = „{ $value }” wygląda na zakres, a tu potrzeba kości. Zapisz 1-6 jako 1k6, a 2-8 jako 2k4.
problem-cell-without-dice = „{ $value }” nie zawiera kości. Podaj kości, na przykład 1k6, albo opróżnij komórkę, aby przyjąć wartość domyślną.
problem-first-value-read = { $who }: „{ $written }” zawiera kilka wartości. Odczytano tylko { $value }, a cała komórka jest w notatkach.
problem-cell-read-as = { $who }: „{ $written }” odczytano jako { $value }.
problem-cell-is-date = „{ $value }” to data. Arkusze zamieniają na daty wartości takie jak 1-1 i 1/2. Sformatuj kolumnę jako tekst i wpisz wartość ponownie.
problem-cell-is-sum = Arkusz obliczył { $formula } jako { $value }. Wpisz sam wynik albo sformatuj kolumnę jako tekst i wpisz { $formula } ponownie.
problem-cell-is-error = Komórka zawiera błąd arkusza { $value }. Popraw jej formułę albo wpisz wartość.
problem-cell-uncomputed = Komórka zawiera formułę bez zapisanego wyniku. Otwórz plik w arkuszu kalkulacyjnym i zapisz go ponownie.

roster-key =
    { $key ->
        [side] Strona
        [count] Liczba
        [hidden] Ukryty
        [notes] Notatki
        [fullHp] Pełne PŻ
        [weapons] Broń
        [wields] W ręku
       *[name] Imię
    }
