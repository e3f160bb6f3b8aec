# A model-made translation of fortune-cards into Russian.
title: Карты судьбы
about: Каждая сторона прибавляет карту к способности, а отношение двух сумм определяет рану. Патроны кончаются, оружие заедает и падает из рук.

stats:
  hp:
    label: Здоровье
    assumed: У бойца 5 здоровья, если вы не укажете другое число.
  weapon: Оружие
  perception: Восприятие
  brawling: Драка
  fencing: Фехтование
  marksmanship: Стрельба
  athletics: Атлетика
  physique: Телосложение
  animalSize:
    label: Размер животного
    note: Для атаки животного.

state:
  shotsSpent:
    label: Сделано выстрелов
    assumed: Каждая попытка с дальнобойным оружием тратит выстрел, даже при провале.
  reloading: Ходов на перезарядке
  dropped: Оружие выронено
  broken:
    label: Оружие сломано
    assumed: Оно остаётся сломанным, пока мастер его не починит, а владелец дерётся голыми руками. Удар и атаку животного нельзя ни сломать, ни выронить.

situation:
  distance:
    label: Расстояние (м)
    note: Оставьте пустым, чтобы стрелять на дальность оружия.
    assumed: Предельной дальности нет, а в ближнем бою расстояние не учитывается.
  attackCards:
    label: Карты атакующего
    note: Для игроков, которые играют карты с руки. Значения складываются.
  defenceCards: Карты защищающегося

rulings:
  offSuit:
    label: Карта другой масти
    note: Это решение сильно меняет шансы. Договоритесь о нём до игры.
    assumed: Все боевые способности относятся к трефам, а карта другой масти считается за 1, как в Castle Falkenstein. Джокер всегда считается за 15.
  reloadTurns:
    label: Ходов на перезарядку
    assumed: Перезарядка занимает минуту, а минута — это один ход.

decks:
  fortune:
    label: Колода судьбы
    assumed: Значения взяты из Castle Falkenstein. После каждой атаки карты возвращаются в колоду.

tables:
  ranks:
    label: Ранги
    assumed: Ранги и их значения взяты из Castle Falkenstein.
  weapons:
    label: Оружие
    note: Прочерк означает, что раны нет. Шрапнель не тратит боеприпасов. Брони нет.
    assumed: Для дальнобойного оружия нужна Стрельба, для шпаг, сабель и копий — Фехтование, для шляпной булавки — Драка.
  blows:
    label: Удар
    assumed: Названия строк в этой и следующей таблицах взяты из Castle Falkenstein.
  animals: Животное

formulas:
  weapon: Оружие в ходу
  worth: Значение карты
  listedWound: Рана от оружия
  wound:
    label: Рана
    assumed: Если раны нет, её нет и в упор.

