# Model-made translation.

cli-undone = Annulé :
cli-redone = Rétabli :

problem-fight-exists = { $file } existe déjà, et commencer un combat ne remplace jamais un fichier. Choisissez un autre nom. Le nouveau fichier vient en premier, puis la rencontre.
problem-file-busy = Une autre commande tohit est en train d'écrire dans { $file }. Rien n'a été modifié. Réessayez.
cli-fight-waiting = En attente d'une autre commande tohit qui utilise { $file }…
problem-nothing-to-repeat = Il n'y a pas d'action à répéter, ou l'un de ses participants est parti.
