### A model-made translation into Brazilian Portuguese.

## Words that many places use

die-letter = d
yes = sim
no = não
role-attacker = Atacante
role-target = Alvo
role-self = Aquele a quem acontece
role-source = Quem o causou
role-ally = Aliado

## Problems

did-you-mean = Você quis dizer “{ $suggestion }”?
same-for-others = O mesmo vale para mais { $count } ({ $others }).
about-subject = { $subject }: { $text }

## The explanation of an attack

headline-attack = { $attacker } ataca { $target }: { $outcome }.
headline-action = { $attacker } contra { $target }, { $action }: { $outcome }.
headline-alone = { $attacker }, { $action }: { $outcome }.
headline-damage = { $target } sofre { $lost } de dano.
headline-unhurt = { $target } não sofre dano.
headline-healed = { $name } recupera pontos de vida.
falls = { $name } cai.
burst-ends = A rajada termina antes do último alvo.
origin =
    { $origin ->
        [typed] digitado
       *[rolled] rolado
    }
line-die = { $label }: { $total } ({ $dice }, { origin })
line-dice = { $label }: { $total } ({ $dice }, { origin }: { $faces })
line-pool = { $label }: { $faces } ({ $dice }, { origin })
line-fixed = { $label }: { $total }
line-dice-with-terms = { $text }, com { $terms }
line-cards =
    { $origin ->
        [typed] { $label }: { $cards } (digitado)
       *[rolled] { $label }: { $cards } (do baralho)
    }
line-value = { $label } { $value }
line-word = { $label }: { $value }
line-must-show =
    { $bound ->
        [least] É preciso tirar { $value } ou mais em { $dice }, sem modificadores
        [most] É preciso tirar { $value } ou menos em { $dice }, sem modificadores
       *[only] É preciso tirar { $value } em { $dice }, sem modificadores
    }
line-with-terms = { $text }: { $terms }
line-test =
    { $order ->
        [below] { $left } é menor que { $right }
        [above] { $left } é maior que { $right }
       *[equal] { $left } é igual a { $right }
    }
line-change = { $name }: { $label } { $before } → { $after }
line-set = { $name }: { $label } → { $after }
line-unchanged = { $name }: { $label } sem alteração
line-overruled = O mestre ignora os dados, que deram: { $outcome }
term-base = base { $value }
term-bound =
    { $bound ->
        [least] elevado a { $limit }
       *[most] limitado a { $limit }
    }

## Odds

odds-summary = { $attacker } ataca { $target }: { $hits } de chance de acertar, dano médio { $mean }, { $fells } de chance de derrubar.
odds-of-dice = { $dice }: média { $mean }
odds-of-check = { $dice }: chance de { $chance }
odds-total = Total
odds-damage = Dano
odds-exactly = Exatamente
odds-at-least = Pelo menos
odds-mean = Média: { $mean }
odds-attacker-falls = Chance de { $name } cair com este ataque: { $chance }
odds-of-first = Estas são as chances de uma tentativa: a primeira de { $attempts }.
odds-of-whole = Estas são as chances da ação inteira: até { $attempts } tentativas contra este alvo. Um acerto ou resultado conta se alguma tentativa o tiver.
odds-track =
    { $direction ->
        [gained] { $label } (ganho)
       *[lost] { $label } (perda)
    }
odds-consequence = { $name }: { $what }, chance { $chance }, média { $mean }.
odds-consequence-condition = { $name }: { $what }, chance { $chance }.
odds-cut-off =
    { $depth ->
        [one] O cálculo acompanha cada dado explosivo por { $depth } explosão.
       *[other] O cálculo acompanha cada dado explosivo por { $depth } explosões.
    }
dice-cut-short = Limitar as explosões interrompe { $chance } das rolagens de { $dice }.
dice-true-mean = Roladas até o fim, a média é de cerca de { $mean }.
dice-true-mean-unknown = Roladas até o fim, a média pode ser bem diferente.
dice-read-as-count = { $dice } foi lido como uma contagem de sucessos: quantos dados dão { $test }. Para comparar o total, escreva { $instead }
dice-read-as-strict = { $test } foi lido sem incluir o próprio { $face }. Para incluí-lo, como no Roll20, escreva { $instead }
dice-read-as-rerolling = { $dice } foi lido como rolar de novo quantas vezes for preciso. Para rolar de novo uma vez, como no Foundry, escreva { $instead }
dice-read-as-times = x{ $factor } foi lido como vezes { $factor }. Para explodir em { $factor }, como no Foundry, escreva { $instead }

## Asking for real dice and cards

prompt-die = { $label }: { $die }
prompt-die-of-several = { $label } ({ $dice }), dado { $number }: { $die }
prompt-card =
    { $count ->
        [1] { $label }
       *[other] { $label }: carta { $number } de { $count }
    }
line-total = { $label }: { $total } ({ $dice }, total digitado)
line-choice = { $name } escolhe. { $label }: { $answer }
headline-done = { $action }: { $attacker } → { $target }.
headline-done-alone = { $action }: { $attacker }.
headline-save =
    { $outcome ->
        [saved] { $attacker } se livra da condição: { $action }.
       *[other] { $attacker } não se livra da condição: { $action }.
    }
prompt-hand = { $label }: jogue até { $most } entre { $hand }
prompt-choice = { $label }? { $options } (normalmente: { $usual })
