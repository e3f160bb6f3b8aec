best-one = { $name } pelaa parhaalla tavalla, ja { $other } noudattaa taktiikkaa.
best-both = Molemmat pelaavat parhaalla tavalla.
best-gain = { $name } voittaa parhaalla pelillä todennäköisyydellä { $best } ja taktiikalla { $tactic }. Hyöty prosenttiyksikköinä: { $points }
best-gain-draws = Parhaalla pelillä { $name } ei voita useammin ({ $best }), mutta muuttaa tappioita tasapeleiksi.
best-gain-faint = { $name }: taktiikka on lähes paras peli, ja sen voittotodennäköisyys on { $tactic }.
best-gain-none = { $name }: taktiikka on jo paras peli.
best-rules = Näillä nyrkkisäännöillä voiton todennäköisyys on { $chance }. Noudata ensimmäistä sopivaa ja muuten taktiikkaa:
best-rule = { $deed }, kun { $clauses }.
best-rule-always = { $deed } aina kun voit.
best-rule-at-all = { $deed } lainkaan.
best-use = Valitse ”{ $label }”
best-use-on-self = Valitse ”{ $label }” itsellesi
best-skip = Älä valitse vaihtoehtoa ”{ $label }”
best-pick = Valitse kohdassa ”{ $label }” vaihtoehto ”{ $option }”
best-end-turn = Lopeta vuorosi
best-with = { $deed } aseella ”{ $weapon }”
best-hp = taistelijalla { $name } on { $is ->
        [atMost] enintään
       *[atLeast] vähintään
    } { $value } { $count ->
        [one] osumapiste
       *[other] osumapistettä
    }
best-stat = taistelijan { $name } ”{ $label }” on { $is ->
        [atMost] enintään
       *[atLeast] vähintään
    } { $value }
best-condition = taistelijalla { $name } { $holds ->
        [yes] on tila
       *[no] ei ole tilaa
    } ”{ $label }”
best-step = ”{ $label }” on { $is ->
        [atMost] enintään
       *[atLeast] vähintään
    } { $value }
best-step-holds = ”{ $label }” { $holds ->
        [yes] pätee
       *[no] ei päde
    }
best-never = { $name } – ei kannata koskaan tässä kaksintaistelussa: { $options }.
best-always = { $name } – aina paras, kun sen voi valita: { $options }.
best-advice-unknown = Tämä kaksintaistelu on liian suuri, jotta parhaan pelin voisi tiivistää nyrkkisäännöiksi.
best-progress = Ratkaistaan parasta peliä: { $share }
