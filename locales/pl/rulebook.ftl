# Model-made translation.

problem-broken-yaml =
    { $kind ->
        [space] Po „{ $found }” brakuje spacji.
        [unclosed] Ten znak { $found } nie ma zamknięcia. Dodaj { $sign } tam, gdzie ma być koniec, albo go usuń.
        [missing] Brakuje tu „{ $sign }”.
        [wrong] Napisz tu „{ $sign }”, a nie „{ $found }”.
        [stray] Znak „{ $found }” jest tu zbędny. Usuń go, a jeśli należy do tekstu, ujmij cały tekst w cudzysłów.
        [indent] Wcięcie jest błędne. Liczba spacji na początku tego wiersza powinna wynosić { $sign }.
        [joined] Dwa wiersze zlały się w jeden. Zacznij tu nowy wiersz.
        [broken] To chyba koniec poprzedniego wiersza. Połącz je.
        [comment] Jeśli to komentarz, musi zaczynać się od „#”.
        [TAB_AS_INDENT] W YAML nie robi się wcięć tabulatorami. Użyj spacji.
        [BAD_INDENT] Wcięcie jest tu błędne albo wyżej nie zamknięto nawiasu. Elementy jednej listy lub sekcji muszą zaczynać się w tej samej kolumnie.
        [BLOCK_AS_IMPLICIT_KEY] YAML bierze „: ” za początek nowego klucza. Tekst, który to zawiera, ujmij w cudzysłów i sprawdź wcięcie tego wiersza.
        [MULTILINE_IMPLICIT_KEY] W tym wierszu chyba brakuje „: ” po kluczu albo wcięcie jest błędne.
        [MISSING_CHAR] Czegoś tu brakuje: zamykającego cudzysłowu lub nawiasu, przecinka, „- ” albo „: ”.
       *[other] YAML nie umie tego odczytać. Poszukaj tu zbędnego albo brakującego znaku. Tekst z nawiasami, dwukropkami lub przecinkami najlepiej ująć w cudzysłów.
    }
problem-yaml-comma = Wewnątrz {"{ }"} i [ ] YAML dzieli tekst na każdym przecinku. Ujmij ten tekst w cudzysłów albo daj każdemu kluczowi osobny wiersz.
problem-yaml-braces = YAML traktuje {"{"} na początku tekstu jako początek sekcji. Ujmij cały tekst w cudzysłów.
problem-yaml-table = Nad tabelą po dwukropku musi stać sam znak „|”, a wszystkie jej wiersze muszą mieć pod nim jednakowe wcięcie.
problem-yaml-tag = W YAML znak „!” ma własne znaczenie. W formule pisz „not”.
problem-unknown-alias = YAML bierze „*{ $name }” za alias, ale wcześniej nie ma „&{ $name }”. Jeśli to tekst, ujmij go w cudzysłów.
problem-several-documents = Tutaj, po „---”, zaczyna się drugi dokument. Plik może zawierać tylko jeden.
problem-empty-file = Plik jest pusty.
problem-file-too-long = Plik jest za długi. Limit znaków to { $limit }.
problem-file-too-nested = Plik ma za dużo poziomów zagnieżdżenia (limit: { $limit }).
problem-file-too-complex = Po rozwinięciu aliasów plik ma za dużo wartości (limit: { $limit }).
problem-unknown-format = Ten plik ma format „{ $format }”, a ta wersja tohit czyta formaty do { $newest } włącznie. Zaktualizuj tohit, aby go otworzyć.

problem-unknown-key = Klucz „{ $name }” nie może tu stać. Dozwolone klucze: { $known }.
problem-repeated-key = „{ $name }” występuje dwa razy. Usuń jedno wystąpienie.
problem-missing-key = Brakuje „{ $name }”.
problem-expected-text = Potrzeba tu jednej wartości, a nie listy ani sekcji. Jeśli to tekst zaczynający się od nawiasu, ujmij go w cudzysłów.
problem-expected-mapping = Potrzeba tu nazw z wartościami, w postaci „nazwa: wartość”.
problem-expected-yes-no = „{ $value }” to ani „tak”, ani „nie”.
problem-expected-number-value = „{ $value }” nie jest liczbą.
problem-expected-range = „{ $value }” nie jest zakresem. Zapisz go jako 1..20 albo 0.. (bez górnej granicy).
problem-ambiguous-number = „{ $value }” może oznaczać tysiące albo ułamek. Zapisz liczbę bez separatora albo z kropką dziesiętną.
problem-several-values = „{ $value }” wygląda na kilka wartości, a tu potrzeba jednej. Wybierz jedną, a resztę zapisz w notatkach.
problem-several-attacks = „{ $value }” to kilka ataków, a te zasady przyjmują tu kości jednego. Podaj jeden z nich albo zrób z każdego osobną broń.
problem-range-for-number = „{ $value }” to zakres, a tu potrzeba jednej wartości. Wybierz jedną. Jeśli chodziło o karę, podaj ją jako „{ $bonus }”.
problem-dice-give-fraction = { $dice } może dać ułamek, a te zasady wymagają liczby całkowitej. Napisz floor({ $dice }), aby zaokrąglić w dół, albo ceil({ $dice }), aby w górę.
problem-out-of-range =
    { $ends ->
        [lower] { $value } to za mało. Minimum to { $from }.
        [upper] { $value } to za dużo. Maksimum to { $to }.
       *[both] { $value } wykracza poza zakres od { $from } do { $to }.
    }

