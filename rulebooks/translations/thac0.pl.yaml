# A model-made translation of thac0 into Polish.
title: THAC0 z tabelą bez końca
about: Rzuć k20 i porównaj wynik z tabelą ataku, która powtarza liczby i nagradza łatwe trafienia dodatkowymi obrażeniami. Im niższa klasa pancerza, tym lepiej.

walkthrough:
  find: "Znajdź potrzebną liczbę w tabeli ataku: wiersz to twoja klasa i poziom albo kości wytrzymałości potwora, a kolumna to klasa pancerza celu. Twoje THAC0 to liczba z kolumny klasy pancerza 0."
  roll: "Rzuć k20 i dodaj premie: +2 od tyłu (cel traci wtedy też tarczę), −4, gdy nie widzisz celu, +2, gdy cel jest zmęczony, −2 za własne zmęczenie i −1, gdy istota większa od człowieka atakuje niziołka."
  compare: Trafiasz, jeśli suma osiąga potrzebną liczbę. Naturalna 1 zawsze chybia. Gdzie wiersz ma pięć dwudziestek, 20 uzyskane z premiami trafia tylko pierwszą od lewej. Pozostałe cztery wymagają naturalnej 20 albo sumy 21.
  damage: Rzuć na obrażenia, które wynoszą co najmniej 1. Jeśli potrzeba było 0 lub mniej, chybia tylko naturalna 1, a każdy punkt poniżej 0 dodaje 1 do obrażeń.
  special: Naturalne 1, 2, 3, 18, 19 i 20 mają też efekt specjalny, o którym decyduje mistrz gry.

stats:
  hp:
    label: Punkty życia
    assumed: Postać ma 10 punktów życia, chyba że podasz inną liczbę.
  class:
    label: Klasa
    note: Napastnikowi bez klasy trzeba wpisać własne THAC0.
  level:
    label: Poziom
    note: Dla poziomu spoza tabeli wpisz THAC0.
  hitDice:
    label: Kości wytrzymałości
    note: Dla potworów. Możesz wpisać 3+1, 1-1 albo 1/2.
  hitDiceBonus: Premia do kości wytrz.
  thac0:
    label: THAC0
    note: Wpisana liczba staje się liczbą bazową i ma pierwszeństwo przed klasą.
  ac:
    label: Klasa pancerza
    note: Razem z tarczą.
  shield:
    label: Tarcza
    note: Jaką część klasy pancerza daje tarcza.
  hitBonus: Premia do trafienia
  damage:
    label: Obrażenia
    note: Kości razem z premiami.
  large: Większy od człowieka
  tired: Zmęczenie

checks:
  topLevel:
    label: Najwyższy poziom
    note: Nikt nie przekracza najwyższego poziomu swojej klasy, chyba że ma wpisane własne THAC0.
    say: Ta klasa kończy się na poziomie {self.class.topLevel}. Aby atak był lepszy, wpisz THAC0.

situation:
  fromBehind:
    label: Atak od tyłu
    note: +2 do trafienia, a cel traci premię z tarczy.
  unseen:
    label: Cel niewidoczny
    note: −4 do trafienia.
  modifier: Modyfikator

rulings:
  table:
    label: Tabela ataku
    note: Według podręcznika i przy zwykłym odejmowaniu naturalne 20 zawsze trafia. Zwykłe odejmowanie nie powtarza liczb i nie daje dodatkowych obrażeń.
    assumed: Zasady domowe podają i tabelę, i zwykłe odejmowanie, a te różnią się poza zakresem od 2 do 20. Rozstrzyga tabela, a żadna wartość dodatkowych obrażeń się nie powtarza.

tables:
  classes:
    label: Klasy
    assumed: Liczby bazowe postaci i potworów oraz najwyższe poziomy pochodzą z Rules Cyclopedia.

printed:
  characters:
    label: Tabela ataku, wszystkie postacie
    note: Mistycy, krasnoludy, elfy i niziołki używają wierszy wojownika, a złodzieje i druidzi wierszy kapłana. Oznaczoną liczbę dodaje się do obrażeń bez znaku minus.
  monsters:
    label: Tabela ataku, wszystkie potwory
    note: Plus, jak w 3+1, liczy się jako kolejna kość. Mniej niż jedna kość liczy się jako 1, a więcej niż 36 jako 36.

