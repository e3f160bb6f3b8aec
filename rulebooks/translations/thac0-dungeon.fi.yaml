# A model-made translation of thac0-dungeon into Finnish. What it shares with thac0 is in that one's translation.
title: OHL0 luolastossa
about: Heitto n20, loputon osumaheittotaulukko ja se, mitä pelipöydässä sen lisäksi tarvitaan. Hirviöillä on hyökkäyssarjat ja moraali, loitsijoilla neljä loitsua.

walkthrough:
  paralysis: Jos osumasi halvaannuttavat, kohde, jolla on osumapisteitä jäljellä, heittää n20 ja halvaantuu, jos tulos on pienempi kuin sen pelastusheitto halvausta vastaan. Haltiat ja epäkuolleet ovat immuuneja. Halvaantuneeseen tai nukkuvaan osuu jokainen hyökkäys.

stats:
  hp:
    assumed: Hirviö, jolle ei ole annettu osumapisteitä, heittää liittyessään n8 jokaisesta osumanopasta ja n4 puolikkaasta. Todennäköisyydet lasketaan keskiarvolla. Muilla on 10.
  routine:
    label: Hyökkäyssarja
    note: Yhden toiminnon hyökkäykset, kuten 1n3/1n3/1n6.
  attacks:
    label: Hyökkäykset
    note: Ilman hyökkäyssarjaa se tekee näin monta yritystä vauriollaan.
  saveParalysis:
    label: Pelastusheitto halvausta vastaan
    note: Pelastusheitto onnistuu, kun 1n20 on vähintään tämä luku.
  saveSpells: Pelastusheitto loitsuja vastaan
  paralyses: Halvaannuttaa
  undead: Epäkuollut
  regeneration: Uusiutuminen
  morale:
    label: Moraali
    note: Arvolla 12 se ei pakene koskaan.
  xp: Kokemuspisteet
  cures: Parannusloitsut
  sleeps: Uniloitsut
  missiles: Taikanuolet
  fireballs: Tulipallot

state:
  began: Pystyssä taistelun alkaessa
  moraleChecks: Tehdyt moraalitestit

conditions:
  paralysed:
    label: Halvaantunut
    note: Jokainen hyökkäys osuu. Parannus päättää halvauksen aiemmin.
  asleep:
    label: Unessa
    note: Jokainen hyökkäys osuu. Nukkuvan voi myös herättää.
  fled: Paennut

formulas:
  isMonster: On hirviö
  levels: Osumanopat tai taso
  rank:
    label: Sija Unen järjestyksessä
    note: Jokainen bonuspiste on sadasosa, joten 4+1 tulee heti luvun 4 jälkeen.
  canSleep: Uni voi tehota
  sleepCost: Unen kuluttamat osumanopat
  losses: Taistelusta pudonneet
  checksDue: Vaaditut moraalitestit

