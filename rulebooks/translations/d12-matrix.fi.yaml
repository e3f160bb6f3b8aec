# A model-made translation of d12-matrix into Finnish.
title: n12-taulukko
about: Heitä n12:lla enintään se luku, jonka kohdalla kaksi hyökkäysarvoa kohtaa taulukossa. Suoja vähennetään vauriosta.

walkthrough:
  find: "Katso osumaluku taulukosta: sarake on oma Hyökkäys-arvosi ja rivi kohteen. Lisää osumabonuksesi."
  roll: Heitä n12. Osut, jos tulos on enintään tuo luku.
  damage: Heitä aseesi vaurio ja lisää vauriobonuksesi.
  protection: Vähennä kohteen sitkeys, haarniska ja kilpi. Kohde menettää sen, mitä jää jäljelle.

stats:
  hp:
    label: Osumapisteet
    assumed: Taistelijalla on 10 osumapistettä, ellet anna muuta lukua.
  attack:
    label: Hyökkäys
    note: Uusi hahmo heittää sen kerran, 1n12:lla, ja pitää sen koko ikänsä. Sekä hyökkääjä että kohde tarvitsevat sen.
    assumed: Ase voi vaatia toisen nopan. Säännöt eivät nimeä yhtään, joten tarjolla ovat ne, jotka pysyvät taulukossa.
  damage:
    label: Vaurio
    note: Paljaat kädet tekevät 1n4 ja miekka 1n6.
  hitBonus:
    label: Osumabonus
    note: Tulee ketteryydestä. Kirjoita se niin kuin se on hahmolomakkeessa.
  woundBonus:
    label: Vauriobonus
    note: Tulee voimasta. Voima 6 antaa +1.
  thrownBonus:
    label: Heittoasebonus
    note: Lasketaan osumaan ja vaurioon, kun ase on heitto- tai ampuma-ase.
  weaponHitBonus: Aseen osumabonus
  weaponDamageBonus: Aseen vauriobonus
  toughness:
    label: Sitkeys
    note: Bonus haavojen sietämiseen. Tulee kestävyydestä.
  armour:
    label: Haarniska
    note: Rengashaarniska on 2.
  shield: Kilpi

situation:
  thrown: Heitto tai laukaus
  modifier: Muutos

rulings:
  simultaneous:
    label: Samanaikaiset vuorot
    note: Jokainen, joka on pystyssä kierroksen alussa, toimii sillä kierroksella, joten molemmat voivat kaatua.
    assumed: Taistelijat toimivat vuorotellen, eikä kaatunut lyö takaisin. Säännöt voi tulkita kummin päin tahansa.

tables:
  toHit:
    label: Osumataulukko
    note: Sarake on hyökkääjän hyökkäysarvo ja rivi kohteen.

actions:
  attack:
    label: Hyökkäys
    rolls:
      hit:
        label: Osumaheitto
        assumed: Mikään heitto ei osu eikä mene ohi automaattisesti.
      damage: Vaurio
    steps:
      throwing: Heittoase
      cell:
        label: Taulukko
        say: Hyökkäys {attacker.attack} vastaan hyökkäys {target.attack} on taulukossa {cell}
      needed:
        label: Tarvittava luku
        assumed: Bonus nostaa lukua, jota heitto ei saa ylittää, joten siitä on hyötyä.
        say: Tarvitaan {needed} tai vähemmän
      blow: Isku
      protection: Suoja
    outcomes:
      hit:
        label: Osuma
        note: Isku on osuma, vaikka suoja pysäyttäisi sen kokonaan.
        say: "{attacker} osuu. {target} saa {lost} {lost | pisteen | pistettä} vauriota."
      miss:
        label: Huti
        say: "{attacker} ei osu. {target} selviää naarmuitta."

turns:
  label: Vuorot
  assumed: Taistelijat toimivat luettelon järjestyksessä.

encounter:
  Orcs at the ford: Örkit kahlaamolla
  heroes: sankarit
  foes: viholliset
  Galaherne: Galaherne
  Maëlis: Maëlis
  Boar spear: Karhukeihäs
  Sling: Linko
  Brother Odon: Veli Odon
  Orc: Örkki
  Orc chieftain: Örkkipäällikkö
