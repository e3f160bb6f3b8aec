# Model-made translation.

web-navigation = Telas
web-tab-fight = Combate
web-tab-campaign = Campanha
web-tab-odds = Chances
web-tab-rules = Regras
web-unknown-page = Esta página não existe
web-unknown-page-advice = O link pode ter sido cortado. Peça-o de novo ou escolha uma tela acima.
web-load-failed = Não foi possível carregar uma parte do aplicativo. Verifique a conexão e recarregue a página.
web-language-failed = Não foi possível carregar seu idioma, por isso o aplicativo está em inglês. Recarregue a página para tentar de novo.
web-fault = Algo deu errado no próprio tohit. O que foi salvo está seguro. ({ $detail })
web-reload = Recarregar

web-settings = Idioma e tema
web-language = Idioma
web-theme = Tema
web-theme-system = Sistema
web-theme-light = Claro
web-theme-dark = Escuro
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] O aplicativo está guardado neste dispositivo e funciona sem internet.
        [updated] Há uma versão mais nova pronta. Ela começa quando você fechar todas as abas desta.
        [unavailable] Este navegador não pode guardar o aplicativo para uso sem internet. Para isso é preciso um endereço HTTPS.
       *[unready] O aplicativo ainda não está guardado para uso sem internet.
    }
web-translations = As traduções foram feitas por um modelo de linguagem.

web-close = Fechar
web-cancel = Cancelar
web-save = Salvar
web-copied = Copiado.
web-copy-failed = O navegador não permitiu copiar.

web-decrease = { $label }: um a menos
web-increase = { $label }: um a mais
web-roll-stat = { $label }: rolar { $dice }
web-roll-stat-other = { $label }: rolar outro dado
web-computed = auto
web-more-stats =
    { $count ->
        [0] Mais atributos
        [one] Mais atributos ({ $count } definido)
       *[other] Mais atributos ({ $count } definidos)
    }

## The bin

web-bin = Lixeira ({ $count })
web-binned = Movido para a lixeira: { $title }
web-bin-restore = Restaurar
web-bin-erase = Excluir de vez
web-bin-erase-about = Não há como desfazer isso.
