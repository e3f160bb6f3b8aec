# A model-made translation of d20-armour-class into Finnish.
title: n20 haarniskaluokkaa vastaan
about: Heiton n20 ja bonuksen summan on yllettävä kohteen haarniskaluokkaan. Etu antaa paremman kahdesta nopasta, ja luonnollinen 20 tuplaa vaurionopat.

stats:
  hp: Osumapisteet
  ac: Haarniskaluokka
  attackBonus: Hyökkäysbonus
  damage:
    label: Vaurio
    note: Nopat bonuksineen, esimerkiksi 1n8+3.
  attacks: Hyökkäyksiä vuorossa
  initiative: Aloitebonus

situation:
  advantage: Etu
  disadvantage:
    label: Haitta
    note: Etu ja haitta kumoavat toisensa.
  cover: Suoja

tables:
  coverBonus: Suoja

actions:
  attack:
    label: Hyökkäys
    rolls:
      hit: Osumaheitto
      damage:
        label: Vaurio
        note: Kriittinen osuma tuplaa nopat mutta ei bonusta.
    steps:
      needed:
        label: Tarvittava luku
        say: Tarvitaan {needed} tai enemmän
      total: Tulos
      naturalMiss:
        label: Luonnollinen 1
        say: Luonnollinen 1 ei osu koskaan
    outcomes:
      critical:
        label: Kriittinen osuma
        say: "{attacker} osuu kriittisesti. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      hit:
        label: Osuma
        say: "{attacker} osuu. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."
turns: Vuorot

words:
  none: Ei suojaa
  half: Puolittainen suoja
  heavy: Vahva suoja
  bonus: Bonus haarniskaluokkaan

encounter:
  The toll at Gallows Bridge: Hirsipuusillan tulli
  heroes: sankarit
  foes: viholliset
  Brannoch: Brannoch
  Longsword and shield: Pitkämiekka ja kilpi
  Maul: Moukari
  Wren: Wren
  Sister Odile: Sisar Odile
  Goblin: Hiisi
  Bridge troll: Siltapeikko
  It will take a riddle instead of the toll.: Se kelpuuttaa tullimaksuksi arvoituksen.
