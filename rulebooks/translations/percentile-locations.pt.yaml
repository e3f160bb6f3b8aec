# A model-made translation of percentile-locations into Brazilian Portuguese.
title: Percentual com locais de acerto
about: Tire no d100 até o valor da sua perícia. A mesma rolagem, com os dígitos invertidos, diz onde o golpe acerta, e cada local tem sua própria armadura.

stats:
  hp: Pontos de vida
  skill: Perícia
  damage: Dano
  armour:
    label: Armadura
    note: Cobre todo local que não tenha um número próprio.
  head: Armadura da cabeça
  rightArm: Armadura do braço dir.
  leftArm: Armadura do braço esq.
  body: Armadura do tronco
  rightLeg: Armadura da perna dir.
  leftLeg: Armadura da perna esq.
  initiative: Iniciativa

situation:
  modifier: Modificador

tables:
  locations: Locais de acerto

actions:
  attack:
    label: Ataque
    rolls:
      hit:
        label: Rolagem de ataque
        assumed: Nenhuma rolagem acerta ou erra automaticamente.
      damage: Dano
    steps:
      needed:
        label: Número necessário
        say: Precisa de {needed} ou menos
      swapped:
        label: Dígitos invertidos
        note: Um 7 é 07, que vira 70. Os dados mostram 100 como 00, que continua 100.
      location:
        label: Local
        say: "Os dígitos invertidos dão {swapped}: {location}"
    outcomes:
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."
      head:
        label: Cabeça
        say: "{attacker} acerta {target} na cabeça e causa {lost} {lost | ponto | pontos} de dano."
      right-arm:
        label: Braço direito
        say: "{attacker} acerta {target} no braço direito e causa {lost} {lost | ponto | pontos} de dano."
      left-arm:
        label: Braço esquerdo
        say: "{attacker} acerta {target} no braço esquerdo e causa {lost} {lost | ponto | pontos} de dano."
      body:
        label: Tronco
        say: "{attacker} acerta {target} no tronco e causa {lost} {lost | ponto | pontos} de dano."
      right-leg:
        label: Perna direita
        say: "{attacker} acerta {target} na perna direita e causa {lost} {lost | ponto | pontos} de dano."
      left-leg:
        label: Perna esquerda
        say: "{attacker} acerta {target} na perna esquerda e causa {lost} {lost | ponto | pontos} de dano."
turns: Turnos

words:
  d100: d100
  location: Local
  head: Cabeça
  right-arm: Braço direito
  left-arm: Braço esquerdo
  body: Tronco
  right-leg: Perna direita
  left-leg: Perna esquerda

encounter:
  Knives at the Drowned Rat: Facas no Rato Afogado
  watch: guarda
  gang: bando
  Gerlinde: Gerlinde
  Old Matthis: Velho Matthis
  Halberd: Alabarda
  Lantern: Lanterna
  Cutpurse: Punguista
  Iron Hand: Mão de Ferro
  His left arm is forged from the elbow down.: O braço esquerdo dele é forjado do cotovelo para baixo.