actions:
  attack:
    label: Атака
    note: Гатлинг, митральеза и реципрокатор могут стрелять по нескольким целям, до трёх, если между ними не больше 1,80 м.
    assumed: На каждую цель очереди тянут свои карты и тратят выстрел. Если оружие сломано, выронено или разряжено, очередь обрывается.
    requires:
      inHand:
        label: Оружие в руках
        say: "{attacker} не может действовать, пока не поднимет оружие."
      loaded:
        label: Оружие заряжено
        say: "{attacker} не может стрелять, пока не перезарядит оружие."
    rolls:
      attackCard: Карта атакующего
      defenceCard: Карта защищающегося
      fumbleCard: Карта провала
    steps:
      ability: Способность
      attackTotal: Сумма атаки
      defenceTotal:
        label: Сумма защиты
        assumed: Атлетика защищает также от фехтования и стрельбы.
      fumbled: Провал
      degree:
        label: Степень успеха
        say: "{attackTotal} против {defenceTotal}: {degree}"
      rangeModifier: Расстояние
      offSuitPlayed:
        label: Карта другой масти
        say: Полное значение имеют только трефы и джокеры; любая другая карта считается за 1
      held: Держат в руках
    outcomes:
      decisive:
        label: Решающий успех
        say: "{attacker} добивается решающего успеха. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      full:
        label: Полный успех
        say: "{attacker} добивается полного успеха. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      partial:
        label: Частичный успех
        say: "{attacker} добивается частичного успеха. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."
      fumble-ally:
        label: "Провал: удар по своим"
        assumed: Частичная рана не зависит от расстояния. Если на ногах нет ни одного союзника, её получает атакующий.
        say: "{attacker} проваливает атаку и попадает {has(ally) | по ближайшему союзнику | по себе}."
      fumble-broken:
        label: "Провал: оружие ломается"
        say: "{attacker} проваливает атаку, {held | и оружие ломается или даёт осечку | но всё обходится}."
      fumble-dropped:
        label: "Провал: оружие падает"
        say: "{attacker} проваливает атаку, {held | и оружие падает из рук | но всё обходится}."
      fumble-graze:
        label: "Провал: случайная царапина"
        assumed: Царапина — это частичная рана с поправкой на расстояние.
        say: "{attacker} проваливает атаку, но всё же задевает цель. {target} получает {lost} {lost | единицу | единицы | единиц} урона."
      fumble:
        label: Безобидный провал
        assumed: Джокер ничего не добавляет к провалу.
        say: "{attacker} проваливает атаку, но всё обходится."
  pick-up:
    label: Поднять оружие
    assumed: Чтобы поднять оружие, нужен ход.
    requires:
      dropped:
        label: Оружие на земле
        say: "{attacker} и так держит оружие в руках."
    outcomes:
      picked-up:
        label: Оружие поднято
        say: "{attacker} поднимает оружие."
  reload:
    label: Перезарядить
    requires:
      spent:
        label: Есть что перезаряжать
        say: "{attacker} не нуждается в перезарядке."
      inHand:
        label: Оружие в руках
        say: "{attacker} не может действовать, пока не поднимет оружие."
    outcomes:
      reloaded:
        label: Перезаряжено
        say: "{attacker} перезаряжает оружие."
      reloading:
        label: Перезарядка идёт
        say: "{attacker} всё ещё перезаряжает оружие."

turns:
  label: Ходы
  assumed: Бойцы с равным Восприятием ходят в порядке списка.

words:
  poor: Слабо
  average: Средне
  good: Хорошо
  great: Отлично
  exceptional: Исключительно
  extraordinary: Невероятно
  thrown-dagger: Метательный кинжал
  bow: Лук
  pistol: Пистолет
  carbine: Карабин
  derringer: Дерринджер
  shotgun: Дробовик
  chassepot: Винтовка Шасспо
  thrown-spear: Метательное копьё
  gatling: Пулемёт Гатлинга
  musket: Мушкет
  elf-shot: Эльфийская стрела
  pepperbox: Пепербокс
  reciprocator: Реципрокатор
  prussian-rifle: Прусская винтовка
  shrapnel: Шрапнель
  mitrailleuse: Митральеза
  sword: Шпага или рапира
  sabre: Сабля
  spear: Копьё
  knife: Нож, кинжал или штык
  hatpin: Шляпная булавка
  loaded-cudgel: Дубинка со свинцом
  club: Дубина или посох
  blow: Удар
  animal: Атака животного
  tiny: Крошечный
  small: Маленький
  medium: Средний
  large: Большой
  huge: Огромный
  gigantic: Гигантский
  value: Значение
  ability: Способность
  marksmanship: Стрельба
  fencing: Фехтование
  brawling: Драка
  range: Дальность (м)
  shots: Выстрелы
  targets: Цели
  partial: Частичная рана
  full: Полная рана
  decisive: Решающая рана
  one: Считается за 1
  face: Полное значение
  clubs: Трефы
  diamonds: Бубны
  hearts: Червы
  spades: Пики
  joker: Джокер
  twice: как минимум вдвое больше защиты
  half-again: как минимум в полтора раза больше защиты
  equal: хватает, чтобы ранить
  under: не хватает, чтобы ранить
  under-half: меньше половины защиты

encounter:
  Ambush on the night express: Засада в ночном экспрессе
  heroes: герои
  foes: враги
  Leonor: Леонор
  Pepperbox: Пепербокс
  Hatpin: Шляпная булавка
  Captain Amaral: Капитан Амарал
  Mastiff: Мастиф
  Henchman: Подручный
  Baron: Барон
