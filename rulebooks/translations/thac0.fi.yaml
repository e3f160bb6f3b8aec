# A model-made translation of thac0 into Finnish.
title: OHL0 ja loputon taulukko
about: Heitä n20 ja vertaa tulosta osumaheittotaulukkoon, joka toistaa lukujaan ja antaa helpoista osumista lisävauriota. Pienempi haarniskaluokka on parempi.

walkthrough:
  find: "Katso tarvittava luku osumaheittotaulukosta: rivi on luokkasi ja tasosi tai hirviön osumanopat, ja sarake on kohteen haarniskaluokka. OHL0 on luku haarniskaluokan 0 sarakkeessa."
  roll: "Heitä n20 ja lisää bonuksesi: +2 takaa, jolloin kohde menettää myös kilpibonuksensa, −4 jos et näe kohdetta, +2 jos kohde on väsynyt, −2 jos itse olet, ja −1 jos ihmistä suurempi hyökkää puolituisen kimppuun."
  compare: Osut, jos tulos yltää tarvittavaan lukuun. Luonnollinen 1 ei osu koskaan. Kun rivillä on viisi kertaa 20, muunnettu 20 osuu vain vasemmanpuoleisimpaan. Muut neljä vaativat luonnollisen 20:n tai tuloksen 21.
  damage: Heitä vaurio, joka on vähintään 1. Jos tarvittava luku oli 0 tai pienempi, vain luonnollinen 1 menee ohi, ja jokainen piste nollan alapuolella lisää vauriota yhdellä.
  special: Luonnollisella tuloksella 1, 2, 3, 18, 19 tai 20 on lisäksi erikoisvaikutus, jonka pelinjohtaja päättää.

stats:
  hp:
    label: Osumapisteet
    assumed: Taistelijalla on 10 osumapistettä, ellet anna muuta lukua.
  class:
    label: Luokka
    note: Hyökkääjä, jolla ei ole luokkaa, tarvitsee oman OHL0-luvun.
  level:
    label: Taso
    note: Jos taso ei mahdu taulukkoon, anna sen sijaan OHL0.
  hitDice:
    label: Osumanopat
    note: Hirviöille. Voit kirjoittaa 3+1, 1-1 tai 1/2.
  hitDiceBonus: Osumanoppien bonus
  thac0:
    label: OHL0
    note: Antamaasi lukua käytetään sellaisenaan, ja se ohittaa luokan.
  ac:
    label: Haarniskaluokka
    note: Kilpi lasketaan mukaan.
  shield:
    label: Kilpibonus
    note: Kilven osuus haarniskaluokasta.
  hitBonus: Osumabonus
  damage:
    label: Vaurio
    note: Nopat bonuksineen.
  large: Ihmistä suurempi
  tired: Väsynyt

checks:
  topLevel:
    label: Korkein taso
    note: Kukaan ei ylitä luokkansa korkeinta tasoa, ellei hänelle ole annettu omaa OHL0-lukua.
    say: Tämän luokan korkein taso on {self.class.topLevel}. Jos haluat paremman hyökkäyksen, anna OHL0 suoraan.

situation:
  fromBehind:
    label: Hyökkäys takaa
    note: +2 osumaheittoon, ja kohde menettää kilpibonuksensa.
  unseen:
    label: Kohdetta ei näe
    note: −4 osumaheittoon.
  modifier: Muutos

rulings:
  table:
    label: Osumaheittotaulukko
    note: Kirjassa ja pelkällä vähennyslaskulla luonnollinen 20 osuu aina. Pelkkä vähennyslasku ei toista lukuja eikä anna lisävauriota.
    assumed: Kotisäännöissä on sekä taulukko että pelkkä vähennyslasku, ja ne eroavat välin 2–20 ulkopuolella. Taulukko ratkaisee, eikä mikään lisävaurion luku toistu.

tables:
  classes:
    label: Luokat
    assumed: Hahmojen ja hirviöiden OHL0-luvut sekä korkeimmat tasot ovat Rules Cyclopedian mukaiset.

printed:
  characters:
    label: Osumaheittotaulukko, kaikki hahmot
    note: Mystikot, kääpiöt, haltiat ja puolituiset käyttävät soturin rivejä, varkaat ja druidit papin rivejä. Merkitty luku lisätään vaurioon ilman miinusmerkkiä.
  monsters:
    label: Osumaheittotaulukko, kaikki hirviöt
    note: Plus, kuten 3+1, lasketaan yhdeksi osumanopaksi lisää. Alle yksi noppa lasketaan yhdeksi ja yli 36 noppaa 36:ksi.

