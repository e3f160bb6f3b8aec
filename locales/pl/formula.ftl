# Model-made translation.

at-position =
    { $atEnd ->
        [true] Zapis „{ $formula }” urywa się za wcześnie.
       *[false] W zapisie „{ $formula }” na pozycji { $position } nie może stać „{ $found }”.
    }
problem-expected-sign = { at-position } Brakuje „{ $sign }”.
problem-expected-value = { at-position } Potrzeba tu liczby, kości albo nazwy.
problem-expected-operator = { at-position } Może brakuje operatora, np. + albo -.
problem-expected-number = { at-position } Potrzeba tu liczby.
problem-expected-name = { at-position } Po kropce musi być nazwa.
problem-expected-sides = { at-position } Kość musi mieć liczbę ścianek, np. 1k6.
problem-repeated-modifier = { at-position } Te kości mają już ten modyfikator.
problem-sign-for-word = { at-position } W formułach używa się słów: napisz „{ $word }”.
problem-leading-equals = Formuła nie zaczyna się od „=”. Usuń ten znak.
problem-if-as-function = Wybór zapisuje się słowami, np.: if roll >= 10 then 2 else 0
problem-capital-keyword = Te słowa pisz małymi literami: if, then, else, and, or, not, in.
problem-chained-comparison = Porównuj po dwie wartości naraz. Napisz „1 < x and x < 5” albo „x in 2..4”.
problem-name-in-dice = Nazwę, która podaje liczbę kości lub ścianek, ujmij w nawias, np. (attacker.skill)d6 albo 1d(attacker.die).
problem-range-form = Aby sprawdzić zakres, podaj oba jego końce z dwiema kropkami, np.: roll in 7..9. Dla zakresu otwartego napisz: roll >= 10
problem-percent-sign = Pomiń „%”. Napisz 45 dla szansy na k100 albo 45/100 dla części czegoś.
problem-formula-too-nested = Formuła ma za dużo poziomów zagnieżdżenia (limit: { $limit }). Podziel ją na kroki.
problem-formula-too-long = Formuła ma za dużo znaków (limit: { $limit }). Podziel ją na kroki.
problem-formula-too-large = Po rozpisaniu użytych formuł i kroków ta formuła jest za duża. Uprość ją albo użyj tabeli.
problem-not-dice = „{ $found }” to nie kości ani liczba, która może tu stać. Kości zapisuje się tak: 2k6+1.
problem-not-whole = Potrzeba tu liczby całkowitej, a nie { $value }.
problem-too-many-dice-together = Za dużo kości: { $count }. Limit na jeden rzut to { $limit }.

problem-unknown-name = Nic tu nie nazywa się „{ $name }”.
problem-unquoted-word = „{ $name }” to jedno ze słów tych zasad, a nie nazwa. W formule słowo stoi w cudzysłowie: "{ $name }"
problem-unknown-function = Nie ma funkcji „{ $name }”.
problem-spreadsheet-function = W formułach nie ma funkcji „{ $name }”. Zapisz to tak: { $instead }
problem-unknown-stat = Nie ma współczynnika „{ $name }”.
problem-unknown-option = Nie ma opcji „{ $name }”. Do wyboru: { $known }.
problem-unknown-card-member = Karta nie ma cechy „{ $name }”. Ma za to: { $known }.
problem-unknown-column-of-table = Tabela nie ma kolumny „{ $name }”. Jej kolumny to: { $known }.
problem-unqualified-stat = „{ $name }” to współczynnik, więc wskaż, czyj: { $owner }.{ $name }
problem-uncalled-formula = Formuła „{ $name }” ma parametry. Podaj je w nawiasie: { $name }(…)
problem-not-here = „{ $name }” istnieje tylko wewnątrz akcji. Wartości domyślne, warunki poprawności, inicjatywa i taktyka mogą korzystać z „self” i z ustaleń.
problem-no-members = „{ $formula }” nie ma części „{ $name }”. Części mają tylko postać, karta i wiersz tabeli.
problem-operand-count =
    „{ $name }” przyjmuje w nawiasie { $count ->
        [one] { $count } wartość
        [few] { $count } wartości
        [many] { $count } wartości
       *[other] { $count } wartości
    }, a nie { $given }.
