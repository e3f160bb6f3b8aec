# Model-made translation.

web-rules-title = Sääntökirjat
web-rules-about = Lue, miten järjestelmä toimii, lisää siihen kotisääntöjä tai kirjoita oman pelisi säännöt.
web-rules-own = Omat sääntökirjat
web-rules-new = Uusi sääntökirja
web-rules-import = Tuo tiedosto
web-rules-unreadable = Tiedostoa ei voitu lukea. Valitse se uudelleen.
web-rules-missing = Tässä selaimessa ei ole tätä sääntökirjaa. Siirrä se toiselta laitteelta viemällä se siellä ja tuomalla se täällä.

web-rules-way = Lähtökohta
web-rules-way-starter = Pieni peli
web-rules-way-house = Kotisäännöt
web-rules-way-copy = Kopio
web-rules-way-about =
    { $way ->
        [house] Lyhyt tiedosto, joka pohjautuu sisäänrakennettuun sääntökirjaan ja sisältää vain muutoksesi.
        [copy] Sisäänrakennetun sääntökirjan koko teksti vapaasti muokattavaksi.
       *[starter] Pieni, sellaisenaan toimiva peli, jonka kommentit selittävät joka osan.
    }
web-rules-based-on = Sisäänrakennettu sääntökirja
web-rules-create = Luo
web-rules-starter-title = Omat säännöt
web-rules-copy-title = { $title } (kopio)
web-rules-import-title = { $title } (tuotu)
web-rules-house-title = { $title } (kotisäännöt)
web-rules-house-advice = Kirjoita vain erot, samojen avainten alle kuin alkuperäisessä.
web-rules-house-advice-remove = Arvo ”remove” poistaa kohdan.

web-rules-menu = Sääntökirjan valikko
web-rules-start = Aloita taistelu
web-rules-try-example = Kokeile esimerkkitaistelua
web-rules-house = Lisää kotisäännöt
web-rules-edit = Muokkaa
web-rules-copy = Tee kopio
web-rules-export = Lataa tiedosto
web-rules-share = Jaa linkkinä
web-rules-print = Tulosta
web-rules-delete = Siirrä roskakoriin

web-rules-in-bin = Tämä sääntökirja on roskakorissa.
web-rules-erase-about = Sitä käyttävät taistelut ja kampanjat säilyttävät oman kopionsa.
web-rules-erase-failed = Selain ei sallinut poistamista.
web-rules-unsaved = Sääntökirjaa ”{ $title }” ei ole tallennettu: selaimen tallennustila on täynnä tai estetty. Lataa se ennen kuin suljet välilehden.
web-rules-erased = Sääntökirjaa ”{ $title }” ei ole tallennettu: se poistettiin pysyvästi toisella välilehdellä, ja se katoaa, kun suljet sivun.
web-rules-retry = Yritä uudelleen

web-rules-all = Kaikki sääntökirjat
web-rules-of-fight = Avoimen taistelun säännöt
web-rules-contents = Sisällys
web-rules-assumed = Oletus
web-rules-chosen = Tässä taistelussa: { $value }

web-editor-text-label = Sääntökirjan teksti
web-editor-keys = Ctrl+välilyönti ehdottaa nimiä. Sarkain sisentää; poistu tekstistä painamalla Esc ja sitten sarkainta.
web-editor-undo = Kumoa
web-editor-redo = Tee uudelleen
web-editor-read = Lue sääntökoosteena
web-editor-pane = Näkymä
web-editor-pane-text = Teksti
web-editor-pane-results = Tulokset
web-editor-saving =
    { $state ->
        [binned] Roskakorissa
        [saving] Tallentuu…
        [failed] Ei tallennettu
       *[saved] Tallennettu
    }
web-editor-original = Muuta osaa alkuperäisestä
web-editor-original-note = Osa kopioidaan tekstiisi, jossa voit muokata sitä.
web-editor-original-choose = Valitse osa
web-editor-original-insert = Lisää
web-editor-forked = Toinen välilehti muutti tätä sääntökirjaa samaan aikaan. Molemmat versiot säilyvät, ja muokkaat nyt omaa kopiotasi.
web-editor-completions = Ehdotukset
web-editor-cut = Valinta poistettu
web-editor-kind =
    { $kind ->
        [stat] ominaisuus
        [situation] tilanne
        [ruling] tulkinta
        [condition] tila
        [choice] valinta
        [roll] heitto
        [step] vaihe
        [table] taulukko
        [column] sarake
        [deck] pakka
        [formula] kaava
        [function] funktio
       *[combatant] taistelija
    }

web-editor-checking = Tarkistetaan…
web-editor-failed = Tekstiä ei voitu tarkistaa. Yritä uudelleen muuttamalla sitä tai päivittämällä sivu.
web-editor-problems = Ongelmat
web-editor-errors =
    { $count ->
        [0] Ei virheitä
        [one] { $count } virhe
       *[other] { $count } virhettä
    }
web-editor-warnings =
    { $count ->
        [one] { $count } varoitus
       *[other] { $count } varoitusta
    }
web-editor-tone =
    { $tone ->
        [error] Virhe:
        [warning] Varoitus:
       *[sound] Täsmää:
    }
web-editor-line = rivi { $line }
web-editor-waiting = Todennäköisyydet ja esimerkit näkyvät, kun tekstissä ei ole virheitä.
web-editor-stale = Alla olevat tulokset ovat viimeisimmästä virheettömästä versiosta.
web-editor-examples = Esimerkit
web-editor-examples-held = Täsmäävät esimerkit: { $held }/{ $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } esimerkki ei täsmää
       *[other] { $count } esimerkkiä ei täsmää
    }
web-editor-no-examples = Luettele avaimen ”examples” alla tapauksia, joiden vastaukset tiedät. Ne tarkistetaan joka muutoksen jälkeen.

web-editor-odds-title = Todennäköisyydet
web-editor-odds = Todennäköisyydet ennen muokkausta ja sen jälkeen
web-editor-before = Ennen
web-editor-after = Jälkeen
web-editor-change = Ero
web-editor-hits = Osuma
web-editor-damage = Keskivaurio
web-editor-fells = Kaato
web-editor-track = { $label }: keskimuutos
web-editor-pin = Vertaa tästä alkaen
web-editor-pin-about = Myöhempiä muokkauksia verrataan nykyiseen tekstiin.
web-editor-compare = Vertailukohta
web-editor-compare-base = Alkuperäinen
web-editor-compare-earlier = Ennen muutoksia
web-editor-given = { $label }:{"\u00A0"}{ $value }
web-editor-defaults = Antamatta jätetyt saavat oletusarvonsa.
web-editor-matchup = Muuta asetelmaa
web-editor-action = Toiminto
web-editor-unweighed =
    { $version ->
        [before] Tälle asetelmalle ei saada todennäköisyyksiä aiemmilla säännöillä.
       *[after] Tälle asetelmalle ei saada todennäköisyyksiä näillä säännöillä.
    }
problem-several-bases = Usean sääntökirjasi nimi on ”{ $name }”. Kirjoita tarkoittamasi sääntökirjan otsikko: { $known }.
