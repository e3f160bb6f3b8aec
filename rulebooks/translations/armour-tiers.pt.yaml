# A model-made translation of armour-tiers into Brazilian Portuguese.
title: Graus de armadura
about: Um dado vezes um multiplicador bloqueia o dano. A raridade da arma, da armadura e do escudo define o multiplicador, e a magia exige uma proteção própria.

walkthrough:
  damage: Todo ataque atinge o alvo. Role o dano.
  armour: O multiplicador começa em 5. Some 1 por grau da armadura acima do ataque e tire 1 por grau abaixo. O grau de uma magia é seu círculo menos 1. O multiplicador é 0 sem armadura, e contra magia se a armadura não for encantada nem forrada de contramagum.
  shield: Se o alvo tem escudo, procure na tabela a perícia de escudo dele menos a sua perícia. Num teste, cada lado soma seus d20, e o maior vence. Um escudo que funciona soma 5 ao multiplicador, ou 10 se for mágico contra magia, com o mesmo ajuste por graus.
  block: O alvo rola o dado de bloqueio e o multiplica. Esse tanto é bloqueado, e o resto do dano sai da saúde.

stats:
  hp:
    label: Saúde
    assumed: Um combatente tem 100 de saúde, a menos que você informe um número.
  attackKind: Tipo de ataque
  skill:
    label: Perícia
    words: { 3: Profissional }
    note: A perícia com a arma, ou o círculo de magia. Um profissional tem 3.
    assumed: Armas, escudos e círculos de magia usam a mesma escala, de 1 a 5.
  weaponTier:
    label: Grau da arma
    note: Não vale para magia.
  contramagum:
    label: Arma de contramagum
    note: A arma ou seus projéteis. Não vale para magia.
  highMage:
    label: Alto mago
    assumed: É um título à parte do círculo. Só importa contra um escudo mágico.
  damage:
    label: Dano
    assumed: O dano são dados ou um número fixo. As regras não dizem como ele é obtido.
  armourTier: Grau da armadura
  armourWard: Antimagia da armadura
  shield:
    label: Escudo
    words:
      magic: Mágico
  shieldSkill:
    label: Perícia com escudo
    words: { 3: Profissional }
    note: A perícia com o escudo, ou o círculo de um escudo mágico. O escudo mágico de um mago tem o círculo do próprio mago.
  shieldTier:
    label: Grau do escudo
    note: Para um escudo mundano.
  shieldWard:
    label: Antimagia do escudo
    note: Para um escudo mundano.

rulings:
  blockDie:
    label: Faces do dado de bloqueio
    assumed: O dado de bloqueio é um d6.
  twoDice:
    label: Dois dados em um teste
    assumed: Os dois d20 de um teste de escudo são somados.
  ties:
    label: No empate, vence
    assumed: O defensor vence um teste de escudo empatado.

tables:
  tiers: Grau
  shieldChecks:
    label: Se o escudo funciona
    note: A coluna é a perícia com escudo do alvo menos a perícia do atacante. Em um teste, vence o maior resultado.
    assumed: Um escudo encantado segue a linha comum, e um de contramagum dispensa o teste a partir de +3 de vantagem.

actions:
  attack:
    label: Ataque
    assumed: Todo ataque acerta. As regras ferem o perdedor de uma rolagem que elas não descrevem.
    rolls:
      damage: Dano
      shieldCheck: Teste do defensor
      attackCheck: Teste do atacante
      block: Dado de bloqueio
    steps:
      spell: Feitiço
      twoD20: Dois d20
      attackTier:
        label: Grau do ataque
        assumed: O grau de um feitiço é o círculo dele menos 1.
      unwarded:
        label: Armadura sem antimagia
        say: Armadura sem antimagia não detém magia
      armourGrade: Grau da armadura
      armour:
        label: Armadura
        assumed: Sem armadura, o valor é 0. Contra magia, o encantamento serve como o contramagum.
      matchup: Escudo e ataque
      contest:
        label: Teste de escudo
        say: "Perícia com escudo {target.shieldSkill} contra perícia {attacker.skill}: {contest}"
      shieldWorks: O escudo funciona
      shieldUseless:
        label: Escudo sem antimagia
        say: Escudo sem antimagia não detém magia
      shieldBeaten:
        label: Escudo superado
        say: O golpe passa pelo escudo
      magicOnMagic: Escudo mágico contra magia
      shieldGrade:
        label: Grau do escudo
        assumed: O grau de um escudo mágico é o círculo dele menos 1.
      shield:
        label: Escudo
        assumed: Os graus também ajustam o 10 de um escudo mágico contra magia. Quando a armadura dá 0, o escudo soma a 0.
      multiplier: Multiplicador
      blocked: Dano bloqueado
      wound: Ferimento
    outcomes:
      wounded:
        label: Ferimento
        say: "{attacker} fere {target} e causa {lost} {lost | ponto | pontos} de dano."
      blocked:
        label: Bloqueio
        assumed: Bloquear mais do que o dano causado não cura nada.
        say: "{attacker} ataca, mas {target} bloqueia todo o golpe."

turns:
  label: Turnos
  assumed: Os combatentes agem na ordem da lista.

words:
  none: Sem
  common: Comum
  rare: Raro
  epic: Épico
  legendary: Lendário
  divine: Divino
  tier: Grau
  melee: Corpo a corpo
  ranged: À distância
  magic: Magia
  mundane: Mundano
  contramagum: Contramagum
  enchanted: Encantamento
  sum: A soma
  best: O melhor
  defender: O defensor
  attacker: O atacante
  works: funciona sem teste
  fails: sem efeito
  1v1: um d20 para cada
  1v2: um d20 contra dois do atacante
  2v1: dois d20 contra um do atacante
  mundane-weapon: Escudo mundano contra arma
  mundane-spell: Escudo sem antimagia contra magia
  enchanted-spell: Escudo encantado contra magia
  contramagum-spell: Escudo de contramagum contra magia
  magic-melee: Escudo mágico no corpo a corpo
  magic-ranged: Escudo mágico contra projéteis
  magic-spell: Escudo mágico contra magia
  magic-high-mage: Escudo de mago menor contra alto mago
  magic-contramagum: Escudo mágico contra contramagum

encounter:
  The gate of the mages' tower: O portão da torre dos magos
  heroes: heróis
  foes: inimigos
  Ratibor: Ratibor
  Zlata: Zlata
  Vesna: Vesna
  Contramagum arrows: Flechas de contramagum
  Hunting knife: Faca de caça
  Guard: Guarda
  Archmage: Arquimago
