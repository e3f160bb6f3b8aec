## The list of campaigns, and their settings

web-campaigns = Kampanie
web-campaign-one = Kampania
web-campaign-about = Kampania przechowuje twoje zasady, drużynę i potwory z sesji na sesję. Szybka walka jej nie wymaga.
web-campaign-new = Nowa kampania
web-campaign-new-title = Tytuł nowej kampanii
web-campaign-untitled = Moja kampania
web-campaign-create = Utwórz
web-campaign-stock = Zacznij z bohaterami i potworami z przykładu
web-campaign-party-count = Drużyna: { $count }
web-campaign-bestiary-count = Bestiariusz: { $count }
web-campaign-unreadable = Nie można jej otworzyć.
web-campaign-missing = W tej przeglądarce nie ma takiej kampanii. Aby przenieść ją między urządzeniami, zrób tam kopię zapasową i przywróć ją tutaj.
web-campaign-menu = Menu kampanii
web-campaign-settings = Tytuł, zasady i ustalenia
web-campaign-rules-note = Rozpoczęte walki zachowują swoje zasady. Żadne stworzenie nie przepada: jeśli nowe zasady go nie odczytają, zobaczysz dlaczego.
web-campaign-foes = Strona wrogów
web-campaign-export-party = Eksportuj drużynę
web-campaign-export-bestiary = Eksportuj bestiariusz
problem-sides-alike = Nadaj obu stronom różne nazwy.
problem-campaign-gone = Ta kampania została usunięta w innej karcie.
problem-not-stored = Pamięć przeglądarki jest pełna lub wyłączona. Niczego nie zmieniono.

## The party and the bestiary

web-campaign-encounters = Potyczki
web-campaign-party = Drużyna
web-campaign-bestiary = Bestiariusz
web-campaign-new-hero = Nowy bohater
web-campaign-new-creature = Nowe stworzenie
web-campaign-import = Importuj
web-campaign-import-encounter = Albo z pliku potyczki
web-campaign-add-party = Dodaj do drużyny
web-campaign-add-bestiary = Dodaj do bestiariusza
web-campaign-imported = Zaimportowano: { $count }
web-campaign-clashes = Zajęte nazwy
web-campaign-clashes-about = Już są, z innymi współczynnikami: { $count }. To, co zastąpisz, trafi do kosza.
web-campaign-no-party = Dodaj postacie graczy. Ich rany zostają z walki na walkę.
web-campaign-no-bestiary = Bestiariusz jest pusty. Zaimportuj tabelę potworów, wpisz jednego albo zapisz go z walki.
web-campaign-present-of = Bierze udział w walkach: { $name }
web-campaign-present-note = Wyłącz nieobecnych. Nie wezmą udziału w walkach, dopóki ich nie włączysz.
web-campaign-search = Szukaj w bestiariuszu
web-campaign-found = Znaleziono: { $count }
web-campaign-show-more = Pokaż więcej
web-campaign-strays = Zasady kampanii nie mają tych współczynników, więc zapis je usunie: { $names }.
web-campaign-when-rested = Po odpoczynku
web-campaign-list = Zapisz w
web-campaign-replaces = Zastąpi wpis „{ $name }”, który trafi do kosza. Aby zachować oba, zmień nazwę.
web-campaign-kept = Zapisano w kampanii: { $title }
web-clash-both = Zachowaj oba
web-clash-keep = Zachowaj moje
web-clash-replace = Zastąp

## Encounters

