# A model-made translation of attack-defence into Russian.
title: Атака и Защита
about: Выбросите на к20 не больше, чем Атака минус Защита. Есть критические попадания и провалы. Ближний бой, стрельба и кулаки работают одинаково.

stats:
  hp:
    label: Хиты
    assumed: У бойца 10 хитов, если вы не укажете другое число.
  class:
    label: Класс
    note: Существу без класса нужно своё значение Атаки.
  level: Уровень
  attack:
    label: Атака
    note: Зависит от класса и уровня. Указанное вами число важнее таблицы.
  attackBonus: Бонус атаки
  damage:
    label: Урон
    assumed: "Оружие наносит 1к6, если вы не укажете его кубики: в правилах урон не назван."
  critBonus:
    label: Бонус к криту
    note: Способности, боевые черты и хорошее оружие расширяют диапазон крита.
  critGuard:
    label: Защита от критов
    note: Щит и броня сужают диапазон крита у атак по этому бойцу.
  activeDefence: Активная защита
  dexterityBonus: Ловкость
  parry: Парирование
  offHandParry: Парирование второй рукой
  shield: Щит
  armourPenalty: Тяжёлая броня
  woundPenalty: Раны

situation:
  defending:
    label: Цель защищается
    note: Выключите, если цель неподвижна или не сопротивляется.
  attackModifier: Модификатор Атаки
  defenceModifier:
    label: Модификатор Защиты
    note: Плохие условия дают минус.
  critModifier:
    label: Прицельный удар
    note: Расширяет диапазон крита.

rulings:
  offHandCap: Предел Защиты от второго оружия
  critMultiplier:
    label: Множитель крита
    assumed: Критическое попадание удваивает урон.
  fumbles:
    label: Критические провалы
    assumed: По правилам 20 может быть критическим провалом. Здесь так и есть, пока вы не выключите провалы.

tables:
  attackTable: Атака по классу и уровню

actions:
  attack:
    label: Атака
    rolls:
      hit:
        label: Бросок на попадание
        note: 1 всегда попадает, а 20 всегда означает неудачу.
      confirm:
        label: Подтверждающий бросок
        note: При шансе выше 20 критический провал даёт только вторая двадцатка.
      damage: Урон
    steps:
      offHand: Второе оружие
      guard: Оборона
      defence:
        label: Защита
        assumed: Защита не бывает ниже 0. У цели, которая не защищается, она равна 0 при любом щите и модификаторах.
      needed:
        label: Реальный шанс попасть
        say: Нужно {needed} или меньше
      criticalRange:
        label: Диапазон крита
        assumed: Каждый пункт сдвигает диапазон на единицу, так что защита от критов, равная 1, может убрать их совсем.
        say: Крит при {criticalRange} или меньше
      passive:
        label: Без защиты
        say: Цель не защищается, поэтому её Защита равна 0
      automaticHit:
        label: Автоматическое попадание
        say: 1 всегда попадает, но для крита нужен реальный шанс
      automaticMiss:
        label: Автоматическая неудача
        say: 20 всегда означает неудачу
    outcomes:
      fumble:
        label: Критический провал
        assumed: Атакующий получает полный урон своего оружия.
        say: "Критический провал: {attacker} попадает по себе и получает {attacker.lost} {attacker.lost | единицу | единицы | единиц} урона."
      critical:
        label: Критическое попадание
        say: "{attacker} наносит критический удар. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      hit:
        label: Попадание
        say: "{attacker} попадает. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."

turns:
  label: Ходы
  assumed: Бойцы ходят в порядке списка.

words:
  warrior: Воин
  thief: Вор
  bard: Бард
  priest: Жрец
  wizard: Волшебник
  assassin: Убийца
  battle-mage: Боевой маг

encounter:
  The toll bridge: Пошлина за мост
  heroes: герои
  foes: враги
  Dobrawa: Добрава
  Lisek: Лисек
  Wszebor: Всебор
  Two daggers: Два кинжала
  Short bow: Короткий лук
  Brigand: Разбойник
  Bridge troll: Тролль из-под моста
