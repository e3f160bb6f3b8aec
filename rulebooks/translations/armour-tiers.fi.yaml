# A model-made translation of armour-tiers into Finnish.
title: Haarniskan tasot
about: Noppa kertaa kerroin torjuu vauriota. Aseen, haarniskan ja kilven harvinaisuus määrää kertoimen, ja taikuutta vastaan tarvitaan taikasuoja.

walkthrough:
  damage: Jokainen hyökkäys osuu. Heitä sen vaurio.
  armour: Kerroin on aluksi 5. Lisää 1 jokaisesta tasosta, jonka haarniska on hyökkäystä parempi, ja vähennä 1 jokaisesta, jonka se on huonompi. Loitsun taso on sen piiri miinus 1. Kerroin on 0 ilman haarniskaa sekä taikuutta vastaan, ellei haarniskaa ole lumottu tai vuorattu kontramagumilla.
  shield: Jos kohteella on kilpi, katso taulukosta sen kilpitaito miinus oma taitosi. Testissä kumpikin laskee n20-noppansa yhteen, ja suurempi voittaa. Toimiva kilpi lisää kertoimeen 5, taikakilpi taikuutta vastaan 10, ja tasot muuttavat lukua samoin.
  block: Kohde heittää torjuntanopan ja kertoo sen. Sen verran torjutaan, ja loppu vauriosta vähennetään terveydestä.

stats:
  hp:
    label: Terveys
    assumed: Taistelijan terveys on 100, ellet anna muuta lukua.
  attackKind: Hyökkäystapa
  skill:
    label: Taito
    words: { 3: Ammattilainen }
    note: Aseenkäyttötaito tai taikuuden piiri. Ammattilaisella on 3.
    assumed: Aseilla, kilvillä ja taikuuden piireillä on sama asteikko 1–5.
  weaponTier:
    label: Aseen taso
    note: Ei koske taikuutta.
  contramagum:
    label: Kontramagum-ase
    note: Ase tai sen ammukset. Ei koske taikuutta.
  highMage:
    label: Ylimaagi
    assumed: Arvonimi ei riipu piiristä. Sillä on merkitystä vain taikakilpeä vastaan.
  damage:
    label: Vaurio
    assumed: Vaurio on noppia tai pelkkä luku. Säännöt eivät kerro, miten se määräytyy.
  armourTier: Haarniskan taso
  armourWard: Haarniskan taikasuoja
  shield:
    label: Kilpi
    words:
      magic: Taikakilpi
  shieldSkill:
    label: Kilpitaito
    words: { 3: Ammattilainen }
    note: Kilvenkäyttötaito tai taikakilven piiri. Maagin taikakilvellä on maagin oma piiri.
  shieldTier:
    label: Kilven taso
    note: Tavalliselle kilvelle.
  shieldWard:
    label: Kilven taikasuoja
    note: Tavalliselle kilvelle.

rulings:
  blockDie:
    label: Torjuntanopan sivut
    assumed: Torjuntanoppa on n6.
  twoDice:
    label: Kaksi noppaa testissä
    assumed: Kilpitestin kaksi n20-noppaa lasketaan yhteen.
  ties:
    label: Tasatuloksen voittaa
    assumed: Puolustaja voittaa kilpitestin tasatuloksella.

tables:
  tiers: Taso
  shieldChecks:
    label: Toimiiko kilpi
    note: Sarake on kohteen kilpitaito miinus hyökkääjän taito. Testissä suurempi tulos voittaa.
    assumed: Lumottu kilpi noudattaa tavallista riviä, eikä kontramagum-kilpi tarvitse testiä, kun etumatka on vähintään +3.

actions:
  attack:
    label: Hyökkäys
    assumed: Jokainen hyökkäys osuu. Säännöissä haavoittuu sen heiton häviäjä, jota ne eivät kuvaa.
    rolls:
      damage: Vaurio
      shieldCheck: Puolustajan testi
      attackCheck: Hyökkääjän testi
      block: Torjuntanoppa
    steps:
      spell: Loitsu
      twoD20: Kaksi n20-noppaa
      attackTier:
        label: Hyökkäyksen taso
        assumed: Loitsun taso on sen piiri miinus 1.
      unwarded:
        label: Haarniska ilman taikasuojaa
        say: Haarniska ei pysäytä taikuutta ilman taikasuojaa
      armourGrade: Haarniskan taso
      armour:
        label: Haarniska
        assumed: Ilman haarniskaa luku on 0. Taikuutta vastaan lumous toimii kuten kontramagum.
      matchup: Kilpi ja hyökkäys
      contest:
        label: Kilpitesti
        say: "Kilpitaito {target.shieldSkill} vastaan taito {attacker.skill}: {contest}"
      shieldWorks: Kilpi toimii
      shieldUseless:
        label: Kilpi ilman taikasuojaa
        say: Kilpi ei pysäytä taikuutta ilman taikasuojaa
      shieldBeaten:
        label: Kilpi ohitettu
        say: Isku ohittaa kilven
      magicOnMagic: Taikakilpi taikuutta vastaan
      shieldGrade:
        label: Kilven taso
        assumed: Taikakilven taso on sen piiri miinus 1.
      shield:
        label: Kilpi
        assumed: Tasot muuttavat myös taikakilven lukua 10 taikuutta vastaan. Kun haarniska antaa 0, kilpi lisätään nollaan.
      multiplier: Kerroin
      blocked: Torjuttu vaurio
      wound: Haava
    outcomes:
      wounded:
        label: Haava
        say: "{attacker} saa iskunsa läpi. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      blocked:
        label: Torjunta
        assumed: Vauriota suurempi torjunta ei paranna mitään.
        say: "{attacker} hyökkää, mutta {target} torjuu koko iskun."

turns:
  label: Vuorot
  assumed: Taistelijat toimivat luettelon järjestyksessä.

words:
  none: Ei ole
  common: Tavallinen
  rare: Harvinainen
  epic: Eeppinen
  legendary: Legendaarinen
  divine: Jumalallinen
  tier: Taso
  melee: Lähitaistelu
  ranged: Ampuminen
  magic: Taikuus
  mundane: Tavallinen
  contramagum: Kontramagum
  enchanted: Lumous
  sum: Niiden summa
  best: Parempi niistä
  defender: Puolustaja
  attacker: Hyökkääjä
  works: toimii ilman testiä
  fails: ei toimi
  1v1: yksi n20 kummallekin
  1v2: yksi n20 hyökkääjän kahta vastaan
  2v1: kaksi n20:tä hyökkääjän yhtä vastaan
  mundane-weapon: Tavallinen kilpi asetta vastaan
  mundane-spell: Suojaamaton kilpi taikuutta vastaan
  enchanted-spell: Lumottu kilpi taikuutta vastaan
  contramagum-spell: Kontramagum-kilpi taikuutta vastaan
  magic-melee: Taikakilpi lähitaistelussa
  magic-ranged: Taikakilpi ammuksia vastaan
  magic-spell: Taikakilpi taikuutta vastaan
  magic-high-mage: Alemman maagin kilpi ylimaagia vastaan
  magic-contramagum: Taikakilpi kontramagumia vastaan

encounter:
  The gate of the mages' tower: Maagien tornin portti
  heroes: sankarit
  foes: viholliset
  Ratibor: Ratibor
  Zlata: Zlata
  Vesna: Vesna
  Contramagum arrows: Kontramagum-nuolet
  Hunting knife: Metsästyspuukko
  Guard: Vartija
  Archmage: Arkkimaagi
