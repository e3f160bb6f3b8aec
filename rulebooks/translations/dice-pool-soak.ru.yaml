# A model-made translation of dice-pool-soak into Russian.
title: Пул кубиков с поглощением
about: Обе стороны бросают пулы к6 и считают пятёрки и шестёрки. Чистые успехи прибавляются к урону, а цель поглощает, сколько может. Свалить могут и раны, и оглушение.

stats:
  hp:
    label: Шкала ран
    note: Оставшиеся клетки.
  stun:
    label: Шкала оглушения
    note: Оставшиеся клетки.
  attackDice: Кубики атаки
  accuracy:
    label: Точность
    note: Сколько успехов самое большее засчитывается с этим оружием.
  damage: Урон оружия
  defenceDice: Кубики защиты
  armour:
    label: Броня
    note: Урон ниже брони только оглушает.
  soakDice:
    label: Кубики поглощения
    note: Включая кубики, которые даёт броня.
  initiative: Инициатива

situation:
  attackModifier: Доп. кубики атаки
  defenceModifier: Доп. кубики защиты

formulas:
  hitsIn: Успехи в пуле

actions:
  attack:
    label: Атака
    rolls:
      attack: Пул атаки
      defence: Пул защиты
      soak: Пул поглощения
    steps:
      poolSize: Размер пула
      attackHits: Успехи атаки
      glitch:
        label: Сбой
        assumed: Сбой не меняет чисел. Что пошло не так, говорит мастер.
        say: "Больше чем на половине кубиков выпало 1: это сбой"
      defenceHits: Успехи защиты
      netHits: Чистые успехи
      blow: Урон
      stopped:
        label: Остановлено бронёй
        say: Это меньше брони {target.armour}, поэтому удар только оглушает
      soaked: Поглощено
    outcomes:
      miss:
        label: Промах
        note: Ничья означает промах.
        say: "{attacker} промахивается{glitch |, да ещё со сбоем |}. {target} не получает урона."
      soaked:
        label: Всё поглощено
        say: "{attacker} попадает {glitch | со сбоем |}, но {target} поглощает весь урон."
      stun:
        label: Оглушение
        say: "{attacker} попадает{glitch |, но со сбоем |}. {target} получает {blow - soaked} {blow - soaked | единицу | единицы | единиц} оглушения."
      wound:
        label: Ранение
        say: "{attacker} попадает{glitch |, но со сбоем |}. {target} получает {lost} {lost | рану | раны | ран}."
turns: Ходы

encounter:
  The server room on the ninetieth floor: Серверная на девяностом этаже
  crew: команда
  security: охрана
  Static: Статик
  Heavy pistol: Тяжёлый пистолет
  Shock baton: Шоковая дубинка
  Mother Brick: Мамаша Кирпич
  Guard: Охранник
  Sentry drone: Сторожевой дрон