problem-unknown-rules = Nie ma zbioru zasad „{ $name }”. Wbudowane to: { $known }.
problem-unknown-base = Nie ma zbioru zasad „{ $name }”, który można by rozszerzyć. Własny wskaż ścieżką w pliku, tytułem lub id w przeglądarce albo jako „base” w bibliotece. Wbudowane to: { $known }.
problem-extends-too-deep = Za dużo zbiorów zasad rozszerza się nawzajem (limit: { $limit }).
problem-nothing-to-remove = Rozszerzany zbiór zasad nie ma tu „{ $name }”, więc nie ma czego usunąć.
problem-bad-name = Formuła nie mogłaby użyć nazwy „{ $name }”. Zacznij od litery, a dalej używaj liter, cyfr i „_”. Miejsce na spacje jest w „label”.
problem-reserved-name = „{ $name }” ma już w tohit swoje znaczenie. Wybierz inną nazwę.
problem-name-taken = Nazwa „{ $name }” jest już zajęta. Rzuty, kroki, formuły, tabele, talie, pola sytuacji i ustalenia muszą mieć różne nazwy.
problem-circular = Definicja „{ $name }” zależy od samej siebie.
problem-unused-name = Nic nie używa „{ $name }”.
problem-lone-brace = Ten znak „{ $sign }” nie ma pary, więc zostanie wypisany dosłownie. Wartość w zdaniu stoi w klamrach: {"{target}"}
problem-unused-translation = To tłumaczenie „{ $name }”, a w zbiorze zasad nic takiego nie ma.
problem-hp-not-number = Współczynnik „hp” musi być liczbą. Aby losować punkty życia nowej postaci, dodaj mu „create”.
problem-unknown-table = Nie ma tabeli „{ $name }”. Aby wymienić opcje, ujmij je w nawias: [a, b]
problem-no-options = Nie ma tu żadnych opcji. Podaj listę słów, słowa z liczbami albo tabelę, której wiersze są słowami.
problem-range-without-number = Zakres może mieć tylko liczba.
problem-computed-setting = Wartość domyślna „{ $name }” nie może od niczego zależeć. Oznacz to pole jako „optional” i wybieraj w kroku przez has({ $name }).
problem-deck-size = Liczba kart w talii musi wynosić od 1 do { $limit }.

problem-table-too-small = Tabela musi mieć wiersz nagłówków i co najmniej jeden wiersz pod nim, z „|” lub tabulatorami między komórkami. Zacznij ją od samego „|” po dwukropku, aby YAML zachował podział na wiersze.
problem-table-too-large = Tabela ma za dużo komórek (limit: { $limit }).
problem-row-width = Liczba komórek w tym wierszu to { $count }, a w wierszu nagłówków { $wanted }.
problem-empty-heading = Ten wiersz lub ta kolumna nie ma nagłówka.
problem-stray-cell = „{ $value }” to nie liczba ani kości, w odróżnieniu od reszty kolumny. W pustej komórce wpisz myślnik.
problem-backwards-range = Zakres „{ $range }” jest odwrócony. Najpierw podaj mniejszą liczbę.
problem-ranges-overlap = Zakresy „{ $first }” i „{ $second }” nachodzą na siebie.
problem-ranges-gap = Między zakresami „{ $first }” i „{ $second }” jest luka: żaden nie obejmuje { $missing }.

