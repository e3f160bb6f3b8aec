# Model-made translation.

web-share = Compartilhar
web-share-title = Compartilhar um link
web-share-link = Link
web-share-copy = Copiar o link
web-share-send = Enviar…
web-share-about =
    { $kind ->
        [encounter] O link inicia um novo combate com estes combatentes como estão agora, incluindo as notas. Ele não contém o registro.
        [rulebook] O link contém todo o texto deste livro de regras.
       *[odds] O link contém esta pergunta, com seus combatentes e suas regras.
    }
web-share-private = Tudo está no próprio link. Nada é enviado a um servidor.
web-share-hidden = Quem abrir este link verá combatentes ocultos: { $names }.
web-share-leave-hidden = Deixar de fora os combatentes ocultos
web-share-long = Este link é longo, e alguns aplicativos de mensagem vão cortá-lo. Caracteres: { $length }.
web-share-local = Este link aponta para o seu próprio computador. Ele só abre para quem rodar o tohit no mesmo endereço.

web-share-failed = Não é possível abrir este link
web-share-go-on = Ir para seus combates
web-share-rulebook = Um livro de regras compartilhado
web-share-rulebook-about = Você pode adicioná-lo aos seus livros de regras e depois ler, alterar ou usar em combate. Ele não substitui nada.
web-share-rulebook-draft = Ele tem erros, que o editor vai apontar.
web-share-rulebook-add = Adicionar aos meus livros
web-share-rulebook-not-saved = Não foi possível salvar o livro de regras neste navegador. Você pode baixá-lo.
web-share-rulebook-download = Baixar
