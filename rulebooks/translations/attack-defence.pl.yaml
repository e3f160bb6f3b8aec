# A model-made translation of attack-defence into Polish.
title: Atak i Obrona
about: Wyrzuć na k20 nie więcej niż Atak minus Obrona. Zdarzają się trafienia krytyczne, pozytywne i negatywne. Broń biała, strzelecka i pięści działają tak samo.

walkthrough:
  find: Od swojego Ataku odejmij Obronę celu. To twoja realna szansa trafienia. Obrona to suma aktywnej obrony, zręczności, parowania, tarczy i najwyżej 1 za drugą broń, pomniejszona o ciężką zbroję i rany.
  roll: Rzuć k20. Trafiasz, jeśli wypadnie tyle lub mniej. 1 zawsze trafia, a 20 zawsze jest porażką.
  damage: Rzuć na obrażenia. Trafienie w zakresie krytyka, zwykle przy wyniku 1, podwaja je, ale tylko przy realnej szansie trafienia.
  fumble: "20 to Negatywne Trafienie Krytyczne: trafiasz w siebie. Przy szansie powyżej 20 rzuć ponownie: oznacza je dopiero druga 20."

stats:
  hp:
    label: Punkty życia
    assumed: Postać ma 10 punktów życia, chyba że podasz inną liczbę.
  class:
    label: Klasa
    note: Istocie bez klasy trzeba wpisać własną wartość Ataku.
  level: Poziom
  attack:
    label: Atak
    note: Wynika z klasy i poziomu. Liczba, którą wpiszesz, ma pierwszeństwo przed tabelą.
  attackBonus: Premia do Ataku
  damage:
    label: Obrażenia
    assumed: "Broń zadaje 1k6, chyba że podasz jej kości: zasady nie określają obrażeń."
  critBonus:
    label: Premia do krytyka
    note: Zdolności, Atuty bojowe i dobra broń poszerzają zakres krytyka.
  critGuard:
    label: Ochrona przed krytykiem
    note: Tarcza i pancerz zawężają zakres krytyka w atakach na tę postać.
  activeDefence: Aktywna obrona
  dexterityBonus: Zręczność
  parry: Parowanie
  offHandParry: Parowanie drugą bronią
  shield: Tarcza
  armourPenalty: Ciężka zbroja
  woundPenalty: Rany

situation:
  defending:
    label: Cel się broni
    note: Wyłącz, gdy cel jest nieruchomy albo nie broni się aktywnie.
  attackModifier: Modyfikator Ataku
  defenceModifier:
    label: Modyfikator Obrony
    note: Złe warunki to wartość ujemna.
  critModifier:
    label: Trafienie selektywne
    note: Poszerza zakres krytyka.

rulings:
  offHandCap: Limit Obrony z drugiej broni
  critMultiplier:
    label: Mnożnik krytyka
    assumed: Pozytywne Trafienie Krytyczne podwaja obrażenia.
  fumbles:
    label: Negatywne krytyki
    assumed: Według zasad 20 może być Negatywnym Trafieniem Krytycznym. Tutaj nim jest, chyba że wyłączysz negatywne krytyki.

tables:
  attackTable: Atak według klasy i poziomu

actions:
  attack:
    label: Atak
    rolls:
      hit:
        label: Rzut na trafienie
        note: 1 zawsze trafia, a 20 zawsze jest porażką.
      confirm:
        label: Rzut potwierdzający
        note: Przy szansie powyżej 20 do Negatywnego Trafienia Krytycznego potrzeba dwóch dwudziestek z rzędu.
      damage: Obrażenia
    steps:
      offHand: Druga broń
      guard: Garda
      defence:
        label: Obrona
        assumed: Obrona nigdy nie spada poniżej 0. Cel, który się nie broni, ma 0 bez względu na tarczę i modyfikatory.
      needed:
        label: Realna szansa trafienia
        say: Potrzeba {needed} lub mniej
      criticalRange:
        label: Zakres krytyka
        assumed: Każdy punkt przesuwa zakres o jeden, więc ochrona 1 może całkiem wykluczyć krytyki.
        say: Krytyk przy {criticalRange} lub mniej
      passive:
        label: Brak obrony
        say: Cel, który się nie broni, ma Obronę 0
      automaticHit:
        label: Automatyczne trafienie
        say: 1 zawsze trafia, ale krytyk wymaga realnej szansy trafienia
      automaticMiss:
        label: Automatyczna porażka
        say: 20 to zawsze porażka
    outcomes:
      fumble:
        label: Negatywne Trafienie Krytyczne
        assumed: Napastnik otrzymuje pełne obrażenia swojej broni.
        say: "Negatywne Trafienie Krytyczne: {attacker} trafia w siebie i otrzymuje {attacker.lost} {attacker.lost | punkt | punkty | punktów} obrażeń."
      critical:
        label: Pozytywne Trafienie Krytyczne
        say: "{attacker} trafia krytycznie. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      hit:
        label: Trafienie
        say: "{attacker} trafia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      miss:
        label: Chybienie
        say: "{attacker} chybia. {target} wychodzi bez szwanku."

turns:
  label: Tury
  assumed: Walczący działają w kolejności z listy.

words:
  warrior: Zbrojny
  thief: Złodziej
  bard: Bard
  priest: Kapłan
  wizard: Czarodziej
  assassin: Zabójca
  battle-mage: Mag Walki

encounter:
  The toll bridge: Myto na moście
  heroes: bohaterowie
  foes: wrogowie
  Dobrawa: Dobrawa
  Lisek: Lisek
  Wszebor: Wszebor
  Two daggers: Dwa sztylety
  Short bow: Krótki łuk
  Brigand: Zbój
  Bridge troll: Troll spod mostu
