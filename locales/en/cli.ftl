## Results

cli-seed = Seed: { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice }: { $answer }, with { $total } ({ $faces })
cli-warning = Warning: { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file }: the encounter is sound.
       *[rulebook] { $file }: the rulebook is sound.
    } { $examples ->
        [0] The rules have no examples to run.
        [one] { $examples } example holds.
       *[other] { $examples } examples hold.
    }
cli-check-errors =
    { $count ->
        [one] { $file }: { $count } error.
       *[other] { $file }: { $count } errors.
    }

## Problems

problem-usage =
    { $kind ->
        [unknownCommand] There is no command called "{ $name }".
        [unknownOption] There is no option called "{ $name }".
        [missingArgument] The argument "{ $name }" is missing.
        [optionMissingArgument] The option "{ $name }" needs a value.
        [missingMandatoryOptionValue] The option "{ $name }" must be given.
        [excessArguments] There are too many arguments. Put a name that has spaces in quotes.
       *[other] The command line can't be used: { $detail }.
    } Add --help to see an example.
problem-odds-arguments = Give either dice, or an encounter, one attacker and one target. Put a name that has spaces in quotes.
problem-expected-assignment = "{ $text }" must be written as NAME=VALUE.
problem-unknown-encounter = "{ $name }" is no file, and no bundled example. The examples are: { $known }.
problem-input-ended = The input ended before the roll "{ $name }" was given.
problem-file-too-big = { $file }: the file is too big. The most bytes it can have is { $limit }.
problem-can-skip-rows = To import the other rows, add --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] The output is incomplete, because the disk is full.
       *[other] The output couldn't be written ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file }: there is no such file or folder.
        [EISDIR] { $file }: this is a folder, not a file.
        [EACCES] { $file }: you don't have permission for this.
        [ENOSPC] { $file }: the disk is full. Nothing was changed.
       *[other] { $file }: the file can't be used ({ $detail }).
    }
