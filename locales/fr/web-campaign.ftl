## The list of campaigns, and their settings

web-campaigns = Campagnes
web-campaign-one = Campagne
web-campaign-about = Une campagne garde vos règles, votre groupe et vos monstres d'une soirée à l'autre. Un combat rapide n'en a pas besoin.
web-campaign-new = Nouvelle campagne
web-campaign-new-title = Titre de la nouvelle campagne
web-campaign-untitled = Ma campagne
web-campaign-create = Créer
web-campaign-stock = Commencer avec les héros et les monstres de l'exemple
web-campaign-party-count = Groupe : { $count }
web-campaign-bestiary-count = Bestiaire : { $count }
web-campaign-unreadable = Impossible de l'ouvrir.
web-campaign-missing = Ce navigateur ne contient pas cette campagne. Pour la passer d'un appareil à l'autre, faites une sauvegarde là-bas et restaurez-la ici.
web-campaign-menu = Menu de la campagne
web-campaign-settings = Titre, règles et arbitrages
web-campaign-rules-note = Les combats commencés gardent leurs règles. Aucune créature n'est perdue : celle que les nouvelles règles ne peuvent pas lire dit pourquoi.
web-campaign-foes = Camp de leurs ennemis
web-campaign-export-party = Exporter le groupe
web-campaign-export-bestiary = Exporter le bestiaire
problem-sides-alike = Donnez des noms différents aux deux camps.
problem-campaign-gone = Cette campagne a été supprimée dans un autre onglet.
problem-not-stored = Le stockage du navigateur est plein ou désactivé. Rien n'a été modifié.

## The party and the bestiary

web-campaign-encounters = Rencontres
web-campaign-party = Groupe
web-campaign-bestiary = Bestiaire
web-campaign-new-hero = Nouveau héros
web-campaign-new-creature = Nouvelle créature
web-campaign-import = Importer
web-campaign-import-encounter = Ou depuis un fichier de rencontre
web-campaign-add-party = Ajouter au groupe
web-campaign-add-bestiary = Ajouter au bestiaire
web-campaign-imported = Fiches importées : { $count }
web-campaign-clashes = Noms déjà pris
web-campaign-clashes-about = Déjà là avec d'autres valeurs : { $count }. Ce que vous remplacez part à la corbeille.
web-campaign-no-party = Ajoutez les personnages des joueurs. Leurs blessures restent d'un combat à l'autre.
web-campaign-no-bestiary = Le bestiaire est vide. Importez un tableau de monstres, saisissez-en un, ou gardez-en un d'un combat.
web-campaign-present-of = Participe aux combats : { $name }
web-campaign-present-note = Désactivez les absents. Ils ne participent à aucun combat tant que vous ne les réactivez pas.
web-campaign-search = Chercher dans le bestiaire
web-campaign-found = Résultats : { $count }
web-campaign-show-more = Afficher plus
web-campaign-strays = Les règles de la campagne n'ont pas ces caractéristiques, qui seront donc retirées à l'enregistrement : { $names }.
web-campaign-when-rested = Après un repos
web-campaign-list = Destination
web-campaign-replaces = Cette fiche remplace « { $name } », qui part à la corbeille. Pour garder les deux, changez le nom.
web-campaign-kept = Enregistré dans la campagne : { $title }
web-clash-both = Garder les deux
web-clash-keep = Garder l'actuel
web-clash-replace = Remplacer

## Encounters

