# Model-made translation.

web-navigation = Écrans
web-tab-fight = Combat
web-tab-campaign = Campagne
web-tab-odds = Chances
web-tab-rules = Règles
web-unknown-page = Cette page n'existe pas
web-unknown-page-advice = Le lien a peut-être été tronqué. Redemandez-le, ou choisissez un écran ci-dessus.
web-load-failed = Une partie de l'application n'a pas pu être chargée. Vérifiez votre connexion, puis rechargez la page.
web-language-failed = Votre langue n'a pas pu être chargée : l'application est en anglais. Rechargez la page pour réessayer.
web-fault = Une erreur s'est produite dans tohit même. Ce qui était enregistré est intact. ({ $detail })
web-reload = Recharger

web-settings = Langue et thème
web-language = Langue
web-theme = Thème
web-theme-system = Système
web-theme-light = Clair
web-theme-dark = Sombre
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] L'application est enregistrée sur cet appareil et fonctionne hors ligne.
        [updated] Une nouvelle version est prête. Elle démarrera quand vous aurez fermé tous les onglets de celle-ci.
        [unavailable] Ce navigateur ne peut pas enregistrer l'application pour un usage hors ligne. Il faut pour cela une adresse HTTPS.
       *[unready] L'application n'est pas encore disponible hors ligne.
    }
web-translations = Les traductions sont faites par un modèle de langage.

web-close = Fermer
web-cancel = Annuler
web-save = Enregistrer
web-copied = Copié.
web-copy-failed = Le navigateur n'a pas autorisé la copie.

web-decrease = { $label } : un de moins
web-increase = { $label } : un de plus
web-roll-stat = { $label } : lancer { $dice }
web-roll-stat-other = { $label } : lancer un autre dé
web-computed = auto
web-more-stats =
    { $count ->
        [0] Autres caractéristiques
        [one] Autres caractéristiques ({ $count } définie)
       *[other] Autres caractéristiques ({ $count } définies)
    }

## The bin

web-bin = Corbeille ({ $count })
web-binned = Mis à la corbeille : { $title }
web-bin-restore = Restaurer
web-bin-erase = Supprimer pour de bon
web-bin-erase-about = Cette suppression est sans retour.
