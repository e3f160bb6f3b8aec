# Model-made translation.

reference-systems = Sääntöjärjestelmät
reference-samples = Malleja kopioitavaksi ja muokattavaksi
reference-list-hint = Lue säännöt komennolla: tohit rules { $id }

reference-stats = Ominaisuudet
reference-state = Taistelussa seurattavat arvot
reference-checks = Vaatimukset jokaiselle taistelijalle
reference-situation = Tilanne
reference-rulings = Tulkinnat
reference-main-rulings = Sopikaa näistä ensin
reference-tables = Taulukot
reference-decks = Pakat
reference-formulas = Kaavat
reference-action = Toiminto: { $label }
reference-requires = Vaatimukset
reference-rolls = Heitot
reference-steps = Vaiheet
reference-outcomes = Lopputulokset: ensimmäinen, joka pätee
reference-always = Lopputuloksesta riippumatta
reference-turns = Vuorot
reference-tactic = Taktiikka: ensimmäinen mahdollinen toiminto
reference-notes = Huomautukset
reference-assumptions = Näiden sääntöjen oletukset
reference-walkthrough = Näin hyökkäys etenee
reference-walk-rolls = Tee nämä heitot, kukin vain tarvittaessa: { $rolls }.
reference-walk-outcomes = Hyökkäys päättyy johonkin näistä: { $outcomes }.
reference-ends-in = Lopputulokset: { $outcomes }
reference-walk-house = Jos alla lueteltu muutos sanoo muuta, se ratkaisee.
reference-example = Esimerkki
reference-printed-axes = { $cell }. Rivit: { $rows }. Sarakkeet: { $columns }.
reference-printed-too-large = Tämä taulukko on liian suuri laskettavaksi.
reference-differences = Erot sääntöihin ”{ $original }”
reference-difference =
    { $kind ->
        [added] uusi
        [removed] poistettu
       *[changed] muutettu
    }
reference-was = Ennen: { $text }
reference-now = Nyt: { $text }

reference-type =
    { $type ->
        [number] Kokonaisluku.
        [decimal] Luku.
        [boolean] Kyllä tai ei.
        [list] Noppaluettelo, kuten 1n3/1n3/1n6.
       *[dice] Nopat tai luku.
    }
reference-options = Vaihtoehdot: { $options }.
reference-range =
    { $ends ->
        [lower] Vähintään { $from }.
        [upper] Enintään { $to }.
       *[both] Vähintään { $from }, enintään { $to }.
    }
reference-default = Oletusarvo: { $value }.
reference-computed = Jos arvoa ei anneta, se lasketaan kaavalla.
reference-optional = Voi jättää tyhjäksi.
reference-no-default = Ei oletusarvoa.
reference-create = Uusi taistelija heittää { $dice }.
reference-per-weapon = Jokaisella aseella on oma arvonsa.
reference-assumed = Oletus: { $text }

reference-deck-size =
    { $count ->
        [one] { $count } kortti.
       *[other] { $count } korttia.
    }
reference-card = Kortti
reference-card-value = Arvo
reference-card-suit = Maa
reference-card-copies = Määrä
reference-targets = Kohteita vuorossa enintään: { $formula }
reference-times = Yrityksiä kohdetta kohti: { $formula }
reference-when = Kun: { $condition }
reference-otherwise = Kaikissa muissa tapauksissa.
reference-only-outcome = Aina.
reference-conditional = Jos { $condition }: { $text }

reference-listed-order = Taistelijat toimivat luettelon järjestyksessä.
reference-initiative =
    { $by ->
        [side] Kullakin osapuolella on yhteinen aloite: { $formula }.
       *[combatant] Kunkin taistelijan aloite on { $formula }.
    }
reference-initiative-each =
    { $each ->
        [round] Se määritetään joka kierroksella uudelleen.
       *[fight] Se määritetään kerran, taistelun alussa.
    }
reference-initiative-first =
    { $first ->
        [lowest] Pienin toimii ensin.
       *[highest] Suurin toimii ensin.
    }
reference-initiative-ties =
    { $ties ->
        [simultaneous] Tasatilanteessa toimitaan samaan aikaan.
        [players] Tasatilanteessa pelaajien osapuoli toimii ensin.
        [others] Tasatilanteessa pelaajien osapuoli toimii viimeisenä.
       *[listed] Tasatilanteessa toimitaan luettelon järjestyksessä.
    }
reference-simultaneous = Jokainen, joka on pystyssä kierroksen alussa, toimii sillä kierroksella.
reference-simultaneous-when = Jokainen, joka on pystyssä kierroksen alussa, toimii sillä kierroksella, kun tämä pätee: { $condition }
reference-falls = Taistelija kaatuu, kun tämä pätee: { $condition }
reference-falls-at-zero = Taistelija kaatuu, kun arvo ”{ $label }” on 0 tai vähemmän.

