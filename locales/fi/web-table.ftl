# Model-made translation.

table-invite = Kutsu
table-title = Yhteinen pöytä
table-invite-advice = Pelaajat skannaavat koodin tai avaavat linkin. Sillä pääsee katsomaan; pelaamiseen tarvitaan lupasi.
table-qr-code = Kutsun QR-koodi
table-address = Tämän tietokoneen osoite
table-link = Kutsulinkki
table-copy-link = Kopioi linkki
table-renew = Uusi linkki
table-renewed = Vanhalla linkillä ei enää pääse mukaan. Pöydässä olevat saavat jäädä.
table-only-here = Tämä linkki toimii vain tällä tietokoneella. Puhelimia varten liity verkkoon, pysäytä tohit ja käynnistä se komennolla ”{ $command }”. Taistelusi ja tämä pöytä säilyvät.
table-unserved = Yhteinen pöytä tarvitsee tohitin oman palvelimen, eikä sellainen vastaa tässä osoitteessa. Se on pysäytetty, tai tämä sovelluksen kopio on staattisella sivustolla.
table-unserved-advice = Suorita ”{ $command }” tietokoneella, joka on samassa verkossa kuin puhelimet, ja avaa sen tulostama osoite. Saat tämän taistelun mukaan viemällä sen täällä ja tuomalla sen siellä.
table-offline = Pöydän palvelin ei vastaa. Jatka peliä: puhelimet päivittyvät, kun se palaa.
table-elsewhere = Yhteinen pöytä on auki toisella välilehdellä.
table-host-here = Jatka täällä
table-back = Takaisin taisteluun
table-close = Sulje pöytä
table-close-warning = Kaikki menettävät paikkansa, ja linkki lakkaa toimimasta. Taistelu säilyy.
table-close-really = Kyllä, sulje

table-seats = Pöydässä
table-nobody = Kukaan ei ole vielä tullut.
table-connected = Paikalla: { $count }
table-guest = Vieras { $number }
table-watches = katsoo
table-here = paikalla
table-away = poissa
table-seat-away = { $name } on poissa
table-request = { $name } pyytää hahmoa: { $characters }.
table-request-takes = Hahmo otetaan silloin pois muilta: { $names }.
table-let-in = Päästä mukaan
table-turn-down = Hylkää
table-remove = Poista { $name }
table-removed = Poistettu: { $name }. Linkki on uusi, joten vanhalla ei pääse takaisin.

table-waiting = Odotetaan: { $name }
table-approval = Pelaajien toiminnot odottavat hyväksyntääni
table-held = { $name } haluaa toimia: { $action }
table-approve = Salli

table-preparing = Valmistaudutaan
table-no-foe = Näkyvissä ei ole vihollisia pystyssä.
table-wields = Ase kädessä
table-your-turn = Sinun vuorosi, { $name }
table-no-target = Ei ketään
table-ask-choice = { $name }: { $label }?
table-ask-cards = { $name }: { $label } (enintään { $most })
table-ask-initiative = Aloite: { $name }
table-initiative-total = Jos heität omilla nopilla, kirjoita summa: { $dice }.
