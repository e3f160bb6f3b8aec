# A model-made translation of percentile-locations into Finnish.
title: Prosenttiheitto ja osumakohdat
about: Heitä n100:lla enintään taitosi verran. Sama heitto numerot vaihdettuina kertoo osumakohdan, ja joka kohdalla on oma haarniskansa.

stats:
  hp: Osumapisteet
  skill: Taito
  damage: Vaurio
  armour:
    label: Haarniska
    note: Suojaa jokaista kohtaa, jolla ei ole omaa lukua.
  head: Pään haarniska
  rightArm: Oikean käden haarniska
  leftArm: Vasemman käden haarniska
  body: Vartalon haarniska
  rightLeg: Oikean jalan haarniska
  leftLeg: Vasemman jalan haarniska
  initiative: Aloite

situation:
  modifier: Muutos

tables:
  locations: Osumakohdat

actions:
  attack:
    label: Hyökkäys
    rolls:
      hit:
        label: Osumaheitto
        assumed: Mikään heitto ei osu eikä mene ohi automaattisesti.
      damage: Vaurio
    steps:
      needed:
        label: Tarvittava luku
        say: Tarvitaan {needed} tai vähemmän
      swapped:
        label: Numerot vaihdettuina
        note: Heitto 7 on 07, josta tulee 70. Nopissa 100 näkyy muodossa 00, ja se pysyy satana.
      location:
        label: Osumakohta
        say: "Numerot vaihdettuina tulos on {swapped}: {location}"
    outcomes:
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."
      head:
        label: Pää
        say: "{attacker} osuu päähän. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      right-arm:
        label: Oikea käsi
        say: "{attacker} osuu oikeaan käteen. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      left-arm:
        label: Vasen käsi
        say: "{attacker} osuu vasempaan käteen. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      body:
        label: Vartalo
        say: "{attacker} osuu vartaloon. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      right-leg:
        label: Oikea jalka
        say: "{attacker} osuu oikeaan jalkaan. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      left-leg:
        label: Vasen jalka
        say: "{attacker} osuu vasempaan jalkaan. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
turns: Vuorot

words:
  d100: n100
  location: Osumakohta
  head: Pää
  right-arm: Oikea käsi
  left-arm: Vasen käsi
  body: Vartalo
  right-leg: Oikea jalka
  left-leg: Vasen jalka

encounter:
  Knives at the Drowned Rat: Puukot esiin Hukkuneessa Rotassa
  watch: kaupunginvartio
  gang: kopla
  Gerlinde: Gerlinde
  Old Matthis: Vanha Matthis
  Halberd: Hilpari
  Lantern: Lyhty
  Cutpurse: Taskuvaras
  Iron Hand: Rautakoura
  His left arm is forged from the elbow down.: Hänen vasen kätensä on kyynärpäästä alas taottua rautaa.