web-campaign-new-encounter = Nowa potyczka
web-campaign-no-encounters = Wybierz stworzenia z bestiariusza, sprawdź szanse drużyny i zacznij walkę albo zapisz ją na później.
web-campaign-prepared = Przygotowane potyczki
web-campaign-fights = Walki
web-campaign-nobody = Jeszcze nikogo
web-campaign-start = Zacznij
web-campaign-start-of = Zacznij: { $name }
web-campaign-search-counted = Szukaj lub wpisz „8 ork”
web-campaign-met = Kogo spotyka drużyna
web-campaign-no-groups = Dotknij stworzenia, aby je dodać.
web-campaign-count-of = Ile: { $name }
web-campaign-remove-of = Usuń: { $name }
web-campaign-hidden = W ukryciu
web-campaign-ally = Sojusznik
web-campaign-own-stats = własne wartości
web-campaign-rolls-hp = Losuj punkty życia każdemu
web-campaign-wins = Drużyna wygrywa
web-campaign-loses-anyone = Ponosi straty
web-campaign-runs = Oszacowanie z symulacji. Liczba walk: { $runs }.
web-campaign-no-chances = Dodaj bohaterów do drużyny, aby zobaczyć jej szanse.
web-campaign-reinforcements = Posiłki
web-campaign-none-kindred = Żadna kampania nie ma jeszcze tych zasad, więc nie ma bestiariusza, z którego można dodawać.
web-campaign-start-tuned = Zacznij tę walkę
web-campaign-save-tuned = Zapisz potyczkę
web-campaign-tuned-note = Zostaną zapisane w obecnym stanie: { $names }. Drużyna i ustalenia kampanii będą takie jak w dniu gry.
web-campaign-down = Powalenie
web-campaign-fled = Ucieczka
web-campaign-dead = Śmierć
web-campaign-nobody-fell = Nikt nie padł ani nie uciekł.
web-campaign-carry = Przenieś do kampanii
web-campaign-carry-about = Kampania przejmie rany drużyny, zużyte zasoby, karty i trwałe stany. Walka pozostanie bez zmian.
web-campaign-carried-before = Drużyna została już przeniesiona z tej walki. Ponowne przeniesienie cofnie późniejsze odpoczynki i walki.
web-campaign-unchanged = Bez zmian
web-campaign-joins-party = Dołącza do drużyny
web-campaign-rest-about = Odpoczynek odnawia to, co przewidują zasady. Resztę zmienisz, edytując bohatera.

## Backups

web-backup-title = Kopia zapasowa
web-backup-make = Zrób kopię zapasową
web-backup-about = Jeden plik zawiera wszystko z tej przeglądarki: kampanie, walki, twoje zbiory zasad, kosze i ustawienia. Przechowuj go gdzie indziej.
web-backup-download = Pobierz kopię
web-backup-never = Nie zrobiono jeszcze kopii zapasowej.
web-backup-last = Ostatnia kopia: { $when }.
web-backup-promised = Ta przeglądarka obiecała zachować zapisane tu dane. Wyczyszczenie danych witryn i tak je usunie.
web-backup-unpromised = Ta przeglądarka nie obiecała zachować zapisanych tu danych.
web-backup-safari = Safari czyści witrynę po siedmiu dniach bez odwiedzin, chyba że jest zainstalowana: Udostępnij, potem Do ekranu początkowego. Zainstalowana aplikacja jest na początku pusta, więc przywróć w niej kopię.
web-backup-ask = Poproś o to
web-backup-declined = Przeglądarka odmówiła. Zainstalowanie aplikacji często pomaga.
web-backup-restore = Przywróć kopię zapasową
web-backup-restore-about = Najpierw zobaczysz, co zawiera. Nic nie zostanie zastąpione bez twojej zgody.
web-backup-choose = Wybierz kopię
web-backup-made = Utworzona: { $when }
web-backup-rulebooks = Twoje zbiory zasad
web-backup-tally = Nowe: { $fresh } · Już są: { $same } · Tutaj inne: { $differs }
web-backup-differences = Te różnią się od kopii. To, co zastąpisz, trafi do kosza.
web-backup-dates = Tutaj: { $mine }. W kopii: { $theirs }.
web-backup-settings = Przejmij też ustawienia i ostatnie pytanie o szanse
web-backup-restored = Kopia została przywrócona.
problem-not-a-backup = To nie jest kopia zapasowa tohit. Pojedynczą walkę lub potyczkę importuje się z listy walk.
problem-backup-damaged = Ta kopia jest uszkodzona lub ucięta (w miejscu „{ $part }”). Niczego nie przywrócono.
