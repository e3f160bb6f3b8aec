# Model-made translation.

cli-seed = Siemenluku: { $seed }
cli-roll = { $dice } = { $total } ({ $faces })
cli-roll-no-dice = { $total }
cli-roll-check = { $dice }: { $answer }, tulos { $total } ({ $faces })
cli-warning = Varoitus: { $message }
cli-check-sound =
    { $kind ->
        [encounter] { $file }: kohtaaminen on kunnossa.
       *[rulebook] { $file }: sääntökirja on kunnossa.
    } { $examples ->
        [0] Säännöissä ei ole tarkistettavia esimerkkejä.
        [one] { $examples } esimerkki täsmää.
       *[other] { $examples } esimerkkiä täsmää.
    }
cli-check-errors =
    { $count ->
        [one] { $file }: { $count } virhe.
       *[other] { $file }: { $count } virhettä.
    }

problem-usage =
    { $kind ->
        [unknownCommand] Komentoa ”{ $name }” ei ole.
        [unknownOption] Valitsinta ”{ $name }” ei ole.
        [missingArgument] Argumentti ”{ $name }” puuttuu.
        [optionMissingArgument] Valitsin ”{ $name }” tarvitsee arvon.
        [missingMandatoryOptionValue] Valitsin ”{ $name }” on pakollinen.
        [excessArguments] Argumentteja on liikaa. Pane välilyöntejä sisältävä nimi lainausmerkkeihin.
       *[other] Komentorivi ei kelpaa: { $detail }.
    } Lisää --help, niin näet esimerkin.
problem-odds-arguments = Anna joko nopat tai kohtaaminen, yksi hyökkääjä ja yksi kohde. Pane välilyöntejä sisältävä nimi lainausmerkkeihin.
problem-expected-assignment = ”{ $text }” on kirjoitettava muodossa NIMI=ARVO.
problem-unknown-encounter = ”{ $name }” ei ole tiedosto eikä mukana tuleva esimerkki. Esimerkit ovat: { $known }.
problem-input-ended = Syöte päättyi ennen kuin heitto ”{ $name }” annettiin.
problem-file-too-big = { $file }: tiedosto on liian suuri. Sen koko saa olla enintään { $limit } tavua.
problem-can-skip-rows = Saat tuotua muut rivit lisäämällä --skip-bad-rows.
problem-output-failed =
    { $code ->
        [ENOSPC] Tuloste jäi kesken, koska levy on täynnä.
       *[other] Tulostetta ei voitu kirjoittaa ({ $detail }).
    }
problem-file-unusable =
    { $code ->
        [ENOENT] { $file }: tiedostoa tai kansiota ei ole.
        [EISDIR] { $file }: tämä on kansio, ei tiedosto.
        [EACCES] { $file }: sinulla ei ole tähän oikeuksia.
        [ENOSPC] { $file }: levy on täynnä. Mitään ei muutettu.
       *[other] { $file }: tiedostoa ei voi käyttää ({ $detail }).
    }