problem-case-form = Każdy przypadek musi mieć postać „- if warunek: …”, „- else if warunek: …” albo „- else: …”.
problem-missing-else = Lista przypadków musi kończyć się na „- else: …”.
problem-else-not-last = „else” musi być ostatnim przypadkiem.
problem-else-without-if = Przed tym „else” nie ma „if”.
problem-effect-form = Skutek zmienia jeden współczynnik, przez =, += lub -=, albo jeden stan, przez gains lub loses. Na przykład: target.hp -= damage albo target gains dazed for 2 turns
problem-no-outcomes = Akcja musi mieć co najmniej jeden rezultat.
problem-outcome-without-when = Rezultat „{ $name }” wymaga „when”. Obywa się bez tego tylko ostatni.
problem-last-outcome-has-when = Ostatni rezultat obejmuje wszystkie pozostałe przypadki, więc nie ma „when”. Usuń ten klucz z rezultatu „{ $name }” albo dodaj po nim kolejny rezultat.
problem-unknown-shown = „show” wymienia nazwy kroków, a kroku „{ $name }” nie ma.
problem-unknown-step = Akcja nie ma kroku „{ $name }”. Jej kroki to: { $known }.
problem-one-column-field = W „columns” może być tylko jedno pole. Pozostałe wpisz w „rows”.
problem-too-many-rolls = Akcja ma za dużo rzutów (limit: { $limit }).
problem-roll-needs-itself = Rzut „{ $name }” zależy od samego siebie. Liczba dobieranych kart i ich wartość nie mogą zależeć od kart z tej samej talii.
problem-roll-too-early = To rozstrzyga się przed rzuceniem kości, więc nie może zależeć od rzutu „{ $name }”.

problem-rule-says = { $text }
problem-check-fails = Zasady wymagają: { $formula }
problem-requirement-fails = { $who } nie może teraz wykonać akcji „{ $action }”. Wymaga ona: { $formula }
problem-missing-stat = { $who }: potrzebny jest tu współczynnik „{ $name }”, który nie ma wartości domyślnej. Podaj jego wartość.
problem-lacking-stat = Ataki wymagają współczynnika „{ $name }”, który nie ma wartości domyślnej. Nie mają go: { $who }.
problem-missing-setting = Potrzebne jest tu pole „{ $name }”, które nie ma wartości domyślnej. Podaj jego wartość.
problem-missing-combatant =
    { $role ->
        [ally] Potrzebny jest tu najbliższy sojusznik, a żaden nie stoi na nogach. Sprawdź to przez has(ally).
       *[target] Ta akcja wymaga celu.
    }
problem-unknown-situation = Sytuacja nie ma pola „{ $name }”. Jej pola to: { $known }.
problem-unknown-ruling = Nie ma ustalenia „{ $name }”. Ustalenia to: { $known }.
problem-unknown-action = Nie ma akcji „{ $name }”. Akcje to: { $known }.
problem-unknown-outcome = Nie ma rezultatu „{ $name }”. Rezultaty to: { $known }.
problem-unknown-roll = Nie ma rzutu „{ $name }”. Rzuty to: { $known }.
problem-not-a-face = „{ $value }” nie jest wynikiem na kości. Podaj liczby całkowite.
problem-card-count = Liczba potrzebnych kart to { $needed }, a nie { $given }.
problem-fractional-effect = „{ $name }” to liczba całkowita, a ten skutek daje { $value }. Zaokrąglij go przez floor, ceil albo round.
problem-may-be-fraction = „{ $name }” to liczba całkowita, a ten skutek może dać ułamek, którego walka nie przyjmie. Zaokrąglij go przez floor(…), ceil(…) albo round(…).
problem-may-count-fraction = W „{ $formula }” coś, co się liczy na sztuki, może dać ułamek, którego walka nie przyjmie. Zaokrąglij to przez floor(…), ceil(…) albo round(…).
problem-too-many-attempts = Limit celów akcji, a także prób na każdy cel, to { $limit }, a tu jest { $count }.
problem-too-many-targets = { $who }: największa liczba celów tej akcji to { $limit }.
problem-repeated-target = Każdy cel można wskazać tylko raz, a „{ $name }” występuje dwa razy.

problem-unknown-combatant = Nie ma postaci „{ $name }”. Postacie to: { $known }.
problem-unknown-weapon = Nie ma broni „{ $name }”. Do wyboru: { $known }.
problem-repeated-combatant = Dwie postacie nazywają się „{ $name }”. Zmień nazwę jednej albo zostaw jeden wpis i dodaj mu „count”.
problem-weapon-sets-hp = Broń „{ $name }” nie może ustawiać punktów życia.
problem-bad-count = Liczba musi wynosić od 1 do { $limit }, a nie { $count }.
problem-too-many-combatants = Postaci może być najwyżej { $limit }.
problem-name-too-long = Nazwa ma za dużo znaków (limit: { $limit }).

problem-example-fails = Przykład oczekuje { $expected } dla „{ $what }”, a zasady dają { $found }.
problem-example-needs-roll = Przykład wymaga rzutu „{ $name }”. Podaj jego kości lub karty w „rolls”.
problem-example-checks-nothing = Przykład niczego nie sprawdza. Dodaj mu „outcome”, „lost”, „values”, „changes”, „odds”, „hits”, „fells”, „damage”, „mean” albo „chances”.
problem-unknown-yes-no-step = „chances” wymienia kroki typu tak/nie, a „{ $name }” do nich nie należy. Są to: { $known }.

