# A model-made translation of d20-adventure into Finnish.
title: n20-seikkailu
about: Kokonaisia vuoroja nykyisten n20-pelien tapaan, mukana bonustoiminto, loitsut, reaktio, tilat ja kuolinheitot.

walkthrough:
  roll: Heitä n20 ja lisää hyökkäysbonuksesi. Jos sinulla on etu, heitä kaksi noppaa ja pidä suurempi; jos haitta, pienempi. Yhdessä ne kumoavat toisensa.
  compare: Osut, jos summa yltää kohteen haarniskaluokkaan. Luonnollinen 1 menee aina ohi, ja luonnollinen 20 on kriittinen osuma. Muita osumia vastaan kohde voi käyttää Kilpi-loitsun, joka antaa heti +5 haarniskaluokkaan.
  damage: Heitä vaurio. Voit käyttää pyhän iskun ja lisätä 2n8. Kriittinen osuma tuplaa noppien määrän, myös pyhän iskun, mutta bonus lisätään vain kerran.
  save: Jos osumasi myrkyttävät, tainnuttavat tai sytyttävät, kohde, jolla on osumapisteitä jäljellä, heittää n20 ja lisää pelastusbonuksensa. Jos summa jää alle pelastusheittosi vaikeuden, se saa tilan.
  fall: Kun osumapisteet ovat 0, sankari on kuolemaisillaan ja heittää kuolinheittoja. Muut kuolevat.

stats:
  hp: Osumapisteet
  ac: Haarniskaluokka
  attackBonus: Hyökkäysbonus
  damage: Vaurio
  attacks:
    label: Hyökkäykset
    note: Montako yritystä yhdessä Hyökkäys-toiminnossa on.
  initiative: Aloitebonus
  save: Pelastusbonus
  dc:
    label: Pelastusheiton vaikeus
    note: Luku, johon muiden on yllettävä pelastuakseen sen vaikutuksilta.
  rider: Osumien vaikutus
  regeneration: Uusiutuminen
  fireResistant:
    label: Kestää tulta
    note: Tulivaurio puolitetaan viimeisenä, alaspäin pyöristäen.
  hero:
    label: Sankari
    note: Kun osumapisteet ovat 0, sankari on kuolemaisillaan. Muut kuolevat.
  blast: Tulipallon vaurio
  smites: Pyhät iskut
  shields: Kilpiloitsut
  heals: Parannusloitsut
  fireballs: Tulipallot

state:
  successes: Onnistuneet kuolinheitot
  failures: Epäonnistuneet kuolinheitot

conditions:
  poisoned:
    label: Myrkyttynyt
    note: Hyökkäyksissä on haitta. Pelastusheitto on n20 + pelastusbonus, ja sen vaikeus määräytyy myrkyttäjän mukaan.
    remembers:
      dc: Vaikeus
    ends:
      rolls:
        recover: Pelastusheitto myrkkyä vastaan
  stunned:
    label: Tainnutettu
    note: Se ei voi loitsia Kilpeä, ja hyökkäyksillä sitä vastaan on etu.
  burning:
    label: Tulessa
    note: Se saa tulivauriota vuoronsa alussa eikä uusiudu.
  shielded:
    label: Kilven suojassa
    note: +5 haarniskaluokkaan.
  dying:
    label: Kuolemaisillaan
    note: Sankari, jonka osumapisteet ovat 0 ja joka heittää kuolinheiton joka vuorollaan. Mikä tahansa parannus nostaa hänet jaloilleen.
  stable:
    label: Vakaa
    note: Kolmen onnistuneen kuolinheiton jälkeen sankarin osumapisteet pysyvät nollassa, eikä hän enää heitä.
  dead:
    label: Kuollut
    note: Sankari kuolee kolmeen epäonnistuneeseen kuolinheittoon, muut silloin, kun osumapisteet ovat 0.

situation:
  advantage: Etu
  disadvantage: Haitta

formulas:
  fire: Saatu tulivaurio

