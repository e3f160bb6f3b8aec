# A model-made translation of exploding-raises into Polish.
title: Eksplodujące kości i przebicia
about: Lepszy wynik z kości umiejętności i k6 musi osiągnąć Obronę, a 4 ponad nią to przebicie. Każda kość eksploduje. Obrażenia wywołują szok albo ranią, a czwarta rana powala.

stats:
  hp: Pozostałe rany
  woundLimit:
    label: Limit ran
    note: Tyle ran powala. Bezimiennemu wrogowi daj 1.
  skill: Kość umiejętności
  damage: Obrażenia
  parry: Obrona
  toughness: Wytrzymałość

state:
  shaken: Szok

situation:
  modifier: Modyfikator

rulings:
  recovery:
    label: Atak kończy szok
    assumed: Postać w szoku działa normalnie i pozostaje w szoku, dopóki mistrz gry nie zdecyduje inaczej.

actions:
  attack:
    label: Atak
    rolls:
      skill: Kość umiejętności
      luck: Kość szczęścia
      damage: Kości obrażeń
      bonus: Kość przebicia
    steps:
      penalty:
        label: Odniesione rany
        note: Każda rana to −1 do ataków.
      total:
        label: Suma
        say: "{total} przeciw Obronie {target.parry}"
      lands: Trafia
      raise: Przebicie
      blow:
        label: Obrażenia
        say: Obrażenia {blow} przeciw Wytrzymałości {target.toughness}
      over: Ponad Wytrzymałość
      shakes: Wywołuje szok
      shakenTwice:
        label: Drugi szok
        say: Drugi szok to rana
      wounds: Rany
      harm: Skutek
    outcomes:
      raise:
        label: Trafienie z przebiciem
        say: "{attacker} trafia z przebiciem. {target} {harm}."
      hit:
        label: Trafienie
        say: "{attacker} trafia. {target} {harm}."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
turns: Tury

words:
  wounded: odnosi obrażenia
  shaken: jest w szoku
  unharmed: wychodzi bez szwanku

encounter:
  The night train to Perdition: Nocny pociąg do Zatracenia
  posse: pościg
  outlaws: bandyci
  Marshal Quill: Szeryf Quill
  Cavalry sabre: Szabla kawaleryjska
  Bare knuckles: Gołe pięści
  Dynamite Dot: Dot Dynamit
  Dead Eye Amos: Amos Martwe Oko
  He was hanged last spring.: Powieszono go zeszłej wiosny.
  Rustler: Koniokrad