web-campaign-new-encounter = Nouvelle rencontre
web-campaign-no-encounters = Choisissez des créatures dans le bestiaire, voyez les chances du groupe, puis lancez le combat ou gardez-le pour plus tard.
web-campaign-prepared = Rencontres préparées
web-campaign-fights = Combats
web-campaign-nobody = Personne pour l'instant
web-campaign-start = Lancer
web-campaign-start-of = Lancer : { $name }
web-campaign-search-counted = Cherchez, ou tapez « 8 orque »
web-campaign-met = Qui le groupe rencontre
web-campaign-no-groups = Touchez une créature pour l'ajouter.
web-campaign-count-of = Combien : { $name }
web-campaign-remove-of = Retirer : { $name }
web-campaign-hidden = Caché
web-campaign-ally = Allié
web-campaign-own-stats = fiche à part
web-campaign-rolls-hp = Tirer les points de vie de chacun
web-campaign-wins = Le groupe gagne
web-campaign-loses-anyone = Subit des pertes
web-campaign-runs = Estimation sur { $runs } combats simulés.
web-campaign-no-chances = Ajoutez des héros au groupe pour voir ses chances.
web-campaign-reinforcements = Renforts
web-campaign-none-kindred = Aucune campagne n'a encore ces règles : il n'y a donc pas de bestiaire où puiser.
web-campaign-start-tuned = Lancer ce combat
web-campaign-save-tuned = Garder la rencontre
web-campaign-tuned-note = Gardés tels qu'ils sont ici : { $names }. Le groupe et les arbitrages seront ceux de la campagne le jour venu.
web-campaign-down = À terre
web-campaign-fled = En fuite
web-campaign-dead = Sans vie
web-campaign-nobody-fell = Personne n'est tombé ni n'a fui.
web-campaign-carry = Reporter dans la campagne
web-campaign-carry-about = La campagne reprend les blessures du groupe, ce qu'il a dépensé, ses cartes et ses états durables. Le combat reste tel quel.
web-campaign-carried-before = Le groupe a déjà été reporté depuis ce combat. Recommencer annule les repos et les combats qui ont suivi.
web-campaign-unchanged = Aucun changement
web-campaign-joins-party = Rejoint le groupe
web-campaign-rest-about = Un repos rétablit ce que disent les règles. Pour le reste, modifiez le héros.

## Backups

web-backup-title = Sauvegarde
web-backup-make = Faire une sauvegarde
web-backup-about = Un seul fichier contient tout ce qu'il y a dans ce navigateur : campagnes, combats, vos livres de règles, corbeilles et réglages. Gardez-le ailleurs.
web-backup-download = Télécharger la sauvegarde
web-backup-never = Aucune sauvegarde n'a encore été faite.
web-backup-last = Dernière sauvegarde : { $when }.
web-backup-promised = Ce navigateur a promis de garder ce qui est stocké ici. Effacer les données des sites le supprimerait tout de même.
web-backup-unpromised = Ce navigateur n'a pas promis de garder ce qui est stocké ici.
web-backup-safari = Safari efface un site après sept jours sans visite, sauf s'il est installé : Partager, puis Sur l'écran d'accueil. L'application installée démarre vide : restaurez-y une sauvegarde.
web-backup-ask = Le lui demander
web-backup-declined = Le navigateur a refusé. Installer l'application le fait souvent changer d'avis.
web-backup-restore = Restaurer une sauvegarde
web-backup-restore-about = Vous voyez d'abord ce qu'elle contient. Rien n'est remplacé ici sans votre accord.
web-backup-choose = Choisir une sauvegarde
web-backup-made = Date : { $when }
web-backup-rulebooks = Vos livres de règles
web-backup-tally = Nouveaux : { $fresh } · Déjà là : { $same } · Différents ici : { $differs }
web-backup-differences = Ceux-ci diffèrent de la sauvegarde. Ce que vous remplacez part à la corbeille.
web-backup-dates = Ici : { $mine }. Dans la sauvegarde : { $theirs }.
web-backup-settings = Reprendre aussi ses réglages et sa dernière question de l'écran « Chances »
web-backup-restored = La sauvegarde a été restaurée.
problem-not-a-backup = Ce n'est pas une sauvegarde de tohit. Un combat ou une rencontre s'importe depuis la liste des combats.
problem-backup-damaged = Cette sauvegarde est endommagée ou tronquée (à « { $part } »). Rien n'a été restauré.
