# Model-made translation.

table-invite = Zaproś
table-title = Stół na żywo
table-invite-advice = Gracze skanują kod lub otwierają link. Każdy, kto go ma, może oglądać; do gry potrzebna jest twoja zgoda.
table-qr-code = Kod QR zaproszenia
table-address = Adres tego komputera
table-link = Link z zaproszeniem
table-copy-link = Kopiuj link
table-renew = Nowy link
table-renewed = Stary link nie wpuści nikogo nowego. Wszyscy przy stole zachowują miejsca.
table-only-here = Ten link działa tylko na tym komputerze. Aby działał na telefonach, połącz się z siecią, zatrzymaj tohit i uruchom „{ $command }”. Twoje walki i ten stół pozostaną.
table-unserved = Stół na żywo wymaga serwera tohit, a pod tym adresem żaden nie odpowiada. Został zatrzymany albo ta kopia aplikacji leży na stronie statycznej.
table-unserved-advice = Uruchom „{ $command }” na komputerze w tej samej sieci co telefony i otwórz wypisany adres. Aby zabrać tę walkę, wyeksportuj ją tutaj i zaimportuj tam.
table-offline = Serwer stołu nie odpowiada. Graj dalej: telefony nadrobią zaległości, gdy wróci.
table-elsewhere = Stół na żywo jest prowadzony w innej karcie przeglądarki.
table-host-here = Prowadź tutaj
table-back = Wróć do walki
table-close = Zamknij stół
table-close-warning = Wszyscy stracą miejsca, a link przestanie działać. Walka zostaje.
table-close-really = Tak, zamknij

table-seats = Przy stole
table-nobody = Nikogo jeszcze nie ma.
table-connected = Połączeni: { $count }
table-guest = Gość { $number }
table-watches = ogląda
table-here = w sieci
table-away = poza siecią
table-seat-away = { $name }: poza siecią
table-request = { $name } prosi o postać: { $characters }.
table-request-takes = Odbierze to postać innym graczom: { $names }.
table-let-in = Wpuść
table-turn-down = Odmów
table-remove = Usuń: { $name }
table-removed = Usunięto: { $name }. Link jest nowy, więc stary nikogo już nie wpuści.

table-waiting = Czekamy: { $name }
table-approval = Akcje graczy czekają na moją zgodę
table-held = { $name } chce wykonać akcję: { $action }
table-approve = Zezwól

table-preparing = Przygotowania
table-no-foe = Nie widać już wroga na nogach.
table-wields = Broń w ręku
table-your-turn = Twoja tura: { $name }
table-no-target = Nikt
table-ask-choice = { $name }: { $label }?
table-ask-cards = { $name }: { $label } (najwyżej { $most })
table-ask-initiative = Inicjatywa: { $name }
table-initiative-total = Przy własnych kościach wpisz sumę { $dice }.
