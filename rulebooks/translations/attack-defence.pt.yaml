# A model-made translation of attack-defence into Brazilian Portuguese.
title: Ataque e Defesa
about: Tire no d20 até o Ataque menos a Defesa, com acertos e falhas críticas. Corpo a corpo, disparos e punhos seguem a mesma regra.

walkthrough:
  find: Subtraia a Defesa do alvo do seu Ataque. Essa é a sua chance real de acertar. A Defesa é a soma de defesa ativa, destreza, aparar, escudo e no máximo 1 por uma segunda arma, menos armadura pesada e ferimentos.
  roll: Role um d20. Você acerta se tirar esse número ou menos. Um 1 sempre acerta, e um 20 sempre falha.
  damage: Role o dano. Um acerto na sua margem de crítico, em geral um 1, dobra o dano, mas só se você tinha chance real de acertar.
  fumble: "Um 20 é uma falha crítica, e você sofre o próprio dano. Com chance acima de 20, role de novo: só um segundo 20 é falha crítica."

stats:
  hp:
    label: Pontos de vida
    assumed: Um combatente tem 10 pontos de vida, a menos que você informe um número.
  class:
    label: Classe
    note: Uma criatura sem classe precisa de um valor próprio de Ataque.
  level: Nível
  attack:
    label: Ataque
    note: Vem da classe e do nível. Um número informado por você prevalece sobre a tabela.
  attackBonus: Bônus de ataque
  damage:
    label: Dano
    assumed: "Uma arma causa 1d6, a menos que você informe os dados dela: as regras não indicam o dano."
  critBonus:
    label: Bônus de crítico
    note: Habilidades, talentos de combate e uma boa arma ampliam a margem de crítico.
  critGuard:
    label: Guarda contra críticos
    note: Escudo e armadura reduzem a margem de crítico dos ataques contra este combatente.
  activeDefence: Defesa ativa
  dexterityBonus: Destreza
  parry: Aparar
  offHandParry: Aparar (segunda arma)
  shield: Escudo
  armourPenalty: Armadura pesada
  woundPenalty: Ferimentos

situation:
  defending:
    label: O alvo se defende
    note: Desative para um alvo imóvel ou passivo.
  attackModifier: Modificador de ataque
  defenceModifier:
    label: Modificador de defesa
    note: Condições ruins dão um número negativo.
  critModifier:
    label: Golpe mirado
    note: Amplia a margem de crítico.

rulings:
  offHandCap: Defesa máxima da segunda arma
  critMultiplier:
    label: Multiplicador de crítico
    assumed: Um acerto crítico dobra o dano.
  fumbles:
    label: Falhas críticas
    assumed: Pelas regras, um 20 pode ser uma falha crítica. Aqui ele é, a menos que você desative as falhas críticas.

tables:
  attackTable: Ataque por classe e nível

actions:
  attack:
    label: Ataque
    rolls:
      hit:
        label: Rolagem de ataque
        note: Um 1 sempre acerta e um 20 sempre falha.
      confirm:
        label: Rolagem de confirmação
        note: Com chance acima de 20, só um segundo 20 é falha crítica.
      damage: Dano
    steps:
      offHand: Segunda arma
      guard: Guarda
      defence:
        label: Defesa
        assumed: A Defesa nunca fica abaixo de 0. Um alvo que não se defende tem 0, sejam quais forem o escudo e os modificadores.
      needed:
        label: Chance real de acertar
        say: Precisa de {needed} ou menos
      criticalRange:
        label: Margem de crítico
        assumed: Cada ponto move a margem em um, então uma guarda de 1 pode eliminar os críticos.
        say: Crítico com {criticalRange} ou menos
      passive:
        label: Sem defesa
        say: Um alvo que não se defende tem Defesa 0
      automaticHit:
        label: Acerto automático
        say: Um 1 sempre acerta, mas o crítico exige uma chance real
      automaticMiss:
        label: Falha automática
        say: Um 20 sempre falha
    outcomes:
      fumble:
        label: Falha crítica
        assumed: O atacante sofre todo o dano da arma.
        say: "{attacker} comete uma falha crítica e sofre {attacker.lost} {attacker.lost | ponto | pontos} de dano."
      critical:
        label: Acerto crítico
        say: "{attacker} acerta um crítico em {target} e causa {lost} {lost | ponto | pontos} de dano."
      hit:
        label: Acerto
        say: "{attacker} acerta {target} e causa {lost} {lost | ponto | pontos} de dano."
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."

turns:
  label: Turnos
  assumed: Os combatentes agem na ordem da lista.

words:
  warrior: Guerreiro
  thief: Ladrão
  bard: Bardo
  priest: Sacerdote
  wizard: Mago
  assassin: Assassino
  battle-mage: Mago de batalha

encounter:
  The toll bridge: A ponte do pedágio
  heroes: heróis
  foes: inimigos
  Dobrawa: Dobrawa
  Lisek: Lisek
  Wszebor: Wszebor
  Two daggers: Duas adagas
  Short bow: Arco curto
  Brigand: Salteador
  Bridge troll: Troll da ponte
