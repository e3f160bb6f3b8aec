# A model-made translation of thac0-dungeon into Polish. What it shares with thac0 is in that one's translation.
title: THAC0 w lochach
about: Rzut k20 przeciw tabeli ataku bez końca i to, czego potrzeba przy stole. Potwory mają sekwencje ataków i morale, a czarujący cztery czary.

walkthrough:
  paralysis: Jeśli twoje trafienia paraliżują, cel, któremu zostały punkty życia, rzuca k20 i zostaje sparaliżowany przy wyniku niższym niż jego rzut obronny na paraliż. Elfy i nieumarli są odporni. Sparaliżowanego lub śpiącego trafia każdy atak.

stats:
  hp:
    assumed: Potwór bez podanych punktów życia rzuca przy dołączeniu k8 za każdą kość wytrzymałości, a k4 za pół kości. Szanse liczy się ze średniej. Pozostali mają 10.
  routine:
    label: Sekwencja ataków
    note: Ataki w jednej akcji, np. 1k3/1k3/1k6.
  attacks:
    label: Liczba ataków
    note: Bez sekwencji wykonuje tyle prób ze swoimi obrażeniami.
  saveParalysis:
    label: Rzut obronny na paraliż
    note: Rzut obronny udaje się, gdy 1k20 da tyle lub więcej.
  saveSpells: Rzut obronny na czary
  paralyses: Paraliżuje
  undead: Nieumarły
  regeneration: Regeneracja
  morale:
    label: Morale
    note: Przy 12 nigdy nie ucieka.
  xp: Punkty doświadczenia
  cures: Czary leczenia
  sleeps: Czary uśpienia
  missiles: Magiczne pociski
  fireballs: Kule ognia

state:
  began: W walce od jej początku
  moraleChecks: Wykonane testy morale

conditions:
  paralysed:
    label: Paraliż
    note: Każdy atak na tę postać trafia. Leczenie kończy paraliż wcześniej.
  asleep:
    label: Sen
    note: Każdy atak na tę postać trafia. Można ją też obudzić.
  fled: Ucieczka

formulas:
  isMonster: Jest potworem
  levels: Kości wytrzymałości lub poziom
  rank:
    label: Miejsce w kolejce Uśpienia
    note: Każdy punkt premii to jedna setna, więc 4+1 stoi tuż za 4.
  canSleep: Uśpienie może zadziałać
  sleepCost: Koszt Uśpienia w kościach wytrzymałości
  losses: Wyłączeni z walki
  checksDue: Należne testy morale

