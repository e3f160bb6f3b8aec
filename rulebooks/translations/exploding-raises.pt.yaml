# A model-made translation of exploding-raises into Brazilian Portuguese.
title: Dados explosivos e ampliações
about: O melhor entre um dado de perícia e um d6 precisa alcançar o Aparar, e 4 acima é uma ampliação. Todo dado explode. O dano abala ou fere, e o quarto ferimento derruba.

stats:
  hp: Ferimentos restantes
  woundLimit:
    label: Limite de ferimentos
    note: Tantos ferimentos derrubam. Dê 1 a um inimigo sem nome.
  skill: Dado de perícia
  damage: Dano
  parry: Aparar
  toughness: Resistência

state:
  shaken: Abalo

situation:
  modifier: Modificador

rulings:
  recovery:
    label: Atacar encerra o abalo
    assumed: Um combatente abalado age normalmente e continua abalado até o mestre dizer o contrário.

actions:
  attack:
    label: Ataque
    rolls:
      skill: Dado de perícia
      luck: Dado da sorte
      damage: Dados de dano
      bonus: Dado de ampliação
    steps:
      penalty:
        label: Ferimentos sofridos
        note: Cada ferimento dá −1 nos ataques.
      total:
        label: Total
        say: "{total} contra Aparar {target.parry}"
      lands: Acerta
      raise: Ampliação
      blow:
        label: Dano
        say: Dano {blow} contra Resistência {target.toughness}
      over: Acima da Resistência
      shakes: Abala
      shakenTwice:
        label: Segundo abalo
        say: Um segundo abalo é um ferimento
      wounds: Ferimentos
      harm: Efeito
    outcomes:
      raise:
        label: Acerto com ampliação
        say: "{attacker} acerta com uma ampliação, e {target} {harm}."
      hit:
        label: Acerto
        say: "{attacker} acerta, e {target} {harm}."
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."
turns: Turnos

words:
  wounded: se fere
  shaken: se abala
  unharmed: nada sofre

encounter:
  The night train to Perdition: O trem noturno para Perdição
  posse: patrulha
  outlaws: foras da lei
  Marshal Quill: Xerife Quill
  Cavalry sabre: Sabre de cavalaria
  Bare knuckles: Punhos nus
  Dynamite Dot: Dot Dinamite
  Dead Eye Amos: Amos Olho Morto
  He was hanged last spring.: Foi enforcado na primavera passada.
  Rustler: Ladrão de gado
