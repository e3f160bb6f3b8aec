# A model-made translation of thac0-dungeon into Russian. What it shares with thac0 is in that one's translation.
title: THAC0 в подземелье
about: Бросок к20 по бесконечной таблице атаки и всё, что нужно к ней за столом. У чудовищ есть серии атак и боевой дух, а у заклинателей — четыре заклинания.

stats:
  hp:
    assumed: Чудовище без указанных хитов при вступлении в бой бросает к8 за каждую кость хитов или к4 за половину. Шансы считаются по среднему. У остальных 10.
  routine:
    label: Серия атак
    note: Атаки за одно действие, например 1к3/1к3/1к6.
  attacks:
    label: Число атак
    note: Без серии делает столько попыток со своим уроном.
  saveParalysis:
    label: Спасбросок от паралича
    note: Спасбросок успешен, если на 1к20 выпало столько или больше.
  saveSpells: Спасбросок от заклинаний
  paralyses: Парализует
  undead: Нежить
  regeneration: Регенерация
  morale:
    label: Боевой дух
    note: При 12 никогда не бежит.
  xp: Очки опыта
  cures: Заклинания лечения
  sleeps: Заклинания усыпления
  missiles: Волшебные стрелы
  fireballs: Огненные шары

state:
  began: В строю в начале боя
  moraleChecks: Сделано проверок боевого духа

conditions:
  paralysed:
    label: Паралич
    note: Любая атака попадает. Длится до исцеления.
  asleep:
    label: Сон
    note: Любая атака попадает. Длится до раны или пробуждения.
  fled: Бегство

formulas:
  isMonster: Это чудовище
  levels: Кости хитов или уровень
  rank:
    label: Место в очереди Усыпления
    note: Каждое очко бонуса считается за сотую, так что 4+1 идёт сразу после 4.
  canSleep: Усыпление может подействовать
  sleepCost: Цена Усыпления в костях хитов
  losses: Выбывшие из боя
  checksDue: Положенные проверки боевого духа

actions:
  attack:
    rolls:
      save: Спасбросок
    steps:
      helpless:
        label: Беспомощная цель
        say: Любая атака по беспомощному попадает
      dealt: Нанесённый урон
      immune: Невосприимчивость
      mustSave:
        label: Нужен спасбросок
        note: После попадания цель, оставшаяся на ногах, делает спасбросок. Эльфы и нежить невосприимчивы.
        say: "{target} спасается от паралича на {target.saveParalysis} или больше"
  cure:
    label: Лечение
    rolls:
      healing: Исцеление
    choices:
      lift: Вместо этого снять паралич
    outcomes:
      wasted:
        label: Слишком поздно
        say: Лечение не помогает. {target} не приходит в себя.
      freed:
        label: Освобождение
        say: "{attacker} снимает паралич. {target} снова может двигаться."
      healed:
        label: Исцеление
        say: "{attacker} лечит. {target} восстанавливает {gained} {gained | хит | хита | хитов}."
  sleep:
    label: Усыпление
    note: Его кости хитов тратятся на цели, начиная со слабейших. Оно не действует на нежить и на тех, у кого больше 4+1.
    rolls:
      power: Усыпляемые кости хитов
    steps:
      spent: Потрачено костей хитов
    outcomes:
      asleep:
        label: Сон
        say: "{target} засыпает."
      awake:
        label: Без эффекта
        say: "{target} не засыпает."
  missile:
    label: Волшебная стрела
    rolls:
      damage: Урон
    say: "{attacker} пускает волшебную стрелу. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
  fireball:
    label: Огненный шар
    rolls:
      blast: Взрыв
      save: Спасбросок
    outcomes:
      saved:
        label: Спасение
        say: "{attacker} бросает огненный шар. {target} уворачивается и получает {lost} {lost | единицу | единицы | единиц} урона."
      burnt:
        label: Ожог
        say: "{attacker} бросает огненный шар. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
  wake:
    label: Пробуждение
    say: "{attacker} будит спящего. {target} просыпается."

triggers:
  regenerate:
    label: Регенерация
    say: "{self} регенерирует {self.gained} {self.gained | хит | хита | хитов}."
  muster:
    label: Перекличка
    say: "{self}: счёт боевого духа начинается заново."
  morale:
    label: Проверка боевого духа
    note: Сторона делает проверку, когда выбывает её первый боец и когда выбывает половина. Мастер может потребовать проверку в любой момент.
    assumed: Бегущие не вызывают второй проверки в тот же ход.
    rolls:
      nerve: Бросок на боевой дух
    outcomes:
      flees:
        label: Бежит
        say: "{target} бежит."
      holds:
        label: Держится
        say: "{target} не отступает."
  rest:
    label: Ночной отдых
    assumed: Отдых возвращает все заклинания и 1к3 хита.
    rolls:
      healing: Исцеление
    say: "{self} отдыхает и восстанавливает {self.gained} {self.gained | хит | хита | хитов}."

assumed:
  editions: Всё, кроме самой атаки, взято из базовых редакций той же игры и упрощено. В домашних правилах этого нет.
  wounded: Для тактики самый раненый союзник — тот, у кого осталась наименьшая доля полных хитов.

encounter:
  The crypt below the mill: Склеп под мельницей
  Kielo: Киело
  Ghoul: Гуль
  Troll: Тролль
