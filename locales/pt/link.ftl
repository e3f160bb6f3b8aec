# Model-made translation.

problem-link-cut-short = Este link perdeu o final. Alguns programas de chat e e-mail cortam links longos: copie-o inteiro ou peça de novo.
problem-link-damaged = Este link foi alterado e não pode ser lido. Peça de novo.
problem-link-newer = Este link foi criado por um tohit mais novo: tem o formato { $format }, e esta versão lê formatos até o { $newest }. Atualize o tohit para abri-lo.
problem-link-unknown-kind = Este link contém algo que esta versão do tohit não conhece: “{ $kind }”. Atualize o tohit para abri-lo.
problem-link-too-long = Este link é longo demais para abrir. O máximo de caracteres é { $limit }. Peça um arquivo no lugar dele.
problem-link-too-large = O conteúdo deste link é grande demais para abrir. O máximo de bytes depois de descompactado é { $limit }. Peça um arquivo no lugar dele.
problem-too-large-for-link = Isto é grande demais para um link. Envie como arquivo.