actions:
  attack:
    rolls:
      save: Heitto halvausta vastaan
    steps:
      helpless:
        label: Avuton kohde
        say: Avuttomaan osuu aina
      dealt: Aiheutettu vaurio
      immune: Immuuni
      mustSave:
        label: Vaatii pelastusheiton
        note: Osuman jälkeen yhä pystyssä oleva kohde heittää pelastusheiton. Haltiat ja epäkuolleet ovat immuuneja.
        say: "{target} tarvitsee halvausta vastaan {target.saveParalysis} tai enemmän"
  cure:
    label: Parannus
    note: Kohde saa takaisin 1n6+1 osumapistettä tai vapautuu sen sijaan halvauksesta. Jos osumapisteitä on 0 tai vähemmän, on liian myöhäistä.
    rolls:
      healing: Parannetut pisteet
    choices:
      lift: Poista sen sijaan halvaus
    outcomes:
      wasted:
        label: Liian myöhään
        say: Parannus ei auta. {target} ei toivu.
      freed:
        label: Vapautus
        say: "{attacker} poistaa halvauksen. {target} voi taas liikkua."
      healed:
        label: Parantuminen
        say: "{attacker} parantaa. {target} saa takaisin {gained} {gained | osumapisteen | osumapistettä}."
  sleep:
    label: Uni
    note: Heitä 2n8. Niin monta osumanoppaa tai tasoa nukahtaa heikoimmista kohteista alkaen, ilman pelastusheittoa. Loitsu ohittaa epäkuolleet ja ne, joilla on yli 4+1 osumanoppaa. Tässä 3+1 lasketaan kolmeksi ja alle yksi yhdeksi. Vähennä kunkin nukahtavan osumanopat tuloksesta. Se, jolla niitä on enemmän kuin on jäljellä, pysyy hereillä.
    rolls:
      power: Nukutettavat osumanopat
    steps:
      beyond: Uni ei tehoa epäkuolleisiin, kaatuneisiin eikä niihin, joilla on yli 4+1 osumanoppaa
      before: Aiemmat kohteet
      spent: Tarvittavat osumanopat
    outcomes:
      asleep:
        label: Unessa
        say: "{target} nukahtaa."
      awake:
        label: Hereillä
        say: "{target} ei nukahda."
  missile:
    label: Taikanuoli
    note: Osuu aina ja tekee 1n6+1 vauriota ilman pelastusheittoa.
    rolls:
      damage: Vaurio
    say: "{attacker} ampuu taikanuolen. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
  fireball:
    label: Tulipallo
    note: Heitä n6 jokaista tasoasi kohti, enintään 20, kerran kaikille kohteille. Kukin heittää n20. Se, jonka pelastusheitto loitsuja vastaan onnistuu, saa puolet alaspäin pyöristettynä.
    rolls:
      blast: Räjähdys
      save: Pelastusheiton tulos
    outcomes:
      saved:
        label: Pelastuminen
        say: "{attacker} heittää tulipallon. {target} väistää ja saa {lost} {lost | pisteen | pistettä} vauriota."
      burnt:
        label: Palaminen
        say: "{attacker} heittää tulipallon. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
  wake:
    label: Herätys
    note: Yksi nukkuja herää.
    say: "{attacker} herättää nukkujan. {target} herää."

triggers:
  regenerate:
    label: Uusiutuminen
    note: Olento saa takaisin Uusiutumisensa verran osumapisteitä, kunhan niitä on yhä jäljellä.
    say: "{self} uusiutuu ja saa takaisin {self.gained} {self.gained | osumapisteen | osumapistettä}."
  muster:
    label: Nimenhuuto
    note: Moraaliin lasketaan vain tämän taistelun menetykset. Mitään ei heitetä.
    say: "{self}: moraalin laskenta alkaa alusta."
  morale:
    label: Moraalitesti
    note: Osapuoli tekee testin, kun se menettää ensimmäisen jäsenensä ja kun puolet on menetetty. Se heittää kerran 2n6, ja jokainen, jonka Moraali on tulosta pienempi, pakenee. Pelinjohtaja voi vaatia testin milloin tahansa.
    assumed: Pakenevat eivät aiheuta toista testiä samalla vuorolla.
    rolls:
      nerve: Moraaliheitto
    outcomes:
      flees:
        label: Pakenee
        say: "{target} pakenee."
      holds:
        label: Kestää
        say: "{target} pysyy lujana."
  rest:
    label: Yön lepo
    assumed: Lepo palauttaa kaikki loitsut ja 1n3 osumapistettä.
    rolls:
      healing: Parannetut pisteet
    say: "{self} lepää ja saa takaisin {self.gained} {self.gained | osumapisteen | osumapistettä}."

notes:
  tactic: Kun ohjelma pelaa, se parantaa ensin halvaantuneet ja sitten pahimmin haavoittuneen liittolaisen, jolla on enintään puolet osumapisteistään. Muuten se loitsii unen, jos se tehoaa kahteen viholliseen, tulipallon, jos kolme on pystyssä, tai taika-ammuksen, ja hyökkää, jos mikään näistä ei käy.

assumed:
  editions: Kaikki paitsi itse hyökkäys noudattaa saman pelin peruslaitoksia yksinkertaistettuna. Kotisäännöissä ei ole tästä mitään.
  wounded: Taktiikalle pahimmin haavoittunut on se liittolainen, jolla on jäljellä pienin osuus täysistä osumapisteistään.

encounter:
  The crypt below the mill: Krypta myllyn alla
  Kielo: Kielo
  Ghoul: Ghouli
  Troll: Peikko
