# A model-made translation of fortune-cards into Finnish.
title: Kohtalon kortit
about: Kumpikin lisää kortin kykyynsä, ja tulosten suhde määrää haavan. Aseet tyhjenevät, jumittuvat ja putoavat.

walkthrough:
  draw: Kumpikin pelaa kortin. Sinä lisäät omasi aseesi kykyyn ja kohde omansa Urheiluun. Ellette sovi toisin, vain ristit ja jokerit lasketaan arvonsa mukaan, ja muiden korttien arvo on 1.
  compare: Jos tuloksesi yltää kohteen tulokseen, onnistut osittain. Puolitoistakertainen tulos on täysi onnistuminen ja kaksinkertainen ratkaiseva.
  wound: Asetaulukko kertoo onnistumista vastaavan haavan. Lyönnillä on oma taulukkonsa Ruumiinkuntosi mukaan ja eläimellä omansa koon mukaan. Laukauksen haava on 2 suurempi, kun etäisyys on enintään neljännes kantamasta, ja 2 pienempi, kun se on vähintään kaksi kertaa kantama.
  fumble: "Jos jäät alle puoleen kohteen tuloksesta, mokaat ja nostat vielä kortin: ♥ haavoittaa lähintä liittolaistasi, ♦ rikkoo aseesi, ♣ pudottaa sen ja ♠ raapaisee sittenkin kohdetta."

stats:
  hp:
    label: Terveys
    assumed: Taistelijan terveys on 5, ellet anna muuta lukua.
  weapon: Ase
  perception: Havaintokyky
  brawling: Tappelu
  fencing: Miekkailu
  marksmanship: Ammunta
  athletics: Urheilu
  physique: Ruumiinkunto
  animalSize:
    label: Eläimen koko
    note: Eläimen hyökkäystä varten.

state:
  shotsSpent:
    label: Ammutut laukaukset
    assumed: Jokainen yritys kantama-aseella kuluttaa laukauksen, myös moka.
  reloading: Lataamiseen käytetyt vuorot
  dropped: Ase pudonnut
  broken:
    label: Ase rikki
    assumed: Ase pysyy rikki, kunnes pelinjohtaja korjaa sen, ja omistaja taistelee paljain käsin. Lyönnit ja eläinten hyökkäykset eivät rikkoudu eivätkä putoa.

situation:
  distance:
    label: Etäisyys (m)
    note: Jätä tyhjäksi, jos ammutaan aseen kantaman päästä.
    assumed: Enimmäiskantamaa ei ole, eikä etäisyys vaikuta lähitaisteluun.
  attackCards:
    label: Hyökkääjän kortit
    note: Pelaajille, jotka pelaavat kortteja kädestä. Arvot lasketaan yhteen.
  defenceCards: Puolustajan kortit

rulings:
  offSuit:
    label: Muun maan kortti
    note: Tämä tulkinta muuttaa todennäköisyyksiä paljon. Sopikaa siitä ennen peliä.
    assumed: Kaikki taistelukyvyt kuuluvat ristiin, ja muun maan kortin arvo on 1, kuten Castle Falkensteinissa. Jokerin arvo on aina 15.
  reloadTurns:
    label: Lataamisen kesto vuoroina
    assumed: Lataaminen kestää minuutin, ja minuutti on yksi vuoro.
  hands:
    label: Kortit pidetään kädessä
    note: Jokaisella pelaajahahmolla on neljä korttia, ja kaikki muut pelaavat pelinjohtajan neljästä. Kerralla pelataan enintään neljä.
    assumed: Pelatut kortit poistetaan ja kädet täydennetään. Tyhjä pakka korvataan poistopakalla. Kädet säilyvät taistelusta toiseen.

decks:
  fortune:
    label: Kohtalon pakka
    assumed: Arvot ovat Castle Falkensteinin mukaiset. Kortit palaavat pakkaan jokaisen hyökkäyksen jälkeen.

tables:
  ranks:
    label: Tasot
    assumed: Tasot ja niiden arvot ovat Castle Falkensteinin mukaiset.
  weapons:
    label: Ase
    note: Viiva tarkoittaa, ettei haavaa tule. Sirpaleet eivät kuluta ammuksia. Haarniskoja ei ole.
    assumed: Kantama-aseet käyttävät ammuntaa. Miekat, sapelit ja keihäät käyttävät miekkailua ja hattuneula tappelua.
  blows:
    label: Lyönti
    assumed: Tämän ja seuraavan taulukon rivien nimet ovat Castle Falkensteinista.
  animals: Eläin

formulas:
  weapon: Käytössä oleva ase
  worth: Kortin arvo
  listedWound: Aseen haava
  wound:
    label: Haava
    assumed: Jos haavaa ei tule, sitä ei tule läheltäkään.

