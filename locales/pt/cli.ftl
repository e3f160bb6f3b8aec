# Model-made translation.

cli-seed = Semente: { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice }: { $answer }, com { $total } ({ $faces })
cli-warning = Aviso: { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file }: o encontro está correto.
       *[rulebook] { $file }: o livro de regras está correto.
    } { $examples ->
        [0] As regras não têm exemplos para conferir.
        [one] { $examples } exemplo confere.
       *[other] { $examples } exemplos conferem.
    }
cli-check-errors =
    { $count ->
        [one] { $file }: { $count } erro.
       *[other] { $file }: { $count } erros.
    }

problem-usage =
    { $kind ->
        [unknownCommand] Não existe o comando “{ $name }”.
        [unknownOption] Não existe a opção “{ $name }”.
        [missingArgument] Falta o argumento “{ $name }”.
        [optionMissingArgument] A opção “{ $name }” precisa de um valor.
        [missingMandatoryOptionValue] A opção “{ $name }” é obrigatória.
        [excessArguments] Há argumentos demais. Ponha entre aspas os nomes com espaços.
       *[other] A linha de comando não pode ser usada: { $detail }.
    } Acrescente --help para ver um exemplo.
problem-odds-arguments = Informe os dados a rolar, ou então um encontro, um atacante e um alvo. Ponha entre aspas os nomes com espaços.
problem-expected-assignment = “{ $text }” deve ter a forma NOME=VALOR.
problem-unknown-encounter = “{ $name }” não é um arquivo nem um exemplo incluído. Os exemplos são: { $known }.
problem-input-ended = A entrada terminou antes de a rolagem “{ $name }” ser informada.
problem-file-too-big = { $file }: o arquivo é grande demais. O máximo de bytes é { $limit }.
problem-can-skip-rows = Para importar as outras linhas, acrescente --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] A saída está incompleta, porque o disco está cheio.
       *[other] Não foi possível gravar a saída ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file }: esse arquivo ou pasta não existe.
        [EISDIR] { $file }: isto é uma pasta, não um arquivo.
        [EACCES] { $file }: você não tem permissão para isso.
        [ENOSPC] { $file }: o disco está cheio. Nada foi alterado.
       *[other] { $file }: o arquivo não pode ser usado ({ $detail }).
    }
