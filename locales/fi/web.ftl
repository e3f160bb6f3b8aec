# Model-made translation.

web-navigation = Näkymät
web-tab-fight = Taistelu
web-tab-campaign = Kampanja
web-tab-odds = Ennuste
web-tab-rules = Säännöt
web-unknown-page = Tällaista sivua ei ole
web-unknown-page-advice = Linkki on ehkä katkennut. Pyydä se uudelleen tai valitse näkymä ylhäältä.
web-load-failed = Osaa sovelluksesta ei voitu ladata. Tarkista yhteys ja päivitä sivu.
web-language-failed = Kieltäsi ei voitu ladata, joten sovellus on englanniksi. Yritä uudelleen päivittämällä sivu.
web-fault = Itse tohit-sovelluksessa tapahtui virhe. Tallennetut tiedot ovat turvassa. ({ $detail })
web-reload = Päivitä

web-settings = Kieli ja teema
web-language = Kieli
web-theme = Teema
web-theme-system = Laitteen
web-theme-light = Vaalea
web-theme-dark = Tumma
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] Sovellus on tallennettu tälle laitteelle ja toimii ilman verkkoa.
        [updated] Uudempi versio on valmiina. Se käynnistyy, kun olet sulkenut kaikki tämän version välilehdet.
        [unavailable] Tämä selain ei voi tallentaa sovellusta käytettäväksi ilman verkkoa. Siihen tarvitaan HTTPS-osoite.
       *[unready] Sovellusta ei ole vielä tallennettu käytettäväksi ilman verkkoa.
    }
web-translations = Käännökset on tehnyt kielimalli.

web-close = Sulje
web-cancel = Peruuta
web-save = Tallenna
web-copied = Kopioitu.
web-copy-failed = Selain ei sallinut kopiointia.

web-decrease = { $label }: yksi vähemmän
web-increase = { $label }: yksi lisää
web-roll-stat = { $label }: heitä { $dice }
web-roll-stat-other = { $label }: heitä toista noppaa
web-computed = auto
web-more-stats =
    { $count ->
        [0] Muut ominaisuudet
       *[other] Muut ominaisuudet ({ $count } annettu)
    }

## The bin

web-bin = Roskakori ({ $count })
web-binned = Siirretty roskakoriin: { $title }
web-bin-restore = Palauta
web-bin-erase = Poista pysyvästi
web-bin-erase-about = Poistoa ei voi perua.
