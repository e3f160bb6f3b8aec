# Model-made translation.

at-position =
    { $atEnd ->
        [true] ”{ $formula }” loppuu kesken.
       *[false] Lausekkeen ”{ $formula }” kohdassa { $position } ei voi olla ”{ $found }”.
    }
problem-expected-sign = { at-position } ”{ $sign }” puuttuu.
problem-expected-value = { at-position } Tähän tarvitaan luku, nopat tai nimi.
problem-expected-operator = { at-position } Ehkä laskutoimitus, kuten + tai -, puuttuu.
problem-expected-number = { at-position } Tähän tarvitaan luku.
problem-expected-name = { at-position } Pisteen jälkeen tarvitaan nimi.
problem-expected-sides = { at-position } Noppa tarvitsee tahkojen määrän, esimerkiksi 1n6.
problem-repeated-modifier = { at-position } Näillä nopilla on jo tämä määre.
problem-sign-for-word = { at-position } Kaavoissa käytetään sanoja: kirjoita ”{ $word }”.
problem-leading-equals = Kaava ei ala merkillä ”=”. Jätä se pois.
problem-if-as-function = Valinta kirjoitetaan sanoin, esimerkiksi: if roll >= 10 then 2 else 0
problem-capital-keyword = Kirjoita nämä sanat pienillä kirjaimilla: if, then, else, and, or, not, in.
problem-chained-comparison = Vertaa kahta arvoa kerrallaan. Kirjoita ”1 < x and x < 5” tai ”x in 2..4”.
problem-name-in-dice = Noppien tai tahkojen määrän antava nimi kirjoitetaan sulkeisiin, esimerkiksi (attacker.skill)d6 tai 1d(attacker.die).
problem-range-form = Kun testaat väliä, anna sen molemmat päät ja niiden väliin kaksi pistettä: roll in 7..9. Jos väli on avoin, kirjoita: roll >= 10
problem-percent-sign = Jätä ”%” pois. Kirjoita 45, jos kyse on n100-heitosta, tai 45/100, jos kyse on osuudesta.
problem-formula-too-nested = Kaavassa voi olla enintään { $limit } sisäkkäistä tasoa. Jaa se vaiheisiin.
problem-formula-too-long = Kaavassa voi olla enintään { $limit } merkkiä. Jaa se vaiheisiin.
problem-formula-too-large = Kaava on liian suuri, kun sen käyttämät kaavat ja vaiheet kirjoitetaan auki. Yksinkertaista sitä tai käytä taulukkoa.
problem-not-dice = ”{ $found }” ei ole noppamerkintä eikä tähän sopiva luku. Nopat kirjoitetaan näin: 2n6+1.
problem-not-whole = Tähän tarvitaan kokonaisluku, ei { $value }.
problem-too-many-dice-together = Liikaa noppia: { $count }. Yhdessä heitossa niitä voi olla enintään { $limit }.

problem-unknown-name = Täällä ei ole mitään nimeltä ”{ $name }”.
problem-unquoted-word = ”{ $name }” on sääntöjen sana eikä nimi. Kaavassa sana kirjoitetaan lainausmerkkeihin: "{ $name }"
problem-unknown-function = Funktiota ”{ $name }” ei ole.
problem-spreadsheet-function = Kaavoissa ei ole funktiota ”{ $name }”. Kirjoita näin: { $instead }
problem-unknown-stat = Ominaisuutta ”{ $name }” ei ole.
problem-unknown-option = ”{ $name }” ei ole mikään vaihtoehdoista: { $known }.
problem-unknown-card-member = Kortilla ei ole tietoa ”{ $name }”. Sillä on: { $known }.
problem-unknown-column-of-table = Taulukossa ei ole saraketta ”{ $name }”. Sen sarakkeet ovat: { $known }.
problem-unqualified-stat = ”{ $name }” on ominaisuus, joten kerro, kenen se on: { $owner }.{ $name }
problem-uncalled-formula = Kaavalla ”{ $name }” on parametreja. Anna ne sulkeissa: { $name }(…)
problem-not-here = ”{ $name }” on olemassa vain toiminnon sisällä. Oletusarvot, tarkistukset, aloite ja taktiikka voivat käyttää nimeä ”self” ja tulkintoja.
problem-no-members = Lausekkeella ”{ $formula }” ei ole osaa ”{ $name }”. Osia on vain taistelijalla, kortilla ja taulukon rivillä.
problem-operand-count =
    ”{ $name }”: sulkeisiin tarvitaan { $count ->
        [one] { $count } arvo
       *[other] { $count } arvoa
    }, ei { $given }.
