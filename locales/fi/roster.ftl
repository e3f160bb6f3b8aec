# Model-made translation.

problem-unknown-encoding = Merkistöä ”{ $name }” ei ole. Tavallisimmat ovat: { $known }.
problem-not-text = Tässä on nollatavu, jollaista tekstissä ei koskaan ole. Jos tämä on tekstitiedosto, tallenna se UTF-8-muodossa.
problem-broken-encoding = Nämä tavut eivät kelpaa merkistössä { $encoding }. Kirjoita merkki uudelleen tai tallenna tiedosto UTF-8-muodossa.
problem-encoding-assumed = Tiedosto ei ole UTF-8-muodossa, joten se luettiin merkistöllä { $encoding }. Jos kirjaimet näyttävät vääriltä, tallenna se UTF-8-muodossa.

problem-roster-too-large =
    { $what ->
        [bytes] Tiedosto on liian suuri. Taistelijalistan koko saa olla enintään { $limit } tavua.
        [unpacked] Työkirja on liian suuri. Sen koko saa olla purettuna enintään { $limit } tavua.
        [sheets] Työkirjassa voi olla enintään { $limit } välilehteä.
        [rows] Taistelijalistassa voi olla enintään { $limit } täytettyä riviä.
        [columns] Taistelijalistassa voi olla enintään { $limit } täytettyä saraketta.
        [cells] Taistelijalistassa voi olla enintään { $limit } täytettyä solua.
       *[characters] Taistelijalistassa voi olla enintään { $limit } merkkiä.
    } Kopioi taistelijat omaan tiedostoonsa tai jaa heidät useaan tiedostoon.
problem-import-too-large = Taistelijoita on liikaa yhteen kohtaamistiedostoon. Jaa lista kahtia.
problem-broken-json = Tämä JSON on vioittunut tai katkennut. Lataa tai tallenna se uudelleen.
problem-no-creatures = Tässä JSON-tiedostossa ei ole luetteloa olennoista. Jokaisen pitää olla olio, jolla on ”name” ja ominaisuudet.
problem-extras-dropped = Tunnistamattomien sarakkeiden kanssa kohtaaminen olisi liian pitkä yhteen tiedostoon, joten ne jätettiin sittenkin pois.
problem-cell-too-long = Solussa voi olla enintään { $limit } merkkiä.
problem-broken-workbook = Työkirja on vioittunut. Avaa se taulukkolaskentaohjelmassa ja tallenna uudelleen xlsx- tai CSV-muodossa.
problem-other-spreadsheet = tohit ei osaa lukea tällaista tiedostoa. Tallenna se xlsx-muodossa ilman salasanaa tai CSV-muodossa.
problem-wrong-kind =
    { $kind ->
        [fight] Tämä on tallennettu taistelu. Avaa se sovelluksen painikkeella ”Tuo tiedosto” tai komennolla tohit fight.
        [encounter] Tämä on kohtaaminen. Avaa se sovelluksen painikkeella ”Tuo tiedosto” tai esimerkiksi komennolla tohit simulate.
        [rulebook] Tämä on sääntökirja. Tuo se sovelluksen Säännöt-näkymässä tai nimeä se kohtaamisen kohdassa ”rules”.
       *[roster] Tämä on taulukko tai luettelo olennoista. Tuo se sovelluksen painikkeella ”Taulukosta” tai komennolla tohit import.
    }
problem-broken-quotes = Solu alkaa lainausmerkillä, mutta ei pääty sellaiseen. Pane koko solu lainausmerkkeihin ja kahdenna sen sisällä olevat.
problem-unknown-sheet = Välilehteä ”{ $name }” ei ole. Välilehdet ovat: { $known }.
problem-no-sheets = Välilehti nimettiin, mutta välilehtiä on vain xlsx-tiedostoissa.
problem-other-sheets = Vain välilehti ”{ $sheet }” luettiin. Jos haluat toisen, valitse se nimeltä: { $others }.

problem-no-headings = Otsikkoriviä ei löytynyt. Lisää taistelijoiden yläpuolelle rivi, jolla on ”name” (tai ”nimi”) ja ominaisuuksien nimet pilkuilla, puolipisteillä tai sarkaimilla erotettuina.
problem-roster-sideways = Otsikot näyttävät olevan ensimmäisessä sarakkeessa. Transponoi taulukko, jotta jokaisella taistelijalla on oma rivi.
problem-no-name-column = Missään sarakkeessa ei ole nimiä. Anna jollekin otsikko ”name” (tai ”nimi”).
problem-names-assumed = Minkään sarakkeen otsikko ei ole ”name” tai ”nimi”, joten nimet otettiin sarakkeesta { $column }.
problem-column-assumed = Sarake ”{ $heading }” luettiin sarakkeena ”{ $name }”.
problem-unknown-column = Sarake ”{ $heading }” ei vastaa mitään näissä säännöissä, joten se säilytetään muistiinpanoissa.
problem-unknown-heading = Minkään sarakkeen otsikko ei ole ”{ $name }”. Otsikot ovat: { $known }.
problem-column-unreadable = Juuri mikään sarakkeen ”{ $heading }” solu ei kelpaa tuon ominaisuuden arvoksi, joten sarake säilytetään muistiinpanoissa.
problem-count-is-row-number = Sarake ”{ $heading }” näyttää numeroivan rivit, joten se säilytetään muistiinpanoissa. Jos se kertoo määrän, anna otsikoksi ”count”.
problem-count-is-dice = Sarakkeessa ”{ $heading }” on esiintymismäärän nopat, joten se säilytetään muistiinpanoissa eikä sitä lueta määräksi.
problem-unheaded-column = Sarakkeella { $column } ei ole otsikkoa, joten se ohitettiin.
problem-outranked-column = Sarake ”{ $heading }” säilytetään vain muistiinpanoissa, koska ”{ $other }” sarakkeessa { $column } tarkoittaa samaa.
problem-repeated-column = Otsikko ”{ $heading }” tarkoittaa samaa kuin ”{ $other }” sarakkeessa { $column }, mutta niiden solut eroavat. Nimeä toinen uudelleen tai poista se.

