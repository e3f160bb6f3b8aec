# Model-made translation.

table-connecting = Łączenie…
table-refused =
    { $reason ->
        [no-host] Mistrz gry nie ma połączenia. Gdy wróci, ta strona wznowi się sama.
        [not-invited] To zaproszenie zostało wycofane. Poproś mistrza gry o nowe.
        [removed] Mistrz gry usunął cię ze stołu.
        [closed] Mistrz gry zamknął stół.
        [table-full] Stół jest pełny (liczba miejsc: { $seats }). Poproś mistrza gry o zwolnienie miejsca.
        [server-full] Serwer jest pełny (liczba stołów: { $tables }). Twój otworzy się, gdy zwolni się miejsce.
        [other-version] Serwer ma inną wersję tohit. Zamknij wszystkie karty tohit i otwórz go ponownie.
        [too-fast] Serwer dostał zbyt wiele wiadomości naraz. Ponowne łączenie…
        [too-large] Wiadomość była za duża dla serwera. Ponowne łączenie…
       *[other] Serwer nie zrozumiał wiadomości. Ponowne łączenie…
    }
