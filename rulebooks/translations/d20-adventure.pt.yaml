# A model-made translation of d20-adventure into Brazilian Portuguese.
title: Aventura d20
about: Turnos completos no estilo dos jogos d20 atuais, com ação bônus, magias, uma reação, condições e testes contra a morte.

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
    note: Com 0 ponto de vida, um herói está morrendo. Qualquer outro está morto.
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
    note: Ataca com desvantagem.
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
  dying: Morrendo
  stable: Estável
  dead: Sem vida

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
        assumed: Quem está no chão não pode conjurá-lo.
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
    rolls:
      healing: Pontos curados
    say: "{attacker} cura {target} em {gained} {gained | ponto | pontos} de vida."

triggers:
  deathSave:
    label: Teste contra a morte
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
    rolls:
      burn: Dano de fogo
    say: "{self} queima e sofre {self.lost} {self.lost | ponto | pontos} de dano."
  regenerate:
    label: Regeneração
    say: "{self} regenera {self.gained} {self.gained | ponto | pontos} de vida."
  struckWhileDown:
    label: Ferimento no chão
    assumed: Quem estava estável mantém as falhas e precisa de três novos sucessos.
    say: "{self} sofre dano no chão, o que conta como uma falha contra a morte."
  rise:
    label: De pé outra vez
    say: "{self} está fora de perigo."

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
