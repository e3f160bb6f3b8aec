# Model-made translation.

cli-simulate-progress = Symulowane walki: { $done } z { $runs } ({ $share }). Ctrl-C przerywa i pokazuje dotychczasowy wynik.
cli-simulate-stopped = Przerwano przed końcem. Symulowane walki: { $done } z { $runs }.
cli-balance-progress = Wyważanie: gotowe około { $share }. Ctrl-C przerywa i pokazuje dotychczasowy wynik.
cli-balance-stopped = Przerwano przed końcem. To tylko najbliższa z dotąd sprawdzonych wartości.
cli-simulate-more = --intervals pokazuje wszystkie liczby, a --log jedną taką walkę.
