format: 2
id: fortune-cards
title: Fortune cards
about: Each side adds a card to an ability, and the ratio of the two totals gives the wound. Guns run empty, jam and fall.

walkthrough:
  draw: Each side plays a card. You add yours to the ability of your weapon, and the target adds theirs to Athletics. Unless you agree otherwise, only clubs and jokers count their value, and any other card counts 1.
  compare: If your total reaches theirs, it is a partial success. One and a half times theirs is a full success, and twice theirs a decisive one.
  wound: The table of weapons gives the wound for that success. A blow has its own table, by your Physique, and so has an animal, by its size. A shot does 2 more within a quarter of the weapon's range, and 2 less from twice its range.
  fumble: "Under half their total, you fumble, and draw another card: ♥ wounds your nearest ally, ♦ breaks your weapon, ♣ drops it, and ♠ grazes the target after all."

stats:
  hp: { default: 5, label: Health, assumed: A combatant has 5 health unless you give a number. }
  weapon: { options: weapons, default: blow, main: true, label: Weapon }
  perception: { options: ranks, default: average, label: Perception }
  brawling: { options: ranks, default: average, main: true, label: Brawling }
  fencing: { options: ranks, default: average, main: true, label: Fencing }
  marksmanship: { options: ranks, default: average, main: true, label: Marksmanship }
  athletics: { options: ranks, default: average, main: true, label: Athletics }
  physique: { options: ranks, default: average, label: Physique }
  animalSize: { options: animals, default: medium, label: Animal's size, note: For an animal's attack. }

state:
  shotsSpent: { default: 0, range: 0.., perWeapon: true, label: Shots spent, assumed: "Every attempt with a ranged weapon spends a shot, fumbles too." }
  reloading: { default: 0, range: 0.., perWeapon: true, label: Turns spent reloading }
  dropped: { default: false, perWeapon: true, label: Weapon dropped }
  broken:
    default: false
    perWeapon: true
    label: Weapon broken
    assumed: It stays broken until the game master mends it, and its owner fights with blows. Blows and animals neither break nor fall.

