# A model-made translation of d20-adventure into Polish.
title: Przygoda z k20
about: Pełne tury w stylu dzisiejszych gier na k20, z akcją dodatkową, czarami, reakcją, stanami i rzutami przeciw śmierci.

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
    note: Atakuje z utrudnieniem.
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
  dying: Umiera
  stable: Stan stabilny
  dead: Nie żyje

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
        label: Naturalne 20
        say: Naturalne 20 podwaja liczbę kości
      reaches: Sięga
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
    rolls:
      healing: Uleczone punkty
    say: "{attacker} leczy. {target} odzyskuje {gained} {gained | punkt | punkty | punktów} życia."

triggers:
  deathSave:
    label: Rzut przeciw śmierci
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
    rolls:
      burn: Obrażenia od ognia
    say: "{self} płonie i otrzymuje {self.lost} {self.lost | punkt | punkty | punktów} obrażeń."
  regenerate:
    label: Regeneracja
    say: "{self} regeneruje {self.gained} {self.gained | punkt | punkty | punktów} życia."
  struckWhileDown:
    label: Rana po powaleniu
    assumed: Kto był stabilny, zachowuje porażki i potrzebuje trzech nowych sukcesów.
    say: "{self} odnosi ranę, leżąc, co liczy się jako nieudany rzut przeciw śmierci."
  rise:
    label: Znów na nogach
    say: "{self} jest już poza niebezpieczeństwem."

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
