# A model-made translation of fortune-cards into Brazilian Portuguese.
title: Cartas da Sorte
about: Cada lado soma uma carta a uma Habilidade, e a razão entre os dois totais dá o ferimento. As armas descarregam, emperram e caem.

walkthrough:
  draw: Cada lado joga uma Carta da Sorte. Você soma a sua à Habilidade da arma, e o alvo soma a dele a Atletismo. Salvo acordo em contrário, só Paus e Curingas contam seu valor, e qualquer outra carta vale 1.
  compare: Se o seu total alcança o dele, é um Sucesso Parcial. Uma vez e meia o dele é um Sucesso Completo, e o dobro, um Sucesso Decisivo.
  wound: A tabela de armas dá o ferimento desse sucesso. O golpe tem tabela própria, pela sua Compleição, e o animal também, pelo tamanho. Um tiro causa 2 a mais até um quarto do alcance, e 2 a menos a partir do dobro do alcance.
  fumble: "Abaixo da metade do total dele, é uma Trapalhada, e você tira outra carta: ♥ fere o aliado mais próximo, ♦ quebra a arma, ♣ a derruba, e ♠ ainda pega o alvo de raspão."

stats:
  hp:
    label: Saúde
    assumed: Um combatente tem 5 de Saúde, a menos que você informe um número.
  weapon: Arma
  perception: Percepção
  brawling: Briga
  fencing: Esgrima
  marksmanship: Tiro
  athletics: Atletismo
  physique: Compleição
  animalSize:
    label: Tamanho do animal
    note: Para o ataque de um animal.

state:
  shotsSpent:
    label: Tiros gastos
    assumed: Toda tentativa com arma de ataque a distância gasta um tiro, até nas Trapalhadas.
  reloading: Turnos recarregando
  dropped: Arma caída
  broken:
    label: Arma quebrada
    assumed: Ela fica quebrada até o mestre consertá-la, e o dono luta com golpes. Golpes e ataques de animal não quebram nem caem.

situation:
  distance:
    label: Distância (m)
    note: Deixe em branco para atirar no alcance da arma.
    assumed: Não há alcance máximo, e o corpo a corpo ignora a distância.
  attackCards:
    label: Cartas do atacante
    note: Para jogadores que jogam cartas da mão. Os valores se somam.
  defenceCards: Cartas do defensor

rulings:
  offSuit:
    label: Carta de outro naipe
    note: Esta decisão muda muito as chances. Combinem antes de jogar.
    assumed: Toda Habilidade de combate é de Paus, e uma carta de outro naipe vale 1, como em Castelo Falkenstein. O Curinga sempre vale 15.
  reloadTurns:
    label: Turnos para recarregar
    assumed: Recarregar leva um minuto, e um minuto é um turno.
  hands:
    label: As cartas ficam na mão
    note: Cada personagem de jogador tem quatro cartas, e todos os outros jogam com as quatro do mestre. Jogam-se até quatro por vez.
    assumed: As cartas jogadas são descartadas e as mãos, completadas. Um baralho vazio é trocado pelo descarte. As mãos duram de um combate para outro.

decks:
  fortune:
    label: Baralho da Sorte
    assumed: Os valores são os de Castelo Falkenstein. As cartas voltam ao baralho após cada ataque.

tables:
  ranks:
    label: Níveis
    assumed: Os níveis e seus valores são os de Castelo Falkenstein.
  weapons:
    label: Arma
    note: Um traço é nenhum ferimento. Estilhaços não gastam munição. Não há blindagem.
    assumed: Armas de ataque a distância usam Tiro. Espadas, sabres e lanças usam Esgrima, e o alfinete de chapéu usa Briga.
  blows:
    label: Golpe
    assumed: As linhas desta tabela e da próxima têm os nomes de Castelo Falkenstein.
  animals: Animal

formulas:
  weapon: Arma em uso
  worth: Valor de uma carta
  listedWound: Ferimento da arma
  wound:
    label: Ferimento
    assumed: Nenhum ferimento continua sendo nenhum, mesmo de perto.

