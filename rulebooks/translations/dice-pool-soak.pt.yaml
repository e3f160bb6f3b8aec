# A model-made translation of dice-pool-soak into Brazilian Portuguese.
title: Parada de dados com absorção
about: Os dois lados rolam paradas de d6 e contam os 5 e os 6. Os sucessos líquidos somam ao dano, e o alvo absorve o que puder. Ferimentos ou atordoamento podem derrubar.

stats:
  hp:
    label: Trilha de ferimentos
    note: As caixas que restam.
  stun:
    label: Trilha de atordoamento
    note: As caixas que restam.
  attackDice: Dados de ataque
  accuracy:
    label: Precisão
    note: O máximo de sucessos que contam com esta arma.
  damage: Dano da arma
  defenceDice: Dados de defesa
  armour:
    label: Armadura
    note: O dano que não a alcança só atordoa.
  soakDice:
    label: Dados de absorção
    note: Inclua os dados que a armadura der.
  initiative: Iniciativa

situation:
  attackModifier: Dados extras de ataque
  defenceModifier: Dados extras de defesa

formulas:
  hitsIn: Sucessos em uma parada

actions:
  attack:
    label: Ataque
    rolls:
      attack: Parada de ataque
      defence: Parada de defesa
      soak: Parada de absorção
    steps:
      poolSize: Tamanho da parada
      attackHits: Sucessos de ataque
      glitch:
        label: Contratempo
        assumed: Um contratempo não muda nenhum número. O mestre diz o que dá errado.
        say: Mais da metade dos dados mostra 1, o que é um contratempo
      defenceHits: Sucessos de defesa
      netHits: Sucessos líquidos
      blow: Dano
      stopped:
        label: Detido pela armadura
        say: É menos que a armadura {target.armour}, então só atordoa
      soaked: Absorvido
    outcomes:
      miss:
        label: Erro
        note: Um empate é um erro.
        say: "{attacker} ataca {target} e erra{glitch |, com um contratempo |}."
      soaked:
        label: Tudo absorvido
        say: "{attacker} acerta {glitch | com um contratempo |}, mas {target} absorve todo o dano."
      stun:
        label: Atordoamento
        say: "{attacker} acerta {target} e causa {blow - soaked} de atordoamento{glitch |, mas com um contratempo |}."
      wound:
        label: Ferimento
        say: "{attacker} acerta {target} e causa {lost} {lost | ferimento | ferimentos}{glitch |, mas com um contratempo |}."
turns: Turnos

encounter:
  The server room on the ninetieth floor: A sala dos servidores no 90º andar
  crew: equipe
  security: segurança
  Static: Estática
  Heavy pistol: Pistola pesada
  Shock baton: Bastão de choque
  Mother Brick: Mãe Tijolo
  Guard: Guarda
  Sentry drone: Drone sentinela
