# Model-made translation.

duel-heading = { $attacker } kontra { $target }, do końca. W każdej rundzie najpierw uderza { $attacker }.
duel-heading-simultaneous = { $attacker } kontra { $target }, do końca. Tury są jednoczesne.
duel-wins = Wygrywa { $name }
duel-both-fall = Padają obie postacie
duel-stalemate = Nikt nigdy nie pada
duel-mean-rounds = Średnia liczba rund: { $mean }
duel-endless = Pojedynek może się nigdy nie skończyć, więc nie ma średniej długości.
duel-striking-second = Jeśli najpierw uderza { $target }, szansa, że wygra { $attacker }, wynosi { $chance }.
duel-first-strike-worth = Wartość pierwszego uderzenia w punktach procentowych: { $points }
duel-first-strike-unknown = Pojedynek, w którym najpierw uderza { $target }, jest za duży, by go obliczyć.
duel-round = Runda
duel-ends-then = Koniec walki
duel-ended-by-then = Narastająco
duel-ends-later = Szansa, że skończy się po rundzie { $round }: { $chance }
duel-lengths-unknown = Ten pojedynek jest za długi, by rozpisać go runda po rundzie. Rozkład liczby rund oszacuje `tohit simulate`.

problem-duel-too-large = Ten pojedynek jest za duży, by obliczyć go dokładnie. Użyj mniej punktów życia, kości lub kart albo oszacuj szanse poleceniem `tohit simulate`.
problem-choice-between-draws = Najlepszej gry nie da się tu obliczyć: wybór „{ $choice }” wypada między dwoma dobraniami z jednej talii, więc jego wartość zależy od ukrytych kart.
problem-duel-with-hands = Pojedynku z kartami na ręce nie da się obliczyć dokładnie, bo szanse zależą od ukrytych kart. Oszacuj je poleceniem `tohit simulate`.

sweep-heading = { $attacker } kontra { $target }: { $measure }
sweep-measure-hit = Szansa trafienia
sweep-measure-damage = Średnie obrażenia
sweep-measure-fell = Szansa powalenia
sweep-measure-duel = Szansa wygrania pojedynku
sweep-stat = { $label } ({ $name })
sweep-axes = Wiersze: { $rows }. Kolumny: { $columns }.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Obliczone komórki: { $done } z { $total }

problem-sweep-axes = Zestawienie zmienia jedną lub dwie rzeczy, np. attacker.level=1..20. Wskaż co najmniej jedną i najwyżej dwie.
problem-sweep-same-axis = „{ $name }” zmienia się dwa razy. Podaj wszystkie wartości naraz albo zmieniaj coś innego.
problem-sweep-whose-stat = „{ $name }” to współczynnik, więc wskaż, czyj: attacker.{ $name } albo target.{ $name }.
problem-sweep-unknown-field = Nie ma ustalenia ani pola sytuacji „{ $name }”. Są za to: { $known }. Współczynnik zapisuje się jako attacker.NAZWA albo target.NAZWA.
problem-sweep-needs-values = Podaj wartości „{ $name }” jako zakres, np. 1..10, albo listę, np. 2,4,8, bez pustych miejsc.
problem-sweep-bad-range = „{ $text }” nie jest zakresem. Podaj dwie liczby, np. 1..20, albo dodaj krok większy od 0, np. 0..100:10.
problem-sweep-too-many-cells = Za dużo komórek: { $count }. Zestawienie może ich mieć najwyżej { $limit }. Zawęź zakres albo dodaj mu krok, np. 0..100:10.
problem-sweep-too-much-work = Liczenie tego zestawienia trwałoby za długo. Użyj mniej wartości albo oszacuj pojedyncze walki poleceniem `tohit simulate`.
problem-sweep-duel-alone = Pojedynek toczy się według taktyki z zasad i bez sojuszników, więc nie podaje się w nim akcji ani sojusznika.
problem-sweep-two-formats = Wybierz jedno: --csv albo --json.
