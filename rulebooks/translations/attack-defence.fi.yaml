# A model-made translation of attack-defence into Finnish.
title: Hyökkäys ja puolustus
about: Heitä n20:llä enintään hyökkäyksen ja puolustuksen erotus. Mukana ovat kriittiset osumat ja mokat. Lähitaistelu, ampuminen ja nyrkit toimivat samoin.

walkthrough:
  find: Vähennä kohteen Puolustus omasta Hyökkäyksestäsi. Se on todellinen osumamahdollisuutesi. Puolustus on aktiivisen puolustuksen, ketteryyden, torjunnan ja kilven summa, johon toinen ase lisää enintään 1 ja josta vähennetään raskas haarniska ja haavat.
  roll: Heitä n20. Osut, jos tulos on enintään tuo luku. 1 osuu aina, ja 20 epäonnistuu aina.
  damage: Heitä vaurio. Osuma kriittisellä alueella, yleensä heitolla 1, kaksinkertaistaa sen, mutta vain jos osumiseen oli todellinen mahdollisuus.
  fumble: "20 on moka, ja saat oman vauriosi itse. Jos mahdollisuus on yli 20, heitä uudelleen: vasta toinen 20 on moka."

stats:
  hp:
    label: Osumapisteet
    assumed: Taistelijalla on 10 osumapistettä, ellet anna muuta lukua.
  class:
    label: Luokka
    note: Olento, jolla ei ole luokkaa, tarvitsee oman Hyökkäys-arvon.
  level: Taso
  attack:
    label: Hyökkäys
    note: Määräytyy luokan ja tason mukaan. Antamasi luku ohittaa taulukon.
  attackBonus: Hyökkäysbonus
  damage:
    label: Vaurio
    assumed: "Ase tekee 1n6 vauriota, ellet anna sen noppia: säännöt eivät kerro vauriota."
  critBonus:
    label: Kriittisyysbonus
    note: Kyvyt, taistelutaidot ja hyvä ase laajentavat kriittistä aluetta.
  critGuard:
    label: Kriittisyyssuoja
    note: Kilpi ja haarniska kaventavat tähän taistelijaan kohdistuvien hyökkäysten kriittistä aluetta.
  activeDefence: Aktiivinen puolustus
  dexterityBonus: Ketteryys
  parry: Torjunta
  offHandParry: Torjunta toisella aseella
  shield: Kilpi
  armourPenalty: Raskas haarniska
  woundPenalty: Haavat

situation:
  defending:
    label: Kohde puolustautuu
    note: Ota pois, jos kohde on liikkumaton tai passiivinen.
  attackModifier: Hyökkäysmuutos
  defenceModifier:
    label: Puolustusmuutos
    note: Huonot olosuhteet ovat miinusta.
  critModifier:
    label: Tähdätty isku
    note: Laajentaa kriittistä aluetta.

rulings:
  offHandCap: Toisen aseen enimmäispuolustus
  critMultiplier:
    label: Kriittisyyskerroin
    assumed: Kriittinen osuma kaksinkertaistaa vaurion.
  fumbles:
    label: Mokat
    assumed: Sääntöjen mukaan 20 voi olla moka. Tässä se on moka, ellet ota mokia pois käytöstä.

tables:
  attackTable: Hyökkäys luokan ja tason mukaan

actions:
  attack:
    label: Hyökkäys
    rolls:
      hit:
        label: Osumaheitto
        note: 1 osuu aina, ja 20 epäonnistuu aina.
      confirm:
        label: Varmistusheitto
        note: Kun mahdollisuus on yli 20, vasta toinen 20 on moka.
      damage: Vaurio
    steps:
      offHand: Toinen ase
      guard: Suojaus
      defence:
        label: Puolustus
        assumed: Puolustus ei ole koskaan alle 0. Jos kohde ei puolustaudu, se on 0 kilvestä ja muutoksista riippumatta.
      needed:
        label: Todellinen osumamahdollisuus
        say: Tarvitaan {needed} tai vähemmän
      criticalRange:
        label: Kriittinen alue
        assumed: Jokainen piste siirtää aluetta yhdellä, joten suoja 1 voi poistaa kriittiset osumat kokonaan.
        say: Kriittinen tuloksella {criticalRange} tai vähemmän
      passive:
        label: Ei puolustusta
        say: Kohde ei puolustaudu, joten puolustus on 0
      automaticHit:
        label: Automaattinen osuma
        say: 1 osuu aina, mutta kriittinen osuma vaatii todellisen mahdollisuuden
      automaticMiss:
        label: Automaattinen epäonnistuminen
        say: 20 epäonnistuu aina
    outcomes:
      fumble:
        label: Moka
        assumed: Hyökkääjä saa aseensa täyden vaurion.
        say: "{attacker} mokaa ja saa itse {attacker.lost} {attacker.lost | pisteen | pistettä} vauriota."
      critical:
        label: Kriittinen osuma
        say: "{attacker} osuu kriittisesti. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      hit:
        label: Osuma
        say: "{attacker} osuu. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."

turns:
  label: Vuorot
  assumed: Taistelijat toimivat luettelon järjestyksessä.

words:
  warrior: Soturi
  thief: Varas
  bard: Bardi
  priest: Pappi
  wizard: Velho
  assassin: Salamurhaaja
  battle-mage: Taistelumaagi

encounter:
  The toll bridge: Tullisilta
  heroes: sankarit
  foes: viholliset
  Dobrawa: Dobrawa
  Lisek: Lisek
  Wszebor: Wszebor
  Two daggers: Kaksi tikaria
  Short bow: Lyhytjousi
  Brigand: Rosvo
  Bridge troll: Siltapeikko
