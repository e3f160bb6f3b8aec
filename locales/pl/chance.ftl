# Model-made translation.

problem-number-too-large = Liczba jest tu za duża, by zachować dokładność. Liczby całkowite oraz licznik i mianownik ułamka muszą być mniejsze niż 9 007 199 254 740 992.
problem-division-by-zero = Tu występuje dzielenie przez zero.
problem-too-much-work = Liczenie dokładnych szans trwałoby za długo. Użyj mniej kości lub kart albo oszacuj szanse w walce poleceniem `tohit simulate`.
problem-bad-random-state = Zapisany stan kości jest uszkodzony: muszą to być cztery 32-bitowe liczby całkowite, w tym co najmniej jedna różna od zera.

problem-bad-dice-count = Liczba kości musi być całkowita i nieujemna, a wynosi { $count }.
problem-too-many-dice = Za dużo kości: { $count }. Limit na jeden rzut to { $limit }.
problem-bad-sides = Liczba ścianek kości musi być całkowita i dodatnia, a wynosi { $sides }.
problem-too-many-sides = Za dużo ścianek: { $sides }. Kość może ich mieć najwyżej { $limit }.
problem-bad-keep-count = Liczba kości do zachowania lub odrzucenia musi być całkowita i nieujemna, a wynosi { $count }.
problem-endless-explosion = Rzut { $dice } nigdy by się nie skończył, bo każdy wynik eksploduje. Zostaw choć jeden, który nie eksploduje.
problem-endless-reroll = Rzut { $dice } nigdy by się nie skończył, bo każdy wynik jest przerzucany. Zostaw choć jeden bez przerzutu albo przerzucaj tylko raz, używając `ro`.
problem-group-of-one = Klamry wokół jednego rzutu wybierają spośród jego pojedynczych kości, więc mogą zawierać tylko sumę zwykłych kości, a { $dice } nią nie jest. Aby wybierać spośród sum, rozdziel rzuty przecinkami.
problem-group-too-large = Największa liczba rzutów w jednej parze klamer to { $limit }.
problem-too-many-throws = Przez eksplozje i przerzuty ten rzut przekroczył limit rzuconych kości, który wynosi { $limit }. Użyj mniej kości albo ogranicz wyniki, które eksplodują lub są przerzucane.

problem-impossible-face = Na kości { $die } nie może wypaść { $face }. Możliwe wyniki to liczby całkowite od { $lowest } do { $highest }.
problem-too-few-faces =
    { $given ->
        [0] Rzut { $dice } wymaga wyniku każdej kości, a nie podano żadnego. Pierwsza kość to { $die }.
       *[other] Rzut { $dice } wymaga więcej wyników, niż podano ({ $given }). Następna kość to { $die }.
    }
problem-too-many-faces =
    { $needed ->
        [one] Rzut { $dice } wymaga tu { $needed } wyniku, a podano { $given }.
        [few] Rzut { $dice } wymaga tu { $needed } wyników, a podano { $given }.
        [many] Rzut { $dice } wymaga tu { $needed } wyników, a podano { $given }.
       *[other] Rzut { $dice } wymaga tu { $needed } wyniku, a podano { $given }.
    }

problem-unknown-card = W talii nie ma karty „{ $name }”. Jej karty to: { $known }
problem-card-already-played =
    { $copies ->
        [1] Kartę { $card } podano dwa razy, a w talii jest tylko jedna.
       *[other] Kartę { $card } podano zbyt wiele razy: talia ma ich tylko { $copies }.
    }
problem-deck-empty =
    Talia „{ $deck }” się skończyła: ma tylko { $size ->
        [one] { $size } kartę
        [few] { $size } karty
        [many] { $size } kart
       *[other] { $size } karty
    }.
