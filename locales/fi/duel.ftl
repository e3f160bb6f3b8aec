# Model-made translation.

duel-heading = { $attacker } vastaan { $target }, loppuun asti. { $attacker } iskee joka kierroksella ensin.
duel-heading-simultaneous = { $attacker } vastaan { $target }, loppuun asti. Vuorot ovat samanaikaisia.
duel-wins = { $name } voittaa
duel-both-fall = Molemmat kaatuvat
duel-stalemate = Kumpikaan ei koskaan kaadu
duel-mean-rounds = Kierroksia keskimäärin: { $mean }
duel-endless = Kaksintaistelu voi jatkua loputtomiin, joten sillä ei ole keskimääräistä kestoa.
duel-striking-second = Jos { $target } iskeekin ensin, { $attacker } voittaa todennäköisyydellä { $chance }.
duel-first-strike-worth = Ensimmäisen iskun etu prosenttiyksikköinä: { $points }
duel-first-strike-unknown = Kaksintaistelu, jossa { $target } iskee ensin, on liian suuri ratkaistavaksi.
duel-round = Kierros
duel-ends-then = Päättyy silloin
duel-ended-by-then = Ohi viimeistään
duel-ends-later = Todennäköisyys, että se päättyy kierroksen { $round } jälkeen: { $chance }
duel-lengths-unknown = Kaksintaistelu on liian pitkä esitettäväksi kierros kierrokselta. `tohit simulate` arvioi kierrosten jakauman.

problem-duel-too-large = Kaksintaistelu on liian suuri ratkaistavaksi tarkasti. Vähennä osumapisteitä, noppia tai kortteja tai arvioi todennäköisyydet komennolla `tohit simulate`.
problem-choice-between-draws = Parasta peliä ei voi ratkaista tässä: valinta ”{ $choice }” tehdään kahden samasta pakasta tehdyn noston välissä, joten sen arvo riippuu salaisista korteista.
problem-duel-with-hands = Kaksintaistelua, jossa on käsikortteja, ei voi ratkaista tarkasti, sillä todennäköisyydet riippuvat salaisista korteista. Arvioi ne komennolla `tohit simulate`.

sweep-heading = { $attacker } vastaan { $target }: { $measure }
sweep-measure-hit = Osuu
sweep-measure-damage = Keskivaurio
sweep-measure-fell = Kaataa
sweep-measure-duel = Voittaa 1 vs 1
sweep-stat = { $label } ({ $name })
sweep-axes = Rivit: { $rows }. Sarakkeet: { $columns }.
sweep-empty-cell = { $mark } { $reason }
sweep-progress = Soluja laskettu: { $done }/{ $total }

problem-sweep-axes = Vertailussa vaihdellaan yhtä tai kahta asiaa, esimerkiksi attacker.level=1..20. Nimeä vähintään yksi ja enintään kaksi.
problem-sweep-same-axis = ”{ $name }” on vertailussa kahdesti. Anna kaikki sen arvot kerralla tai vaihtele jotakin muuta.
problem-sweep-whose-stat = ”{ $name }” on ominaisuus, joten kerro, kenen se on: attacker.{ $name } tai target.{ $name }.
problem-sweep-unknown-field = Tulkintaa tai tilannekenttää ”{ $name }” ei ole. Niitä ovat: { $known }. Ominaisuus kirjoitetaan attacker.NIMI tai target.NIMI.
problem-sweep-needs-values = Kerro, mitä arvoja ”{ $name }” saa: anna väli, kuten 1..10, tai luettelo, kuten 2,4,8, ilman tyhjiä arvoja.
problem-sweep-bad-range = ”{ $text }” ei ole väli. Kirjoita kaksi lukua, kuten 1..20, tai lisää nollaa suurempi askel, kuten 0..100:10.
problem-sweep-too-many-cells = Liikaa soluja: { $count }. Vertailussa niitä voi olla enintään { $limit }. Kavenna väliä tai anna sille askel, kuten 0..100:10.
problem-sweep-too-much-work = Vertailun laskeminen kestäisi liian kauan. Vähennä arvoja tai arvioi yksittäisiä taisteluja komennolla `tohit simulate`.
problem-sweep-duel-alone = Kaksintaistelu noudattaa sääntökirjan taktiikkaa ja käydään ilman liittolaisia, joten sille ei anneta toimintoa eikä liittolaista.
problem-sweep-two-formats = Valitse joko --csv tai --json.