formulas:
  monsterBase: Hirviön OHL0
  cell:
    label: Tarvittava luku taulukon kohdassa
    note: Kohta on OHL0 miinus haarniskaluokka. Kakkonen ja jokainen tasakymmen 20:stä ylöspäin ovat taulukossa viidesti.
  hits:
    label: Osuuko heitto
    note: Luonnollinen 20 osuu kaikkiin viiteen 20:n sarakkeeseen. Kotisääntöjen taulukossa muunnettu 20 riittää vain ensimmäiseen.

actions:
  attack:
    label: Hyökkäys
    note: Sama heitto ratkaisee myös torjunnat ja aseistariisunnat, joille ei ole muita sääntöjä.
    rolls:
      hit: Osumaheitto
      damage: Vaurio
    steps:
      base: OHL0
      lostShield: Menetetty kilpibonus
      position: Kohta
      repeats: Taulukon toistot
      needed:
        label: Tarvittava osumaheitto
        say: Tarvitaan {needed} tai enemmän
      smallTarget: Suuri puolituista vastaan
      total: Tulos
      lands: Osuu
      extraDamage: Lisävaurio
      special:
        label: Erikoisheitto
        note: Säännöt eivät luettele erikoisvaikutuksia, joten mitään niistä ei sovelleta.
        say: "Luonnollisella heitolla {hit} on erikoisvaikutus: pelinjohtaja päättää, mikä"
      bestAc:
        label: Paras osuttu haarniskaluokka
        note: Näin pelinjohtajan ei tarvitse paljastaa todellista. Takaa hyökättäessä vertaa sitä haarniskaluokkaan ilman kilpeä.
        say: Heitto osuu haarniskaluokkaan {bestAc} ja sitä huonompiin
      naturalMiss:
        label: Luonnollinen 1
        say: Luonnollinen 1 ei osu koskaan
      cannotMiss:
        label: Varma osuma
        say: Kun tarvitaan 0 tai vähemmän, vain luonnollinen 1 menee ohi
      naturalHit:
        label: Luonnollinen 20
        say: Luonnollinen 20 osuu tuloksesta huolimatta
      firstTwenty:
        label: Muunnettu 20
        say: Muunnettu 20 riittää vain ensimmäiseen viidestä 20:n sarakkeesta
    outcomes:
      hit:
        label: Osuma
        assumed: Osuma tekee vähintään 1 pisteen vauriota, kuten Rules Cyclopediassa.
        say: "{attacker} osuu. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."
  parry:
    label: Torjunta
    assumed: Heitto tehdään vastustajan haarniskaluokkaa vastaan. Se ei muuta mitään, ja pelinjohtaja päättää seuraukset.
    outcomes:
      success:
        label: Onnistuminen
        say: "{target} iskee, ja {attacker} torjuu."
      failure:
        label: Epäonnistuminen
        say: "{target} iskee, eikä {attacker} saa torjuttua."
  disarm:
    label: Aseistariisunta
    assumed: Heitto tehdään vastustajan haarniskaluokkaa vastaan. Se ei muuta mitään, ja pelinjohtaja päättää seuraukset.
    outcomes:
      success:
        label: Onnistuminen
        say: "{attacker} riisuu vastustajan aseista. {target} menettää aseensa."
      failure:
        label: Epäonnistuminen
        say: "{attacker} ei saa riisuttua vastustajaa aseista. {target} pitää aseensa."

turns:
  label: Vuorot
  assumed: Aloite on Rules Cyclopedian mukainen.

words:
  fighter: Soturi
  cleric: Pappi
  thief: Varas
  druid: Druidi
  magic-user: Taikuri
  mystic: Mystikko
  dwarf: Kääpiö
  elf: Haltia
  halfling: Puolituinen
  normal-man: Tavallinen ihminen
  monster: Hirviö
  levelsPerStep: Tasoja per −2
  topLevel: Korkein taso
  house: Kotisääntöjen taulukko
  cyclopedia: Kirjan mukaan
  linear: Pelkkä vähennyslasku

notes:
  slips: Kotisäännöistä on korjattu kolme lipsahdusta. Taulukko päättyy haarniskaluokkaan −20, ei 20. OHL0 9 vaatii heiton 13 haarniskaluokkaan −4, ei 4. Kun OHL0 on 9, heitto 15 osuu haarniskaluokkaan −6, ei −7.

encounter:
  The barrow under the pines: Hautakumpu mäntyjen alla
  heroes: sankarit
  foes: viholliset
  Aino: Aino
  Väinö: Väinö
  Tuuli: Tuuli
  Ilmari: Ilmari
  Sword and shield: Miekka ja kilpi
  Longbow: Pitkäjousi
  Orc: Örkki
  Ogre: Jätti
