# Model-made translation.

cli-seed = Сид: { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice }: { $answer }, результат { $total } ({ $faces })
cli-warning = Предупреждение: { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file }: столкновение в порядке.
       *[rulebook] { $file }: свод правил в порядке.
    } { $examples ->
        [0] В правилах нет примеров для проверки.
        [one] { $examples } пример сходится.
        [few] { $examples } примера сходятся.
        [many] { $examples } примеров сходятся.
       *[other] { $examples } примера сходятся.
    }
cli-check-errors =
    { $count ->
        [one] { $file }: { $count } ошибка.
        [few] { $file }: { $count } ошибки.
        [many] { $file }: { $count } ошибок.
       *[other] { $file }: { $count } ошибки.
    }

problem-usage =
    { $kind ->
        [unknownCommand] Команды «{ $name }» нет.
        [unknownOption] Параметра «{ $name }» нет.
        [missingArgument] Не хватает аргумента «{ $name }».
        [optionMissingArgument] Параметру «{ $name }» нужно значение.
        [missingMandatoryOptionValue] Нужно указать параметр «{ $name }».
        [excessArguments] Слишком много аргументов. Имя с пробелами возьмите в кавычки.
       *[other] Не удаётся разобрать командную строку: { $detail }.
    } Добавьте --help, чтобы увидеть пример.
problem-odds-arguments = Укажите либо кубики, либо столкновение, одного атакующего и одну цель. Имя с пробелами возьмите в кавычки.
problem-expected-assignment = «{ $text }» нужно записать как ИМЯ=ЗНАЧЕНИЕ.
problem-unknown-encounter = «{ $name }» — не файл и не встроенный пример. Примеры: { $known }.
problem-input-ended = Ввод закончился раньше, чем был указан бросок «{ $name }».
problem-file-too-big = { $file }: файл слишком велик. Максимум байтов: { $limit }.
problem-can-skip-rows = Чтобы загрузить остальные строки, добавьте --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] Вывод неполон: на диске нет места.
       *[other] Не удалось записать вывод ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file }: такого файла или папки нет.
        [EISDIR] { $file }: это папка, а не файл.
        [EACCES] { $file }: у вас нет на это прав.
        [ENOSPC] { $file }: диск заполнен. Ничего не изменено.
       *[other] { $file }: не удаётся использовать файл ({ $detail }).
    }
