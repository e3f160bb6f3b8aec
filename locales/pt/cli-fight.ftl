# Model-made translation.

cli-undone = Desfeito:
cli-redone = Refeito:

problem-fight-exists = { $file } já existe, e iniciar um combate nunca substitui um arquivo. Escolha outro nome. Primeiro vem o arquivo novo, depois o encontro.
problem-file-busy = Outro comando do tohit está gravando { $file }. Nada foi alterado. Tente de novo.
cli-fight-waiting = Esperando outro comando do tohit terminar de usar { $file }…
problem-nothing-to-repeat = Não há ação para repetir, ou alguém que participou dela saiu.
