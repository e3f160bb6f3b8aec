## Campaigns, and encounters that draw on other files

problem-unknown-creature = W bestiariuszu nie ma stworzenia „{ $name }”. Są w nim: { $known }.
problem-spreadsheet-not-imported = „{ $file }” to arkusz. Zamień go na plik YAML poleceniem „tohit import” i podaj tutaj ten plik.
problem-file-not-at-hand = Ta potyczka potrzebuje pliku „{ $file }”. W aplikacji wybierz oba pliki naraz. Program nie odczyta ścieżki: podaj mu same postacie.
problem-creature-exists = Nazwa „{ $name }” jest zajęta. Wybierz inną.
problem-campaign-damaged = Kampania „{ $title }” jest uszkodzona (w miejscu „{ $part }”). Pozostała bez zmian. Przywróć kopię zapasową, jeśli ją masz.
