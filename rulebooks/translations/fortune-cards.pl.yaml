# A model-made translation of fortune-cards into Polish.
title: Karty losu
about: Każda strona dodaje kartę do umiejętności, a stosunek obu sum wyznacza ranę. Amunicja się kończy, a broń zacina się i wypada z rąk.

walkthrough:
  draw: Każda strona zagrywa kartę. Ty dodajesz swoją do umiejętności właściwej dla broni, a cel do Atletyki. O ile nie ustalicie inaczej, tylko trefle i jokery mają swoją wartość, a każda inna karta liczy się za 1.
  compare: Jeśli twoja suma dorównuje sumie celu, to częściowy sukces. Półtora raza tyle to pełny sukces, a dwa razy tyle decydujący.
  wound: Ranę za ten sukces podaje tabela broni. Cios ma własną tabelę, według twojej Tężyzny, a zwierzę swoją, według rozmiaru. Strzał zadaje o 2 więcej z odległości do jednej czwartej zasięgu broni, a o 2 mniej z odległości co najmniej dwóch zasięgów.
  fumble: "Poniżej połowy sumy celu masz wpadkę i dobierasz jeszcze kartę: ♥ rani najbliższego sojusznika, ♦ psuje broń, ♣ wytrąca ją z ręki, a ♠ mimo wszystko oznacza draśnięcie celu."

stats:
  hp:
    label: Zdrowie
    assumed: Postać ma 5 punktów zdrowia, chyba że podasz inną liczbę.
  weapon: Broń
  perception: Spostrzegawczość
  brawling: Bijatyka
  fencing: Szermierka
  marksmanship: Strzelectwo
  athletics: Atletyka
  physique: Tężyzna
  animalSize:
    label: Rozmiar zwierzęcia
    note: Dla ataku zwierzęcia.

state:
  shotsSpent:
    label: Oddane strzały
    assumed: Każda próba z bronią dystansową zużywa strzał, także przy wpadce.
  reloading: Tury przeładowania
  dropped: Broń upuszczona
  broken:
    label: Broń zepsuta
    assumed: Pozostaje zepsuta, dopóki mistrz gry jej nie naprawi, a właściciel walczy gołymi rękami. Ciosy i ataki zwierząt nie psują się ani nie wypadają z rąk.

situation:
  distance:
    label: Odległość (m)
    note: Zostaw puste, aby strzelać na odległość równą zasięgowi broni.
    assumed: Nie ma zasięgu maksymalnego, a w walce wręcz odległość się nie liczy.
  attackCards:
    label: Karty napastnika
    note: Dla graczy, którzy zagrywają karty z ręki. Wartości się sumują.
  defenceCards: Karty obrońcy

rulings:
  offSuit:
    label: Karta w innym kolorze
    note: To ustalenie mocno zmienia szanse. Uzgodnijcie je przed grą.
    assumed: Każda umiejętność bojowa należy do trefli, a karta w innym kolorze liczy się za 1, tak jak w Castle Falkenstein. Joker zawsze liczy się za 15.
  reloadTurns:
    label: Tury na przeładowanie
    assumed: Przeładowanie trwa minutę, a minuta to jedna tura.
  hands:
    label: Karty trzyma się na ręce
    note: Każda postać gracza ma cztery karty, a wszyscy pozostali grają z czterech kart mistrza gry. Naraz można zagrać do czterech.
    assumed: Zagrane karty się odrzuca, a ręce uzupełnia. Pustą talię zastępują karty odrzucone. Ręce zostają z walki na walkę.

decks:
  fortune:
    label: Talia losu
    assumed: Wartości pochodzą z Castle Falkenstein. Po każdym ataku karty wracają do talii.

tables:
  ranks:
    label: Stopnie
    assumed: Stopnie i ich wartości pochodzą z Castle Falkenstein.
  weapons:
    label: Broń
    note: Kreska oznacza brak rany. Odłamki nie zużywają amunicji. Pancerzy nie ma.
    assumed: Broń dystansowa używa Strzelectwa. Miecze, szable i włócznie używają Szermierki, a szpilka do kapelusza Bijatyki.
  blows:
    label: Cios
    assumed: Wiersze tej i następnej tabeli mają nazwy z Castle Falkenstein.
  animals: Zwierzę

formulas:
  weapon: Używana broń
  worth: Wartość karty
  listedWound: Rana od broni
  wound:
    label: Rana
    assumed: Brak rany pozostaje brakiem rany nawet z bliska.

