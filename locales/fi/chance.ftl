# Model-made translation.

problem-number-too-large = Luku on liian suuri pysyäkseen tarkkana. Kokonaislukujen sekä murtoluvun osoittajan ja nimittäjän on oltava pienempiä kuin 9 007 199 254 740 992.
problem-division-by-zero = Tässä jaetaan nollalla.
problem-too-much-work = Tarkkojen todennäköisyyksien laskeminen kestäisi liian kauan. Vähennä noppia tai kortteja tai arvioi taistelun todennäköisyydet komennolla `tohit simulate`.
problem-bad-random-state = Noppien tallennettu tila on vioittunut: siinä on oltava neljä 32-bittistä kokonaislukua, joista ainakin yksi ei ole nolla.

problem-bad-dice-count = Noppien määrän on oltava kokonaisluku ja vähintään 0, mutta se on { $count }.
problem-too-many-dice = Liikaa noppia: { $count }. Yhdessä heitossa niitä voi olla enintään { $limit }.
problem-bad-sides = Nopan tahkojen määrän on oltava kokonaisluku ja vähintään 1, mutta se on { $sides }.
problem-too-many-sides = Liikaa tahkoja: { $sides }. Nopassa niitä voi olla enintään { $limit }.
problem-bad-keep-count = Pidettävien tai hylättävien noppien määrän on oltava kokonaisluku ja vähintään 0, mutta se on { $count }.
problem-endless-explosion = Heitto { $dice } ei päättyisi koskaan, koska jokainen silmäluku räjähtää. Jätä ainakin yksi, joka ei räjähdä.
problem-endless-reroll = Heitto { $dice } ei päättyisi koskaan, koska jokainen silmäluku heitetään uudelleen. Jätä ainakin yksi, joka jää voimaan, tai uusi vain kerran merkinnällä `ro`.
problem-group-of-one = Aaltosulkeet yhden heiton ympärillä valitsevat sen yksittäisistä nopista, joten niissä voi olla vain tavallisten noppien summa, eikä { $dice } ole sellainen. Erota heitot pilkuilla, jos haluat valita niiden summista.
problem-group-too-large = Yksissä aaltosulkeissa heittoja voi olla enintään { $limit }.
problem-too-many-throws = Räjähdykset ja uusintaheitot ylittivät heittokertojen rajan, joka on { $limit }. Vähennä noppia tai räjähtäviä ja uusittavia silmälukuja.

problem-impossible-face = Nopan { $die } silmäluku ei voi olla { $face }. Sen silmäluvut ovat kokonaislukuja, pienin { $lowest } ja suurin { $highest }.
problem-too-few-faces =
    { $given ->
        [0] Heitto { $dice } tarvitsee jokaisen nopan silmäluvun, mutta yhtään ei annettu. Ensimmäinen noppa on { $die }.
       *[other] Heitto { $dice } tarvitsee enemmän silmälukuja kuin annettiin ({ $given }). Seuraava noppa on { $die }.
    }
problem-too-many-faces =
    { $needed ->
        [one] Heittoon { $dice } tarvitaan tässä { $needed } silmäluku, ei { $given }.
       *[other] Heittoon { $dice } tarvitaan tässä { $needed } silmälukua, ei { $given }.
    }

problem-unknown-card = Pakassa ei ole korttia ”{ $name }”. Sen kortit ovat: { $known }
problem-card-already-played =
    { $copies ->
        [1] Kortti { $card } annettiin kahdesti, mutta pakassa niitä on vain yksi.
       *[other] Kortti { $card } annettiin liian monesti: pakassa niitä on vain { $copies }.
    }
problem-deck-empty =
    Pakka ”{ $deck }” loppui: siinä on vain { $size ->
        [one] { $size } kortti
       *[other] { $size } korttia
    }.
