# A model-made translation of d20-adventure into Russian.
title: Приключение с к20
about: Полные ходы в духе современных игр на к20, с бонусным действием, заклинаниями, реакцией, состояниями и спасбросками от смерти.

stats:
  hp: Хиты
  ac: Класс брони
  attackBonus: Бонус атаки
  damage: Урон
  attacks:
    label: Число атак
    note: Сколько попыток в одном действии Атака.
  initiative: Бонус инициативы
  save: Бонус спасброска
  dc:
    label: Сложность спасброска
    note: Столько нужно набрать другим, чтобы спастись от эффектов этого бойца.
  rider: Эффект попаданий
  regeneration: Регенерация
  fireResistant:
    label: Сопротивление огню
    note: Урон огнём в последнюю очередь делится пополам с округлением вниз.
  hero:
    label: Герой
    note: При 0 хитов герой при смерти. Все прочие мертвы.
  blast: Урон огненного шара
  smites: Кары
  shields: Заклинания щита
  heals: Заклинания лечения
  fireballs: Огненные шары

state:
  successes: Успешные спасброски от смерти
  failures: Проваленные спасброски от смерти

conditions:
  poisoned:
    label: Отравление
    note: Атакует с помехой.
    remembers:
      dc: Сложность
    ends:
      rolls:
        recover: Спасбросок от яда
  stunned:
    label: Ошеломление
    note: Не может сотворить Щит, а атаки по этой цели идут с преимуществом.
  burning:
    label: Горение
    note: В начале своего хода получает урон огнём и не регенерирует.
  shielded:
    label: Под щитом
    note: +5 к классу брони.
  dying: При смерти
  stable: Стабильно
  dead: Смерть

situation:
  advantage: Преимущество
  disadvantage: Помеха

formulas:
  fire: Полученный урон огнём

actions:
  attack:
    label: Атака
    rolls:
      hit: Бросок на попадание
      damage: Урон
      smiteDamage: Урон кары
      resist: Спасбросок
    steps:
      favoured: Есть преимущество
      hindered: Есть помеха
      total: Сумма
      armour:
        label: Класс брони
        say: Нужно {armour} или больше
      critical:
        label: Натуральная 20
        say: Натуральная 20 удваивает число кубиков
      reaches: Достаёт
      lands: Попадает
      dealt: Нанесённый урон
      mustSave:
        label: Нужен спасбросок
        say: "{target} делает спасбросок со сложностью {attacker.dc}"
    choices:
      shield:
        label: Щит
        assumed: Упавший не может его сотворить.
        say: "{target} творит Щит"
      smite:
        label: Кара
        say: "{attacker} обрушивает кару"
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
  fireball:
    label: Огненный шар
    rolls:
      blast: Взрыв
      dodge: Спасбросок
    outcomes:
      saved:
        label: Спасение
        say: "{attacker} бросает огненный шар. {target} уворачивается и получает {lost} {lost | единицу | единицы | единиц} урона."
      burnt:
        label: Ожог
        say: "{attacker} бросает огненный шар. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
  heal:
    label: Лечение
    rolls:
      healing: Исцеление
    say: "{attacker} лечит. {target} восстанавливает {gained} {gained | хит | хита | хитов}."

triggers:
  deathSave:
    label: Спасбросок от смерти
    rolls:
      deathSave: Спасбросок от смерти
    outcomes:
      rises:
        label: Встаёт
        say: "{self} встаёт с 1 хитом."
      success:
        label: Успех
        say: "{self} держится."
      failure:
        label: Провал
        say: "{self} приближается к смерти."
      two-failures:
        label: Два провала
        say: "{self} быстро приближается к смерти."
  burn:
    label: Пламя
    rolls:
      burn: Урон огнём
    say: "{self} горит и получает {self.lost} {self.lost | единицу | единицы | единиц} урона."
  regenerate:
    label: Регенерация
    say: "{self} регенерирует {self.gained} {self.gained | хит | хита | хитов}."
  struckWhileDown:
    label: Рана после падения
    assumed: Тот, кто был стабилен, сохраняет провалы, и ему нужны три новых успеха.
    say: "{self} получает рану лёжа, и это считается провалом спасброска от смерти."
  rise:
    label: Снова на ногах
    say: "{self} вне опасности."

turns:
  label: Ходы
  allows:
    action: Действие
    bonus: Бонусное действие

words:
  none: Ничего
  poison: Яд
  stun: Ошеломление
  burn: Огонь

encounter:
  The shrine in the marsh: Святилище на болоте
  heroes: герои
  Brannoch: Браннох
  Wren: Рен
  Sister Odile: Сестра Одиль
  Tamsin: Тамсин
  foes: враги
  Marsh troll: Болотный тролль
  Fire stops its regeneration.: Огонь останавливает его регенерацию.
  Giant spider: Гигантский паук
  Bog witch: Болотная ведьма
