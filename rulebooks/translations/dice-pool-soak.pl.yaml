# A model-made translation of dice-pool-soak into Polish.
title: Pula kości z wyparowaniem
about: Obie strony rzucają pulami k6 i liczą piątki oraz szóstki. Nadwyżka sukcesów zwiększa obrażenia, a cel wyparowuje, ile zdoła. Powalić mogą rany albo ogłuszenie.

stats:
  hp:
    label: Tor ran
    note: Pozostałe kratki.
  stun:
    label: Tor ogłuszenia
    note: Pozostałe kratki.
  attackDice: Kości ataku
  accuracy:
    label: Celność
    note: Ile najwyżej sukcesów liczy się z tą bronią.
  damage: Obrażenia broni
  defenceDice: Kości obrony
  armour:
    label: Pancerz
    note: Obrażenia niższe od pancerza tylko ogłuszają.
  soakDice:
    label: Kości wyparowania
    note: Dolicz kości, które daje pancerz.
  initiative: Inicjatywa

situation:
  attackModifier: Dodatkowe kości ataku
  defenceModifier: Dodatkowe kości obrony

formulas:
  hitsIn: Sukcesy w puli

actions:
  attack:
    label: Atak
    rolls:
      attack: Pula ataku
      defence: Pula obrony
      soak: Pula wyparowania
    steps:
      poolSize: Wielkość puli
      attackHits: Sukcesy ataku
      glitch:
        label: Pech
        assumed: Pech nie zmienia żadnej liczby. Mistrz gry mówi, co poszło nie tak.
        say: Na ponad połowie kości wypadło 1, a to oznacza pecha
      defenceHits: Sukcesy obrony
      netHits: Nadwyżka sukcesów
      blow: Obrażenia
      stopped:
        label: Zatrzymane przez pancerz
        say: To mniej niż pancerz {target.armour}, więc cios tylko ogłusza
      soaked: Wyparowane
    outcomes:
      miss:
        label: Chybienie
        note: Remis to chybienie.
        say: "{attacker} chybia{glitch |, i to pechowo |}. {target} wychodzi bez szwanku."
      soaked:
        label: Wszystko wyparowane
        say: "{attacker} trafia{glitch |, choć pechowo |}, ale {target} wyparowuje wszystkie obrażenia."
      stun:
        label: Ogłuszenie
        say: "{attacker} trafia{glitch |, choć pechowo |}. {target} otrzymuje {blow - soaked} {blow - soaked | punkt | punkty | punktów} ogłuszenia."
      wound:
        label: Rana
        say: "{attacker} trafia{glitch |, choć pechowo |}. {target} otrzymuje {lost} {lost | ranę | rany | ran}."
turns: Tury

encounter:
  The server room on the ninetieth floor: Serwerownia na dziewięćdziesiątym piętrze
  crew: ekipa
  security: ochrona
  Static: Szum
  Heavy pistol: Ciężki pistolet
  Shock baton: Pałka elektryczna
  Mother Brick: Matka Cegła
  Guard: Ochroniarz
  Sentry drone: Dron strażniczy
