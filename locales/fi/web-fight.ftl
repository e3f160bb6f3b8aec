# Model-made translation.

web-welcome = Johda taistelua. Tiedä, mitä odottaa.
web-welcome-about = Taisteluapuri, joka tuntee sääntösi ja selittää jokaisen hyökkäyksen. Käyttäjätiliä ei tarvita: kaikki pysyy tällä laitteella.
web-welcome-offline = Se toimii myös ilman verkkoa.
web-start-title = Aloita taistelu
web-start-example = Pelaa esimerkki
web-start-empty = Tyhjä taistelu
web-more-systems = Muut järjestelmät ja omasi
web-own-rules = Oma sääntökirjasi.
web-your-fights = Taistelusi
web-untitled = Nimetön taistelu
web-origin-copy = kopio
web-origin-import = tuotu
web-combatant-count =
    { $count ->
        [one] { $count } taistelija
       *[other] { $count } taistelijaa
    }
web-show-all = Näytä kaikki ({ $count })
web-export-of = Vie: { $name }
web-delete-of = Poista: { $name }
web-delete = Poista
web-delete-title = Poistetaanko taistelu?
web-delete-warning = Tätä ei voi kumota. Vie taistelu ensin tiedostoon, jos saatat vielä tarvita sitä.
web-fight-missing = Tässä selaimessa ei ole tätä taistelua. Siirrä taistelu toiselta laitteelta viemällä se siellä ja tuomalla se täällä.

web-import-title = Tuo omasi
web-import-about = Avaa tallennettu taistelu tai kohtaaminen toiselta laitteelta tai komentoriviltä.
web-import = Tuo tiedosto
web-import-roster = Taulukosta
web-import-failed = Mitään ei tuotu
web-import-unreadable = Tiedostoa ei voitu lukea.
problem-nothing-to-import = Tämä ei ole tallennettu taistelu eikä kohtaaminen. Sääntökirjan voit tuoda Säännöt-näkymässä.
problem-rules-not-chosen = Tämä kohtaaminen tarvitsee sääntökirjan ”{ $file }”. Valitse molemmat tiedostot yhtä aikaa.

web-saved = Tallennettu
web-saving = Tallennetaan
web-not-saved = Ei tallennettu
web-not-saved-advice = Ei tallennettu: selaimen tallennustila on täynnä tai pois käytöstä. Voit jatkaa peliä, mutta lataa taistelu ennen kuin suljet sivun.
web-download = Lataa
web-try-again = Yritä uudelleen
web-fight-deleted = Ei tallennettu: tämä taistelu poistettiin toisella välilehdellä, ja se katoaa, kun suljet sivun. Pelin jatkaminen tallentaa sen uudelleen.
web-save-again = Tallenna uudelleen
web-forked = Toinen välilehti muutti tätä taistelua samalla hetkellä. Mitään ei kadonnut: tämä välilehti jatkaa kopiolla, ja molemmat ovat taistelujen luettelossa.
web-store-failed = Selaimen tallennustilaa ei voi juuri nyt käyttää.
web-mended = Säännöt ”{ $title }” ovat muuttuneet sen jälkeen, kun ne otettiin käyttöön tässä taistelussa.
web-mended-take = Jatka uusilla säännöillä
web-mended-keep = Pidä vanhat

web-fight-menu = Taistelun valikko
web-all-fights = Kaikki taistelut
web-players-view = Pelaajien näkymä
web-players-stale =
    { $why ->
        [unsaved] Näkymä on vanhentunut: pelinjohtajan ikkuna ei pysty tallentamaan taistelua.
       *[closed] Näkymä on tauolla: taistelu ei ole auki pelinjohtajan ikkunassa.
    }
web-add-roster = Lisää taulukosta
web-add-bestiary = Lisää hirviökirjasta
web-export-roster = Vie taistelijat (CSV)
web-export-fight = Vie taistelu
web-export-encounter = Vie kohtaamisena
web-end-fight = Taistelun jälkeen
web-next-fight = Uusi taistelu samalla seurueella
web-undo = Kumoa
web-redo = Tee uudelleen
web-undone = Kumottu. { $what }
web-redone = Tehty uudelleen. { $what }

