format: 1
title: Ambush on the night express
rules: fortune-cards
rulings: { offSuit: one }
combatants:
  - name: Leonor
    side: heroes
    hp: 6
    perception: great
    marksmanship: great
    athletics: good
    weapons:
      Pepperbox: { weapon: pepperbox }
      Hatpin: { weapon: hatpin }
  - { name: Captain Amaral, side: heroes, hp: 8, weapon: sabre, perception: good, fencing: great, athletics: good, physique: good }
  - { name: Mastiff, side: heroes, hp: 5, weapon: animal, animalSize: medium, brawling: good, athletics: good }
  - { name: Henchman, side: foes, count: 2, weapon: carbine }
  - { name: Baron, side: foes, hp: 7, weapon: reciprocator, perception: good, marksmanship: good, athletics: good }