actions:
  attack:
    label: Hyökkäys
    note: Gatling, mitraljöösi ja resiprokaattori voivat ampua enintään kolmea kohdetta, jotka ovat korkeintaan 1,80 m:n päässä toisistaan.
    assumed: Sarjan jokaiselle kohteelle nostetaan omat kortit, ja jokainen kuluttaa laukauksen. Rikkoutunut, pudonnut tai tyhjä ase katkaisee sarjan.
    requires:
      inHand:
        label: Ase kädessä
        say: "{attacker} joutuu ensin poimimaan aseensa."
      loaded:
        label: Ase ladattu
        say: "{attacker} joutuu ensin lataamaan."
    rolls:
      attackCard: Hyökkääjän kortti
      defenceCard: Puolustajan kortti
      fumbleCard: Mokakortti
    steps:
      ability: Kyky
      attackTotal: Hyökkäystulos
      defenceTotal:
        label: Puolustustulos
        assumed: Urheilulla puolustaudutaan myös miekkailua ja ammuntaa vastaan.
      fumbled: Moka
      degree:
        label: Onnistumisaste
        say: "{attackTotal} vastaan {defenceTotal}: {degree}"
      rangeModifier: Etäisyys
      offSuitPlayed:
        label: Muun maan kortti
        say: Vain ristit ja jokerit lasketaan täydestä arvostaan; muiden korttien arvo on 1
      held: Kädessä pidettävä
    outcomes:
      decisive:
        label: Ratkaiseva onnistuminen
        say: "{attacker} osuu ratkaisevasti. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      full:
        label: Täysi onnistuminen
        say: "{attacker} osuu kunnolla. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      partial:
        label: Osittainen onnistuminen
        say: "{attacker} osuu osittain. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."
      fumble-ally:
        label: "Moka: osuma omiin"
        assumed: Etäisyys ei muuta osittaista haavaa. Jos yksikään liittolainen ei ole pystyssä, haavan saa hyökkääjä.
        say: "{attacker} mokaa ja osuu {has(ally) | lähimpään liittolaiseensa | itseensä}."
      fumble-broken:
        label: "Moka: ase rikkoutuu"
        say: "{attacker} mokaa, {held | ja ase rikkoutuu tai jumittuu | mutta siitä ei seuraa mitään}."
      fumble-dropped:
        label: "Moka: ase putoaa"
        say: "{attacker} mokaa, {held | ja ase putoaa | mutta siitä ei seuraa mitään}."
      fumble-graze:
        label: "Moka: onnekas raapaisu"
        assumed: Raapaisu on osittainen haava, johon etäisyys vaikuttaa.
        say: "{attacker} mokaa mutta osuu vahingossa. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      fumble:
        label: Harmiton moka
        assumed: Jokeri ei lisää mokaan mitään.
        say: "{attacker} mokaa, mutta siitä ei seuraa mitään."
  pick-up:
    label: Poimi ase
    assumed: Aseen poimiminen vie vuoron.
    requires:
      dropped:
        label: Ase maassa
        say: "{attacker} ei ole pudottanut mitään."
    outcomes:
      picked-up:
        label: Ase poimittu
        say: "{attacker} poimii aseensa."
  reload:
    label: Lataa
    requires:
      spent:
        label: Täydennettäviä laukauksia
        say: "{attacker} ei tarvitse latausta."
      inHand:
        label: Ase kädessä
        say: "{attacker} joutuu ensin poimimaan aseensa."
    outcomes:
      reloaded:
        label: Ladattu
        say: "{attacker} lataa aseensa."
      reloading:
        label: Lataus kesken
        say: "{attacker} lataa yhä."

turns:
  label: Vuorot
  assumed: Jos havaintokyky on sama, taistelijat toimivat luettelon järjestyksessä.

words:
  poor: Heikko
  average: Keskitaso
  good: Hyvä
  great: Erinomainen
  exceptional: Poikkeuksellinen
  extraordinary: Ilmiömäinen
  thrown-dagger: Heittotikari
  bow: Jousi
  pistol: Pistooli
  carbine: Karbiini
  derringer: Derringer
  shotgun: Haulikko
  chassepot: Chassepot-kivääri
  thrown-spear: Heittokeihäs
  gatling: Gatling-konekivääri
  musket: Musketti
  elf-shot: Haltianuoli
  pepperbox: Pepperbox-revolveri
  reciprocator: Resiprokaattori
  prussian-rifle: Preussilainen kivääri
  shrapnel: Sirpaleet
  mitrailleuse: Mitraljöösi
  sword: Miekka tai rapiiri
  sabre: Sapeli
  spear: Keihäs
  knife: Veitsi, tikari tai pistin
  hatpin: Hattuneula
  loaded-cudgel: Lyijypamppu
  club: Nuija tai sauva
  blow: Lyönti
  animal: Eläimen hyökkäys
  tiny: Pikkuruinen
  small: Pieni
  medium: Keskikokoinen
  large: Suuri
  huge: Valtava
  gigantic: Jättimäinen
  value: Arvo
  ability: Kyky
  marksmanship: Ammunta
  fencing: Miekkailu
  brawling: Tappelu
  range: Kantama (m)
  shots: Laukaukset
  targets: Kohteet
  partial: Osittainen haava
  full: Täysi haava
  decisive: Ratkaiseva haava
  one: Arvo on 1
  face: Täysi arvo
  clubs: Risti
  diamonds: Ruutu
  hearts: Hertta
  spades: Pata
  joker: Jokeri
  twice: vähintään kaksi kertaa puolustus
  half-again: vähintään puolitoista kertaa puolustus
  equal: riittää haavoittamaan
  under: ei riitä haavoittamaan
  under-half: alle puolet puolustuksesta

encounter:
  Ambush on the night express: Väijytys yöpikajunassa
  heroes: sankarit
  foes: viholliset
  Leonor: Leonor
  Pepperbox: Pepperbox
  Hatpin: Hattuneula
  Captain Amaral: Kapteeni Amaral
  Mastiff: Mastiffi
  Henchman: Kätyri
  Baron: Paroni
