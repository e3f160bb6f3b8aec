# A model-made translation of exploding-raises into Finnish.
title: Räjähtävät nopat ja korotukset
about: Taitonopasta ja n6:sta paremman on yllettävä torjuntaan, ja 4 yli on korotus. Kaikki nopat räjähtävät. Vaurio horjuttaa tai haavoittaa, ja neljäs haava kaataa.

stats:
  hp: Haavoja jäljellä
  woundLimit:
    label: Haavaraja
    note: Näin monta haavaa kaataa. Anna nimettömälle viholliselle 1.
  skill: Taitonoppa
  damage: Vaurio
  parry: Torjunta
  toughness: Sitkeys

state:
  shaken: Horjuu

situation:
  modifier: Muutos

rulings:
  recovery:
    label: Hyökkääminen lopettaa horjumisen
    assumed: Horjuva taistelija toimii tavalliseen tapaan ja horjuu, kunnes pelinjohtaja päättää toisin.

actions:
  attack:
    label: Hyökkäys
    rolls:
      skill: Taitonoppa
      luck: Onnennoppa
      damage: Vaurionopat
      bonus: Korotusnoppa
    steps:
      penalty:
        label: Saadut haavat
        note: Jokainen haava on −1 hyökkäyksiin.
      total:
        label: Tulos
        say: "{total} vastaan torjunta {target.parry}"
      lands: Osuu
      raise: Korotus
      blow:
        label: Vaurio
        say: Vaurio {blow} vastaan sitkeys {target.toughness}
      over: Yli sitkeyden
      shakes: Horjuttaa
      shakenTwice:
        label: Toinen horjutus
        say: Toinen horjutus on haava
      wounds: Haavat
      harm: Seuraus
    outcomes:
      raise:
        label: Osuma korotuksella
        say: "{attacker} osuu korotuksella, ja {target} {harm}."
      hit:
        label: Osuma
        say: "{attacker} osuu, ja {target} {harm}."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."
turns: Vuorot

words:
  wounded: haavoittuu
  shaken: horjuu
  unharmed: selviää naarmuitta

encounter:
  The night train to Perdition: Yöjuna Kadotukseen
  posse: lainvalvojat
  outlaws: lainsuojattomat
  Marshal Quill: Šeriffi Quill
  Cavalry sabre: Ratsuväen sapeli
  Bare knuckles: Paljaat nyrkit
  Dynamite Dot: Dynamiitti-Dot
  Dead Eye Amos: Kalmansilmä-Amos
  He was hanged last spring.: Hänet hirtettiin viime keväänä.
  Rustler: Karjavaras