actions:
  attack:
    label: Ataque
    note: Gatling, mitrailleuse e reciprocador podem atirar em até três alvos que estejam a no máximo 1,80 m uns dos outros.
    assumed: Cada alvo de uma rajada tem suas próprias cartas e gasta um tiro. Arma quebrada, caída ou vazia encerra a rajada.
    requires:
      inHand:
        label: Arma na mão
        say: "{attacker} precisa primeiro pegar a arma."
      loaded:
        label: Arma carregada
        say: "{attacker} precisa primeiro recarregar."
    rolls:
      attackCard: Carta do atacante
      defenceCard: Carta do defensor
      fumbleCard: Carta da Trapalhada
    steps:
      ability: Habilidade
      attackTotal: Total do atacante
      defenceTotal:
        label: Total do defensor
        assumed: Atletismo também defende contra esgrima e tiros.
      fumbled: Trapalhada
      degree:
        label: Grau
        say: "{attackTotal} contra {defenceTotal}: {degree}"
      rangeModifier: Distância
      offSuitPlayed:
        label: Carta de outro naipe
        say: Só Paus e Curingas contam seu valor; qualquer outra carta vale 1
      held: Empunhada
    outcomes:
      decisive:
        label: Sucesso Decisivo
        say: "{attacker} obtém um Sucesso Decisivo. {target} sofre {lost} {lost | ponto | pontos} de dano."
      full:
        label: Sucesso Completo
        say: "{attacker} obtém um Sucesso Completo. {target} sofre {lost} {lost | ponto | pontos} de dano."
      partial:
        label: Sucesso Parcial
        say: "{attacker} obtém um Sucesso Parcial. {target} sofre {lost} {lost | ponto | pontos} de dano."
      miss:
        label: Nenhum ferimento
        say: "{attacker} ataca {target}: nenhum ferimento."
      fumble-ally:
        label: "Trapalhada: atinge o próprio lado"
        assumed: O Ferimento Parcial não tem modificador de distância. Sem nenhum aliado de pé, quem o sofre é o atacante.
        say: "{attacker} faz uma Trapalhada e {has(ally) | atinge o aliado mais próximo | leva o próprio golpe}."
      fumble-broken:
        label: "Trapalhada: a arma quebra"
        say: "{attacker} faz uma Trapalhada, {held | e a arma quebra ou emperra | mas nada acontece}."
      fumble-dropped:
        label: "Trapalhada: a arma cai"
        say: "{attacker} faz uma Trapalhada, {held | e a arma cai | mas nada acontece}."
      fumble-graze:
        label: "Trapalhada: raspão de sorte"
        assumed: O raspão é um Ferimento Parcial, com o modificador de distância.
        say: "{attacker} faz uma Trapalhada, mas pega {target} de raspão e causa {lost} {lost | ponto | pontos} de dano."
      fumble:
        label: Trapalhada inofensiva
        assumed: Um Curinga não acrescenta nada a uma Trapalhada.
        say: "{attacker} faz uma Trapalhada, mas nada acontece."
  pick-up:
    label: Pegar a arma
    assumed: Pegar uma arma leva um turno.
    requires:
      dropped:
        label: Arma no chão
        say: "{attacker} não deixou cair nada."
    outcomes:
      picked-up:
        label: Arma recuperada
        say: "{attacker} pega a arma do chão."
  reload:
    label: Recarregar
    requires:
      spent:
        label: Tiros a repor
        say: "{attacker} não tem o que recarregar."
      inHand:
        label: Arma na mão
        say: "{attacker} precisa primeiro pegar a arma."
    outcomes:
      reloaded:
        label: Arma recarregada
        say: "{attacker} recarrega."
      reloading:
        label: Ainda recarregando
        say: "{attacker} ainda está recarregando."

turns:
  label: Turnos
  assumed: Combatentes com a mesma Percepção agem na ordem da lista.

words:
  poor: Fraco
  average: Médio
  good: Bom
  great: Ótimo
  exceptional: Excepcional
  extraordinary: Extraordinário
  thrown-dagger: Adaga atirada
  bow: Arco
  pistol: Pistola
  carbine: Carabina
  derringer: Derringer
  shotgun: Espingarda
  chassepot: Fuzil Chassepot
  thrown-spear: Lança atirada
  gatling: Metralhadora Gatling
  musket: Mosquete
  elf-shot: Munição Élfica
  pepperbox: Revólver (Pepperbox)
  reciprocator: Reciprocador
  prussian-rifle: Fuzil Antecarga Prussiano
  shrapnel: Estilhaços
  mitrailleuse: Mitrailleuse Francesa
  sword: Florete ou espada
  sabre: Sabre
  spear: Lança
  knife: Faca, adaga ou baioneta
  hatpin: Alfinete de chapéu
  loaded-cudgel: Cacete de ponta chumbada
  club: Porrete ou bastão
  blow: Golpe
  animal: Ataque do animal
  tiny: Minúsculo
  small: Pequeno
  medium: Médio
  large: Grande
  huge: Enorme
  gigantic: Gigantesco
  value: Valor
  ability: Habilidade
  marksmanship: Tiro
  fencing: Esgrima
  brawling: Briga
  range: Alcance (m)
  shots: Pente ou carga
  targets: Alvos
  partial: Ferimento Parcial
  full: Ferimento Completo
  decisive: Ferimento Decisivo
  one: Vale 1
  face: Vale seu número
  clubs: Paus
  diamonds: Ouros
  hearts: Copas
  spades: Espadas
  joker: Curinga
  twice: pelo menos o dobro da defesa
  half-again: pelo menos uma vez e meia a defesa
  equal: o bastante para ferir
  under: não basta para ferir
  under-half: menos da metade da defesa

encounter:
  Ambush on the night express: Emboscada no expresso noturno
  heroes: heróis
  foes: inimigos
  Leonor: Leonor
  Pepperbox: Pepperbox
  Hatpin: Alfinete de chapéu
  Captain Amaral: Capitão Amaral
  Mastiff: Mastim
  Henchman: Capanga
  Baron: Barão
