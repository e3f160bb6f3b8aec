# A model-made translation of d12-matrix into Brazilian Portuguese.
title: A matriz do d12
about: Tire no d12 até o número da casa em que dois valores de Ataque se cruzam. A proteção é descontada do dano.

walkthrough:
  find: "Ache o número na tabela: a coluna é o seu Ataque, e a linha é o do alvo. Some seus bônus para acertar."
  roll: Role um d12. Você acerta se tirar esse número ou menos.
  damage: Role o dano da arma e some seus bônus para ferir.
  protection: Subtraia a resistência, a armadura e o escudo do alvo. Ele perde o que sobrar, se sobrar algo.

stats:
  hp:
    label: Pontos de vida
    assumed: Um combatente tem 10 pontos de vida, a menos que você informe um número.
  attack:
    label: Ataque
    note: Um personagem novo rola uma única vez, em 1d12, e fica com o valor por toda a vida. Atacante e alvo precisam dele.
    assumed: Uma arma pode pedir outro dado. As regras não citam nenhum, então são oferecidos os que cabem na tabela.
  damage:
    label: Dano
    note: Mãos nuas causam 1d4 e uma espada, 1d6.
  hitBonus:
    label: Bônus para acertar
    note: Vem da Agilidade. Copie como está na ficha.
  woundBonus:
    label: Bônus de dano
    note: Vem da Força. Força 6 dá +1.
  thrownBonus:
    label: Bônus de arremesso
    note: Vale para acertar e para o dano com arma de arremesso ou de disparo.
  weaponHitBonus: Bônus de acerto da arma
  weaponDamageBonus: Bônus de dano da arma
  toughness:
    label: Resistência
    note: O bônus para ignorar ferimentos. Vem do atributo Resistência.
  armour:
    label: Armadura
    note: Cota de malha vale 2.
  shield: Escudo

situation:
  thrown: Arremesso ou disparo
  modifier: Modificador

rulings:
  simultaneous:
    label: Turnos simultâneos
    note: Quem está de pé no início da rodada age nela, então os dois lutadores podem cair.
    assumed: Os lutadores se alternam, e quem cai não revida. As regras admitem as duas leituras.

tables:
  toHit:
    label: Tabela de acerto
    note: A coluna é o Ataque do atacante, e a linha é o do alvo.

actions:
  attack:
    label: Ataque
    rolls:
      hit:
        label: Rolagem de ataque
        assumed: Nenhuma rolagem acerta ou erra automaticamente.
      damage: Dano
    steps:
      throwing: Arremesso
      cell:
        label: Tabela
        say: Ataque {attacker.attack} contra Ataque {target.attack} dá {cell} na tabela
      needed:
        label: Número necessário
        assumed: Um bônus aumenta o número que não se pode ultrapassar, de modo que ajuda.
        say: Precisa de {needed} ou menos
      blow: Golpe
      protection: Proteção
    outcomes:
      hit:
        label: Acerto
        note: Um golpe que a proteção detém por inteiro ainda é um acerto.
        say: "{attacker} acerta {target} e causa {lost} {lost | ponto | pontos} de dano."
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."

turns:
  label: Turnos
  assumed: Os combatentes agem na ordem da lista.

encounter:
  Orcs at the ford: Orcs no vau
  heroes: heróis
  foes: inimigos
  Galaherne: Galaherne
  Maëlis: Maëlis
  Boar spear: Lança de caça
  Sling: Funda
  Brother Odon: Irmão Odon
  Orc: Orc
  Orc chieftain: Chefe orc
