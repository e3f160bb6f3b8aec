# A model-made translation of dice-pool-soak into Finnish.
title: Noppapooli ja vaimennus
about: Kumpikin heittää poolin n6-noppia ja laskee viitoset ja kuutoset. Netto-onnistumiset lisätään vaurioon, ja kohde vaimentaa minkä pystyy. Sekä haavat että tainnutus voivat kaataa.

stats:
  hp:
    label: Haavamittari
    note: Jäljellä olevat ruudut.
  stun:
    label: Tainnutusmittari
    note: Jäljellä olevat ruudut.
  attackDice: Hyökkäysnopat
  accuracy:
    label: Tarkkuus
    note: Näin monta onnistumista tällä aseella enintään lasketaan.
  damage: Aseen vaurio
  defenceDice: Puolustusnopat
  armour:
    label: Haarniska
    note: Sitä pienempi vaurio vain tainnuttaa.
  soakDice:
    label: Vaimennusnopat
    note: Laske mukaan haarniskan antamat nopat.
  initiative: Aloite

situation:
  attackModifier: Lisänopat hyökkäykseen
  defenceModifier: Lisänopat puolustukseen

formulas:
  hitsIn: Poolin onnistumiset

actions:
  attack:
    label: Hyökkäys
    rolls:
      attack: Hyökkäyspooli
      defence: Puolustuspooli
      soak: Vaimennuspooli
    steps:
      poolSize: Poolin koko
      attackHits: Hyökkäyksen onnistumiset
      glitch:
        label: Kömmähdys
        assumed: Kömmähdys ei muuta mitään lukua. Pelinjohtaja kertoo, mikä menee vikaan.
        say: Yli puolet nopista on ykkösiä, mikä on kömmähdys
      defenceHits: Puolustuksen onnistumiset
      netHits: Netto-onnistumiset
      blow: Vaurio
      stopped:
        label: Haarniska pysäyttää
        say: Se on vähemmän kuin haarniska {target.armour}, joten isku vain tainnuttaa
      soaked: Vaimennettu
    outcomes:
      miss:
        label: Huti
        note: Tasatulos on huti.
        say: "{attacker} ei osu{glitch |, vaan kömmähtää |}. {target} selviää naarmuitta."
      soaked:
        label: Kokonaan vaimennettu
        say: "{attacker} osuu {glitch | kömmähtäen |}, mutta {target} vaimentaa koko vaurion."
      stun:
        label: Tainnutus
        say: "{attacker} osuu {glitch | mutta kömmähtää |}. {target} saa {blow - soaked} {blow - soaked | pisteen | pistettä} tainnutusta."
      wound:
        label: Haava
        say: "{attacker} osuu {glitch | mutta kömmähtää |}. {target} saa {lost} {lost | haavan | haavaa}."
turns: Vuorot

encounter:
  The server room on the ninetieth floor: Palvelinsali 90. kerroksessa
  crew: porukka
  security: vartiointi
  Static: Kohina
  Heavy pistol: Raskas pistooli
  Shock baton: Sähköpamppu
  Mother Brick: Tiilimuori
  Guard: Vartija
  Sentry drone: Vartiodrooni
