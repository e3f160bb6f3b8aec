# Model-made translation.

web-odds-subject = Ennusteen aihe
web-odds-subject-combat = Taistelu
web-odds-subject-dice = Nopat
web-odds-pane = Näytä
web-odds-pane-question = Arvot
web-odds-pane-details = Kaaviot
web-odds-view = Näkymä
web-odds-view-attack = Isku
web-odds-view-duel = 1 vs 1
web-odds-view-map = Kartta
web-odds-view-rivals = Vastustajat
web-odds-view-party = Seurue

web-odds-rules = Säännöt
web-odds-source = Aloita alusta
web-odds-source-fight = Avoin taistelu
web-odds-source-example = Esimerkki
web-odds-source-blank = Tyhjä
web-odds-swap = Vaihda
web-odds-reset = Kumoa näiden ominaisuuksien muutokset
web-odds-name = Nimi
web-odds-side = Osapuoli
web-odds-weapon = Kädessä
web-odds-action = Toiminto
web-odds-scope = Todennäköisyydet
web-odds-scope-first = Yksi yritys
web-odds-scope-whole = Koko toiminto
web-odds-drop-condition = Poista tila: { $name }
web-odds-situation = Tilanne
web-odds-rulings = Tulkinnat
web-odds-forgotten = Edellistä kysymystä ei voitu lukea, joten tämä on uusi.
web-odds-bring-back = Palauta edelliset säännöt ja taistelijat
web-odds-rules-broken = Näissä säännöissä on nyt virhe. Luvut ovat aiemmasta versiosta.
web-odds-rules-mend = Avaa editori
web-odds-rules-deleted = Nämä säännöt on poistettu. Luvut ovat niiden kopiosta.
web-odds-fight-moved = Taistelu on muuttunut sen jälkeen, kun nämä taistelijat otettiin siitä.
web-odds-fight-other = Nämä taistelijat ovat muusta kuin avoimesta taistelusta.
web-odds-fight-update = Päivitä

web-odds-answer = Vastaus
web-odds-hit = Osuma
web-odds-damage = Keskivaurio
web-odds-fell = Kaato
web-odds-duel-won = Voitto
web-odds-duel-lost = Tappio
web-odds-side-named = Osapuoli: { $side }

web-odds-described = { $name } ({ $details })
web-odds-sentence = { $attacker } hyökkää (kohde: { $target }) [{ $circumstances }]: osumamahdollisuus { $hits }, vaurio keskimäärin { $mean }, kaatomahdollisuus { $fells }.
web-odds-ally = Lähin liittolainen: { $name }
web-odds-outcomes = Lopputulokset
web-odds-chance = Todennäköisyys
web-odds-pin = Kiinnitä
web-odds-pin-about = Säilytä tämä tulos ja vertaa seuraavia siihen
web-odds-unpin = Poista kiinnitetty tulos
web-odds-now = Nyt
web-odds-pinned = Kiinnitetty
web-odds-pinned-sentence = Kiinnitetty: { $sentence }
web-odds-against = { $attacker } vastaan { $target }
web-odds-other-version = { $title } (eri versio)
web-odds-pinned-values = Kiinnitettäessä: { $values }

web-odds-reading = Todennäköisyyden laji
web-odds-at-most = Enintään
web-odds-table = Taulukko
web-odds-chart-of = { $title }: kaavio
web-odds-table-of = { $title }: taulukko
web-odds-csv-of = { $title }: lataa CSV-tiedostona
web-odds-of-series = { $name }: { $heading }

web-odds-working = Lasketaan…
web-odds-cancelled = Laskenta peruttiin, joten vastausta ei ole.
web-odds-again = Yritä uudelleen
web-odds-try-party = Tässä sovelluksessa simulaatio on kohdassa ”{ web-odds-view-party }”.

