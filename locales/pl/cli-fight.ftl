# Model-made translation.

cli-undone = Cofnięto:
cli-redone = Ponowiono:

problem-fight-exists = Plik { $file } już istnieje, a rozpoczęcie walki nigdy nie zastępuje pliku. Wybierz inną nazwę. Najpierw podaje się nowy plik, potem potyczkę.
problem-file-busy = Inne polecenie tohit właśnie zapisuje plik { $file }. Nic nie zmieniono. Spróbuj ponownie.
cli-fight-waiting = Czekam, aż inne polecenie tohit skończy pracę z { $file }…
problem-nothing-to-repeat = Nie ma akcji do powtórzenia albo ktoś z jej uczestników opuścił walkę.
