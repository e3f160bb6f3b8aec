# A model-made translation of d12-matrix into Russian.
title: Таблица к12
about: Выбросите на к12 не больше числа на пересечении двух значений Атаки. Защита вычитается из урона.

stats:
  hp:
    label: Хиты
    assumed: У бойца 10 хитов, если вы не укажете другое число.
  attack:
    label: Атака
    note: Новый персонаж один раз бросает 1к12, и это значение остаётся на всю жизнь. Оно нужно и атакующему, и цели.
  damage:
    label: Урон
    note: Голые руки наносят 1к4, меч — 1к6.
  hitBonus:
    label: Бонус к попаданию
    note: Зависит от Ловкости. Перепишите его с листа персонажа.
  woundBonus:
    label: Бонус к урону
    note: Зависит от Силы. Сила 6 даёт +1.
  thrownBonus:
    label: Бонус метания
    note: Идёт и к попаданию, и к урону с метательным или стрелковым оружием.
  weaponHitBonus: Бонус оружия к попаданию
  weaponDamageBonus: Бонус оружия к урону
  toughness:
    label: Стойкость
    note: Бонус, позволяющий не замечать ран. Зависит от Выносливости.
  armour:
    label: Броня
    note: Кольчуга даёт 2.
  shield: Щит

situation:
  thrown: Метание или выстрел
  modifier: Модификатор

rulings:
  simultaneous:
    label: Одновременные ходы
    note: Каждый, кто стоит на ногах в начале раунда, действует в нём, так что пасть могут оба бойца.
    assumed: Бойцы ходят по очереди, и павший не бьёт в ответ. Правила можно понять и так, и так.

tables:
  toHit:
    label: Таблица попаданий
    note: Столбец — Атака нападающего, строка — Атака цели.

actions:
  attack:
    label: Атака
    rolls:
      hit:
        label: Бросок на попадание
        assumed: Автоматических попаданий и промахов нет.
      damage: Урон
    steps:
      throwing: Метание
      cell:
        label: Таблица
        say: Атака {attacker.attack} против Атаки {target.attack} даёт по таблице {cell}
      needed:
        label: Нужное число
        assumed: Бонус повышает число, которое нельзя превысить, то есть помогает.
        say: Нужно {needed} или меньше
      blow: Удар
      protection: Защита
    outcomes:
      hit:
        label: Попадание
        note: Удар, полностью поглощённый защитой, всё равно считается попаданием.
        say: "{attacker} попадает. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."

turns:
  label: Ходы
  assumed: Бойцы ходят в порядке списка.

encounter:
  Orcs at the ford: Орки у брода
  heroes: герои
  foes: враги
  Galaherne: Галаэрн
  Maëlis: Маэлис
  Boar spear: Рогатина
  Sling: Праща
  Brother Odon: Брат Одон
  Orc: Орк
  Orc chieftain: Вождь орков
