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
reference-walk-house = Jos kotisäännöt sanovat muuta, ne ratkaisevat.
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
       *[listed] Tasatilanteessa toimitaan luettelon järjestyksessä.
    }
reference-simultaneous = Jokainen, joka on pystyssä kierroksen alussa, toimii sillä kierroksella.
reference-simultaneous-when = Jokainen, joka on pystyssä kierroksen alussa, toimii sillä kierroksella, kun tämä pätee: { $condition }
reference-falls = Taistelija kaatuu, kun tämä pätee: { $condition }

init-done = Luotiin sääntökirja { $rulebook } ja kohtaaminen { $encounter }. Kokeile niitä ja muokkaa ne sitten omiksesi:

problem-source-needs-rules = Nimeä sääntökirja, jonka tekstin haluat. Sisäänrakennetut ovat: { $known }.
problem-init-would-overwrite = { $file } on jo olemassa, joten mitään ei kirjoitettu. Anna toinen kansio.
