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
problem-more-warnings =
    { $count ->
        [one] Jest jeszcze { $count } ostrzeżenie.
        [few] Są jeszcze { $count } ostrzeżenia.
        [many] Jest jeszcze { $count } ostrzeżeń.
       *[other] Jest jeszcze { $count } ostrzeżenia.
    }

problem-no-headings = Nie znaleziono wiersza nagłówków. Nad postaciami dodaj wiersz z nagłówkiem „name” (lub „imię”) i nazwami współczynników, rozdzielonymi przecinkami, średnikami albo tabulatorami.
problem-roster-sideways = Wygląda na to, że nagłówki biegną w dół pierwszej kolumny. Transponuj tabelę, aby każda postać miała swój wiersz.
problem-no-name-column = Żadna kolumna nie zawiera imion. Nadaj jednej nagłówek „name” (lub „imię”).
problem-names-assumed = Żadna kolumna nie ma nagłówka „name” ani „imię”, więc imiona wzięto z kolumny { $column }.
problem-column-assumed = Kolumnę „{ $heading }” odczytano jako „{ $name }”.
problem-unknown-column = Kolumna „{ $heading }” nie pasuje do niczego w tych zasadach, więc ją pominięto.
problem-unheaded-column = Kolumna { $column } nie ma nagłówka, więc ją pominięto.
problem-outranked-column = Kolumnę „{ $heading }” pominięto, bo „{ $other }” w kolumnie { $column } znaczy to samo.
problem-repeated-column = Nagłówek „{ $heading }” znaczy to samo co „{ $other }” w kolumnie { $column }, ale ich komórki się różnią. Zmień nazwę jednej z kolumn albo ją usuń.

problem-no-rows = Pod nagłówkami nie ma żadnych postaci.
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
problem-similar-sides = Strony „{ $side }” i „{ $other }” mają prawie taką samą pisownię, ale są sobie wrogie. Jeśli to jedna strona, ujednolić zapis.

problem-range-for-dice = „{ $value }” wygląda na zakres, a tu potrzeba kości. Zapisz 1-6 jako 1k6, a 2-8 jako 2k4.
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
        [fullHp] Pełne PW
        [weapons] Broń
        [wields] W ręku
       *[name] Imię
    }
