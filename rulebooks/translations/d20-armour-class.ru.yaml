# A model-made translation of d20-armour-class into Russian.
title: к20 против класса брони
about: Бросок к20 с бонусом должен достичь класса брони цели. Преимущество даёт лучший из двух кубиков, а натуральная 20 удваивает кубики урона.

stats:
  hp: Хиты
  ac: Класс брони
  attackBonus: Бонус атаки
  damage:
    label: Урон
    note: Кубики вместе с бонусом, например 1к8+3.
  attacks: Атак за ход
  initiative: Бонус инициативы

situation:
  advantage: Преимущество
  disadvantage:
    label: Помеха
    note: Преимущество и помеха гасят друг друга.
  cover: Укрытие

tables:
  coverBonus: Укрытие

actions:
  attack:
    label: Атака
    rolls:
      hit: Бросок на попадание
      damage:
        label: Урон
        note: Критическое попадание удваивает кубики, но не бонус.
    steps:
      needed:
        label: Нужное число
        say: Нужно {needed} или больше
      total: Сумма
      naturalMiss:
        label: Натуральная 1
        say: Натуральная 1 всегда означает промах
    outcomes:
      critical:
        label: Критическое попадание
        say: "{attacker} наносит критический удар. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      hit:
        label: Попадание
        say: "{attacker} попадает. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."
turns: Ходы

words:
  none: Нет
  half: Укрытие наполовину
  heavy: Надёжное укрытие
  bonus: Бонус к классу брони

encounter:
  The toll at Gallows Bridge: Пошлина на Висельном мосту
  heroes: герои
  foes: враги
  Brannoch: Браннох
  Longsword and shield: Длинный меч и щит
  Maul: Двуручный молот
  Wren: Рен
  Sister Odile: Сестра Одиль
  Goblin: Гоблин
  Bridge troll: Тролль из-под моста
  It will take a riddle instead of the toll.: Вместо пошлины согласен на загадку.
