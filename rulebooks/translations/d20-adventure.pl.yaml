# A model-made translation of d20-adventure into Polish.
title: Przygoda z k20
about: Pełne tury w stylu dzisiejszych gier na k20, z akcją dodatkową, czarami, reakcją, stanami i rzutami przeciw śmierci.

walkthrough:
  roll: Rzuć k20 i dodaj premię do ataku. Z ułatwieniem rzuć dwiema kośćmi i weź wyższy wynik, z utrudnieniem niższy. Jedno znosi drugie.
  compare: Trafiasz, jeśli suma osiąga klasę pancerza celu. Naturalna 1 zawsze chybia, a naturalna 20 to trafienie krytyczne. Przy każdym innym trafieniu cel może zużyć czar Tarcza, który od razu daje +5 do klasy pancerza.
  damage: Rzuć na obrażenia. Możesz zużyć ugodzenie, by dodać 2k8. Trafienie krytyczne podwaja liczbę kości, także z ugodzenia, a premię dodaje raz.
  save: Jeśli twoje trafienia zatruwają, ogłuszają lub podpalają, cel, któremu zostały punkty życia, rzuca k20 i dodaje premię do rzutów obronnych. Przy wyniku poniżej twojego ST otrzymuje ten stan.
  fall: Przy 0 punktów życia bohater jest umierający i wykonuje rzuty przeciw śmierci. Każdy inny ginie.

stats:
  hp: Punkty życia
  ac: Klasa pancerza
  attackBonus: Premia do ataku
  damage: Obrażenia
  attacks:
    label: Liczba ataków
    note: Ile prób ma jedna akcja Ataku.
  initiative: Premia do inicjatywy
  save: Premia do rzutów obronnych
  dc:
    label: ST rzutu obronnego
    note: Tyle muszą osiągnąć inni, aby obronić się przed efektami tej postaci.
  rider: Efekt trafień
  regeneration: Regeneracja
  fireResistant:
    label: Odporność na ogień
    note: Obrażenia od ognia dzieli się na końcu na pół, zaokrąglając w dół.
  hero:
    label: Bohater
    note: Przy 0 punktów życia bohater jest umierający. Każdy inny nie żyje.
  blast: Obrażenia kuli ognia
  smites: Ugodzenia
  shields: Czary tarczy
  heals: Czary leczenia
  fireballs: Kule ognia

state:
  successes: Udane rzuty przeciw śmierci
  failures: Nieudane rzuty przeciw śmierci

conditions:
  poisoned:
    label: Zatrucie
    note: Atakuje z utrudnieniem. Rzut obronny to k20 plus premia do rzutów obronnych, przeciw ST tego, kto zatruł.
    remembers:
      dc: ST
    ends:
      rolls:
        recover: Rzut obronny na truciznę
  stunned:
    label: Ogłuszenie
    note: Nie może rzucić Tarczy, a ataki na tę postać mają ułatwienie.
  burning:
    label: Podpalenie
    note: Na początku swojej tury otrzymuje obrażenia od ognia i się nie regeneruje.
  shielded:
    label: Pod tarczą
    note: +5 do klasy pancerza.
  dying:
    label: Agonia
    note: Bohater z 0 punktów życia, który co turę wykonuje rzut przeciw śmierci. Każde leczenie stawia go na nogi.
  stable:
    label: Stan stabilny
    note: Po trzech udanych rzutach przeciw śmierci bohater zostaje z 0 punktów życia i już nie rzuca.
  dead:
    label: Nie żyje
    note: Bohater ginie po trzech nieudanych rzutach przeciw śmierci, a każdy inny przy 0 punktów życia.

situation:
  advantage: Ułatwienie
  disadvantage: Utrudnienie

formulas:
  fire: Otrzymane obrażenia od ognia

