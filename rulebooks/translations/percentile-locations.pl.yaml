# A model-made translation of percentile-locations into Polish.
title: k100 z lokacjami trafień
about: Wyrzuć na k100 nie więcej niż swoją umiejętność. Ten sam wynik z przestawionymi cyframi wskazuje, gdzie pada cios, a każda lokacja ma własny pancerz.

stats:
  hp: Punkty życia
  skill: Umiejętność
  damage: Obrażenia
  armour:
    label: Pancerz
    note: Chroni każdą lokację, która nie ma własnej wartości.
  head: Pancerz głowy
  rightArm: Pancerz prawej ręki
  leftArm: Pancerz lewej ręki
  body: Pancerz korpusu
  rightLeg: Pancerz prawej nogi
  leftLeg: Pancerz lewej nogi
  initiative: Inicjatywa

situation:
  modifier: Modyfikator

tables:
  locations: Lokacje trafień

actions:
  attack:
    label: Atak
    rolls:
      hit:
        label: Rzut na trafienie
        assumed: Żaden wynik nie trafia ani nie chybia automatycznie.
      damage: Obrażenia
    steps:
      needed:
        label: Wymagany wynik
        say: Potrzeba {needed} lub mniej
      swapped:
        label: Przestawione cyfry
        note: Wynik 7 to 07, czyli po przestawieniu 70. Kości pokazują 100 jako 00 i to nadal 100.
      location:
        label: Lokacja
        say: "Po przestawieniu cyfr wychodzi {swapped}: {location}"
    outcomes:
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
      head:
        label: Głowa
        say: "{attacker} trafia w głowę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      right-arm:
        label: Prawa ręka
        say: "{attacker} trafia w prawą rękę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      left-arm:
        label: Lewa ręka
        say: "{attacker} trafia w lewą rękę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      body:
        label: Korpus
        say: "{attacker} trafia w korpus. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      right-leg:
        label: Prawa noga
        say: "{attacker} trafia w prawą nogę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      left-leg:
        label: Lewa noga
        say: "{attacker} trafia w lewą nogę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
turns: Tury

words:
  d100: k100
  location: Lokacja
  head: Głowa
  right-arm: Prawa ręka
  left-arm: Lewa ręka
  body: Korpus
  right-leg: Prawa noga
  left-leg: Lewa noga

encounter:
  Knives at the Drowned Rat: Noże pod Utopionym Szczurem
  watch: straż
  gang: szajka
  Gerlinde: Gerlinda
  Old Matthis: Stary Matthis
  Halberd: Halabarda
  Lantern: Latarnia
  Cutpurse: Rzezimieszek
  Iron Hand: Żelazna Ręka
  His left arm is forged from the elbow down.: Lewą rękę ma od łokcia w dół wykutą z żelaza.
