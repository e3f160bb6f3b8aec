# A model-made translation of percentile-locations into Russian.
title: к100 с зонами попадания
about: Выбросите на к100 не больше своего навыка. Тот же бросок с переставленными цифрами показывает, куда пришёлся удар, и у каждой зоны своя броня.

stats:
  hp: Хиты
  skill: Навык
  damage: Урон
  armour:
    label: Броня
    note: Прикрывает все зоны, у которых нет своего числа.
  head: Броня головы
  rightArm: Броня правой руки
  leftArm: Броня левой руки
  body: Броня корпуса
  rightLeg: Броня правой ноги
  leftLeg: Броня левой ноги
  initiative: Инициатива

situation:
  modifier: Модификатор

tables:
  locations: Зоны попадания

actions:
  attack:
    label: Атака
    rolls:
      hit:
        label: Бросок на попадание
        assumed: Автоматических попаданий и промахов нет.
      damage: Урон
    steps:
      needed:
        label: Нужное число
        say: Нужно {needed} или меньше
      swapped:
        label: Цифры наоборот
        note: Бросок 7 читается как 07 и превращается в 70. На кубиках 100 выглядит как 00 и остаётся сотней.
      location:
        label: Зона
        say: "Если переставить цифры, выходит {swapped}: {location}"
    outcomes:
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."
      head:
        label: Голова
        say: "{attacker} попадает в голову. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      right-arm:
        label: Правая рука
        say: "{attacker} попадает в правую руку. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      left-arm:
        label: Левая рука
        say: "{attacker} попадает в левую руку. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      body:
        label: Корпус
        say: "{attacker} попадает в корпус. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      right-leg:
        label: Правая нога
        say: "{attacker} попадает в правую ногу. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      left-leg:
        label: Левая нога
        say: "{attacker} попадает в левую ногу. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
turns: Ходы

words:
  d100: к100
  location: Зона
  head: Голова
  right-arm: Правая рука
  left-arm: Левая рука
  body: Корпус
  right-leg: Правая нога
  left-leg: Левая нога

encounter:
  Knives at the Drowned Rat: Поножовщина в «Утопшей крысе»
  watch: стража
  gang: шайка
  Gerlinde: Герлинда
  Old Matthis: Старый Маттис
  Halberd: Алебарда
  Lantern: Фонарь
  Cutpurse: Карманник
  Iron Hand: Железная Рука
  His left arm is forged from the elbow down.: Левая рука у него ниже локтя кованая.