formulas:
  monsterBase: Liczba bazowa potwora
  cell:
    label: Wymagany wynik na danej pozycji
    note: Pozycja to liczba bazowa minus klasa pancerza. Dwójka i każda pełna dziesiątka od 20 wzwyż występują pięć razy.
  hits:
    label: Czy rzut trafia
    note: Naturalne 20 trafia we wszystkie pięć dwudziestek. W tabeli domowej suma równa dokładnie 20 sięga tylko pierwszej z nich.

actions:
  attack:
    label: Atak
    note: Ten sam rzut rozstrzyga parowanie i rozbrajanie, dla których nie ma dalszych zasad.
    rolls:
      hit: Rzut na trafienie
      damage: Obrażenia
    steps:
      base: THAC0
      lostShield: Bez tarczy od tyłu
      position: Pozycja
      repeats: Powtórzenia w tabeli
      needed:
        label: Wymagany wynik
        say: Potrzeba {needed} lub więcej
      smallTarget: Duży przeciw niziołkowi
      total: Suma
      lands: Trafia
      extraDamage: Dodatkowe obrażenia
      special:
        label: Rzut specjalny
        note: Zasady nie wymieniają efektów specjalnych, więc żaden nie jest stosowany.
        say: "Naturalne {hit} ma efekt specjalny: wybiera go mistrz gry"
      bestAc:
        label: Najlepsza trafiona klasa pancerza
        note: Dzięki temu mistrz gry może zachować prawdziwą w tajemnicy. Przy ataku od tyłu porównaj ją z klasą pancerza bez tarczy.
        say: Ten rzut trafia klasę pancerza {bestAc} lub gorszą
      naturalMiss:
        label: Naturalne 1
        say: Naturalne 1 zawsze chybia
      cannotMiss:
        label: Pewne trafienie
        say: Gdy potrzeba 0 lub mniej, chybia tylko naturalne 1
      naturalHit:
        label: Naturalne 20
        say: Naturalne 20 trafia mimo zbyt niskiej sumy
      firstTwenty:
        label: Zmodyfikowane 20
        say: Zmodyfikowane 20 sięga tylko pierwszej z pięciu dwudziestek
    outcomes:
      hit:
        label: Trafienie
        assumed: Trafienie zadaje co najmniej 1 punkt obrażeń, tak jak w Rules Cyclopedia.
        say: "{attacker} trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
  parry:
    label: Parowanie
    assumed: Rzut wykonuje się przeciw klasie pancerza przeciwnika. Niczego on nie zmienia, a o skutkach decyduje mistrz gry.
    outcomes:
      success:
        label: Sukces
        say: "{target} atakuje, a {attacker} paruje."
      failure:
        label: Porażka
        say: "{target} atakuje, a {attacker} nie zdąża sparować."
  disarm:
    label: Rozbrojenie
    assumed: Rzut wykonuje się przeciw klasie pancerza przeciwnika. Niczego on nie zmienia, a o skutkach decyduje mistrz gry.
    outcomes:
      success:
        label: Sukces
        say: "{attacker} rozbraja przeciwnika. {target} traci broń."
      failure:
        label: Porażka
        say: "{attacker} nie rozbraja przeciwnika. {target} zachowuje broń."

turns:
  label: Tury
  assumed: Inicjatywa działa tak jak w Rules Cyclopedia.

words:
  fighter: Wojownik
  cleric: Kapłan
  thief: Złodziej
  druid: Druid
  magic-user: Mag
  mystic: Mistyk
  dwarf: Krasnolud
  elf: Elf
  halfling: Niziołek
  normal-man: Zwykły człowiek
  monster: Potwór
  levelsPerStep: Poziomy na każde −2
  topLevel: Najwyższy poziom
  house: Tabela domowa
  cyclopedia: Jak w podręczniku
  linear: Zwykłe odejmowanie

notes:
  slips: Poprawiono trzy pomyłki zasad domowych. Ich tabela kończy się na klasie pancerza −20, a nie 20. THAC0 9 wymaga 13 przeciw klasie pancerza −4, a nie 4. Przy THAC0 9 wynik 15 trafia klasę pancerza −6, a nie −7.

encounter:
  The barrow under the pines: Kurhan pod sosnami
  heroes: bohaterowie
  foes: wrogowie
  Aino: Aino
  Väinö: Väinö
  Tuuli: Tuuli
  Ilmari: Ilmari
  Sword and shield: Miecz i tarcza
  Longbow: Długi łuk
  Orc: Ork
  Ogre: Ogr