web-odds-endings = Miten se päättyy
web-odds-best = Paras peli
web-odds-best-who = Kuka pelaa parhaiten
web-odds-best-nobody = Ei kukaan
web-odds-best-both = Molemmat
web-odds-best-about = Ratkaisee tarkasti jokaisen toiminnon, aseen ja valinnan ja kertoo, missä tulos eroaa taktiikasta.
web-odds-rounds = Kierrokset
web-odds-mean-rounds = Kierroksia (ka.)
web-odds-situation-holds = Tilanne koskee jokaista hyökkäystä hyökkääjästä riippumatta.

web-odds-measure = Soluissa näkyy
web-odds-rows = Rivit
web-odds-row-values = Rivien arvot
web-odds-columns = Sarakkeet
web-odds-column-values = Sarakkeiden arvot
web-odds-all-values = kaikki
web-odds-values-help = Anna arvot välinä (1..20), välinä ja askeleena (0..100:10) tai luettelona (1; 2,5; 4).
web-odds-present-cell = Kehystetty solu vastaa nykyisiä ominaisuuksia.
web-odds-rivals-title = { $name } jokaista vastaan

web-odds-runs = Taisteluja
web-odds-targets = Kohteen valinta
web-odds-target-choice =
    { $targets ->
        [weakest] Heikoin
        [random] Satunnainen
       *[order] Ensimmäinen
    }
web-odds-resample = Uusi otos
web-odds-cast = Taistelijat ({ $count })
web-odds-duplicate = Monista: { $name }
web-odds-remove = Poista: { $name }
web-odds-sampled = simuloitu
web-odds-estimate = Arvio
web-odds-interval-low = 95 %:n väli: alaraja
web-odds-interval-high = 95 %:n väli: yläraja

web-odds-dice-label = Nopat { $number }
web-odds-dice-add = Vertaa muihin noppiin
web-odds-dice-figures = Keskiarvo { $mean }, pienin { $least }, suurin { $most }
web-odds-example-sum = Kaksi noppaa plus 3
web-odds-example-keep = Kolme suurinta neljästä nopasta
web-odds-example-lowest = Pienempi kahdesta nopasta
web-odds-example-explode = Jokainen 6 heitetään uudelleen ja lisätään summaan
web-odds-example-count = Monessako nopassa on vähintään 8
web-balance = Säädä vaikeutta
web-balance-who = Kuka
web-balance-what = Mitä vaihdellaan
web-balance-values = Kokeiltavat arvot
web-balance-aim = Tavoite
web-balance-goal = Haluttu todennäköisyys
web-balance-use = Käytä
web-balance-use-named = Käytä: { $setting }
web-balance-now = Nyt
web-advice-decided = Taistelu on ratkennut.
web-advice-no-foes = Mahdollisuudet arvioidaan, kun kaksi osapuolta on pystyssä.
web-advice-rank = Järjestä vaihtoehdot
web-advice-options = { $name }: vaihtoehdot tämän osapuolen voiton todennäköisyyden mukaan
web-advice-exact = Tarkka tulos, jos { $name } pelaa tästä eteenpäin parhaalla tavalla ja vastustaja noudattaa taktiikkaa.
web-advice-no-options = Nyt ei ole mitään valittavaa.
web-advice-end-turn = Lopeta vuoro
web-advice-usual = tavallinen
web-advice-sampled = Taisteluja simuloitu kullekin: { $runs }, jatko taktiikan mukaan. Vaihtoehdoilla, joita ei voi erottaa, on yhteinen luku.
web-advice-passed-over = Muita vaihtoehtoja, joita ei kokeiltu: { $count }.
web-odds-outlook = Miten siinä käy
web-odds-heroes = Seurueen menetykset
web-odds-under-way = Ennuste jatkuu avoimen taistelun nykyhetkestä: vuorosta, järjestyksestä ja tiloista.
web-odds-all-figures = Kaikki luvut luottamusväleineen
web-odds-sample-again = Toinen
