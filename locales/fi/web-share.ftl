# Model-made translation.

web-share = Jaa
web-share-title = Jaa linkki
web-share-link = Linkki
web-share-copy = Kopioi linkki
web-share-send = Lähetä…
web-share-about =
    { $kind ->
        [encounter] Linkki aloittaa uuden taistelun näillä taistelijoilla sellaisina kuin ne nyt ovat, myös muistiinpanot mukana. Lokia siinä ei ole.
        [rulebook] Linkki sisältää tämän sääntökirjan koko tekstin.
       *[odds] Linkki sisältää tämän kysymyksen taistelijoineen ja sääntöineen.
    }
web-share-private = Kaikki on itse linkissä. Mitään ei lähetetä palvelimelle.
web-share-hidden = Linkin avaaja näkee piilotetut taistelijat: { $names }.
web-share-leave-hidden = Jätä piilotetut taistelijat pois
web-share-long = Linkki on pitkä, ja jotkin viestisovellukset katkaisevat sen. Merkkejä: { $length }.
web-share-local = Linkki osoittaa omaan tietokoneeseesi. Se aukeaa muille vain, jos heillä on tohit käynnissä samassa osoitteessa.

web-share-failed = Linkkiä ei voi avata
web-share-go-on = Siirry taisteluihisi
web-share-rulebook = Jaettu sääntökirja
web-share-rulebook-about = Voit lisätä sen omiin sääntökirjoihisi ja sitten lukea tai muokata sitä tai taistella sen mukaan. Se ei korvaa mitään.
web-share-rulebook-draft = Siinä on virheitä, jotka editori näyttää.
web-share-rulebook-add = Lisää omiin sääntökirjoihin
web-share-rulebook-not-saved = Sääntökirjaa ei voitu tallentaa tähän selaimeen. Voit sen sijaan ladata sen.
web-share-rulebook-download = Lataa
