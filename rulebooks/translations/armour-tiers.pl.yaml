# A model-made translation of armour-tiers into Polish.
title: Rangi pancerza
about: Kość razy mnożnik blokuje obrażenia. Mnożnik zależy od rzadkości broni, pancerza i tarczy, a przed magią trzeba osobnej osłony.

walkthrough:
  damage: Każdy atak dosięga celu. Rzuć na jego obrażenia.
  armour: Mnożnik zaczyna się od 5. Dodaj 1 za każdą rangę, o którą pancerz przewyższa atak, i odejmij 1 za każdą rangę poniżej. Ranga czaru to jego krąg minus 1. Mnożnik wynosi 0 bez pancerza, a także przeciw magii, chyba że pancerz jest zaklęty lub obity kontramagum.
  shield: Jeśli cel ma tarczę, znajdź w tabeli różnicę jego umiejętności tarczy i twojej umiejętności. W teście każda strona sumuje swoje k20 i wygrywa wyższy wynik. Działająca tarcza dodaje 5 do mnożnika, a magiczna przeciw magii 10, z taką samą poprawką za rangi.
  block: Cel rzuca kością bloku i mnoży wynik. Tyle zostaje zablokowane, a resztę obrażeń odejmuje się od zdrowia.

stats:
  hp:
    label: Zdrowie
    assumed: Postać ma 100 punktów zdrowia, chyba że podasz inną liczbę.
  attackKind: Rodzaj ataku
  skill:
    label: Umiejętność
    words: { 3: Zawodowiec }
    note: Umiejętność władania bronią albo krąg magii. Zawodowiec ma 3.
    assumed: Broń, tarcze i kręgi magii mają wspólną skalę od 1 do 5.
  weaponTier:
    label: Ranga broni
    note: Nie dotyczy magii.
  contramagum:
    label: Broń z kontramagum
    note: Broń albo jej pociski. Nie dotyczy magii.
  highMage:
    label: Wysoki mag
    assumed: To tytuł niezależny od kręgu. Liczy się tylko przeciw magicznej tarczy.
  damage:
    label: Obrażenia
    assumed: Obrażenia to kości albo zwykła liczba. Zasady nie mówią, jak je ustalić.
  armourTier: Ranga pancerza
  armourWard: Antymagia pancerza
  shield:
    label: Tarcza
    words:
      magic: Magiczna
  shieldSkill:
    label: Władanie tarczą
    words: { 3: Zawodowiec }
    note: Umiejętność władania tarczą albo krąg magicznej tarczy. Magiczna tarcza maga ma jego własny krąg.
  shieldTier:
    label: Ranga tarczy
    note: Dla zwykłej tarczy.
  shieldWard:
    label: Antymagia tarczy
    note: Dla zwykłej tarczy.

rulings:
  blockDie:
    label: Ścianki kości bloku
    assumed: Kością bloku jest k6.
  twoDice:
    label: Dwie kości w teście
    assumed: Dwie k20 w teście tarczy się sumuje.
  ties:
    label: Remis w teście wygrywa
    assumed: Remis w teście tarczy wygrywa obrońca.

tables:
  tiers: Ranga
  shieldChecks:
    label: Czy tarcza działa
    note: Kolumna to władanie tarczą celu minus umiejętność napastnika. W teście wygrywa wyższy wynik.
    assumed: Zaklęta tarcza korzysta ze zwykłego wiersza, a tarcza z kontramagum nie wymaga testu od przewagi +3.

actions:
  attack:
    label: Atak
    assumed: Każdy atak trafia. Według zasad ranę odnosi przegrany w rzucie, którego nie opisują.
    rolls:
      damage: Obrażenia
      shieldCheck: Test obrońcy
      attackCheck: Test napastnika
      block: Kość bloku
    steps:
      spell: Zaklęcie
      twoD20: Dwie k20
      attackTier:
        label: Ranga ataku
        assumed: Ranga zaklęcia to jego krąg minus 1.
      unwarded:
        label: Pancerz bez antymagii
        say: Pancerz bez antymagii nie zatrzymuje magii
      armourGrade: Ranga pancerza
      armour:
        label: Pancerz
        assumed: Brak pancerza daje 0. Przeciw magii zaklęty pancerz działa tak jak kontramagum.
      matchup: Tarcza i atak
      contest:
        label: Test tarczy
        say: "Władanie tarczą {target.shieldSkill} przeciw umiejętności {attacker.skill}: {contest}"
      shieldWorks: Tarcza działa
      shieldUseless:
        label: Tarcza bez antymagii
        say: Tarcza bez antymagii nie zatrzymuje magii
      shieldBeaten:
        label: Tarcza ominięta
        say: Cios omija tarczę
      magicOnMagic: Magiczna tarcza przeciw magii
      shieldGrade:
        label: Ranga tarczy
        assumed: Ranga magicznej tarczy to jej krąg minus 1.
      shield:
        label: Tarcza
        assumed: Rangi zmieniają też 10 magicznej tarczy przeciw magii. Gdy pancerz daje 0, tarczę dodaje się do 0.
      multiplier: Mnożnik
      blocked: Zablokowane obrażenia
      wound: Rana
    outcomes:
      wounded:
        label: Rana
        say: "{attacker} zadaje ranę. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      blocked:
        label: Blok
        assumed: Zablokowanie więcej, niż zadano, niczego nie leczy.
        say: "{attacker} atakuje, ale {target} blokuje cały cios."

turns:
  label: Tury
  assumed: Walczący działają w kolejności z listy.

words:
  none: Brak
  common: Pospolita
  rare: Rzadka
  epic: Epicka
  legendary: Legendarna
  divine: Boska
  tier: Ranga
  melee: Wręcz
  ranged: Dystansowy
  magic: Magia
  mundane: Zwykła
  contramagum: Kontramagum
  enchanted: Zaklęcie
  sum: Ich suma
  best: Lepsza z nich
  defender: Obrońca
  attacker: Napastnik
  works: działa bez testu
  fails: nie działa
  1v1: po jednej k20
  1v2: jedna k20 przeciw dwóm napastnika
  2v1: dwie k20 przeciw jednej napastnika
  mundane-weapon: Zwykła tarcza przeciw broni
  mundane-spell: Tarcza bez antymagii przeciw magii
  enchanted-spell: Zaklęta tarcza przeciw magii
  contramagum-spell: Tarcza z kontramagum przeciw magii
  magic-melee: Magiczna tarcza w walce wręcz
  magic-ranged: Magiczna tarcza przeciw pociskom
  magic-spell: Magiczna tarcza przeciw magii
  magic-high-mage: Tarcza niższego maga przeciw wysokiemu
  magic-contramagum: Magiczna tarcza przeciw kontramagum

encounter:
  The gate of the mages' tower: Brama wieży magów
  heroes: bohaterowie
  foes: wrogowie
  Ratibor: Racibor
  Zlata: Zlata
  Vesna: Wesna
  Contramagum arrows: Strzały z kontramagum
  Hunting knife: Nóż myśliwski
  Guard: Strażnik
  Archmage: Arcymag
