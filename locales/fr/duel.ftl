# Model-made translation.

duel-heading = { $attacker } contre { $target }, jusqu'au bout. { $attacker } frappe d'abord à chaque round.
duel-heading-simultaneous = { $attacker } contre { $target }, jusqu'au bout. Les tours sont simultanés.
duel-wins = { $name } l'emporte
duel-both-fall = Les deux tombent
duel-stalemate = Personne ne tombe jamais
duel-mean-rounds = Nombre moyen de rounds : { $mean }
duel-endless = Le duel peut ne jamais finir, il n'a donc pas de durée moyenne.
duel-striking-second = Si c'est { $target } qui frappe d'abord, { $attacker } a { $chance } de chances de l'emporter.
duel-first-strike-worth = Avantage du premier coup, en points de pourcentage : { $points }
duel-first-strike-unknown = Le duel où { $target } frappe d'abord est trop grand pour être résolu.
duel-round = Round
duel-ends-then = Fin à ce round
duel-ended-by-then = Cumul
duel-ends-later = Probabilité qu'il finisse après le round { $round } : { $chance }
duel-lengths-unknown = Ce duel est trop long pour être détaillé round par round. `tohit simulate` estime la répartition de sa durée.

problem-duel-too-large = Ce duel est trop grand pour un calcul exact. Utilisez moins de points de vie, de dés ou de cartes, ou estimez ses probabilités avec `tohit simulate`.
problem-choice-between-draws = Le jeu optimal ne peut pas être calculé ici : le choix « { $choice } » se fait entre deux pioches dans un même paquet, sa valeur dépend donc de cartes cachées.
problem-duel-with-hands = Un duel avec des cartes en main ne peut pas être calculé exactement, car ses probabilités dépendent de cartes cachées. Estimez-les avec `tohit simulate`.

sweep-heading = { $attacker } contre { $target } : { $measure }
sweep-measure-hit = Chances de toucher
sweep-measure-damage = Dégâts moyens
sweep-measure-fell = Chances d'abattre
sweep-measure-duel = Chances de gagner un duel
sweep-stat = { $label } ({ $name })
sweep-axes = Lignes : { $rows }. Colonnes : { $columns }.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Cellules calculées : { $done } sur { $total }

problem-sweep-axes = Un balayage fait varier une ou deux choses, comme attacker.level=1..20. Indiquez-en au moins une, et deux au plus.
problem-sweep-same-axis = « { $name } » varie deux fois. Indiquez toutes ses valeurs d'un coup, ou faites varier autre chose.
problem-sweep-whose-stat = « { $name } » est une caractéristique, précisez donc à qui elle appartient : attacker.{ $name } ou target.{ $name }.
problem-sweep-unknown-field = Il n'y a ni arbitrage ni champ de situation « { $name } ». Il y a : { $known }. Une caractéristique s'écrit attacker.NOM ou target.NOM.
problem-sweep-needs-values = Indiquez les valeurs que prend « { $name } », par un intervalle comme 1..10 ou une liste comme 2,4,8, sans valeur vide.
problem-sweep-bad-range = « { $text } » n'est pas un intervalle. Écrivez deux nombres, comme 1..20, ou ajoutez un pas supérieur à 0, comme 0..100:10.
problem-sweep-too-many-cells = Trop de cellules : { $count }. Un balayage peut en compter { $limit } au plus. Réduisez un intervalle, ou donnez-lui un pas, comme 0..100:10.
problem-sweep-too-much-work = Ce balayage serait trop long à calculer. Utilisez moins de valeurs, ou estimez des combats un à un avec `tohit simulate`.
problem-sweep-duel-alone = Un duel suit la tactique du livre de règles et se livre sans allié : il ne prend donc ni action ni allié.
problem-sweep-two-formats = Choisissez entre --csv et --json.