situation:
  distance:
    type: decimal
    range: 0..
    optional: true
    label: Distance (m)
    note: Leave it empty to shoot at the weapon's range.
    assumed: There is no greatest range, and melee ignores distance.
  attackCards: { default: 1, range: 0..4, label: Attacker's cards, note: For players who play from a hand. The values add up. }
  defenceCards: { default: 1, range: 0..4, label: Defender's cards }

rulings:
  offSuit:
    options: [one, face]
    default: one
    main: true
    label: A card of another suit
    note: This ruling changes the odds a great deal. Agree on it before you play.
    assumed: Every combat ability belongs to clubs, and a card of another suit counts 1, as in Castle Falkenstein. A joker always counts 15.
  reloadTurns: { default: 1, range: 1.., label: Turns to reload, assumed: "Reloading takes a minute, and a minute is one turn." }
  hands:
    default: false
    label: Cards are held in hands
    note: Each player's character holds four cards, and everyone else plays from the game master's four. Up to four are played at a time.
    assumed: Played cards are discarded and the hands filled again. An empty deck is replaced by the discards. Hands last from fight to fight.

decks:
  fortune:
    label: Fortune deck
    ranks: { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13, A: 14 }
    suits: { C: clubs, D: diamonds, H: hearts, S: spades }
    cards:
      JOKER: { value: 15, suit: joker, copies: 2 }
    hands: { when: hands, size: 4, shared: true }
    assumed: The values are those of Castle Falkenstein. The cards go back into the deck after each attack.

tables:
  ranks:
    label: Ranks
    assumed: The ranks and their values are those of Castle Falkenstein.
    rows: |
      |               | value |
      | poor          | 2     |
      | average       | 4     |
      | good          | 6     |
      | great         | 8     |
      | exceptional   | 10    |
      | extraordinary | 12    |
  weapons:
    label: Weapon
    note: A dash is no wound at all. Shrapnel uses no ammunition. There is no armour.
    assumed: Ranged weapons use Marksmanship. Swords, sabres and spears use Fencing, and a hatpin uses Brawling.
    rows: |
      |                | ability      | range | shots | targets | partial | full | decisive |
      | thrown-dagger  | marksmanship | 5     | 1     | 1       | –       | 2    | 3        |
      | bow            | marksmanship | 30    | 12    | 1       | 1       | 2    | 3        |
      | pistol         | marksmanship | 20    | 4     | 1       | 3       | 4    | 5        |
      | carbine        | marksmanship | 90    | 1     | 1       | 3       | 4    | 5        |
      | derringer      | marksmanship | 10    | 2     | 1       | 2       | 3    | 4        |
      | shotgun        | marksmanship | 30    | 2     | 1       | 5       | 6    | 7        |
      | chassepot      | marksmanship | 140   | 1     | 1       | 4       | 5    | 6        |
      | thrown-spear   | marksmanship | 10    | 1     | 1       | 1       | 2    | 3        |
      | gatling        | marksmanship | 300   | 42    | 3       | 8       | 9    | 10       |
      | musket         | marksmanship | 80    | 1     | 1       | 4       | 5    | 6        |
      | elf-shot       | marksmanship | 30    | 6     | 1       | 4       | 5    | 6        |
      | pepperbox      | marksmanship | 20    | 6     | 1       | 3       | 4    | 5        |
      | reciprocator   | marksmanship | 10    | 6     | 3       | 4       | 5    | 6        |
      | prussian-rifle | marksmanship | 120   | 1     | 1       | 4       | 5    | 6        |
      | shrapnel       | marksmanship | 6     | –     | 1       | 8       | 9    | 10       |
      | mitrailleuse   | marksmanship | 300   | 36    | 3       | 8       | 9    | 10       |
      | sword          | fencing      | –     | –     | 1       | 4       | 5    | 6        |
      | sabre          | fencing      | –     | –     | 1       | 4       | 5    | 6        |
      | spear          | fencing      | –     | –     | 1       | 2       | 3    | 4        |
      | knife          | brawling     | –     | –     | 1       | 1       | 2    | 3        |
      | hatpin         | brawling     | –     | –     | 1       | 1       | 2    | 3        |
      | loaded-cudgel  | brawling     | –     | –     | 1       | 1       | 2    | 3        |
      | club           | brawling     | –     | –     | 1       | 1       | 2    | 3        |
      | blow           | brawling     | –     | –     | 1       | –       | –    | –        |
      | animal         | brawling     | –     | –     | 1       | –       | –    | –        |
  blows:
    label: Blow
    assumed: The rows of this table and the next have the labels of Castle Falkenstein.
    rows: |
      |                             | partial | full | decisive |
      | poor / average              | –       | 1    | 2        |
      | good / great                | 1       | 2    | 3        |
      | exceptional / extraordinary | 2       | 3    | 4        |
  animals:
    label: Animal
    rows: |
      |          | partial | full | decisive |
      | tiny     | –       | –    | 1        |
      | small    | –       | 1    | 2        |
      | medium   | 1       | 2    | 3        |
      | large    | 4       | 5    | 6        |
      | huge     | 7       | 8    | 9        |
      | gigantic | 8       | 9    | 10       |

formulas:
  weapon: { is: if attacker.broken then "blow" else attacker.weapon, label: Weapon in use }
  worth(card):
    is: if offSuit = "face" or card.suit in ["clubs", "joker"] then card.value else 1
    label: A card's worth
  listedWound(degree):
    label: The weapon's wound
    is:
      - if weapon = "blow": blows[attacker.physique, degree]
      - if weapon = "animal": animals[attacker.animalSize, degree]
      - else: weapons[weapon, degree]
  wound(degree, modifier):
    is: if has(listedWound(degree)) then listedWound(degree) + modifier else 0
    label: The wound
    assumed: No wound stays no wound, even up close.

actions:
  attack:
    label: Attack
    note: A Gatling, a mitrailleuse or a reciprocator may fire at up to three targets that stand within 1.80 m of each other.
    assumed: Each target of a burst has its own cards and spends a shot. A broken, dropped or empty weapon ends the burst.
    requires:
      inHand: { that: attacker.broken or not attacker.dropped, label: Weapon in hand, say: "{attacker} must first pick up the weapon." }
      loaded: { that: not has(weapon.shots) or attacker.shotsSpent < weapon.shots, label: Weapon loaded, say: "{attacker} must first reload." }
    targets: weapon.targets
    rolls:
      attackCard:
        is: draw(fortune, attackCards)
        fromHand: { most: 4, best: worth(card) - card.value / 100 }
        label: Attacker's card
      defenceCard:
        is: draw(fortune, defenceCards)
        by: target
        fromHand: { most: 4, best: worth(card) - card.value / 100 }
        label: Defender's card
      fumbleCard: { is: draw(fortune), label: Fumble card }
    steps:
      ability:
        - if weapon.ability = "marksmanship": attacker.marksmanship
        - if weapon.ability = "fencing": attacker.fencing
        - else: attacker.brawling
      attackTotal:
        is: ability + sum(card in attackCard, worth(card))
        label: Attack total
      defenceTotal:
        is: target.athletics + sum(card in defenceCard, worth(card))
        label: Defence total
        assumed: Athletics also defends against fencing and shooting.
      fumbled: attackTotal < defenceTotal / 2
      degree:
        label: Degree
        say: "{attackTotal} against {defenceTotal}: {degree}"
        is:
          - if attackTotal >= 2 * defenceTotal: "twice"
          - if attackTotal >= 1.5 * defenceTotal: "half-again"
          - if attackTotal >= defenceTotal: "equal"
          - if fumbled: "under-half"
          - else: "under"
      rangeModifier:
        label: Range
        is:
          - if not has(weapon.range) or not has(distance): 0
          - if distance <= weapon.range / 4: 2
          - if distance >= weapon.range * 2: -2
          - else: 0
      offSuitPlayed:
        is: count(card in attackCard, worth(card) < card.value) + count(card in defenceCard, worth(card) < card.value) > 0
        label: Card of another suit
        say: Only clubs and jokers count their value; any other card counts 1
      held: not (weapon in ["blow", "animal"])
    show:
      - attackTotal
      - defenceTotal
      - if offSuitPlayed: offSuitPlayed
      - degree
    always:
      - if has(weapon.shots):
          - attacker.shotsSpent += 1
          - attacker.reloading = 0
    outcomes:
      decisive:
        when: degree = "twice"
        effects: target.hp -= wound("decisive", rangeModifier)
        label: Decisive success
        say: "{attacker} strikes {target} decisively for {lost} damage."
      full:
        when: degree = "half-again"
        effects: target.hp -= wound("full", rangeModifier)
        label: Full success
        say: "{attacker} strikes {target} squarely for {lost} damage."
      partial:
        when: degree = "equal"
        effects: target.hp -= wound("partial", rangeModifier)
        label: Partial success
        say: "{attacker} wounds {target} for {lost} damage."
      miss:
        when: degree = "under"
        label: Miss
        say: "{attacker} misses {target}."
      fumble-ally:
        when: fumbleCard.suit = "hearts"
        effects:
          - if has(ally): ally.hp -= wound("partial", 0)
          - else: attacker.hp -= wound("partial", 0)
        label: "Fumble: own side hit"
        say: "{attacker} fumbles, and the blow lands on {has(ally) | the nearest ally | the one who struck it}."
        assumed: The partial wound has no range modifier. With no ally standing, the attacker takes it.
      fumble-broken:
        when: fumbleCard.suit = "diamonds"
        effects:
          - if held: attacker.broken = true
        label: "Fumble: weapon breaks"
        say: "{attacker} fumbles, and {held | the weapon breaks or jams | nothing comes of it}."
      fumble-dropped:
        when: fumbleCard.suit = "clubs"
        effects:
          - if held: attacker.dropped = true
        label: "Fumble: weapon falls"
        say: "{attacker} fumbles, and {held | the weapon falls | nothing comes of it}."
      fumble-graze:
        when: fumbleCard.suit = "spades"
        effects: target.hp -= wound("partial", rangeModifier)
        label: "Fumble: lucky graze"
        say: "{attacker} fumbles, yet grazes {target} for {lost} damage."
        assumed: The graze is a partial wound, with the range modifier.
      fumble:
        label: Harmless fumble
        say: "{attacker} fumbles, and nothing comes of it."
        assumed: A joker adds nothing to a fumble.

  pick-up:
    label: Pick up
    assumed: Picking up a weapon takes a turn.
    requires:
      dropped: { that: attacker.dropped, label: Weapon on the ground, say: "{attacker} has dropped nothing." }
    outcomes:
      picked-up:
        effects: attacker.dropped = false
        label: Picked up
        say: "{attacker} picks up the weapon."

  reload:
    label: Reload
    requires:
      spent: { that: has(weapon.shots) and attacker.shotsSpent > 0, label: Shots to replace, say: "{attacker} has nothing to reload." }
      inHand: { that: not attacker.dropped, label: Weapon in hand, say: "{attacker} must first pick up the weapon." }
    outcomes:
      reloaded:
        when: attacker.reloading + 1 >= reloadTurns
        effects: [attacker.shotsSpent = 0, attacker.reloading = 0]
        label: Reloaded
        say: "{attacker} reloads."
      reloading:
        effects: attacker.reloading += 1
        label: Still reloading
        say: "{attacker} is still reloading."

tactic: [attack, pick-up, reload]

turns:
  initiative: self.perception
  assumed: Combatants with equal Perception act in the listed order.

words:
  poor: Poor
  average: Average
  good: Good
  great: Great
  exceptional: Exceptional
  extraordinary: Extraordinary
  thrown-dagger: Thrown dagger
  bow: Bow
  pistol: Pistol
  carbine: Carbine
  derringer: Derringer
  shotgun: Shotgun
  chassepot: Chassepot rifle
  thrown-spear: Thrown spear
  gatling: Gatling gun
  musket: Musket
  elf-shot: Elf-shot
  pepperbox: Pepperbox revolver
  reciprocator: Reciprocator
  prussian-rifle: Prussian rifle
  shrapnel: Shrapnel
  mitrailleuse: Mitrailleuse
  sword: Sword or rapier
  sabre: Sabre
  spear: Spear
  knife: Knife, dagger or bayonet
  hatpin: Hatpin
  loaded-cudgel: Loaded cudgel
  club: Club or staff
  blow: Blow
  animal: Animal's attack
  tiny: Tiny
  small: Small
  medium: Medium
  large: Large
  huge: Huge
  gigantic: Gigantic
  value: Value
  ability: Ability
  marksmanship: Marksmanship
  fencing: Fencing
  brawling: Brawling
  range: Range (m)
  shots: Shots
  targets: Targets
  partial: Partial wound
  full: Full wound
  decisive: Decisive wound
  one: Counts 1
  face: Counts its number
  clubs: Clubs
  diamonds: Diamonds
  hearts: Hearts
  spades: Spades
  joker: Joker
  twice: at least twice the defence
  half-again: at least one and a half times the defence
  equal: enough to wound
  under: not enough to wound
  under-half: less than half the defence

since:
  2:
    - rulings.hands
    - decks.fortune.hands
    - actions.attack.rolls.attackCard.fromHand
    - actions.attack.rolls.defenceCard.fromHand
    - actions.attack.rolls.defenceCard.by

examples:
  - name: A pistol's decisive wound is 3 at 50 m
    attacker: { weapon: pistol }
    situation: { distance: 50 }
    rolls: { attackCard: [KC], defenceCard: [2C] }
    outcome: decisive
    lost: { target: 3 }
  - name: A pistol's decisive wound is 7 at 5 m
    attacker: { weapon: pistol }
    situation: { distance: 5 }
    rolls: { attackCard: [KC], defenceCard: [2C] }
    outcome: decisive
    lost: { target: 7 }
    changes: { attacker: { shotsSpent: 1 } }
  - name: Hearts on a fumble wound the nearest ally
    attacker: { weapon: sabre }
    ally: { hp: 5 }
    rolls: { attackCard: [2H], defenceCard: [KC], fumbleCard: [9H] }
    outcome: fumble-ally
    lost: { ally: 4, attacker: 0 }
