# Model-made translation.

web-roster-title = Import listy postaci
web-roster-back = Wstecz
web-roster-about = Wczytaj postacie z arkusza: wiersz nagłówków, a pod nim po wierszu na postać.
web-roster-into = Dokąd importować
web-roster-into-new = Nowa walka
web-roster-into-open = Otwarta walka
web-roster-rules = Zbiór zasad
web-roster-rules-of-fight = { $title } (jak w otwartej walce)
web-roster-drop = Upuść tu plik CSV, JSON, TSV lub xlsx
web-roster-pick = Wybierz plik
web-roster-clear = Usuń
web-roster-one-file = Naraz można wczytać jeden plik. Wybrano ten: { $file }
web-roster-paste = Albo wklej komórki
web-roster-example-name = Goblin
web-roster-example-side = wrogowie
web-roster-sheet = Arkusz
web-roster-encoding = Kodowanie
web-roster-encoding-auto = Automatycznie
web-roster-encoding-used = Odczytano jako { $encoding }. Jeśli litery wyglądają źle, wybierz inne kodowanie.
web-roster-side = Strona
web-roster-side-note = Dla wierszy, które jej nie podają.

web-roster-preview = Podgląd
web-roster-empty = Nic nie zostanie zaimportowane, dopóki tego tu nie zobaczysz. W tych zasadach kolumna może mieć jeden z tych nagłówków:
web-roster-errors =
    { $count ->
        [one] Popraw { $count } błąd, aby zaimportować tę listę.
        [few] Popraw { $count } błędy, aby zaimportować tę listę.
        [many] Popraw { $count } błędów, aby zaimportować tę listę.
       *[other] Popraw { $count } błędu, aby zaimportować tę listę.
    }
web-roster-more-errors = Pozostałe są zaznaczone w komórkach.
web-roster-skip = Pomiń wiersze z błędami ({ $count })
web-roster-roll-hp = Losuj punkty życia każdemu, kto ma podane kości
web-roster-view-result = Wynik
web-roster-view-cells = Wiersze
web-roster-view-columns = Kolumny
web-roster-combatants =
    { $count ->
        [one] { $count } postać
        [few] { $count } postacie
        [many] { $count } postaci
       *[other] { $count } postaci
    }
web-roster-cells = Komórki tak, jak je zapisano
web-roster-cells-note = Zaznacz wiersze do wczytania. Dotknij komórki, aby ją zmienić.
web-roster-find = Szukaj po nazwie
web-roster-pick-all = Zaznacz wszystkie
web-roster-pick-none = Odznacz wszystkie
web-roster-pick-row = Wczytaj wiersz { $row }
web-roster-only-bad = Tylko z błędami
web-roster-show-more = Pokaż więcej
web-roster-mend = Zmień { $address }: { $text }
web-roster-mend-note = Twój plik się nie zmieni.
web-roster-mend-all = Zmień wszystkie takie same komórki tej kolumny ({ $count })
web-roster-more-rows = Pozostałe wiersze, których tu nie widać: { $count }.
web-roster-columns = Co zawiera każda kolumna
web-roster-left-out = pominięta
web-roster-start = Zacznij walkę
web-roster-add = Dodaj do walki
web-roster-added =
    { $count ->
        [one] Do walki dołącza { $count } postać.
        [few] Do walki dołączają { $count } postacie.
        [many] Do walki dołącza { $count } postaci.
       *[other] Do walki dołącza { $count } postaci.
    }
