### A model-made translation into Finnish.

## Words that many places use

die-letter = n
yes = kyllä
no = ei
role-attacker = Hyökkääjä
role-target = Kohde
role-self = Se, jolle tämä tapahtuu
role-source = Aiheuttaja
role-ally = Liittolainen

## Problems

did-you-mean = Tarkoititko ”{ $suggestion }”?
same-for-others = Samanlaisia on vielä { $count } ({ $others }).
about-subject = { $subject }: { $text }

## The explanation of an attack

headline-attack = { $attacker } hyökkää (kohde: { $target }): { $outcome }.
headline-action = { $attacker }, { $action } (kohde: { $target }): { $outcome }.
headline-alone = { $attacker }, { $action }: { $outcome }.
headline-damage = { $target } saa { $lost } vauriota.
headline-unhurt = { $target } ei saa vauriota.
headline-healed = { $name } saa takaisin osumapisteitä.
falls = { $name } kaatuu.
burst-ends = Sarja katkeaa ennen viimeistä kohdetta.
origin =
    { $origin ->
        [typed] syötetty
       *[rolled] heitetty
    }
line-die = { $label }: { $total } ({ $dice }, { origin })
line-dice = { $label }: { $total } ({ $dice }, { origin }: { $faces })
line-pool = { $label }: { $faces } ({ $dice }, { origin })
line-fixed = { $label }: { $total }
line-dice-with-terms = { $text }, mukana { $terms }
line-cards =
    { $origin ->
        [typed] { $label }: { $cards } (syötetty)
       *[rolled] { $label }: { $cards } (nostettu)
    }
line-value = { $label } { $value }
line-word = { $label }: { $value }
line-must-show =
    { $bound ->
        [least] Pelkän { $dice }-heiton on oltava vähintään { $value }
        [most] Pelkän { $dice }-heiton on oltava enintään { $value }
       *[only] Pelkän { $dice }-heiton on oltava { $value }
    }
line-with-terms = { $text }: { $terms }
line-test =
    { $order ->
        [below] { $left } on pienempi kuin { $right }
        [above] { $left } on suurempi kuin { $right }
       *[equal] { $left } on yhtä suuri kuin { $right }
    }
line-change = { $name }: { $label } { $before } → { $after }
line-set = { $name }: { $label } → { $after }
line-unchanged = { $name }: { $label } ennallaan
line-overruled = Pelinjohtaja päättää lopputuloksen itse. Noppien mukaan: { $outcome }
term-base = pohja { $value }
term-bound =
    { $bound ->
        [least] kuitenkin vähintään { $limit }
       *[most] kuitenkin enintään { $limit }
    }

## Odds

odds-summary = { $attacker } hyökkää (kohde: { $target }): osumamahdollisuus { $hits }, vaurio keskimäärin { $mean }, kaatomahdollisuus { $fells }.
odds-of-dice = { $dice }: keskiarvo { $mean }
odds-of-check = { $dice }: todennäköisyys { $chance }
odds-total = Summa
odds-damage = Vaurio
odds-exactly = Tasan
odds-at-least = Vähintään
odds-mean = Keskiarvo: { $mean }
odds-attacker-falls = Todennäköisyys, että { $name } kaatuu tähän hyökkäykseen: { $chance }
odds-of-first = Nämä ovat vain ensimmäisen yrityksen todennäköisyydet. Yrityksiä on { $attempts }.
odds-of-whole = Nämä ovat koko toiminnon todennäköisyydet: enintään { $attempts } yritystä tähän kohteeseen. Osuma tai lopputulos lasketaan, jos jokin yritys tuottaa sen.
odds-track =
    { $direction ->
        [gained] { $label } (lisäys)
       *[lost] { $label } (menetys)
    }
odds-consequence = { $name }: { $what }, todennäköisyys { $chance }, keskiarvo { $mean }.
odds-consequence-condition = { $name }: { $what }, todennäköisyys { $chance }.
odds-cut-off =
    { $depth ->
        [one] Laskussa on mukana { $depth } räjähdys kustakin räjähtävästä nopasta.
       *[other] Laskussa on mukana { $depth } räjähdystä kustakin räjähtävästä nopasta.
    }
dice-cut-short = Räjähdysten rajaaminen katkaisee { $chance } heitoista { $dice }.
dice-true-mean = Loppuun asti heitettyinä niiden keskiarvo on noin { $mean }.
dice-true-mean-unknown = Loppuun asti heitettyinä niiden keskiarvo voi olla aivan toinen.
dice-read-as-count = { $dice } luettiin onnistumisten laskemiseksi: montako noppaa on { $test }. Jos haluat verrata summaa, kirjoita { $instead }
dice-read-as-strict = { $test } luettiin niin, ettei { $face } kuulu mukaan. Jos se kuuluu, kuten Roll20:ssä, kirjoita { $instead }
dice-read-as-rerolling = { $dice } luettiin niin, että uusitaan niin kauan kuin tarvitaan. Jos uusitaan vain kerran, kuten Foundryssa, kirjoita { $instead }
dice-read-as-times = x{ $factor } luettiin kertomiseksi luvulla { $factor }. Jos noppa räjähtää luvulla { $factor }, kuten Foundryssa, kirjoita { $instead }

## Asking for real dice and cards

prompt-die = { $label }: { $die }
prompt-die-of-several = { $label } ({ $dice }), noppa { $number }: { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label }: kortti { $number }/{ $count }
    }
line-total = { $label }: { $total } ({ $dice }, syötetty summana)
line-choice = { $name } valitsee. { $label }: { $answer }
headline-done = { $action }: { $attacker } → { $target }.
headline-done-alone = { $action }: { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } pääsee eroon tilasta: { $action }.
       *[other] { $attacker } ei pääse eroon tilasta: { $action }.
    }
prompt-hand = { $label }: pelaa enintään { $most } korteista { $hand }
prompt-choice = { $label }? { $options } (yleensä: { $usual })
