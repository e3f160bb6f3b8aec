# A model-made translation of thac0-dungeon into Brazilian Portuguese. What it shares with thac0 is in that one's translation.
title: TAC0 na masmorra
about: Um d20 contra a tabela de ataque sem fim, com o que a mesa precisa em volta dela. Os monstros têm sequências de ataques e moral, e os conjuradores têm quatro magias.

walkthrough:
  paralysis: Se seus acertos paralisam, o alvo que ainda tem pontos de vida rola um d20, e fica paralisado se tirar menos que sua proteção contra paralisia. Elfos e mortos-vivos são imunes. Todo ataque acerta quem está paralisado ou dormindo.

stats:
  hp:
    assumed: Um monstro sem pontos de vida rola um d8 por dado de vida ao entrar, ou um d4 por meio dado. O cálculo das chances usa a média. Os demais combatentes têm 10 pontos de vida.
  routine:
    label: Sequência de ataques
    note: Os ataques de uma ação, como 1d3/1d3/1d6.
  attacks:
    label: Ataques
    note: Sem uma sequência, faz este número de tentativas com o seu dano.
  saveParalysis:
    label: Proteção contra paralisia
    note: A jogada de proteção passa se 1d20 alcançar o número.
  saveSpells: Proteção contra magias
  paralyses: Paralisa
  undead: Morto-vivo
  regeneration: Regeneração
  morale:
    label: Moral
    note: Com 12, nunca foge.
  xp: Pontos de experiência
  cures: Magias de cura
  sleeps: Magias de sono
  missiles: Mísseis mágicos
  fireballs: Bolas de fogo

state:
  began: De pé no início do combate
  moraleChecks: Testes de moral feitos

conditions:
  paralysed:
    label: Paralisia
    note: Qualquer ataque acerta. Uma cura acaba com a paralisia antes.
  asleep:
    label: Dormindo
    note: Qualquer ataque acerta. Também é possível acordar quem dorme.
  fled: Em fuga

formulas:
  isMonster: É um monstro
  levels: Dados de vida ou nível
  rank:
    label: Lugar na ordem do Sono
    note: Cada ponto de bônus vale um centésimo, para que 4+1 venha logo depois de 4.
  canSleep: O Sono pode afetar
  sleepCost: Custo do Sono em dados de vida
  losses: Membros postos fora de combate
  checksDue: Testes de moral devidos

actions:
  attack:
    rolls:
      save: Jogada contra paralisia
    steps:
      helpless:
        label: Alvo indefeso
        say: Qualquer ataque acerta um alvo indefeso
      dealt: Dano causado
      immune: Imune
      mustSave:
        label: Precisa resistir
        note: Após um acerto, o alvo que segue de pé faz a jogada de proteção. Elfos e mortos-vivos são imunes.
        say: "{target} precisa de {target.saveParalysis} ou mais contra a paralisia"
  cure:
    label: Cura
    note: O alvo recupera 1d6+1 pontos de vida ou, em vez disso, se livra da paralisia. Com 0 pontos de vida ou menos, é tarde demais.
    rolls:
      healing: Pontos curados
    choices:
      lift: Remover a paralisia em vez disso
    outcomes:
      wasted:
        label: Tarde demais
        say: A cura não tem efeito em {target}.
      freed:
        label: Libertação
        say: "{attacker} livra {target} da paralisia."
      healed:
        label: Recuperação
        say: "{attacker} cura {target}, que recupera {gained} {gained | ponto | pontos} de vida."
  sleep:
    label: Sono
    note: Role 2d8. Esse número de dados de vida ou níveis adormece, a começar pelos alvos mais fracos, sem jogada de proteção. A magia ignora mortos-vivos e quem tem mais de 4+1 dados de vida. Aqui 3+1 conta como 3, e menos de um como 1. Desconte do resultado os dados de vida de cada adormecido. Quem tem mais do que sobrou fica acordado.
    rolls:
      power: Dados de vida adormecidos
    steps:
      beyond: Sono não afeta mortos-vivos, caídos nem quem tem mais de 4+1 dados de vida
      before: Alvos anteriores
      spent: Dados de vida necessários
    outcomes:
      asleep:
        label: Dormindo
        say: "{target} adormece."
      awake:
        label: Sem efeito
        say: O Sono não afeta {target}.
  missile:
    label: Míssil mágico
    note: Sempre acerta e causa 1d6+1 de dano, sem jogada de proteção.
    rolls:
      damage: Dano
    say: O míssil de {attacker} atinge {target} e causa {lost} {lost | ponto | pontos} de dano.
  fireball:
    label: Bola de fogo
    note: Role um d6 por nível seu, no máximo 20, uma vez para todos os alvos. Cada um rola um d20. Quem alcança sua proteção contra magias sofre metade do dano, arredondada para baixo.
    rolls:
      blast: Explosão
      save: Jogada de proteção
    outcomes:
      saved:
        label: Resistiu
        say: "{target} se esquiva da bola de fogo de {attacker} e sofre {lost} {lost | ponto | pontos} de dano."
      burnt:
        label: Queimadura
        say: A bola de fogo de {attacker} queima {target} e causa {lost} {lost | ponto | pontos} de dano.
  wake:
    label: Acordar
    note: Um adormecido acorda.
    say: "{attacker} acorda {target}."

triggers:
  regenerate:
    label: Regeneração
    note: A criatura recupera tantos pontos de vida quanto sua Regeneração, enquanto ainda tiver algum.
    say: "{self} regenera {self.gained} {self.gained | ponto | pontos} de vida."
  muster:
    label: Chamada
    note: O moral só conta as baixas deste combate. Ninguém rola nada.
    say: Para {self}, a contagem do moral recomeça.
  morale:
    label: Teste de moral
    note: Um lado testa quando perde o primeiro membro e quando perde metade deles. Rola 2d6 uma vez, e foge todo membro cujo Moral é menor que o resultado. O mestre pode pedir um teste a qualquer momento.
    assumed: Quem foge não provoca um segundo teste no mesmo turno.
    rolls:
      nerve: Rolagem de moral
    outcomes:
      flees:
        label: Foge
        say: "{target} foge."
      holds:
        label: Aguenta
        say: "{target} aguenta firme."
  rest:
    label: Uma noite de descanso
    assumed: Um descanso devolve todas as magias e 1d3 pontos de vida.
    rolls:
      healing: Pontos curados
    say: "{self} descansa e recupera {self.gained} {self.gained | ponto | pontos} de vida."

notes:
  tactic: Quando o programa joga, cura primeiro os paralisados, depois o aliado mais ferido que tenha no máximo metade dos pontos de vida. Senão, lança Sono se puder afetar dois inimigos, Bola de fogo se três estiverem de pé, ou Míssil mágico, e ataca quando não pode.

assumed:
  editions: Tudo, menos o próprio ataque, segue as edições básicas do mesmo jogo, simplificadas. Nada disso está nas regras da casa.
  wounded: Para a tática, o aliado mais ferido é o que tem a menor fração dos seus pontos de vida totais.

encounter:
  The crypt below the mill: A cripta sob o moinho
  Kielo: Kielo
  Ghoul: Carniçal
  Troll: Troll
