# A model-made translation of d20-armour-class into Polish.
title: k20 przeciw klasie pancerza
about: Wynik k20 z premią musi osiągnąć klasę pancerza celu. Ułatwienie daje lepszą z dwóch kości, a naturalne 20 podwaja kości obrażeń.

stats:
  hp: Punkty życia
  ac: Klasa pancerza
  attackBonus: Premia do ataku
  damage:
    label: Obrażenia
    note: Kości razem z premią, na przykład 1k8+3.
  attacks: Ataki na turę
  initiative: Premia do inicjatywy

situation:
  advantage: Ułatwienie
  disadvantage:
    label: Utrudnienie
    note: Ułatwienie i utrudnienie się znoszą.
  cover: Osłona

tables:
  coverBonus: Osłona

actions:
  attack:
    label: Atak
    rolls:
      hit: Rzut na trafienie
      damage:
        label: Obrażenia
        note: Trafienie krytyczne podwaja kości, ale nie premię.
    steps:
      needed:
        label: Wymagany wynik
        say: Potrzeba {needed} lub więcej
      total: Suma
      naturalMiss:
        label: Naturalne 1
        say: Naturalne 1 zawsze chybia
    outcomes:
      critical:
        label: Trafienie krytyczne
        say: "{attacker} trafia krytycznie. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      hit:
        label: Trafienie
        say: "{attacker} trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
turns: Tury

words:
  none: Brak
  half: Połowiczna osłona
  heavy: Znaczna osłona
  bonus: Premia do klasy pancerza

encounter:
  The toll at Gallows Bridge: Myto na Moście Wisielców
  heroes: bohaterowie
  foes: wrogowie
  Brannoch: Brannoch
  Longsword and shield: Długi miecz i tarcza
  Maul: Młot dwuręczny
  Wren: Wren
  Sister Odile: Siostra Odylia
  Goblin: Goblin
  Bridge troll: Troll spod mostu
  It will take a riddle instead of the toll.: Zamiast myta przyjmie zagadkę.
