# Model-made translation.

web-roster-title = Tuo taistelijalista
web-roster-back = Takaisin
web-roster-about = Tuo taistelijat laskentataulukosta: ensin otsikkorivi, sitten rivi kullekin.
web-roster-into = Mihin tuodaan
web-roster-into-new = Uusi taistelu
web-roster-into-open = Avoin taistelu
web-roster-rules = Sääntökirja
web-roster-rules-of-fight = { $title } (kuten avoimessa taistelussa)
web-roster-drop = Pudota tähän CSV-, JSON-, TSV- tai xlsx-tiedosto
web-roster-pick = Valitse tiedosto
web-roster-clear = Poista
web-roster-one-file = Tiedostot luetaan yksi kerrallaan. Nyt luettiin tämä: { $file }
web-roster-paste = Tai liitä solut
web-roster-example-name = Hiisi
web-roster-example-side = viholliset
web-roster-sheet = Välilehti
web-roster-encoding = Merkistö
web-roster-encoding-auto = Automaattinen
web-roster-encoding-used = Luettu merkistöllä { $encoding }. Jos kirjaimet näyttävät vääriltä, valitse toinen.
web-roster-side = Osapuoli
web-roster-side-note = Riveille, joilta se puuttuu.

web-roster-preview = Esikatselu
web-roster-empty = Mitään ei tuoda, ennen kuin olet nähnyt sen tässä. Näillä säännöillä sarakkeen otsikko voi olla jokin näistä:
web-roster-errors =
    { $count ->
        [one] Korjaa { $count } virhe, niin voit tuoda listan.
       *[other] Korjaa { $count } virhettä, niin voit tuoda listan.
    }
web-roster-more-errors = Loput on merkitty soluihin.
web-roster-skip = Jatka ilman virheellisiä rivejä ({ $count })
web-roster-roll-hp = Heitä osumapisteet jokaiselle, jolle on annettu nopat
web-roster-view-result = Tulos
web-roster-view-cells = Rivit
web-roster-view-columns = Sarakkeet
web-roster-combatants =
    { $count ->
        [one] { $count } taistelija
       *[other] { $count } taistelijaa
    }
web-roster-cells = Solut sellaisinaan
web-roster-cells-note = Valitse tuotavat rivit. Muuta solua napauttamalla sitä.
web-roster-find = Etsi nimellä
web-roster-pick-all = Valitse kaikki
web-roster-pick-none = Poista valinnat
web-roster-pick-row = Tuo rivi { $row }
web-roster-only-bad = Vain virheelliset
web-roster-show-more = Näytä lisää
web-roster-mend = Muuta { $address }: { $text }
web-roster-mend-note = Tiedostosi pysyy ennallaan.
web-roster-mend-all = Muuta kaikki tämän sarakkeen samanlaiset solut ({ $count })
web-roster-more-rows =
    { $count ->
        [one] { $count } muu rivi ei näy tässä.
       *[other] { $count } muuta riviä ei näy tässä.
    }
web-roster-columns = Mitä kukin sarake sisältää
web-roster-left-out = ohitettu
web-roster-start = Aloita taistelu
web-roster-add = Lisää taisteluun
web-roster-added =
    { $count ->
        [one] { $count } taistelija liittyi taisteluun.
       *[other] { $count } taistelijaa liittyi taisteluun.
    }
