# Model-made translation.

problem-link-cut-short = Il manque la fin de ce lien. Certaines messageries coupent les liens longs : copiez-le en entier, ou redemandez-le.
problem-link-damaged = Ce lien a été altéré et n'est plus lisible. Redemandez-le.
problem-link-newer = Ce lien vient d'un tohit plus récent : il est au format { $format }, et cette version lit les formats jusqu'au { $newest }. Mettez tohit à jour pour l'ouvrir.
problem-link-unknown-kind = Ce lien contient quelque chose que cette version de tohit ne connaît pas : « { $kind } ». Mettez tohit à jour pour l'ouvrir.
problem-link-too-long = Ce lien est trop long pour être ouvert. Nombre maximal de caractères : { $limit }. Demandez plutôt un fichier.
problem-link-too-large = Le contenu de ce lien est trop gros pour être ouvert. Nombre maximal d'octets après décompression : { $limit }. Demandez plutôt un fichier.
problem-too-large-for-link = C'est trop gros pour un lien. Envoyez plutôt un fichier.
