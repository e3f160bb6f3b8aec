## Campaigns, and encounters that draw on other files

problem-unknown-creature = O bestiário não tem nenhuma criatura chamada “{ $name }”. Ele tem: { $known }.
problem-spreadsheet-not-imported = “{ $file }” é uma planilha. Converta-a em um arquivo YAML com “tohit import” e indique esse arquivo aqui.
problem-file-not-at-hand = Este encontro precisa do arquivo “{ $file }”. No aplicativo, escolha os dois arquivos juntos. Um programa não segue caminhos: passe a ele os próprios combatentes.
problem-creature-exists = O nome “{ $name }” já está em uso. Escolha outro.
problem-campaign-damaged = A campanha “{ $title }” está corrompida (em “{ $part }”). Ela foi deixada como estava. Restaure um backup, se tiver um.
