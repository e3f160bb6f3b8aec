# Model-made translation.

simulation-heading =
    { $runs ->
        [one] { $runs } simuloitu taistelu.
       *[other] { $runs } simuloitua taistelua.
    } Luvut ovat arvioita, ja sulkeissa on kunkin 95 %:n luottamusväli.
simulation-targets =
    { $targets ->
        [weakest] Jokainen hyökkää sitä pystyssä olevaa vihollista vastaan, jolla on vähiten osumapisteitä.
        [random] Jokainen hyökkää satunnaista pystyssä olevaa vihollista vastaan.
       *[order] Jokainen hyökkää luettelon ensimmäistä pystyssä olevaa vihollista vastaan.
    }
simulation-side = Osapuoli
simulation-wins = Voittaa
simulation-loses-anyone = Menettää jonkun
simulation-draw = Tasapeli
simulation-combatant = Taistelija
simulation-falls = Kaatuu
simulation-starts-down = kaatunut jo alussa
simulation-estimate = ≈{ $value } ({ $low }–{ $high })
simulation-never = ei kertaakaan (alle { $high })
simulation-always = joka kerta (yli { $low })
simulation-rounds = Kierrokset: keskiarvo { $mean }, mediaani { $median }. Yhdeksän taistelua kymmenestä päättyi kierroksilla { $early }–{ $late } ja pisin kierroksella { $longest }.
simulation-round = Kierros
simulation-ended = Päättyi silloin
left-out-actions = Jätetty pois, koska taktiikka ei käytä niitä tässä: { $names }.
left-out-weapons = Jätetty pois, koska ne eivät ole koskaan kädessä: { $names }.
left-out-reminders = Jätetty pois, koska ne ovat vain muistutuksia: { $names }.
left-out-averaged = Heitettävien arvojen, kuten osumapisteiden, tilalla on keskiarvo: { $names }.
simulation-capped =
    { $count ->
        [one] { $count } taistelu oli yhä kesken kierroksen { $maxRounds } jälkeen. Se lasketaan tasapeliksi, eikä se ole mukana kierrosten luvuissa.
       *[other] { $count } taistelua oli yhä kesken kierroksen { $maxRounds } jälkeen. Ne lasketaan tasapeleiksi, eivätkä ne ole mukana kierrosten luvuissa.
    }

problem-one-side-only = Vain osapuolella ”{ $side }” on joku pystyssä, joten simuloitavaa taistelua ei ole. Lisää vastustaja toiselle osapuolelle.
problem-nobody-to-simulate = Kukaan ei ole pystyssä, joten simuloitavaa taistelua ei ole. Lisää taistelijoita ainakin kahdelle osapuolelle.
outlook-wins =
    { $count ->
        [one] Seurue voittaa noin { $count } taistelun { $outOf }:stä
       *[other] Seurue voittaa noin { $count } taistelua { $outOf }:stä
    }
outlook-wins-always = Seurue voittaa lähes joka taistelun
outlook-wins-never = Seurue ei voita juuri koskaan
outlook-loses =
    { $often ->
        [always] menettää lähes aina jonkun
        [usually] menettää yleensä jonkun
        [half] menettää jonkun noin joka toisella kerralla
        [sometimes] menettää joskus jonkun
       *[seldom] menettää harvoin ketään
    }
outlook-alone = { $wins }.
outlook = { $wins } ja { $loses }.
outlook-naming = { $wins } ja { $loses }: useimmin kaatuu { $name }.
outlook-rounds =
    { $median ->
        [one] Siihen menee noin { $median } kierros, harvoin yli { $late }.
       *[other] Siihen menee noin { $median } kierrosta, harvoin yli { $late }.
    }
outlook-left = Jäljellä voiton jälkeen keskimäärin
outlook-left-of = { $label } { $mean }/{ $start }
outlook-matters =
    { $matters ->
        [little] Kohteiden valinnalla on vain vähän väliä.
       *[much] Kohteiden valinnalla on väliä.
    }
outlook-targeting = Seurue voittaa { $order } taisteluista, jos kaikki iskevät luettelon ensimmäistä, { $weakest }, jos heikointa, ja { $random }, jos satunnaista.
outlook-basis = Taisteluja simuloitu: { $runs }. Pelaajien osapuolen ({ $side }) voitot: { $wins }.
outlook-sample = Yksi tällainen taistelu
outlook-sample-note = Se on valittu, koska se päättyy tyypillisesti. Kohteet valitaan luettelon järjestyksessä, eikä tilannetta ole asetettu.
outlook-sample-cut = Taistelu jatkuu liian pitkään kerrottavaksi kokonaan.
