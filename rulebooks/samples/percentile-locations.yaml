format: 1
id: percentile-locations
title: Percentile with hit locations
about: Roll a d100 at or under your skill. The same roll with its digits swapped says where the blow lands, and each place has its own armour.

stats:
  hp: { default: 12, label: Hit points }
  skill: { default: 30, range: 0.., main: true, label: Skill }
  damage: { default: 1d10, main: true, label: Damage }
  armour: { default: 0, range: 0.., main: true, label: Armour, note: It covers every place that has no number of its own. }
  head: { default: self.armour, range: 0.., label: Head armour }
  rightArm: { default: self.armour, range: 0.., label: Right arm armour }
  leftArm: { default: self.armour, range: 0.., label: Left arm armour }
  body: { default: self.armour, range: 0.., label: Body armour }
  rightLeg: { default: self.armour, range: 0.., label: Right leg armour }
  leftLeg: { default: self.armour, range: 0.., label: Left leg armour }
  initiative: { default: 3, label: Initiative }

situation:
  modifier: { default: 0, label: Modifier }

tables:
  locations:
    label: Hit locations
    rows: |
      | d100  | location  |
      | 01–15 | head      |
      | 16–35 | right-arm |
      | 36–55 | left-arm  |
      | 56–80 | body      |
      | 81–90 | right-leg |
      | 91–00 | left-leg  |

actions:
  attack:
    rolls:
      hit: { is: 1d100, label: Roll to hit, assumed: No roll hits or misses automatically. }
      damage: { is: attacker.damage, label: Damage }
    steps:
      needed: { is: attacker.skill + modifier, say: "Needs {needed} or less" }
      swapped:
        is: if hit = 100 then 100 else 10 * mod(hit, 10) + floor(hit / 10)
        label: Digits swapped
        note: A roll of 7 is 07, which becomes 70. The dice show 100 as 00, which stays 100.
      location: { is: "locations[swapped]", say: "The digits swapped are {swapped}: {location}" }
    show:
      - needed
      - if hit <= needed: location
    outcomes:
      miss:
        when: hit > needed
        say: "{attacker} misses {target}."
      head:
        when: location = "head"
        effects: target.hp -= damage - target.head
        say: "{attacker} hits {target} in the head for {lost} damage."
      right-arm:
        when: location = "right-arm"
        effects: target.hp -= damage - target.rightArm
        say: "{attacker} hits {target} in the right arm for {lost} damage."
      left-arm:
        when: location = "left-arm"
        effects: target.hp -= damage - target.leftArm
        say: "{attacker} hits {target} in the left arm for {lost} damage."
      body:
        when: location = "body"
        effects: target.hp -= damage - target.body
        say: "{attacker} hits {target} in the body for {lost} damage."
      right-leg:
        when: location = "right-leg"
        effects: target.hp -= damage - target.rightLeg
        say: "{attacker} hits {target} in the right leg for {lost} damage."
      left-leg:
        effects: target.hp -= damage - target.leftLeg
        say: "{attacker} hits {target} in the left leg for {lost} damage."

turns:
  initiative: 1d10 + self.initiative

words:
  d100: d100
  location: Location
  head: Head
  right-arm: Right arm
  left-arm: Left arm
  body: Body
  right-leg: Right leg
  left-leg: Left leg

examples:
  - name: Skill 42 spreads its hits unevenly
    attacker: { skill: 42 }
    odds: { head: 9/100, right-arm: 9/100, left-arm: 8/100, body: 9/100, right-leg: 4/100, left-leg: 3/100 }
  - name: 21 becomes 12, where the helmet is
    attacker: { skill: 42 }
    target: { armour: 1, head: 5 }
    rolls: { hit: [21], damage: [8] }
    outcome: head
    lost: 3
  - name: 07 becomes 70
    target: { armour: 1, head: 5 }
    rolls: { hit: [7], damage: [8] }
    outcome: body
    lost: 7
  - name: 00 is 100
    attacker: { skill: 100 }
    rolls: { hit: [100], damage: [8] }
    outcome: left-leg
