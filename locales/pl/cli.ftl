# Model-made translation.

cli-seed = Ziarno: { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice }: { $answer }, wynik { $total } ({ $faces })
cli-warning = Ostrzeżenie: { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file }: potyczka jest poprawna.
       *[rulebook] { $file }: zbiór zasad jest poprawny.
    } { $examples ->
        [0] Zasady nie mają przykładów do sprawdzenia.
        [one] { $examples } przykład się zgadza.
        [few] { $examples } przykłady się zgadzają.
        [many] { $examples } przykładów się zgadza.
       *[other] { $examples } przykładu się zgadza.
    }
cli-check-errors =
    { $count ->
        [one] { $file }: { $count } błąd.
        [few] { $file }: { $count } błędy.
        [many] { $file }: { $count } błędów.
       *[other] { $file }: { $count } błędu.
    }

problem-usage =
    { $kind ->
        [unknownCommand] Nie ma polecenia „{ $name }”.
        [unknownOption] Nie ma opcji „{ $name }”.
        [missingArgument] Brakuje argumentu „{ $name }”.
        [optionMissingArgument] Opcja „{ $name }” wymaga wartości.
        [missingMandatoryOptionValue] Trzeba podać opcję „{ $name }”.
        [excessArguments] Za dużo argumentów. Nazwę ze spacjami ujmij w cudzysłów.
       *[other] Nie da się wykonać tego polecenia: { $detail }.
    } Dodaj --help, aby zobaczyć przykład.
problem-odds-arguments = Podaj albo kości, albo potyczkę, jednego napastnika i jeden cel. Nazwę ze spacjami ujmij w cudzysłów.
problem-expected-assignment = „{ $text }” trzeba zapisać jako NAZWA=WARTOŚĆ.
problem-unknown-encounter = „{ $name }” to ani plik, ani dołączony przykład. Przykłady to: { $known }.
problem-input-ended = Dane wejściowe skończyły się przed podaniem rzutu „{ $name }”.
problem-file-too-big = { $file }: plik jest za duży. Limit bajtów to { $limit }.
problem-can-skip-rows = Aby wczytać pozostałe wiersze, dodaj --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] Wynik jest niepełny, bo dysk jest pełny.
       *[other] Nie udało się zapisać wyniku ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file }: nie ma takiego pliku ani folderu.
        [EISDIR] { $file }: to folder, a nie plik.
        [EACCES] { $file }: nie masz do tego uprawnień.
        [ENOSPC] { $file }: dysk jest pełny. Nic nie zmieniono.
       *[other] { $file }: nie da się użyć pliku ({ $detail }).
    }