actions:
  attack:
    label: Atak
    rolls:
      hit: Rzut na trafienie
      damage: Obrażenia
      smiteDamage: Obrażenia ugodzenia
      resist: Rzut obronny
    steps:
      favoured: Ma ułatwienie
      hindered: Ma utrudnienie
      total: Suma
      armour:
        label: Klasa pancerza
        say: Potrzeba {armour} lub więcej
      critical:
        label: Naturalna 20
        say: Naturalna 20 podwaja liczbę kości
      reaches: Osiąga klasę pancerza
      lands: Trafia
      dealt: Zadane obrażenia
      mustSave:
        label: Wymaga rzutu obronnego
        say: "{target} wykonuje rzut obronny o ST {attacker.dc}"
    choices:
      shield:
        label: Tarcza
        assumed: Powalona postać nie może jej rzucić.
        say: "{target} rzuca Tarczę"
      smite:
        label: Ugodzenie
        say: "{attacker} używa ugodzenia"
    outcomes:
      critical:
        label: Trafienie krytyczne
        say: "{attacker} trafia krytycznie. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      hit:
        label: Trafienie
        say: "{attacker} trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
  fireball:
    label: Kula ognia
    note: Rzuć raz na obrażenia kuli ognia, dla najwyżej sześciu celów. Każdy rzuca k20 i dodaje premię do rzutów obronnych. Kto osiągnie twój ST, otrzymuje połowę, zaokrągloną w dół.
    rolls:
      blast: Wybuch
      dodge: Rzut obronny
    outcomes:
      saved:
        label: Udany rzut obronny
        say: "{attacker} ciska kulę ognia. {target} uskakuje i otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      burnt:
        label: Poparzenie
        say: "{attacker} ciska kulę ognia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
  heal:
    label: Leczenie
    note: Cel odzyskuje 1k4+3 punktów życia.
    rolls:
      healing: Uleczone punkty
    say: "{attacker} leczy. {target} odzyskuje {gained} {gained | punkt | punkty | punktów} życia."

triggers:
  deathSave:
    label: Rzut przeciw śmierci
    note: Umierający bohater rzuca k20. 10 lub więcej to sukces, od 2 do 9 porażka, a 1 to dwie porażki. Trzy sukcesy dają stan stabilny, a trzy porażki śmierć. Przy 20 bohater wstaje z 1 punktem życia.
    rolls:
      deathSave: Rzut przeciw śmierci
    outcomes:
      rises:
        label: Wstaje
        say: "{self} wstaje z 1 punktem życia."
      success:
        label: Sukces
        say: "{self} trzyma się życia."
      failure:
        label: Porażka
        say: "{self} zbliża się do śmierci."
      two-failures:
        label: Dwie porażki
        say: "{self} szybko zbliża się do śmierci."
  burn:
    label: Płomienie
    note: Kto płonie, otrzymuje 1k4 obrażeń od ognia.
    rolls:
      burn: Obrażenia od ognia
    say: "{self} płonie i otrzymuje {self.lost} {self.lost | punkt | punkty | punktów} obrażeń."
  regenerate:
    label: Regeneracja
    note: Istota odzyskuje tyle punktów życia, ile wynosi jej Regeneracja, chyba że płonie.
    say: "{self} regeneruje {self.gained} {self.gained | punkt | punkty | punktów} życia."
  struckWhileDown:
    label: Rana po powaleniu
    note: Obrażenia zadane bohaterowi, który ma już 0 punktów życia, liczą się jako jeden nieudany rzut przeciw śmierci.
    assumed: Kto był stabilny, zachowuje porażki i potrzebuje trzech nowych sukcesów.
    say: "{self} odnosi ranę, leżąc, co liczy się jako nieudany rzut przeciw śmierci."
  rise:
    label: Znów na nogach
    note: Liczba udanych i nieudanych rzutów przeciw śmierci wraca do 0.
    say: "{self} jest już poza niebezpieczeństwem."

notes:
  tactic: Gdy gra program, najpierw leczy umierającego lub stabilnego sojusznika, potem tego, który ma najmniej punktów życia spośród mających najwyżej połowę. Rzuca Kulę ognia, jeśli stoi dwóch wrogów, a w przeciwnym razie atakuje.

turns:
  label: Tury
  allows:
    action: Akcja
    bonus: Akcja dodatkowa

words:
  none: Nic
  poison: Trucizna
  stun: Ogłuszenie
  burn: Ogień

encounter:
  The shrine in the marsh: Kapliczka na bagnach
  heroes: bohaterowie
  Brannoch: Brannoch
  Wren: Wren
  Sister Odile: Siostra Odylia
  Tamsin: Tamsin
  foes: wrogowie
  Marsh troll: Troll bagienny
  Fire stops its regeneration.: Ogień wstrzymuje jego regenerację.
  Giant spider: Olbrzymi pająk
  Bog witch: Bagienna wiedźma