problem-wrong-type =
    „{ $formula }” to { $found ->
        [number] liczba
        [boolean] warunek
        [dice] kości
        [word] opcja
        [combatant] postać
        [table] tabela
        [group] grupa postaci
        [list] lista kości
        [deck] talia
        [card] karta
        [draw] dobranie kart, którego miejsce jest w „rolls”
       *[roll] rzut
    }, a tu potrzeba { $wanted ->
        [number] liczby. Aby zamienić warunek lub opcję na liczbę, napisz: if … then 1 else 0
        [boolean] warunku, np.: roll >= 10
        [dice] kości albo liczby.
        [word] opcji w cudzysłowie.
        [table] nazwy tabeli.
        [group] grupy, np. side, albo listy kości.
        [deck] nazwy talii.
        [card] karty.
        [roll] nazwy rzutu.
        [combatant] postaci, np. target.
       *[value] liczby, warunku, opcji albo kości.
    }
problem-word-for-number = „{ $formula }” to słowo, np. „{ $word }”, a tu potrzeba liczby. W tabeli lub opcjach wpisz same liczby, bez innych znaków i liter.
problem-unrolled-dice = „{ $formula }” to kości, którymi nikt nie rzucił. Nadaj im nazwę w „rolls” i użyj jej tutaj.
problem-dice-in-step = „{ $formula }” to kości, którymi nikt nie rzucił, a wiersz { $line } potrzebuje liczby w miejscu „{ $use }”. Kośćmi rzuca się tylko w „rolls”: nadaj im tam nazwę i użyj jej zamiast nich.
problem-compared-dice = Kości nie da się porównać przed rzutem: nadaj im nazwę w „rolls” i porównuj tę nazwę. Aby liczyć sukcesy, pomiń spacje: 10d10>=8
problem-stray-range = Zakres może stać tylko po „in” albo jako zakres pola: {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Zapisz to jako { $name }(n in 1..10, …). „sum” i „count” mogą też przejść po kościach rzutu: count(die in pool, die >= 5)
problem-nested-look = Suma lub zliczanie po kościach rzutu nie może używać nazwy z otaczającego „first”, „sum” ani „count”.
problem-not-one-card = Wartość i kolor ma tylko dobranie jednej karty, np. draw(deck). Dla całej ręki napisz: sum(card in hand, …)
problem-key-count = Z tabeli „{ $table }” czytaj tak: { $table }[wiersz, kolumna] albo { $table }[wiersz].kolumna. Kolumnę można pominąć tylko w tabeli z jedną kolumną wartości.
problem-mixed-columns = Kolumny tabeli „{ $table }”, które mogą tu zostać wybrane, zawierają wartości różnych rodzajów. Wskaż jedną kolumnę albo podziel tabelę.

problem-off-the-table = „{ $key }” wykracza poza tabelę „{ $table }”, która sięga od „{ $first }” do „{ $last }”. Dodaj taki nagłówek albo zakończ tabelę zakresem otwartym, np. „20+” lub „≤ 0”.
problem-empty-cell = Tabela „{ $table }” ma pustą komórkę dla: { $keys }. Sprawdź to przez has(…).
problem-nothing-found = Żadna liczba z zakresu nie spełnia warunku. Poszerz zakres albo sprawdź to przez has(…).
problem-search-too-long = Ten zakres jest za długi, by go przejrzeć. Zawęź go.
problem-draw-count = Liczba kart dobieranych z tej talii musi wynosić od 0 do { $limit }, a nie { $count }.
problem-given-form = „given” przyjmuje jeden współczynnik, np. given(self.level).
problem-off-the-list = { $formula }: lista nie ma pozycji { $position }. Pozycje liczy się od 1.