problem-no-rows = Otsikoiden alla ei ole taistelijoita.
problem-rows-skipped = Virheiden vuoksi pois jätettyjä rivejä: { $count }.
problem-no-rows-left = Kaikki rivit on jätetty pois, joten tuotavaa ei ole.
problem-row-above-headings = Rivi, jonka alussa on ”{ $text }”, on otsikoiden yläpuolella, joten se ohitettiin.
problem-stray-row = Rivi, jonka alussa on ”{ $text }”, näyttää otsikolta tai huomautukselta, joten se ohitettiin. Jos se on taistelija, anna sille nimi sekä osapuoli tai jokin ominaisuus.
problem-totals-row = Rivi näyttää summariviltä, joten se ohitettiin. Jos se on taistelija, anna sille nimi ja osapuoli.
problem-hidden-row = Rivi ”{ $name }” on piilotettu taulukossa, mutta sekin luettiin.
problem-renamed-row = Nimi ”{ $name }” on jo aiemmalla rivillä, joten tämän rivin nimi on ”{ $renamed }”.
problem-row-without-name = Tällä rivillä ei ole nimeä. Anna nimi tai poista rivi.
problem-row-too-long = Rivillä on enemmän soluja kuin otsikoita. Jos solussa on erotinmerkki, pane solu lainausmerkkeihin. Anna muussa tapauksessa tälle sarakkeelle otsikko.
problem-weapon-row = Rivi, jolla on ase mutta ei nimeä, lisää aseen yllä olevalle taistelijalle, joten sillä ei voi olla tietoa ”{ $name }”. Tyhjennä solu tai anna riville nimi.
problem-no-sides = Listassa ei ole osapuolia, joten jokainen rivi on oma osapuolensa. Jos haluat liittolaisia, lisää sarake ”side” (tai ”osapuoli”) tai valitse kaikille sama osapuoli.
problem-no-side = Rivillä ”{ $name }” ei ole osapuolta, joten se on oma osapuolensa.
problem-default-stat = { $who }: arvoa ”{ $name }” ei ole annettu, joten käytetään sääntökirjan oletusta: { $value }.
problem-similar-sides = Osapuolet ”{ $side }” ja ”{ $other }” kirjoitetaan lähes samoin, mutta ne ovat vihollisia. Jos ne ovat sama osapuoli, yhtenäistä kirjoitusasu.

problem-range-for-dice = ”{ $value }” näyttää väliltä, mutta tähän tarvitaan nopat. Kirjoita 1-6 muodossa 1n6 ja 2-8 muodossa 2n4.
problem-cell-without-dice = Solussa ”{ $value }” ei ole noppia. Anna nopat, esimerkiksi 1n6, tai tyhjennä solu, niin käytetään oletusta.
problem-first-value-read = { $who }: solussa ”{ $written }” on monta arvoa. Vain { $value } luettiin, ja koko solu on muistiinpanoissa.
problem-cell-read-as = { $who }: ”{ $written }” luettiin arvoksi { $value }.
problem-cell-is-date = ”{ $value }” on päivämäärä. Taulukkolaskentaohjelmat muuttavat päivämääriksi sellaiset arvot kuin 1-1 ja 1/2. Muotoile sarake tekstiksi ja kirjoita arvo uudelleen.
problem-cell-is-sum = Taulukkolaskentaohjelma on laskenut lausekkeen { $formula } arvoksi { $value }. Kirjoita itse tulos, tai muotoile sarake tekstiksi ja kirjoita { $formula } uudelleen.
problem-cell-is-error = Solussa on laskentataulukon virhe { $value }. Korjaa sen kaava tai kirjoita arvo.
problem-cell-uncomputed = Solussa on kaava, jonka tulosta ei ole tallennettu. Avaa tiedosto taulukkolaskentaohjelmassa ja tallenna se uudelleen.

roster-key =
    { $key ->
        [side] Osapuoli
        [count] Määrä
        [hidden] Piilossa
        [notes] Muistiinpanot
        [fullHp] Täydet osumapisteet
        [weapons] Ase
        [wields] Kädessä
       *[name] Nimi
    }