actions:
  attack:
    label: Atak
    note: Gatling, mitralieza i reciprokator mogą ostrzelać do trzech celów stojących nie dalej niż 1,80 m od siebie.
    assumed: Każdy cel serii ma własne karty i zużywa strzał. Zepsuta, upuszczona lub pusta broń przerywa serię.
    requires:
      inHand:
        label: Broń w ręku
        say: "{attacker} musi najpierw podnieść broń."
      loaded:
        label: Broń załadowana
        say: "{attacker} musi najpierw przeładować."
    rolls:
      attackCard: Karta napastnika
      defenceCard: Karta obrońcy
      fumbleCard: Karta wpadki
    steps:
      ability: Umiejętność
      attackTotal: Suma ataku
      defenceTotal:
        label: Suma obrony
        assumed: Atletyka broni także przed szermierką i ostrzałem.
      fumbled: Wpadka
      degree:
        label: Stopień sukcesu
        say: "{attackTotal} przeciw {defenceTotal}: {degree}"
      rangeModifier: Odległość
      offSuitPlayed:
        label: Karta w innym kolorze
        say: Tylko trefle i jokery mają pełną wartość; każda inna karta liczy się za 1
      held: Trzymana w ręku
    outcomes:
      decisive:
        label: Decydujący sukces
        say: "{attacker} odnosi decydujący sukces. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      full:
        label: Pełny sukces
        say: "{attacker} odnosi pełny sukces. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      partial:
        label: Częściowy sukces
        say: "{attacker} odnosi częściowy sukces. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."
      fumble-ally:
        label: "Wpadka: cios w swoich"
        assumed: Częściowej rany nie zmienia odległość. Jeśli żaden sojusznik nie stoi, otrzymuje ją napastnik.
        say: "{attacker} zalicza wpadkę i trafia {has(ally) | najbliższego sojusznika | w siebie}."
      fumble-broken:
        label: "Wpadka: broń się psuje"
        say: "{attacker} zalicza wpadkę{held |: broń psuje się lub zacina |, ale nic z tego nie wynika}."
      fumble-dropped:
        label: "Wpadka: broń wypada"
        say: "{attacker} zalicza wpadkę{held |: broń wypada z ręki |, ale nic z tego nie wynika}."
      fumble-graze:
        label: "Wpadka: szczęśliwe draśnięcie"
        assumed: Draśnięcie to częściowa rana z modyfikatorem odległości.
        say: "{attacker} zalicza wpadkę, ale szczęśliwie trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      fumble:
        label: Niegroźna wpadka
        assumed: Joker niczego nie dodaje do wpadki.
        say: "{attacker} zalicza wpadkę, ale nic z tego nie wynika."
  pick-up:
    label: Podnieś broń
    assumed: Podniesienie broni zajmuje turę.
    requires:
      dropped:
        label: Broń na ziemi
        say: "{attacker} nie ma czego podnosić."
    outcomes:
      picked-up:
        label: Broń podniesiona
        say: "{attacker} podnosi broń."
  reload:
    label: Przeładuj
    requires:
      spent:
        label: Strzały do uzupełnienia
        say: "{attacker} nie ma czego przeładowywać."
      inHand:
        label: Broń w ręku
        say: "{attacker} musi najpierw podnieść broń."
    outcomes:
      reloaded:
        label: Broń przeładowana
        say: "{attacker} przeładowuje broń."
      reloading:
        label: Przeładowanie trwa
        say: "{attacker} wciąż przeładowuje."

turns:
  label: Tury
  assumed: Walczący o równej Spostrzegawczości działają w kolejności z listy.

words:
  poor: Słabo
  average: Przeciętnie
  good: Dobrze
  great: Świetnie
  exceptional: Wybitnie
  extraordinary: Nadzwyczajnie
  thrown-dagger: Rzucany sztylet
  bow: Łuk
  pistol: Pistolet
  carbine: Karabinek
  derringer: Derringer
  shotgun: Strzelba
  chassepot: Karabin Chassepot
  thrown-spear: Oszczep
  gatling: Kartaczownica Gatlinga
  musket: Muszkiet
  elf-shot: Elfi pocisk
  pepperbox: Rewolwer wiązkowy
  reciprocator: Reciprokator
  prussian-rifle: Karabin pruski
  shrapnel: Odłamki
  mitrailleuse: Mitralieza
  sword: Miecz lub rapier
  sabre: Szabla
  spear: Włócznia
  knife: Nóż, sztylet lub bagnet
  hatpin: Szpilka do kapelusza
  loaded-cudgel: Pałka z ołowiem
  club: Pałka lub kij
  blow: Cios
  animal: Atak zwierzęcia
  tiny: Maleńki
  small: Mały
  medium: Średni
  large: Duży
  huge: Ogromny
  gigantic: Gigantyczny
  value: Wartość
  ability: Umiejętność
  marksmanship: Strzelectwo
  fencing: Szermierka
  brawling: Bijatyka
  range: Zasięg (m)
  shots: Strzały
  targets: Cele
  partial: Częściowa rana
  full: Pełna rana
  decisive: Decydująca rana
  one: Liczy się za 1
  face: Ma pełną wartość
  clubs: Trefl
  diamonds: Karo
  hearts: Kier
  spades: Pik
  joker: Joker
  twice: co najmniej dwa razy tyle co obrona
  half-again: co najmniej półtora raza tyle co obrona
  equal: wystarczy, by zranić
  under: za mało, by zranić
  under-half: mniej niż połowa obrony

encounter:
  Ambush on the night express: Zasadzka w nocnym ekspresie
  heroes: bohaterowie
  foes: wrogowie
  Leonor: Leonor
  Pepperbox: Rewolwer wiązkowy
  Hatpin: Szpilka do kapelusza
  Captain Amaral: Kapitan Amaral
  Mastiff: Mastif
  Henchman: Zbir
  Baron: Baron
