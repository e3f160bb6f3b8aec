# A model-made translation of dice-pool-soak into French.
title: Réserve de dés et encaissement
about: Chaque camp lance une réserve de d6 et compte les 5 et les 6. Les succès nets s'ajoutent aux dégâts, et la cible encaisse ce qu'elle peut. Blessures ou étourdissement peuvent abattre.

stats:
  hp:
    label: Jauge de blessures
    note: Les cases qui restent.
  stun:
    label: Jauge d'étourdissement
    note: Les cases qui restent.
  attackDice: Dés d'attaque
  accuracy:
    label: Précision
    note: Le maximum de succès qui comptent avec cette arme.
  damage: Dégâts de l'arme
  defenceDice: Dés de défense
  armour:
    label: Armure
    note: Des dégâts qui ne l'atteignent pas ne font qu'étourdir.
  soakDice:
    label: Dés d'encaissement
    note: Comptez aussi les dés que donne l'armure.
  initiative: Initiative

situation:
  attackModifier: Dés d'attaque en plus
  defenceModifier: Dés de défense en plus

formulas:
  hitsIn: Succès d'une réserve

actions:
  attack:
    label: Attaque
    rolls:
      attack: Réserve d'attaque
      defence: Réserve de défense
      soak: Réserve d'encaissement
    steps:
      poolSize: Taille de la réserve
      attackHits: Succès d'attaque
      glitch:
        label: Complication
        assumed: Une complication ne change aucun nombre. Le maître de jeu dit ce qui tourne mal.
        say: "Plus de la moitié des dés montrent 1 : c'est une complication"
      defenceHits: Succès de défense
      netHits: Succès nets
      blow: Dégâts
      stopped:
        label: Arrêté par l'armure
        say: "C'est moins que l'armure de {target.armour} : le coup ne fait qu'étourdir"
      soaked: Dégâts encaissés
    outcomes:
      miss:
        label: Raté
        note: Une égalité est un coup raté.
        say: "{attacker} rate {target}{glitch |, avec une complication |}."
      soaked:
        label: Tout est encaissé
        say: "{attacker} touche {glitch | avec une complication |}, mais {target} encaisse tous les dégâts."
      stun:
        label: Étourdissement
        say: "{attacker} touche {target} et lui inflige {blow - soaked} {blow - soaked | point | points} d'étourdissement{glitch |, mais avec une complication |}."
      wound:
        label: Blessure
        say: "{attacker} touche {target} et lui inflige {lost} {lost | blessure | blessures}{glitch |, mais avec une complication |}."
turns: Tours

encounter:
  The server room on the ninetieth floor: La salle des serveurs du 90e étage
  crew: équipe
  security: sécurité
  Static: Statique
  Heavy pistol: Pistolet lourd
  Shock baton: Matraque électrique
  Mother Brick: Mère Brique
  Guard: Vigile
  Sentry drone: Drone sentinelle
