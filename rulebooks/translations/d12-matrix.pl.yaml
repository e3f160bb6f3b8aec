# A model-made translation of d12-matrix into Polish.
title: Tabela k12
about: Wyrzuć na k12 nie więcej, niż podaje tabela na przecięciu dwóch wartości Ataku. Ochronę odejmuje się od obrażeń.

walkthrough:
  find: "Znajdź liczbę w tabeli: kolumna to twój Atak, a wiersz to Atak celu. Dodaj swoje premie do trafienia."
  roll: Rzuć k12. Trafiasz, jeśli wypadnie tyle lub mniej.
  damage: Rzuć na obrażenia broni i dodaj swoje premie do ran.
  protection: Odejmij wytrzymałość, pancerz i tarczę celu. Cel traci tyle, ile zostanie.

stats:
  hp:
    label: Punkty życia
    assumed: Postać ma 10 punktów życia, chyba że podasz inną liczbę.
  attack:
    label: Atak
    note: Nowa postać rzuca na niego raz, 1k12, i zachowuje wynik na całe życie. Potrzebują go i napastnik, i cel.
    assumed: Broń może wymagać innej kości. Zasady żadnej nie podają, więc do wyboru są te, które mieszczą się w tabeli.
  damage:
    label: Obrażenia
    note: Gołe pięści zadają 1k4, a miecz 1k6.
  hitBonus:
    label: Premia do trafienia
    note: Wynika ze Zwinności. Przepisz ją z karty postaci.
  woundBonus:
    label: Premia do obrażeń
    note: Wynika z Siły. Siła 6 daje +1.
  thrownBonus:
    label: Premia broni miotanej
    note: Liczy się do trafienia i do obrażeń przy broni miotanej lub strzeleckiej.
  weaponHitBonus: Premia broni do trafienia
  weaponDamageBonus: Premia broni do obrażeń
  toughness:
    label: Wytrzymałość
    note: Premia do ignorowania ran. Wynika z Odporności.
  armour:
    label: Pancerz
    note: Kolczuga daje 2.
  shield: Tarcza

situation:
  thrown: Rzut lub strzał
  modifier: Modyfikator

rulings:
  simultaneous:
    label: Jednoczesne tury
    note: Każdy, kto stoi na początku rundy, działa w niej, więc paść mogą obaj walczący.
    assumed: Walczący działają na zmianę, a ten, kto padnie, już nie oddaje ciosu. Zasady można rozumieć na oba sposoby.

tables:
  toHit:
    label: Tabela trafień
    note: Kolumna to Atak napastnika, a wiersz to Atak celu.

actions:
  attack:
    label: Atak
    rolls:
      hit:
        label: Rzut na trafienie
        assumed: Żaden wynik nie trafia ani nie chybia automatycznie.
      damage: Obrażenia
    steps:
      throwing: Miotanie
      cell:
        label: Tabela
        say: Atak {attacker.attack} przeciw Atakowi {target.attack} daje w tabeli {cell}
      needed:
        label: Wymagany wynik
        assumed: Premia podnosi liczbę, której nie wolno przekroczyć, a więc pomaga.
        say: Potrzeba {needed} lub mniej
      blow: Cios
      protection: Ochrona
    outcomes:
      hit:
        label: Trafienie
        note: Cios w całości zatrzymany przez ochronę nadal jest trafieniem.
        say: "{attacker} trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."

turns:
  label: Tury
  assumed: Walczący działają w kolejności z listy.

encounter:
  Orcs at the ford: Orkowie u brodu
  heroes: bohaterowie
  foes: wrogowie
  Galaherne: Galaherne
  Maëlis: Maëlis
  Boar spear: Rohatyna
  Sling: Proca
  Brother Odon: Brat Odon
  Orc: Ork
  Orc chieftain: Wódz orków