reference-conditions = Tilat
reference-by-itself = Itsestään: { $label }
reference-choices = Valinnat
reference-effects = Vaikutukset
reference-afterwards = Viimeisen yrityksen jälkeen
reference-rest = Lepo
reference-rest-restores = Lepo palauttaa: { $labels }.
reference-rest-ends = Lepo poistaa: { $labels }.
reference-rest-triggers = Levon aikana tapahtuu myös: { $labels }.
reference-rolled = Se heitetään taistelijalle, joka liittyy taisteluun ilman sitä.
reference-rolled-as = Heitto:{ $formula }
reference-stops-at-full = Parannus pysähtyy täyteen arvoon.
reference-restored = Lepo palauttaa sen.
reference-reward = Se on palkkio taistelijan voittamisesta.
reference-hands-when = Kun käytössä on ”{ $condition }”:
reference-hands = Kortit pelataan kädestä, jonka koko on { $size }.
reference-hands-shared = Pelinjohtajan taistelijoilla on yhteinen käsi.
reference-from-hand = Kädestä saa pelata enintään { $most }.
reference-roll-by = Tekijä: { $role }.
reference-roll-shared = Se tehdään kerran kaikille kohteille.
reference-choice = { $role } valitsee: { $options }.
reference-usually = Jos kukaan ei valitse: { $formula }
reference-takes = Kuluttaa: { $kinds }.
reference-free = Ei kuluta vuoron toimintoja.
reference-cost = Hinta: { $cost }
reference-aim =
    { $at ->
        [enemies] Se kohdistuu vihollisiin.
        [allies] Se kohdistuu liittolaisiin tai itseen.
        [self] Se kohdistuu itseen.
       *[anyone] Sen voi kohdistaa kehen tahansa.
    }
reference-all-targets = Se koskee kaikkia tällaisia kohteita.
reference-together = Liittolaiset voivat liittyä mukaan käyttämällä siihen vuoronsa.
reference-helpers = Kuka voi liittyä: { $formula }
reference-like = Siinä on samat heitot ja vaiheet kuin toiminnossa ”{ $label }”.
reference-attempts = Yrityksiä, kukin mihin tahansa kohteeseen: { $formula }
reference-only-where = Vain kun: { $formula }
reference-rank =
    { $first ->
        [lowest] Pienin ensin: { $formula }
       *[highest] Suurin ensin: { $formula }
    }
reference-tactic-at = Kohde. { $text }
reference-tactic-with = Ase. { $text }
reference-tactic-sometimes = { $label }, joissakin tapauksissa
reference-allowance = Joka vuorolla: { $formula }
reference-trigger = Tapahtuu { $occasion }.
reference-remembers = Se muistaa arvon { $name }: { $formula }
reference-ends-on = Päättyy { $occasion }.
reference-occasion =
    { $on ->
        [fightStart] taistelun alussa
        [roundStart] kierroksen alussa
        [turnStart] vuoron alussa
        [turnEnd] vuoron lopussa
        [roundEnd] kierroksen lopussa
        [hurt] haavoittuessa
        [healed] parannuksen yhteydessä
        [falls] kaatuessa
        [rises] noustessa taas jaloilleen
        [rest] levon aikana
       *[fightEnd] taistelun loputtua
    }
reference-trigger-expires = Tapahtuu, kun tämän tilan aika päättyy: { $label }.
reference-trigger-for =
    { $for ->
        [standing] Koskee pystyssä olevia.
        [fallen] Koskee kaatuneita.
        [side] Tapahtuu kerran kullekin osapuolelle.
       *[anyone] Koskee kaikkia, myös kaatuneita.
    }
reference-means =
    { $means ->
        [down] Taistelija on kaatunut, mutta häntä voi yhä lyödä tai auttaa.
        [fled] Taistelija on paennut taistelusta.
       *[dead] Taistelija on kuollut.
    }
reference-no-acts = Taistelija ei voi toimia.
reference-condition-computed = Se seuraa taistelijan ominaisuuksista.
reference-condition-lasts = Se kestää, kunnes jokin poistaa sen.
reference-ends-after =
    { $turns ->
        [1] Päättyy { reference-whose-turns } seuraavan vuoron { reference-turn-edge }.
       *[other] Kestää { reference-whose-turns } seuraavat { $turns } vuoroa ja päättyy viimeisen { reference-turn-edge }.
    }
reference-whose-turns =
    { $of ->
        [attacker] aiheuttajan
       *[self] taistelijan
    }
reference-turn-edge =
    { $at ->
        [start] alussa
       *[end] lopussa
    }
reference-ends-save = Pelastusheitto jokaisen oman vuoron { reference-turn-edge } voi poistaa sen.
reference-save = Pelastusheitto onnistuu, kun: { $formula }

init-done = Luotiin sääntökirja { $rulebook } ja kohtaaminen { $encounter }. Kokeile niitä ja muokkaa ne sitten omiksesi:

problem-source-needs-rules = Nimeä sääntökirja, jonka tekstin haluat. Sisäänrakennetut ovat: { $known }.
problem-init-would-overwrite = { $file } on jo olemassa, joten mitään ei kirjoitettu. Anna toinen kansio.
