### A model-made translation into Polish.

## Words that many places use

die-letter = k
yes = tak
no = nie
role-attacker = Napastnik
role-target = Cel
role-self = Ten, kogo to dotyczy
role-source = Sprawca
role-ally = Sojusznik

## Problems

did-you-mean = Czy chodzi o „{ $suggestion }”?
same-for-others = To samo dotyczy jeszcze { $count } ({ $others }).
about-subject = { $subject }: { $text }

## The explanation of an attack

headline-attack = { $attacker } atakuje (cel: { $target }): { $outcome }.
headline-action = { $attacker }, { $action } (cel: { $target }): { $outcome }.
headline-alone = { $attacker }, { $action }: { $outcome }.
headline-damage = { $target } otrzymuje obrażenia: { $lost }.
headline-unhurt = { $target } nie otrzymuje obrażeń.
headline-healed = { $name } odzyskuje punkty życia.
falls = { $name } pada.
burst-ends = Seria urywa się przed ostatnim celem.
origin =
    { $origin ->
        [typed] wpisano
       *[rolled] wylosowano
    }
line-die = { $label }: { $total } ({ $dice }, { origin })
line-dice = { $label }: { $total } ({ $dice }, { origin }: { $faces })
line-pool = { $label }: { $faces } ({ $dice }, { origin })
line-fixed = { $label }: { $total }
line-dice-with-terms = { $text }, w tym { $terms }
line-cards =
    { $origin ->
        [typed] { $label }: { $cards } (wpisano)
       *[rolled] { $label }: { $cards } (dobrano)
    }
line-value = { $label } { $value }
line-word = { $label }: { $value }
line-must-show =
    { $bound ->
        [least] Na { $dice } musi wypaść co najmniej { $value }
        [most] Na { $dice } musi wypaść najwyżej { $value }
       *[only] Na { $dice } musi wypaść { $value }
    }
line-with-terms = { $text }: { $terms }
line-test =
    { $order ->
        [below] { $left } to mniej niż { $right }
        [above] { $left } to więcej niż { $right }
       *[equal] { $left } równa się { $right }
    }
line-change = { $name }: { $label } { $before } → { $after }
line-set = { $name }: { $label } → { $after }
line-unchanged = { $name }: { $label } bez zmian
line-overruled = Mistrz gry narzuca inny rezultat. Według kości: { $outcome }
term-base = baza { $value }
term-bound =
    { $bound ->
        [least] podniesione do { $limit }
       *[most] ograniczone do { $limit }
    }

## Odds

odds-summary = { $attacker } atakuje (cel: { $target }): szansa trafienia { $hits }, średnie obrażenia { $mean }, szansa powalenia { $fells }.
odds-of-dice = { $dice }: średnia { $mean }
odds-of-check = { $dice }: szansa { $chance }
odds-total = Suma
odds-damage = Obrażenia
odds-exactly = Dokładnie
odds-at-least = Co najmniej
odds-mean = Średnia: { $mean }
odds-attacker-falls = Szansa, że { $name } padnie od tego ataku: { $chance }
odds-of-first = To szanse jednej próby: pierwszej z { $attempts }.
odds-of-whole = To szanse całej akcji przeciw temu celowi (prób najwyżej: { $attempts }). Trafienie lub rezultat liczy się, jeśli da go którakolwiek próba.
odds-track =
    { $direction ->
        [gained] { $label } (zysk)
       *[lost] { $label } (strata)
    }
odds-consequence = { $name }: { $what }, szansa { $chance }, średnio { $mean }.
odds-consequence-condition = { $name }: { $what }, szansa { $chance }.
odds-cut-off =
    { $depth ->
        [one] Szanse uwzględniają { $depth } eksplozję każdej eksplodującej kości.
        [few] Szanse uwzględniają { $depth } eksplozje każdej eksplodującej kości.
       *[many] Szanse uwzględniają { $depth } eksplozji każdej eksplodującej kości.
    }
dice-cut-short = Ograniczenie liczby eksplozji ucina { $chance } rzutów { $dice }.
dice-true-mean = Przy rzucaniu do końca średnia wynosi około { $mean }.
dice-true-mean-unknown = Przy rzucaniu do końca średnia może być zupełnie inna.
dice-read-as-count = { $dice } odczytano jako liczenie sukcesów: ile kości ma { $test }. Aby porównać sumę, napisz { $instead }
dice-read-as-strict = { $test } odczytano bez samej liczby { $face }. Aby ją wliczyć, jak w Roll20, napisz { $instead }
dice-read-as-rerolling = { $dice } odczytano jako przerzucanie do skutku. Aby przerzucić raz, jak w Foundry, napisz { $instead }
dice-read-as-times = x{ $factor } odczytano jako razy { $factor }. Aby kości eksplodowały na { $factor }, jak w Foundry, napisz { $instead }

## Asking for real dice and cards

prompt-die = { $label }: { $die }
prompt-die-of-several = { $label } ({ $dice }), kość { $number }: { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label }: karta { $number } z { $count }
    }
line-total = { $label }: { $total } ({ $dice }, wpisano sumę)
line-choice = { $name } wybiera. { $label }: { $answer }
headline-done = { $action }: { $attacker } → { $target }.
headline-done-alone = { $action }: { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } pozbywa się stanu: { $action }.
       *[other] { $attacker } nie pozbywa się stanu: { $action }.
    }
prompt-hand = { $label }: zagraj najwyżej { $most } z kart { $hand }
prompt-choice = { $label }? { $options } (zwykle: { $usual })
