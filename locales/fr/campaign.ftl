## Campaigns, and encounters that draw on other files

problem-unknown-creature = Le bestiaire n'a aucune créature nommée « { $name } ». Il contient : { $known }.
problem-spreadsheet-not-imported = « { $file } » est une feuille de calcul. Convertissez-la en fichier YAML avec « tohit import », et indiquez ce fichier ici.
problem-file-not-at-hand = Cette rencontre a besoin du fichier « { $file } ». Dans l'application, choisissez les deux fichiers ensemble. Un programme ne suit pas de chemin : donnez-lui les combattants eux-mêmes.
problem-creature-exists = Le nom « { $name } » est déjà pris. Choisissez-en un autre.
problem-campaign-damaged = La campagne « { $title } » est endommagée (à « { $part } »). Elle a été laissée telle quelle. Restaurez une sauvegarde si vous en avez une.