problem-bad-request = Żądanie musi być jednym obiektem JSON w jednym wierszu.
problem-request-too-long = Żądanie ma za dużo znaków (limit: { $limit }).
problem-unknown-op = Nie ma operacji „{ $name }”. Operacje to: { $known }.
problem-unknown-language = tohit nie zna języka „{ $name }”. Jego języki to: { $known }.
problem-expected-list = „{ $name }” musi być listą.
problem-expected-object = Argument „{ $name }” musi być obiektem.
problem-internal = To usterka programu tohit, a nie błąd w twoich danych. Zgłoś ją, proszę: { $detail }
problem-unknown-rules-condition = Nie ma stanu „{ $name }”. Stany to: { $known }.
problem-unknown-memory = Ten stan nie pamięta wartości „{ $name }”. Pamięta: { $known }.
problem-condition-assigned = { $name } to stan. Napisz „target gains { $name }” albo „target loses { $name }”.
problem-effects-and-outcomes = W akcji z rezultatami skutki i zdanie stoją pod każdym rezultatem, a wspólne skutki pod „always”.
problem-attempts-and-targets = Przy „attempts” każda próba sama wybiera cel. Usuń „targets” i „times”.
problem-one-or-other = Podaj „{ $one }” albo „{ $other }”, nie oba naraz.
problem-shared-not-dice = Raz na całą akcję można wykonać tylko rzut kośćmi, a { $name } nim nie jest.
problem-shared-roll-dice = Rzut { $name } wykonuje się raz na całą akcję, więc formuły mogą użyć tylko jego sumy.
problem-hand-without-cards = Z ręki można zagrywać tylko w rzucie, który dobiera karty.
problem-endless-triggers = Wyzwalacze bez końca uruchamiają się nawzajem: { $name } przekracza limit { $limit }. Dodaj jednemu z nich „when”, które to przerwie.
problem-endless-turn = Taktyka osiągnęła limit akcji w jednej turze ({ $limit }), a ostatnią była { $action }. Nadaj jej koszt albo rodzaj akcji, który się wyczerpuje.
problem-cannot-pay = { $who } ma na to za mało: { $what }.
problem-unknown-choice = Nie ma tu wyboru „{ $name }”. Wybory to: { $known }.
problem-of-without-expires = „of” wskazuje stan tylko przy „on: expires”. W innych przypadkach napisz: when: self.STAN
problem-choice-not-offered = { $who } nie ma teraz tego wyboru: { $choice }.
problem-card-not-in-hand = { $who } nie ma na ręce karty { $card }.
problem-card-not-in-deck = Karty { $card } nie ma teraz w talii: jest na czyjejś ręce albo została zagrana.
problem-too-many-cards = Największa liczba kart, jaką można tu zagrać, to { $limit }.
problem-total-not-enough = Zasady uwzględniają pojedyncze kości tego rzutu. Podaj ich wyniki.
problem-impossible-total = { $dice } nie może dać wyniku { $total }.
problem-unknown-trigger = Nie ma wyzwalacza „{ $name }”. Wyzwalacze to: { $known }.
problem-extends-itself = Te zbiory zasad rozszerzają się nawzajem w kółko. Jeden z nich musi rozszerzać coś innego albo nic.
problem-role-in-trigger = Wyzwalacz nie ma „{ $name }”. Dotyczy „self”, ten, kto zranił lub uleczył self, to „source”, a „target” to ten, kogo wskaże „aims”.
problem-save-reads-others = Rzut obronny wykonuje sam „self”, długo po ciosie. To, czego potrzebuje od innych, zachowaj pod „remembers”, np. dc: attacker.dc, i użyj tej nazwy.
problem-target-afterwards = „afterwards” następuje po wszystkich celach, więc nie może żadnego czytać ani zmieniać. Przenieś to pod „always”.
problem-tactic-without-target = Akcja „{ $name }” nie ma celu do wybrania. Aby określić, kiedy ją wykonać, napisz „when”.
problem-key-needs-stat = „{ $name }” ma sens tylko pod „stats” lub „state”.
problem-key-needs-type = „{ $name }” ma sens tylko dla współczynnika typu „{ $type }”.
problem-several-needs-list = Aby przyjąć kilka kości, „{ $name }” potrzebuje „type: list”.
problem-needs-later-format = Użyto tu części, którą rozszerzany zbiór zasad zyskał później. Aby z niej korzystać, zacznij ten plik od „format: { $format }”.
problem-implied-not-here = „{ $name }” nie jest tu znane. Akcje i wyzwalacze znają grupy i „attempt”, a „aims” i taktyka znają „side” i „enemies”. „amount” zna tylko wyzwalacz na hurt lub healed, „felled” tylko na hurt, a wyzwalacz z „aims” nie ma „source”.
