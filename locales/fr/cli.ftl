# Model-made translation.

cli-seed = Graine : { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice } : { $answer }, avec { $total } ({ $faces })
cli-warning = Avertissement : { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file } : la rencontre est valide.
       *[rulebook] { $file } : le livre de règles est valide.
    } { $examples ->
        [0] Les règles n'ont aucun exemple à vérifier.
        [one] { $examples } exemple vérifié.
       *[other] { $examples } exemples vérifiés.
    }
cli-check-errors =
    { $count ->
        [one] { $file } : { $count } erreur.
       *[other] { $file } : { $count } erreurs.
    }

problem-usage =
    { $kind ->
        [unknownCommand] Il n'y a pas de commande « { $name } ».
        [unknownOption] Il n'y a pas d'option « { $name } ».
        [missingArgument] Il manque l'argument « { $name } ».
        [optionMissingArgument] L'option « { $name } » demande une valeur.
        [missingMandatoryOptionValue] L'option « { $name } » est obligatoire.
        [excessArguments] Il y a trop d'arguments. Mettez entre guillemets droits un nom qui contient des espaces.
       *[other] La ligne de commande est inutilisable : { $detail }.
    } Ajoutez --help pour voir un exemple.
problem-odds-arguments = Indiquez soit des dés, soit une rencontre, un attaquant et une cible. Mettez entre guillemets droits un nom qui contient des espaces.
problem-expected-assignment = « { $text } » doit s'écrire NOM=VALEUR.
problem-unknown-encounter = « { $name } » n'est ni un fichier ni un exemple fourni. Les exemples sont : { $known }.
problem-input-ended = La saisie s'est terminée avant que le jet « { $name } » soit indiqué.
problem-file-too-big = { $file } : le fichier est trop gros. Nombre maximal d'octets : { $limit }.
problem-can-skip-rows = Pour importer les autres lignes, ajoutez --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] La sortie est incomplète, car le disque est plein.
       *[other] La sortie n'a pas pu être écrite ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file } : ce fichier ou dossier n'existe pas.
        [EISDIR] { $file } : c'est un dossier, pas un fichier.
        [EACCES] { $file } : vous n'avez pas les droits nécessaires.
        [ENOSPC] { $file } : le disque est plein. Rien n'a été modifié.
       *[other] { $file } : le fichier est inutilisable ({ $detail }).
    }
