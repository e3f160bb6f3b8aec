## The list of campaigns, and their settings

web-campaigns = Campanhas
web-campaign-one = Campanha
web-campaign-about = Uma campanha guarda suas regras, seu grupo e seus monstros de uma noite para outra. Um combate rápido não precisa de uma.
web-campaign-new = Nova campanha
web-campaign-new-title = Título da nova campanha
web-campaign-untitled = Minha campanha
web-campaign-create = Criar
web-campaign-stock = Começar com os heróis e monstros do exemplo
web-campaign-party-count = Grupo: { $count }
web-campaign-bestiary-count = Bestiário: { $count }
web-campaign-unreadable = Não é possível abri-la.
web-campaign-missing = Este navegador não tem essa campanha. Para levá-la de um dispositivo a outro, faça um backup lá e restaure-o aqui.
web-campaign-menu = Menu da campanha
web-campaign-settings = Título, regras e decisões
web-campaign-rules-note = Os combates já iniciados mantêm suas regras. Nenhuma criatura se perde: a que as novas regras não conseguem ler diz o motivo.
web-campaign-foes = Lado dos inimigos
web-campaign-export-party = Exportar o grupo
web-campaign-export-bestiary = Exportar o bestiário
problem-sides-alike = Dê nomes diferentes aos dois lados.
problem-campaign-gone = Esta campanha foi excluída em outra aba.
problem-not-stored = O armazenamento do navegador está cheio ou desativado. Nada foi alterado.

## The party and the bestiary

web-campaign-encounters = Encontros
web-campaign-party = Grupo
web-campaign-bestiary = Bestiário
web-campaign-new-hero = Novo herói
web-campaign-new-creature = Nova criatura
web-campaign-import = Importar
web-campaign-import-encounter = Ou de um arquivo de encontro
web-campaign-add-party = Adicionar ao grupo
web-campaign-add-bestiary = Adicionar ao bestiário
web-campaign-imported = Fichas importadas: { $count }
web-campaign-clashes = Nomes já em uso
web-campaign-clashes-about = Já estão aqui com outros valores: { $count }. O que você substituir vai para a lixeira.
web-campaign-no-party = Adicione os personagens dos jogadores. Os ferimentos deles ficam de um combate para outro.
web-campaign-no-bestiary = O bestiário está vazio. Importe uma tabela de monstros, digite um ou salve um de um combate.
web-campaign-present-of = Entra nos combates: { $name }
web-campaign-present-note = Desative os ausentes. Eles não entram em combate até você reativá-los.
web-campaign-search = Buscar no bestiário
web-campaign-found = Resultados: { $count }
web-campaign-show-more = Mostrar mais
web-campaign-strays = As regras da campanha não têm estes atributos, então salvar os descarta: { $names }.
web-campaign-when-rested = Após descansar
web-campaign-list = Salvar em
web-campaign-replaces = Esta ficha substitui “{ $name }”, que vai para a lixeira. Para manter as duas, mude o nome.
web-campaign-kept = Salvo na campanha: { $title }
web-clash-both = Manter ambos
web-clash-keep = Manter o meu
web-clash-replace = Substituir

## Encounters

web-campaign-new-encounter = Novo encontro
web-campaign-no-encounters = Escolha criaturas do bestiário, veja as chances do grupo e inicie o combate ou salve-o para depois.
web-campaign-prepared = Encontros preparados
web-campaign-fights = Combates
web-campaign-nobody = Ninguém ainda
web-campaign-start = Iniciar
web-campaign-start-of = Iniciar: { $name }
web-campaign-search-counted = Busque ou digite “8 orc”
web-campaign-met = Quem o grupo encontra
web-campaign-no-groups = Toque em uma criatura para adicioná-la.
web-campaign-count-of = Quantos: { $name }
web-campaign-remove-of = Remover: { $name }
web-campaign-hidden = Oculto
web-campaign-ally = Aliado
web-campaign-own-stats = ficha própria
web-campaign-rolls-hp = Rolar os pontos de vida de cada um
web-campaign-wins = O grupo vence
web-campaign-loses-anyone = Sofre baixas
web-campaign-runs = Estimativa de { $runs } combates simulados.
web-campaign-no-chances = Adicione heróis ao grupo para ver as chances dele.
web-campaign-reinforcements = Reforços
web-campaign-none-kindred = Nenhuma campanha tem estas regras ainda, então não há bestiário de onde adicionar.
web-campaign-start-tuned = Iniciar este combate
web-campaign-save-tuned = Salvar o encontro
web-campaign-tuned-note = Salvos como estão aqui: { $names }. O grupo e as decisões serão os da campanha no dia do jogo.
web-campaign-down = Fora de combate
web-campaign-fled = Em fuga
web-campaign-dead = Sem vida
web-campaign-nobody-fell = Ninguém caiu nem fugiu.
web-campaign-carry = Levar para a campanha
web-campaign-carry-about = A campanha recebe os ferimentos do grupo, o que ele gastou, suas cartas e suas condições duradouras. O combate fica como está.
web-campaign-carried-before = O grupo deste combate já foi levado para a campanha. Fazer isso de novo desfaz os descansos e combates posteriores.
web-campaign-unchanged = Sem mudança
web-campaign-joins-party = Entra no grupo
web-campaign-rest-about = O descanso restaura o que as regras dizem. Para o resto, edite o herói.

## Backups

web-backup-title = Backup
web-backup-make = Fazer um backup
web-backup-about = Um só arquivo guarda tudo o que há neste navegador: campanhas, combates, seus livros de regras, lixeiras e configurações. Guarde-o em outro lugar.
web-backup-download = Baixar o backup
web-backup-never = Nenhum backup foi feito ainda.
web-backup-last = Último backup: { $when }.
web-backup-promised = Este navegador prometeu manter o que está guardado aqui. Limpar os dados de sites ainda apagaria tudo.
web-backup-unpromised = Este navegador não prometeu manter o que está guardado aqui.
web-backup-safari = O Safari apaga um site após sete dias sem visita, a menos que ele esteja instalado: Compartilhar e depois Adicionar à Tela de Início. O aplicativo instalado começa vazio, então restaure um backup nele.
web-backup-ask = Pedir
web-backup-declined = O navegador recusou. Instalar o aplicativo costuma resolver.
web-backup-restore = Restaurar um backup
web-backup-restore-about = Primeiro você vê o que ele contém. Nada aqui é substituído sem a sua permissão.
web-backup-choose = Escolher um backup
web-backup-made = Feito em: { $when }
web-backup-rulebooks = Seus livros de regras
web-backup-tally = Novos: { $fresh } · Já aqui: { $same } · Diferentes aqui: { $differs }
web-backup-differences = Estes diferem do backup. O que você substituir vai para a lixeira.
web-backup-dates = Aqui: { $mine }. No backup: { $theirs }.
web-backup-settings = Usar também as configurações e a última pergunta da tela “Chances”
web-backup-restored = O backup foi restaurado.
problem-not-a-backup = Isto não é um backup do tohit. Um combate ou encontro avulso é importado pela lista de combates.
problem-backup-damaged = Este backup está corrompido ou incompleto (em “{ $part }”). Nada foi restaurado.
