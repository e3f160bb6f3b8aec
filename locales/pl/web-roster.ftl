# Model-made translation.

web-roster-title = Import listy postaci
web-roster-back = Wstecz
web-roster-about = Wczytaj postacie z arkusza: wiersz nagłówków, a pod nim po wierszu na postać.
web-roster-into = Dokąd importować
web-roster-into-new = Nowa walka
web-roster-into-open = Otwarta walka
web-roster-rules = Zbiór zasad
web-roster-rules-of-fight = { $title } (jak w otwartej walce)
web-roster-drop = Upuść tu plik CSV, TSV lub xlsx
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
web-roster-combatants =
    { $count ->
        [one] { $count } postać
        [few] { $count } postacie
        [many] { $count } postaci
       *[other] { $count } postaci
    }
web-roster-cells = Komórki tak, jak je zapisano
web-roster-more-rows = Pozostałe wiersze, których tu nie widać: { $count }.
web-roster-columns = Jak odczytano każdą kolumnę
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
