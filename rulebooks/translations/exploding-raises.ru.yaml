# A model-made translation of exploding-raises into Russian.
title: Взрывные кубики и подъёмы
about: Лучший из кубика навыка и к6 должен достичь Парирования, а превышение на 4 — это подъём. Все кубики взрываются. Урон шокирует или ранит, а четвёртая рана валит с ног.

stats:
  hp: Запас ран
  woundLimit:
    label: Предел ран
    note: Столько ран валит с ног. Безымянному врагу дайте 1.
  skill: Кубик навыка
  damage: Урон
  parry: Парирование
  toughness: Стойкость

state:
  shaken: Шок

situation:
  modifier: Модификатор

rulings:
  recovery:
    label: Атака снимает шок
    assumed: Боец в шоке действует как обычно и остаётся в шоке, пока мастер не решит иначе.

actions:
  attack:
    label: Атака
    rolls:
      skill: Кубик навыка
      luck: Кубик удачи
      damage: Кубики урона
      bonus: Кубик подъёма
    steps:
      penalty:
        label: Полученные раны
        note: Каждая рана даёт −1 к атакам.
      total:
        label: Сумма
        say: "{total} против Парирования {target.parry}"
      lands: Попадает
      raise: Подъём
      blow:
        label: Урон
        say: Урон {blow} против Стойкости {target.toughness}
      over: Сверх Стойкости
      shakes: Шокирует
      shakenTwice:
        label: Повторный шок
        say: Повторный шок — это рана
      wounds: Раны
      harm: Последствие
    outcomes:
      raise:
        label: Попадание с подъёмом
        say: "{attacker} попадает с подъёмом. {target} {harm}."
      hit:
        label: Попадание
        say: "{attacker} попадает. {target} {harm}."
      miss:
        label: Промах
        say: "{attacker} промахивается. {target} не получает урона."
turns: Ходы

words:
  wounded: получает ранение
  shaken: испытывает шок
  unharmed: не получает вреда

encounter:
  The night train to Perdition: Ночной поезд в Погибель
  posse: законники
  outlaws: бандиты
  Marshal Quill: Маршал Квилл
  Cavalry sabre: Кавалерийская сабля
  Bare knuckles: Голые кулаки
  Dynamite Dot: Дот Динамит
  Dead Eye Amos: Амос Мёртвый Глаз
  He was hanged last spring.: Его повесили прошлой весной.
  Rustler: Скотокрад