problem-wrong-type =
    ”{ $formula }” on { $found ->
        [number] luku
        [boolean] ehto
        [dice] noppamerkintä
        [word] vaihtoehto
        [combatant] taistelija
        [table] taulukko
        [group] taistelijoiden ryhmä
        [list] noppaluettelo
        [deck] pakka
        [card] kortti
        [draw] korttien nosto, joka kuuluu kohtaan ”rolls”
       *[roll] heitto
    }, mutta tähän tarvitaan { $wanted ->
        [number] luku. Ehdon tai vaihtoehdon saa luvuksi näin: if … then 1 else 0
        [boolean] ehto, esimerkiksi: roll >= 10
        [dice] nopat tai luku.
        [word] vaihtoehto lainausmerkeissä.
        [table] taulukon nimi.
        [group] ryhmä, kuten side, tai noppaluettelo.
        [deck] pakan nimi.
        [card] kortti.
        [roll] heiton nimi.
        [combatant] taistelija, kuten target.
       *[value] luku, ehto, vaihtoehto tai nopat.
    }
problem-word-for-number = ”{ $formula }” on sana, kuten ”{ $word }”, mutta tähän tarvitaan luku. Kirjoita sen taulukkoon tai vaihtoehtoihin pelkkiä lukuja ilman muita merkkejä tai kirjaimia.
problem-unrolled-dice = ”{ $formula }” tarkoittaa noppia, joita kukaan ei ole heittänyt. Nimeä ne kohdassa ”rolls” ja käytä tässä sitä nimeä.
problem-dice-in-step = ”{ $formula }” tarkoittaa noppia, joita kukaan ei ole heittänyt, ja rivi { $line } tarvitsee luvun kohtaan ”{ $use }”. Noppia heitetään vain kohdassa ”rolls”: nimeä ne siellä ja käytä sitä nimeä.
problem-compared-dice = Noppia ei voi verrata ennen heittoa: nimeä ne kohdassa ”rolls” ja vertaa sitä nimeä. Jos lasket onnistumisia, jätä välilyönnit pois: 10d10>=8
problem-stray-range = Väli voi olla vain sanan ”in” jäljessä tai kentän rajoina: {"{"} default: 0, range: 0..4 {"}"}
problem-fold-form = Kirjoita muodossa { $name }(n in 1..10, …). ”sum” ja ”count” voivat käydä läpi myös heiton: count(die in pool, die >= 5)
problem-nested-look = Heiton läpi käyvä summa tai laskenta ei voi käyttää ympäröivän funktion ”first”, ”sum” tai ”count” muuttujaa.
problem-not-one-card = Arvo ja maa on vain yhden kortin nostolla, kuten draw(deck). Kirjoita koko kädelle: sum(card in hand, …)
problem-key-count = Hae taulukosta ”{ $table }” näin: { $table }[rivi, sarake] tai { $table }[rivi].sarake. Sarakkeen voi jättää pois vain, jos arvosarakkeita on yksi.
problem-mixed-columns = Taulukon ”{ $table }” sarakkeissa, joista tämä voi valita, on erityyppisiä arvoja. Nimeä yksi sarake tai jaa taulukko.

problem-off-the-table = ”{ $key }” ei ole taulukossa ”{ $table }”, joka alkaa kohdasta ”{ $first }” ja päättyy kohtaan ”{ $last }”. Lisää sille otsikko tai jätä taulukon pää avoimeksi, esimerkiksi ”20+” tai ”≤ 0”.
problem-empty-cell = Taulukossa ”{ $table }” on tyhjä solu kohdassa { $keys }. Tarkista se funktiolla has(…).
problem-nothing-found = Mikään välin luku ei täytä ehtoa. Laajenna väliä tai tarkista se funktiolla has(…).
problem-search-too-long = Väli on liian pitkä käytäväksi läpi. Kavenna sitä.
problem-draw-count = Tästä pakasta voi nostaa 0–{ $limit } korttia, ei { $count }.
problem-given-form = ”given” ottaa yhden ominaisuuden, esimerkiksi given(self.level).
problem-off-the-list = { $formula }: luettelossa ei ole kohtaa { $position }. Kohdat lasketaan ykkösestä.