actions:
  attack:
    rolls:
      save: Rzut przeciw paraliżowi
    steps:
      helpless:
        label: Bezbronny cel
        say: Każdy atak na bezbronnego trafia
      dealt: Zadane obrażenia
      immune: Odporność
      mustSave:
        label: Wymaga rzutu obronnego
        note: Po trafieniu cel, który nadal stoi, wykonuje rzut obronny. Elfy i nieumarli są odporni.
        say: "{target} potrzebuje {target.saveParalysis} lub więcej przeciw paraliżowi"
  cure:
    label: Leczenie
    note: Cel odzyskuje 1k6+1 punktów życia albo zamiast tego zostaje uwolniony od paraliżu. Przy 0 punktów życia lub mniej jest już za późno.
    rolls:
      healing: Uleczone punkty
    choices:
      lift: Zamiast tego zdejmij paraliż
    outcomes:
      wasted:
        label: Za późno
        say: Leczenie nic nie daje. {target} nie odzyskuje sił.
      freed:
        label: Uwolnienie
        say: "{attacker} zdejmuje paraliż. {target} znów może się ruszać."
      healed:
        label: Uleczenie
        say: "{attacker} leczy. {target} odzyskuje {gained} {gained | punkt | punkty | punktów} życia."
  sleep:
    label: Uśpienie
    note: Rzuć 2k8. Tyle kości wytrzymałości lub poziomów zasypia, od najsłabszych celów, bez rzutu obronnego. Czar omija nieumarłych i każdego powyżej 4+1 kości. Tutaj 3+1 liczy się jako 3, a mniej niż jedna kość jako 1. Kości każdego uśpionego odejmij od wyniku. Kto ma ich więcej, niż zostało, nie zasypia.
    rolls:
      power: Usypiane kości wytrzymałości
    steps:
      beyond: Uśpienie nie działa na nieumarłych, powalonych ani nikogo powyżej 4+1 kości
      before: Wcześniejsze cele
      spent: Potrzebne kości wytrzymałości
    outcomes:
      asleep:
        label: Sen
        say: "{target} zasypia."
      awake:
        label: Bez skutku
        say: "{target} nie zasypia."
  missile:
    label: Magiczny pocisk
    note: Zawsze trafia i zadaje 1k6+1 obrażeń, bez rzutu obronnego.
    rolls:
      damage: Obrażenia
    say: "{attacker} posyła pocisk. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
  fireball:
    label: Kula ognia
    note: Rzuć k6 za każdy swój poziom, najwyżej 20, raz dla wszystkich celów. Każdy rzuca k20. Kto osiągnie swój rzut obronny na czary, otrzymuje połowę, zaokrągloną w dół.
    rolls:
      blast: Wybuch
      save: Wynik rzutu obronnego
    outcomes:
      saved:
        label: Udany rzut obronny
        say: "{attacker} ciska kulę ognia. {target} uskakuje i otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
      burnt:
        label: Poparzenie
        say: "{attacker} ciska kulę ognia. {target} otrzymuje {lost} {lost | punkt | punkty | punktów} obrażeń."
  wake:
    label: Obudzenie
    note: Jeden śpiący się budzi.
    say: "{attacker} przerywa sen. {target} się budzi."

triggers:
  regenerate:
    label: Regeneracja
    note: Istota odzyskuje tyle punktów życia, ile wynosi jej Regeneracja, dopóki jakieś jej zostały.
    say: "{self} regeneruje {self.gained} {self.gained | punkt | punkty | punktów} życia."
  muster:
    label: Zbiórka
    note: Dla morale liczą się tylko straty z tej walki. Nie wymaga to rzutu.
    say: "{self}: morale liczy się od nowa."
  morale:
    label: Test morale
    note: Strona wykonuje test, gdy traci pierwszego członka i gdy straci połowę. Rzuca raz 2k6 i ucieka każdy, kto ma Morale niższe od wyniku. Mistrz gry może zarządzić test w każdej chwili.
    assumed: Uciekinierzy nie wywołują drugiego testu w tej samej turze.
    rolls:
      nerve: Rzut na morale
    outcomes:
      flees:
        label: Ucieka
        say: "{target} ucieka."
      holds:
        label: Wytrzymuje
        say: "{target} nie ustępuje."
  rest:
    label: Nocny odpoczynek
    assumed: Odpoczynek odnawia wszystkie czary i 1k3 punktów życia.
    rolls:
      healing: Uleczone punkty
    say: "{self} odpoczywa i odzyskuje {self.gained} {self.gained | punkt | punkty | punktów} życia."

notes:
  tactic: Gdy gra program, najpierw leczy sparaliżowanych, potem najciężej rannego sojusznika, który ma najwyżej połowę punktów życia. Poza tym rzuca Uśpienie, jeśli może ono objąć dwóch wrogów, Kulę ognia, jeśli stoi trzech, albo Magiczny pocisk, a gdy nie może, atakuje.

assumed:
  editions: Wszystko poza samym atakiem pochodzi z podstawowych edycji tej samej gry, w uproszczeniu. Zasady domowe o tym milczą.
  wounded: Dla taktyki najciężej ranny jest ten sojusznik, któremu została najmniejsza część pełnych punktów życia.

encounter:
  The crypt below the mill: Krypta pod młynem
  Kielo: Kielo
  Ghoul: Ghul
  Troll: Troll
