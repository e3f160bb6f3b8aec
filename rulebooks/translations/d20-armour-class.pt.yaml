# A model-made translation of d20-armour-class into Brazilian Portuguese.
title: Um d20 contra a classe de armadura
about: Um d20 mais um bônus precisa alcançar a classe de armadura do alvo. A vantagem fica com o melhor de dois dados, e um 20 natural dobra os dados de dano.

stats:
  hp: Pontos de vida
  ac: Classe de armadura
  attackBonus: Bônus de ataque
  damage:
    label: Dano
    note: Os dados com seu bônus, como 1d8+3.
  attacks: Ataques por turno
  initiative: Bônus de iniciativa

situation:
  advantage: Vantagem
  disadvantage:
    label: Desvantagem
    note: Vantagem e desvantagem se anulam.
  cover: Cobertura

tables:
  coverBonus: Cobertura

actions:
  attack:
    label: Ataque
    rolls:
      hit: Rolagem de ataque
      damage:
        label: Dano
        note: Um acerto crítico dobra os dados, mas não o bônus.
    steps:
      needed:
        label: Número necessário
        say: Precisa de {needed} ou mais
      total: Total
      naturalMiss:
        label: 1 natural
        say: Um 1 natural sempre erra
    outcomes:
      critical:
        label: Acerto crítico
        say: "{attacker} acerta um crítico em {target} e causa {lost} {lost | ponto | pontos} de dano."
      hit:
        label: Acerto
        say: "{attacker} acerta {target} e causa {lost} {lost | ponto | pontos} de dano."
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."
turns: Turnos

words:
  none: Nenhuma
  half: Meia cobertura
  heavy: Cobertura pesada
  bonus: Bônus na classe de armadura

encounter:
  The toll at Gallows Bridge: O pedágio da Ponte da Forca
  heroes: heróis
  foes: inimigos
  Brannoch: Brannoch
  Longsword and shield: Espada longa e escudo
  Maul: Malho
  Wren: Wren
  Sister Odile: Irmã Odile
  Goblin: Goblin
  Bridge troll: Troll da ponte
  It will take a riddle instead of the toll.: Ele aceita uma charada no lugar do pedágio.
