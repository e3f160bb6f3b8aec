# Model-made translation.

player-bad-link = Ten link nie jest pełnym zaproszeniem. Zeskanuj kod ponownie albo poproś mistrza gry o link.
player-out-of-date = Nieaktualne.
player-no-line = Brak połączenia ze stołem. Trwa ponowna próba…
player-not-let-in = Mistrz gry nie dał ci tej postaci.

player-join = Dołącz do stołu
player-name = Twoje imię
player-characters = Kim grasz?
player-taken = ma gracza
player-no-characters = Po stronie graczy nikogo jeszcze nie ma.
player-watch = Tylko oglądaj
player-ask = Poproś o postać
player-asked = Prosisz o postać: { $characters }. Czekamy na mistrza gry…
player-change-seat = Zmień postać
player-no-fight = Mistrz gry nie ma otwartej walki.
player-not-in-fight = Poza tą walką: { $characters }.

player-round = Runda { $round }
player-panels = Pokaż
player-order = Kolejność
player-log = Dziennik
player-sheet = Postać
player-log-empty = Nic się jeszcze nie wydarzyło.
player-log-earlier = Pokaż wcześniejsze

player-weapon = Broń w ręku
player-action = Akcja
player-targets =
    { $most ->
        [1] Cel
       *[other] Cele, najwyżej { $most }
    }
player-situation = Sytuacja
player-end-turn = Zakończ turę
player-hand = Karty na ręce: { $name }
player-play-cards =
    { $count ->
        [0] Nie zagrywaj kart
       *[other] Zagraj karty ({ $count })
    }
player-roll-for-me = Rzuć za mnie
player-real-roll = Twój wynik przy stole
player-enter = OK
player-held = Czekamy na zgodę mistrza gry…
player-take-back = Wycofaj
player-not-approved = Mistrz gry na to nie pozwolił.
player-too-late = Walka poszła już dalej, więc ta odpowiedź przepadła.
player-not-offered = Nie było takiej możliwości do wyboru.
player-answer-lost = Twoja odpowiedź nie dotarła. Odpowiedz ponownie.
player-draw-for-me = Dobierz za mnie
player-real-dice = Rzucam własnymi kośćmi
