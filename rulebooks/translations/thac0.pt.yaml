# A model-made translation of thac0 into Brazilian Portuguese.
title: TAC0 com a tabela sem fim
about: Role um d20 contra uma tabela de ataque que repete seus números e dá dano extra nos acertos fáceis. Quanto menor a classe de armadura, melhor.

walkthrough:
  find: "Ache o número necessário na tabela de ataque: a linha é sua classe e seu nível, ou os dados de vida do monstro, e a coluna é a classe de armadura do alvo. Seu TAC0 é o número da coluna da classe de armadura 0."
  roll: "Role um d20 e some seus bônus: +2 pelas costas, quando o alvo também perde o escudo, −4 se você não vê o alvo, +2 se ele está cansado, −2 se você está, e −1 se alguém maior que um humano ataca um halfling."
  compare: Você acerta se o total alcançar o número necessário. Um 1 natural sempre erra. Onde a linha traz cinco vezes 20, um 20 obtido com bônus só acerta o da esquerda. Os outros quatro pedem um 20 natural, ou um total de 21.
  damage: Role o dano, que é de pelo menos 1. Se o número necessário era 0 ou menos, só um 1 natural erra, e cada ponto abaixo de 0 soma 1 ao dano.
  special: Um 1, 2, 3, 18, 19 ou 20 natural também tem um efeito especial, que o mestre decide.

stats:
  hp:
    label: Pontos de vida
    assumed: Um combatente tem 10 pontos de vida, a menos que você informe um número.
  class:
    label: Classe
    note: Um atacante sem classe precisa de um TAC0 próprio.
  level:
    label: Nível
    note: Para um nível além da tabela, defina o TAC0.
  hitDice:
    label: Dados de vida
    note: Para monstros. Você pode escrever 3+1, 1-1 ou 1/2.
  hitDiceBonus: Bônus dos dados de vida
  thac0:
    label: TAC0
    note: O número que você informar serve de base e prevalece sobre a classe.
  ac:
    label: Classe de armadura
    note: Já inclui o escudo.
  shield:
    label: Escudo
    note: Quanto da classe de armadura vem do escudo.
  hitBonus: Bônus para acertar
  damage:
    label: Dano
    note: Os dados com seus bônus.
  large: Maior que um humano
  tired: Cansaço

checks:
  topLevel:
    label: Nível máximo
    note: Ninguém passa do nível máximo da sua classe, a menos que tenha um TAC0 próprio.
    say: Esta classe vai só até o nível {self.class.topLevel}. Para um ataque melhor, defina o TAC0.

situation:
  fromBehind:
    label: Pelas costas
    note: +2 para acertar, e o alvo perde o escudo.
  unseen:
    label: Alvo fora de vista
    note: −4 para acertar.
  modifier: Modificador

rulings:
  table:
    label: Tabela de ataque
    note: No livro e na subtração simples, um 20 natural sempre acerta. A subtração simples não repete números nem dá dano extra.
    assumed: As regras da casa trazem uma tabela e a subtração simples, que divergem fora da faixa de 2 a 20. Vale a tabela, e nenhum valor de dano extra se repete.

tables:
  classes:
    label: Classes
    assumed: Os números-base de personagens e monstros e os níveis máximos são os da Rules Cyclopedia.

printed:
  characters:
    label: Tabela de ataque, todos os personagens
    note: Místicos, anões, elfos e halflings usam as linhas do guerreiro. Ladrões e druidas usam as do clérigo. Um número marcado soma-se ao dano, sem o sinal de menos.
  monsters:
    label: Tabela de ataque, todos os monstros
    note: Um mais, como em 3+1, conta como mais um dado de vida. Menos de um dado conta como 1, e mais de 36, como 36.

formulas:
  monsterBase: Número-base de um monstro
  cell:
    label: Número necessário em uma posição
    note: A posição é o número-base menos a classe de armadura. O 2 e cada múltiplo de dez a partir de 20 aparecem cinco vezes.
  hits:
    label: Se a rolagem acerta
    note: Um 20 natural alcança todos os cinco 20. Na tabela da casa, um total de exatamente 20 alcança só o primeiro.

actions:
  attack:
    label: Ataque
    note: A mesma rolagem decide as tentativas de aparar e desarmar, para as quais não há outras regras.
    rolls:
      hit: Rolagem de ataque
      damage: Dano
    steps:
      base: TAC0
      lostShield: Escudo perdido pelas costas
      position: Posição
      repeats: Repetições da tabela
      needed:
        label: Número necessário
        say: Precisa de {needed} ou mais
      smallTarget: Grande contra halfling
      total: Total
      lands: Acerta
      extraDamage: Dano extra
      special:
        label: Rolagem especial
        note: As regras não listam efeitos especiais, então nenhum é aplicado.
        say: "Um {hit} natural tem um efeito especial: o mestre decide qual"
      bestAc:
        label: Melhor classe de armadura atingida
        note: Assim o mestre pode manter a verdadeira em segredo. Pelas costas, compare com a classe de armadura sem o escudo.
        say: Esta rolagem acerta classe de armadura {bestAc} ou pior
      naturalMiss:
        label: 1 natural
        say: Um 1 natural sempre erra
      cannotMiss:
        label: Acerto garantido
        say: Com 0 ou menos, só um 1 natural erra
      naturalHit:
        label: 20 natural
        say: Um 20 natural acerta apesar do total
      firstTwenty:
        label: 20 modificado
        say: Um 20 modificado alcança só o primeiro dos cinco 20
    outcomes:
      hit:
        label: Acerto
        assumed: Um acerto causa pelo menos 1 ponto de dano, como na Rules Cyclopedia.
        say: "{attacker} acerta {target} e causa {lost} {lost | ponto | pontos} de dano."
      miss:
        label: Erro
        say: "{attacker} ataca {target} e erra."
  parry:
    label: Aparar
    assumed: A rolagem é feita contra a classe de armadura do oponente. Ela não muda nada, e o mestre diz o que acontece.
    outcomes:
      success:
        label: Sucesso
        say: "{attacker} apara o golpe de {target}."
      failure:
        label: Falha
        say: "{attacker} não consegue aparar o golpe de {target}."
  disarm:
    label: Desarmar
    assumed: A rolagem é feita contra a classe de armadura do oponente. Ela não muda nada, e o mestre diz o que acontece.
    outcomes:
      success:
        label: Sucesso
        say: "{attacker} desarma {target}."
      failure:
        label: Falha
        say: "{attacker} não consegue desarmar {target}."

turns:
  label: Turnos
  assumed: A iniciativa é a da Rules Cyclopedia.

words:
  fighter: Guerreiro
  cleric: Clérigo
  thief: Ladrão
  druid: Druida
  magic-user: Mago
  mystic: Místico
  dwarf: Anão
  elf: Elfo
  halfling: Halfling
  normal-man: Humano comum
  monster: Monstro
  levelsPerStep: Níveis para cada −2
  topLevel: Nível máximo
  house: Tabela da casa
  cyclopedia: Como no livro
  linear: Subtração simples

notes:
  slips: Três deslizes das regras da casa foram corrigidos. A tabela termina na classe de armadura −20, não 20. TAC0 9 precisa de 13 contra classe de armadura −4, não 4. Com TAC0 9, um 15 acerta classe de armadura −6, não −7.

encounter:
  The barrow under the pines: O túmulo sob os pinheiros
  heroes: heróis
  foes: inimigos
  Aino: Aino
  Väinö: Väinö
  Tuuli: Tuuli
  Ilmari: Ilmari
  Sword and shield: Espada e escudo
  Longbow: Arco longo
  Orc: Orc
  Ogre: Ogro