actions:
  attack:
    label: Hyökkäys
    rolls:
      hit: Osumaheitto
      damage: Vaurio
      smiteDamage: Pyhän iskun vaurio
      resist: Pelastusheitto
    steps:
      favoured: On etu
      hindered: On haitta
      total: Tulos
      armour:
        label: Haarniskaluokka
        say: Tarvitaan {armour} tai enemmän
      critical:
        label: Luonnollinen 20
        say: Luonnollinen 20 tuplaa noppien määrän
      reaches: Yltää
      lands: Osuu
      dealt: Aiheutettu vaurio
      mustSave:
        label: Vaatii pelastusheiton
        say: "{target} heittää pelastusheiton vaikeudella {attacker.dc}"
    choices:
      shield:
        label: Kilpi
        assumed: Kaatunut ei voi loitsia sitä.
        say: "{target} loitsii Kilven"
      smite:
        label: Pyhä isku
        say: "{attacker} lyö pyhän iskun"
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
  fireball:
    label: Tulipallo
    note: Heitä tulipallon vaurio kerran enintään kuudelle kohteelle. Kukin heittää n20 ja lisää pelastusbonuksensa. Se, joka yltää pelastusheittosi vaikeuteen, saa puolet alaspäin pyöristettynä.
    rolls:
      blast: Räjähdys
      dodge: Pelastusheitto
    outcomes:
      saved:
        label: Pelastuminen
        say: "{attacker} heittää tulipallon. {target} väistää ja saa {lost} {lost | pisteen | pistettä} vauriota."
      burnt:
        label: Palaminen
        say: "{attacker} heittää tulipallon. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
  heal:
    label: Parannus
    note: Kohde saa takaisin 1n4+3 osumapistettä.
    rolls:
      healing: Parannetut pisteet
    say: "{attacker} parantaa. {target} saa takaisin {gained} {gained | osumapisteen | osumapistettä}."

triggers:
  deathSave:
    label: Kuolinheitto
    note: Kuolemaisillaan oleva sankari heittää n20. Vähintään 10 on onnistuminen, 2–9 epäonnistuminen ja 1 kaksi epäonnistumista. Kolme onnistumista vakauttaa, ja kolme epäonnistumista tappaa. Tuloksella 20 sankari nousee yhdellä osumapisteellä.
    rolls:
      deathSave: Kuolinheitto
    outcomes:
      rises:
        label: Nousee
        say: "{self} nousee 1 osumapisteellä."
      success:
        label: Onnistuminen
        say: "{self} sinnittelee."
      failure:
        label: Epäonnistuminen
        say: "{self} lipuu kohti kuolemaa."
      two-failures:
        label: Kaksi epäonnistumista
        say: "{self} lipuu nopeasti kohti kuolemaa."
  burn:
    label: Liekit
    note: Palava taistelija saa 1n4 tulivauriota.
    rolls:
      burn: Tulivaurio
    say: "{self} on tulessa ja saa {self.lost} {self.lost | pisteen | pistettä} vauriota."
  regenerate:
    label: Uusiutuminen
    note: Olento saa takaisin Uusiutumisensa verran osumapisteitä, ellei se pala.
    say: "{self} uusiutuu ja saa takaisin {self.gained} {self.gained | osumapisteen | osumapistettä}."
  struckWhileDown:
    label: Haava kaatuneena
    note: Vaurio sankarille, jonka osumapisteet ovat jo 0, lasketaan yhdeksi epäonnistuneeksi kuolinheitoksi.
    assumed: Vakaana ollut pitää epäonnistumisensa ja tarvitsee kolme uutta onnistumista.
    say: "{self} haavoittuu kaatuneena, mikä lasketaan epäonnistuneeksi kuolinheitoksi."
  rise:
    label: Taas jaloillaan
    note: Onnistuneiden ja epäonnistuneiden kuolinheittojen määrä nollautuu.
    say: "{self} ei ole enää hengenvaarassa."

notes:
  tactic: Kun ohjelma pelaa, se parantaa ensin kuolevan tai vakaan liittolaisen ja sitten sen, jolla on vähiten osumapisteitä niistä, joilla on enintään puolet. Se loitsii tulipallon, jos kaksi vihollista on pystyssä, ja muuten hyökkää.

turns:
  label: Vuorot
  allows:
    action: Toiminto
    bonus: Bonustoiminto

words:
  none: Ei mitään
  poison: Myrkky
  stun: Tainnutus
  burn: Tuli

encounter:
  The shrine in the marsh: Pyhäkkö suolla
  heroes: sankarit
  Brannoch: Brannoch
  Wren: Wren
  Sister Odile: Sisar Odile
  Tamsin: Tamsin
  foes: viholliset
  Marsh troll: Suopeikko
  Fire stops its regeneration.: Tuli pysäyttää sen uusiutumisen.
  Giant spider: Jättihämähäkki
  Bog witch: Suonoita