web-order = Vuorojärjestys
web-condition-until = { $condition } · kierrokselle { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Vaurio tai parannus: { $name }
web-duplicate-of = Monista: { $name }
web-sheet-of = Tiedot: { $name }

web-this-turn = Tämä vuoro
web-preparing = Ei vielä alkanut
web-preparing-note = Valmistelu ei kuluta kenenkään vuoroa. Myös ensimmäinen heitto aloittaa taistelun.
web-begin = Aloita taistelu
web-over = Taistelu on ohi
web-play-on = Jatka
web-roll =
    { $by ->
        [cards] Nosta
       *[dice] Heitä
    }
web-next-turn = Seuraava
web-play-turn = Pelaa vuoro
web-play-monsters = Pelaa pelaajaan asti
web-give-turn = Anna vuoro…
web-left = Vuorolla jäljellä
web-takes = Kuluttaa: { $kinds }
web-cannot-act = { $name } ei voi nyt toimia.
web-repeat = Toista viime toiminto
web-action = Toiminto
web-weapon-in-hand = Ase kädessä
web-out-of-turn = Vuoron ulkopuolella
web-burst = Kohteet: { $count }/{ $most }
web-targets = Kohteet: { $count }
web-split = Hajauta
web-split-note = Valitse kohde kullekin yritykselle järjestyksessä. Viimeinen saa loput.
web-together-with = Yhdessä: { $name }
web-choose-target = Valitse kohde vuorojärjestyksestä.
web-chance-hit = Osuma
web-chance-damage = Keskivaurio
web-chance-fell = Kaato
web-chance-healing = Keskiparannus
web-chance-too-heavy = Näiden todennäköisyyksien laskeminen kestää tässä liian kauan. Katso Ennuste-näkymä.
web-chance-of-first = Todennäköisyydet: yritys 1/{ $count }
web-chance-one-target = Todennäköisyydet yhdelle kohteelle: { $name }
web-chance-by-deck = Valitsematon kortti lasketaan pakasta nostetuksi
web-modifiers = Muutokset
web-just-once = Muuta vain täksi kertaa: { $name }
web-ally = Lähin liittolainen
web-ally-nearest = Listan mukaan
web-ally-nobody = Ei kukaan
web-reset = Palauta
web-done = Valmis
web-question = { $label }?
web-no-target = Jätä loput käyttämättä
web-hand = Kädessä
web-pick-cards = Kortit
web-play-cards =
    { $count ->
        [0] Älä pelaa korttia
        [one] Pelaa { $count } kortti
       *[other] Pelaa { $count } korttia
    }

web-real-dice =
    { $by ->
        [cards] Omat kortit
       *[dice] Omat nopat
    }
web-real-for-all = Kaikki
web-real-sides = Kuka heittää omia noppia
web-real-sides-note = Sovellus kysyy näiden osapuolten nopat ja kortit ja heittää muiden puolesta.
web-dice-enter = OK
web-dice-back = Takaisin
web-dice-rest =
    { $by ->
        [cards] Nosta loput
       *[dice] Heitä loput
    }
web-dice-target =
    { $count ->
        [1] Kohde: { $name }
       *[other] Kohde { $number }/{ $count }: { $name }
    }
web-dice-attempt = Yritys { $number }: { $name }
web-dice-total = Kirjoita suoraan summa
web-dice-total-of = { $label }: summa, { $dice }
web-roller = Nopat
web-roller-title = Vapaa heitto
web-roller-label = Mitä varten

web-last-action = Viime toiminto
web-first-hint =
    { $by ->
        [cards] Valitse kohde ja nosta kortit. Tulos näkyy tässä kaikkine vaiheineen.
       *[dice] Valitse kohde ja heitä. Tulos näkyy tässä kaikkine vaiheineen.
    }
web-empty-hint = Lisää ensin pelaajien hahmot ja sitten heidän vihollisensa.
web-why = Miksi
web-amend = Korjaa
web-amend-of = Korjaa: { $what }
web-amend-title = Korjaa viime toiminto
web-amend-which = Yritys
web-amend-note =
    { $by ->
        [cards] Kortit pysyvät ennallaan. Lisää unohtunut muutos tai päätä lopputulos itse.
       *[dice] Nopat pysyvät ennallaan. Lisää unohtunut muutos tai päätä lopputulos itse.
    }
web-outcome = Lopputulos
web-outcome-dice =
    { $by ->
        [cards] Korttien mukaan
       *[dice] Noppien mukaan
    }

web-log = Loki
web-log-players = Pelaajille
web-log-format = Kopioinnin muoto
web-log-text = Teksti
web-log-earlier = Näytä aiemmat
web-copy-log = Kopioi koko loki
web-copy-round = Kopioi kierros { $round }
web-note = Lisää muistiinpano
web-note-text = Muistiinpano
web-note-secret-badge = salainen
problem-empty-note = Kirjoita ensin muistiinpano.

web-add = Lisää
web-add-title = Lisää taistelijoita
web-name = Nimi
web-thing-name = Nimi
problem-empty-name = Kirjoita ensin nimi.
problem-combatant-gone = { $name } ei ole enää taistelussa.
web-side = Osapuoli
web-side-party = sankarit
web-side-foes = viholliset
web-count = Määrä
web-leave-empty = Jätä tyhjäksi
web-full-hp = Täydet osumapisteet
web-notes = Muistiinpanot
web-hidden = Piilossa pelaajilta
web-edit = Muokkaa
web-edit-of = Muokkaa: { $name }
web-act-now = Toimi nyt
web-hide = Piilota
web-reveal = Paljasta
web-duplicate = Monista
web-keep-creature = Tallenna kampanjaan
web-remove = Poista
web-weapons = Aseet ja loitsut
web-weapon-add = Lisää ase
web-weapon-note = Anna vain ominaisuudet, jotka muuttuvat tätä asetta tai loitsua käytettäessä.

web-hit-points = Vaurio tai parannus
web-amount = Määrä
web-amount-note = Luku tai nopat.
web-half = Vain puolet
web-damage = Tee vauriota
web-heal = Paranna
web-choose-all = Kaikki
web-choose-none = Ei kukaan
problem-nobody-chosen = Valitse ainakin yksi taistelija.
web-condition = Tila
web-conditions = Tilat
web-condition-add = Lisää tila
web-condition-set = Aseta
web-condition-example = Tainnutettu
web-lift-of = Poista tila: { $condition }
web-rounds = Kierrokset
web-rounds-note = Tyhjä: kunnes poistat sen.
web-rounds-by-rules = Tyhjä: sääntöjen mukaan.
web-reminder-note = Muu nimi on pelkkä muistutus.
web-caused-by = Aiheuttaja
web-rest = Lepo
web-rest-note = Lepo palauttaa sen, minkä säännöt määräävät.
web-ends-on-turn = Kenen vuorolla päättyy
web-ends-at = Missä kohtaa vuoroa
web-ends-at-start = Alussa
web-ends-at-end = Lopussa

web-initiative = Aloite ja järjestys
web-initiative-note = Kirjoita aloite, jos haluat sen pysyvän, tai siirrä taistelijaa nuolilla. Kenenkään vuoro ei jää väliin eikä toistu.
web-initiative-of = Aloite: { $name }
web-initiative-roll = Heitä uudelleen
web-initiative-round = Aloite, kierros { $round }
web-initiative-round-note = Kirjoita kukin tulos bonuksineen. Tyhjä heitetään puolestasi.
web-earlier-of = Siirrä ylös: { $name }
web-later-of = Siirrä alas: { $name }
web-rulings = Tulkinnat
web-rulings-note = Tulkinta pätee tästä eteenpäin. Aiemmat kierrokset pysyvät ennallaan.
web-details = Nimi ja pelaajien osapuoli
web-title = Nimi
web-party = Pelaajien osapuoli
web-party-note = Pelaajat näkevät vain tämän osapuolen luvut.

web-keys = Pikanäppäimet
web-next-target = Seuraava kohde
web-keys-arrows = Vuorojärjestyksessä liikutaan nuolinäppäimillä, ja Enter valitsee kohteen.
web-keys-on = Käytä yhden näppäimen komentoja
web-advice = Neuvoja pelinjohtajalle
