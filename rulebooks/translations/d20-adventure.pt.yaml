# A model-made translation of d20-adventure into Brazilian Portuguese.
title: Aventura d20
about: Turnos completos no estilo dos jogos d20 atuais, com ação bônus, magias, uma reação, condições e testes contra a morte.

walkthrough:
  roll: Role um d20 e some seu bônus de ataque. Com vantagem, role dois e fique com o maior; com desvantagem, com o menor. Uma anula a outra.
  compare: Você acerta se o total alcançar a classe de armadura do alvo. Um 1 natural sempre erra, e um 20 natural é um acerto crítico. Contra qualquer outro acerto, o alvo pode gastar uma magia Escudo, cujo +5 na classe de armadura vale na hora.
  damage: Role o dano. Você pode gastar uma destruição para somar 2d8. Um acerto crítico dobra o número de dados, inclusive os da destruição, e soma o bônus uma só vez.
  save: Se seus acertos envenenam, atordoam ou queimam, o alvo que ainda tem pontos de vida rola um d20 e soma seu bônus de salvaguarda. Abaixo da sua CD, ele recebe a condição.
  fall: Com 0 pontos de vida, um herói está morrendo e faz testes contra a morte. Qualquer outro morre.

stats:
  hp: Pontos de vida
  ac: Classe de armadura
  attackBonus: Bônus de ataque
  damage: Dano
  attacks:
    label: Ataques
    note: Quantas tentativas tem uma ação de Ataque.
  initiative: Bônus de iniciativa
  save: Bônus de salvaguarda
  dc:
    label: CD de salvaguarda
    note: O que os outros precisam alcançar para resistir aos seus efeitos.
  rider: Efeito dos acertos
  regeneration: Regeneração
  fireResistant:
    label: Resiste a fogo
    note: O dano de fogo cai à metade, arredondado para baixo, depois de todo o resto.
  hero:
    label: Herói
    note: Com 0 pontos de vida, um herói está morrendo. Qualquer outro está morto.
  blast: Dano da bola de fogo
  smites: Destruições
  shields: Magias de escudo
  heals: Magias de cura
  fireballs: Bolas de fogo

state:
  successes: Sucessos contra a morte
  failures: Falhas contra a morte

conditions:
  poisoned:
    label: Envenenamento
    note: Ataca com desvantagem. A salvaguarda é um d20 mais o bônus, contra a CD de quem envenenou.
    remembers:
      dc: CD
    ends:
      rolls:
        recover: Salvaguarda contra veneno
  stunned:
    label: Atordoamento
    note: Não pode conjurar Escudo, e os ataques que sofre têm vantagem.
  burning:
    label: Em chamas
    note: Sofre dano de fogo no início do turno e não se regenera.
  shielded:
    label: Com escudo
    note: +5 na classe de armadura.
  dying:
    label: Morrendo
    note: Um herói com 0 pontos de vida, que faz um teste contra a morte a cada turno. Qualquer cura o põe de pé.
  stable:
    label: Estável
    note: Após três sucessos nos testes contra a morte, o herói fica com 0 pontos de vida e não rola mais.
  dead:
    label: Sem vida
    note: Um herói morre com três falhas nos testes contra a morte, e qualquer outro com 0 pontos de vida.

situation:
  advantage: Vantagem
  disadvantage: Desvantagem

formulas:
  fire: Dano de fogo sofrido

actions:
  attack:
    label: Ataque
    rolls:
      hit: Rolagem de ataque
      damage: Dano
      smiteDamage: Dano da destruição
      resist: Salvaguarda
    steps:
      favoured: Tem vantagem
      hindered: Tem desvantagem
      total: Total
      armour:
        label: Classe de armadura
        say: Precisa de {armour} ou mais
      critical:
        label: 20 natural
        say: Um 20 natural dobra o número de dados
      reaches: Alcança
      lands: Acerta
      dealt: Dano causado
      mustSave:
        label: Precisa resistir
        say: "{target} faz uma salvaguarda com CD {attacker.dc}"
    choices:
      shield:
        label: Escudo
        assumed: Quem está fora de combate não pode conjurá-lo.
        say: "{target} conjura Escudo"
      smite:
        label: Destruição
        say: "{attacker} usa a destruição"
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
  fireball:
    label: Bola de fogo
    note: Role o dano da bola de fogo uma vez, para até seis alvos. Cada um rola um d20 e soma seu bônus de salvaguarda. Quem alcança a sua CD sofre metade do dano, arredondada para baixo.
    rolls:
      blast: Explosão
      dodge: Salvaguarda
    outcomes:
      saved:
        label: Resistiu
        say: "{target} se esquiva da bola de fogo de {attacker} e sofre {lost} {lost | ponto | pontos} de dano."
      burnt:
        label: Queimadura
        say: A bola de fogo de {attacker} queima {target} e causa {lost} {lost | ponto | pontos} de dano.
  heal:
    label: Cura
    note: O alvo recupera 1d4+3 pontos de vida.
    rolls:
      healing: Pontos curados
    say: "{attacker} cura {target}, que recupera {gained} {gained | ponto | pontos} de vida."

triggers:
  deathSave:
    label: Teste contra a morte
    note: O herói que está morrendo rola um d20. 10 ou mais é um sucesso, de 2 a 9 uma falha, e 1 conta como duas falhas. Três sucessos o estabilizam, e três falhas o matam. Com um 20, ele se levanta com 1 ponto de vida.
    rolls:
      deathSave: Teste contra a morte
    outcomes:
      rises:
        label: Levanta-se
        say: "{self} se levanta com 1 ponto de vida."
      success:
        label: Sucesso
        say: "{self} resiste."
      failure:
        label: Falha
        say: "{self} se aproxima da morte."
      two-failures:
        label: Duas falhas
        say: "{self} se aproxima depressa da morte."
  burn:
    label: Chamas
    note: Quem está em chamas sofre 1d4 de dano de fogo.
    rolls:
      burn: Dano de fogo
    say: "{self} queima e sofre {self.lost} {self.lost | ponto | pontos} de dano."
  regenerate:
    label: Regeneração
    note: A criatura recupera tantos pontos de vida quanto sua Regeneração, a menos que esteja em chamas.
    say: "{self} regenera {self.gained} {self.gained | ponto | pontos} de vida."
  struckWhileDown:
    label: Dano com 0 PV
    note: Dano a um herói que já está com 0 pontos de vida conta como uma falha no teste contra a morte.
    assumed: Quem estava estável mantém as falhas e precisa de três novos sucessos.
    say: "{self} sofre dano com 0 pontos de vida, o que conta como uma falha contra a morte."
  rise:
    label: De pé outra vez
    note: A contagem de sucessos e falhas nos testes contra a morte volta a 0.
    say: "{self} está fora de perigo."

notes:
  tactic: Quando o programa joga, cura primeiro um aliado morrendo ou estável, depois o que tem menos pontos de vida entre os que têm no máximo metade. Lança Bola de fogo se dois inimigos estiverem de pé, e senão ataca.

turns:
  label: Turnos
  allows:
    action: Ação
    bonus: Ação bônus

words:
  none: Nada
  poison: Veneno
  stun: Atordoamento
  burn: Fogo

encounter:
  The shrine in the marsh: O santuário no pântano
  heroes: heróis
  Brannoch: Brannoch
  Wren: Wren
  Sister Odile: Irmã Odile
  Tamsin: Tamsin
  foes: inimigos
  Marsh troll: Troll do pântano
  Fire stops its regeneration.: O fogo interrompe a regeneração dele.
  Giant spider: Aranha gigante
  Bog witch: Bruxa do brejo
