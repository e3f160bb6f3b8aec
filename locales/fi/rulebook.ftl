# Model-made translation.

problem-broken-yaml =
    { $kind ->
        [space] Kohdan ”{ $found }” perästä puuttuu välilyönti.
        [unclosed] Tätä merkkiä { $found } ei suljeta. Lisää { $sign } kohtaan, jossa sen pitää päättyä, tai poista se.
        [missing] Tästä puuttuu ”{ $sign }”.
        [wrong] Kirjoita tähän ”{ $sign }” eikä ”{ $found }”.
        [stray] Merkki ”{ $found }” on tässä liikaa. Poista se, tai jos se kuuluu tekstiin, pane koko teksti lainausmerkkeihin.
        [indent] Sisennys on väärin. Rivin alun välilyöntien määrän pitäisi olla { $sign }.
        [joined] Kaksi riviä on mennyt yhteen. Aloita tästä uusi rivi.
        [broken] Tämä näyttää edellisen rivin lopulta. Yhdistä rivit.
        [comment] Jos tämä on kommentti, sen eteen tarvitaan ”#”.
        [TAB_AS_INDENT] YAML ei salli sisentämistä sarkaimilla. Käytä välilyöntejä.
        [BAD_INDENT] Sisennys on tässä väärin, tai ylempänä on sulkematon sulje. Saman luettelon tai osion kohtien on alettava samasta sarakkeesta.
        [BLOCK_AS_IMPLICIT_KEY] YAML tulkitsee merkit ”: ” uuden avaimen aluksi. Pane ne sisältävä teksti lainausmerkkeihin ja tarkista rivin sisennys.
        [MULTILINE_IMPLICIT_KEY] Riviltä näyttää puuttuvan ”: ” avaimen perästä, tai sen sisennys on väärin.
        [MISSING_CHAR] Tästä puuttuu jotakin: päättävä lainausmerkki tai sulje, pilkku, ”- ” tai ”: ”.
       *[other] YAML ei osaa lukea tätä. Etsi tästä ylimääräistä tai puuttuvaa merkkiä. Sulkeita, kaksoispisteitä tai pilkkuja sisältävä teksti kannattaa panna lainausmerkkeihin.
    }
problem-yaml-comma = Sulkeiden {"{ }"} ja [ ] sisällä YAML katkaisee tekstin joka pilkusta. Pane teksti lainausmerkkeihin tai kirjoita kukin avain omalle rivilleen.
problem-yaml-braces = YAML tulkitsee tekstin alussa olevan merkin {"{"} osion aluksi. Pane koko teksti lainausmerkkeihin.
problem-yaml-table = Taulukon yläpuolelle tarvitaan kaksoispisteen perään pelkkä ”|”, ja kaikki rivit sisennetään sen alle samalla tavalla.
problem-yaml-tag = Merkillä ”!” on YAML-kielessä oma merkityksensä. Kirjoita kaavaan ”not”.
problem-unknown-alias = YAML tulkitsee merkinnän ”*{ $name }” aliakseksi, mutta sitä ennen ei ole merkintää ”&{ $name }”. Jos se on tekstiä, pane se lainausmerkkeihin.
problem-several-documents = Tästä, merkkien ”---” jälkeen, alkaa toinen dokumentti. Tiedostossa voi olla vain yksi.
problem-empty-file = Tiedosto on tyhjä.
problem-file-too-long = Tiedosto on liian pitkä. Siinä voi olla enintään { $limit } merkkiä.
problem-file-too-nested = Tiedostossa voi olla enintään { $limit } sisäkkäistä tasoa.
problem-file-too-complex = Tiedostossa voi olla enintään { $limit } arvoa, kun aliakset kirjoitetaan auki.
problem-unknown-format = Tiedoston muoto on ”{ $format }”, mutta uusin tämän version lukema muoto on { $newest }. Päivitä tohit, niin voit avata sen.

problem-unknown-key = Avain ”{ $name }” ei käy tähän. Sallitut avaimet: { $known }.
problem-repeated-key = ”{ $name }” on annettu kahdesti. Poista toinen.
problem-missing-key = ”{ $name }” puuttuu.
problem-expected-text = Tähän tarvitaan yksi arvo, ei luetteloa tai osiota. Jos se on sulkeella alkavaa tekstiä, pane se lainausmerkkeihin.
problem-expected-mapping = Tähän tarvitaan nimiä arvoineen, kukin muodossa ”nimi: arvo”.
problem-expected-yes-no = ”{ $value }” ei ole ”kyllä” eikä ”ei”.
problem-expected-number-value = ”{ $value }” ei ole luku.
problem-expected-range = ”{ $value }” ei ole väli. Kirjoita 1..20 tai 0.. (ei ylärajaa).
problem-ambiguous-number = ”{ $value }” voi tarkoittaa tuhansia tai desimaaleja. Kirjoita luku ilman erotinta tai desimaalipisteellä.
problem-several-values = ”{ $value }” näyttää monelta arvolta, ja tähän tarvitaan yksi. Valitse yksi ja kirjoita loput muistiinpanoihin.
problem-several-attacks = ”{ $value }” on monta hyökkäystä, ja näissä säännöissä tähän tulee yhden hyökkäyksen nopat. Anna niistä yksi tai tee jokaisesta oma ase.
problem-range-for-number = ”{ $value }” on väli, ja tähän tarvitaan yksi arvo. Valitse yksi. Jos tarkoitit vähennystä, anna se kohdassa ”{ $bonus }”.
problem-dice-give-fraction = { $dice } voi antaa murtoluvun, ja nämä säännöt vaativat kokonaisluvun. Pyöristä alaspäin kirjoittamalla floor({ $dice }) tai ylöspäin kirjoittamalla ceil({ $dice }).
problem-out-of-range =
    { $ends ->
        [lower] { $value } on liian pieni. Arvon on oltava vähintään { $from }.
        [upper] { $value } on liian suuri. Arvo saa olla enintään { $to }.
       *[both] { $value } ei ole sallitulla välillä. Arvon on oltava vähintään { $from } ja enintään { $to }.
    }

problem-unknown-rules = Sääntökirjaa ”{ $name }” ei ole. Sisäänrakennetut ovat: { $known }.
problem-unknown-base = Laajennettavaa sääntökirjaa ”{ $name }” ei ole. Nimeä omasi tiedostossa polulla, selaimessa otsikolla tai id:llä tai kirjastossa kohdassa ”base”. Sisäänrakennetut ovat: { $known }.
problem-extends-too-deep = Enintään { $limit } sääntökirjaa voi laajentaa toisiaan.
problem-nothing-to-remove = Laajennettavassa sääntökirjassa ei ole tässä poistettavaa kohtaa ”{ $name }”.
problem-bad-name = Kaava ei voisi käyttää nimeä ”{ $name }”. Aloita kirjaimella ja jatka kirjaimilla, numeroilla ja merkillä ”_”. Välilyönnit kuuluvat kohtaan ”label”.
problem-reserved-name = tohit käyttää nimeä ”{ $name }” jo muuhun. Valitse toinen nimi.
problem-name-taken = Nimi ”{ $name }” on jo käytössä. Jokainen heitto, vaihe, kaava, taulukko, pakka, tilannekenttä ja tulkinta tarvitsee oman nimen.
problem-circular = ”{ $name }” riippuu itsestään.
problem-unused-name = Mikään ei käytä nimeä ”{ $name }”.
problem-lone-brace = Merkillä ”{ $sign }” ei ole paria, joten se tulostetaan sellaisenaan. Lauseessa arvo kirjoitetaan aaltosulkeisiin: {"{target}"}
problem-unused-translation = Tämä kääntää kohdan ”{ $name }”, jota sääntökirjassa ei ole.
problem-hp-not-number = Ominaisuuden ”hp” on oltava luku. Jos uuden taistelijan osumapisteet heitetään, lisää siihen ”create”.
problem-unknown-table = Taulukkoa ”{ $name }” ei ole. Luettele vaihtoehdot hakasulkeissa: [a, b]
problem-no-options = Tässä ei ole vaihtoehtoja. Anna sanaluettelo, sanoja lukuineen tai taulukko, jonka rivit ovat sanoja.
problem-range-without-number = Vain luvulla voi olla väli.
problem-computed-setting = Kentän ”{ $name }” oletusarvo ei voi riippua mistään muusta. Lisää kenttään ”optional” ja tee valinta vaiheessa ehdolla has({ $name }).
problem-deck-size = Pakassa on oltava 1–{ $limit } korttia.

problem-table-too-small = Taulukko tarvitsee otsikkorivin ja sen alle ainakin yhden rivin, ja solujen väliin ”|” tai sarkaimen. Kirjoita kaksoispisteen perään pelkkä ”|”, jotta YAML säilyttää rivit.
problem-table-too-large = Taulukossa voi olla enintään { $limit } solua.
problem-row-width = Tällä rivillä soluja on { $count }, mutta otsikkorivillä { $wanted }.
problem-empty-heading = Tällä rivillä tai sarakkeella ei ole otsikkoa.
problem-stray-cell = ”{ $value }” ei ole luku eikä noppamerkintä, toisin kuin sarakkeen muut arvot. Merkitse tyhjä solu viivalla.
problem-backwards-range = Väli ”{ $range }” on takaperin. Kirjoita pienempi luku ensin.
problem-ranges-overlap = Välit ”{ $first }” ja ”{ $second }” menevät päällekkäin.
problem-ranges-gap = Välien ”{ $first }” ja ”{ $second }” väliin jää aukko: { $missing } ei kuulu kumpaankaan.

problem-case-form = Jokainen tapaus kirjoitetaan muodossa ”- if ehto: …”, ”- else if ehto: …” tai ”- else: …”.
problem-missing-else = Tapausten luettelon lopussa on oltava ”- else: …”.
problem-else-not-last = Tapauksen ”else” on oltava viimeisenä.
problem-else-without-if = Tätä sanaa ”else” ei edellä ”if”.
problem-effect-form = Vaikutus muuttaa yhtä ominaisuutta merkillä =, += tai -= tai yhtä tilaa sanalla gains tai loses. Esimerkiksi: target.hp -= damage tai target gains dazed for 2 turns
problem-no-outcomes = Toiminto tarvitsee ainakin yhden lopputuloksen.
problem-outcome-without-when = Lopputulos ”{ $name }” tarvitsee ehdon ”when”. Vain viimeinen on ilman.
problem-last-outcome-has-when = Viimeinen lopputulos kattaa kaiken muun, joten sillä ei ole ehtoa ”when”. Poista ehto lopputuloksesta ”{ $name }” tai lisää sen perään uusi lopputulos.
problem-unknown-shown = ”show” luettelee vaiheiden nimiä, eikä vaihetta ”{ $name }” ole.
problem-unknown-step = Toiminnossa ei ole vaihetta ”{ $name }”. Sen vaiheet ovat: { $known }.
problem-one-column-field = Kohtaan ”columns” mahtuu yksi kenttä. Kirjoita muut kohtaan ”rows”.
problem-too-many-rolls = Toiminnossa voi olla enintään { $limit } heittoa.
problem-roll-needs-itself = Heitto ”{ $name }” riippuu itsestään. Nostettavien korttien määrä ja arvo eivät voi riippua saman pakan korteista.
problem-roll-too-early = Tämä ratkaistaan ennen noppien heittämistä, joten se ei voi riippua heitosta ”{ $name }”.

problem-rule-says = { $text }
problem-check-fails = Sääntökirja vaatii: { $formula }
problem-requirement-fails = { $who } ei voi nyt tehdä toimintoa ”{ $action }”. Se vaatii: { $formula }
problem-missing-stat = { $who }: tässä tarvitaan ominaisuutta ”{ $name }”, eikä sillä ole oletusarvoa. Anna sille arvo.
problem-lacking-stat = Hyökkäykset tarvitsevat ominaisuuden ”{ $name }”, jolla ei ole oletusarvoa. Se puuttuu näiltä: { $who }.
problem-missing-setting = Tässä tarvitaan kenttää ”{ $name }”, eikä sillä ole oletusarvoa. Anna sille arvo.
problem-missing-combatant =
    { $role ->
        [ally] Tässä tarvitaan lähintä liittolaista, eikä yksikään ole pystyssä. Tarkista se ehdolla has(ally).
       *[target] Tämä toiminto tarvitsee kohteen.
    }
problem-unknown-situation = Tilanteessa ei ole kenttää ”{ $name }”. Sen kentät ovat: { $known }.
problem-unknown-ruling = Tulkintaa ”{ $name }” ei ole. Tulkinnat ovat: { $known }.
problem-unknown-action = Toimintoa ”{ $name }” ei ole. Toiminnot ovat: { $known }.
problem-unknown-outcome = Lopputulosta ”{ $name }” ei ole. Lopputulokset ovat: { $known }.
problem-unknown-roll = Heittoa ”{ $name }” ei ole. Heitot ovat: { $known }.
problem-not-a-face = ”{ $value }” ei ole nopan silmäluku. Anna kokonaislukuja.
problem-card-count = Kortteja tarvitaan { $needed }, ei { $given }.
problem-fractional-effect = ”{ $name }” on kokonaisluku, mutta tämän vaikutuksen tulos on { $value }. Pyöristä se funktiolla floor, ceil tai round.
problem-may-be-fraction = ”{ $name }” on kokonaisluku, mutta tämän vaikutuksen tulos voi olla murtoluku, jota taistelu ei hyväksy. Pyöristä se funktiolla floor(…), ceil(…) tai round(…).
problem-may-count-fraction = Kaavassa ”{ $formula }” lukumäärä voi olla murtoluku, jota taistelu ei hyväksy. Pyöristä se funktiolla floor(…), ceil(…) tai round(…).
problem-too-many-attempts = Toiminnolla voi olla enintään { $limit } kohdetta ja yhtä monta yritystä kuhunkin, ei { $count }.
problem-too-many-targets = { $who }: tällä toiminnolla voi olla kohteita enintään { $limit }.
problem-repeated-target = Kunkin kohteen voi nimetä vain kerran, mutta ”{ $name }” on nimetty kahdesti.

problem-unknown-combatant = Taistelijaa ”{ $name }” ei ole. Taistelijat ovat: { $known }.
problem-unknown-weapon = Asetta ”{ $name }” ei ole. Aseet ovat: { $known }.
problem-repeated-combatant = Kahden taistelijan nimi on ”{ $name }”. Nimeä toinen uudelleen tai käytä yhtä merkintää ja avainta ”count”.
problem-weapon-sets-hp = Ase ”{ $name }” ei voi asettaa osumapisteitä.
problem-bad-count = Määrän on oltava 1–{ $limit }, ei { $count }.
problem-too-many-combatants = Taistelijoita voi olla enintään { $limit }.
problem-name-too-long = Nimessä voi olla enintään { $limit } merkkiä.

problem-example-fails = Esimerkin mukaan ”{ $what }” on { $expected }, mutta sääntöjen mukaan { $found }.
problem-example-needs-roll = Esimerkki tarvitsee heiton ”{ $name }”. Anna sen nopat tai kortit kohdassa ”rolls”.
problem-example-checks-nothing = Esimerkki ei tarkista mitään. Lisää siihen ”outcome”, ”lost”, ”values”, ”changes”, ”odds”, ”hits”, ”fells”, ”damage”, ”mean” tai ”chances”.
problem-unknown-yes-no-step = ”chances” luettelee vaiheita, joiden arvo on kyllä tai ei, eikä ”{ $name }” ole sellainen. Niitä ovat: { $known }.

problem-bad-request = Pyynnön on oltava yksi JSON-olio yhdellä rivillä.
problem-request-too-long = Pyynnössä voi olla enintään { $limit } merkkiä.
problem-unknown-op = Operaatiota ”{ $name }” ei ole. Operaatiot ovat: { $known }.
problem-unknown-language = tohit ei osaa kieltä ”{ $name }”. Sen kielet ovat: { $known }.
problem-expected-list = Kohdan ”{ $name }” on oltava luettelo.
problem-expected-object = Argumentin ”{ $name }” on oltava olio.
problem-internal = Vika on tohitissa itsessään eikä syötteessäsi. Ilmoitathan siitä: { $detail }
problem-unknown-rules-condition = Tilaa ”{ $name }” ei ole. Tilat ovat: { $known }.
problem-unknown-memory = Tämä tila ei muista arvoa ”{ $name }”. Se muistaa nämä: { $known }.
problem-condition-assigned = { $name } on tila. Kirjoita ”target gains { $name }” tai ”target loses { $name }”.
problem-effects-and-outcomes = Kun toiminnolla on lopputuloksia, sen vaikutukset ja lause kuuluvat kunkin lopputuloksen alle, tai vaikutukset kohtaan ”always”.
problem-attempts-and-targets = Kun käytössä on ”attempts”, jokainen yritys valitsee oman kohteensa. Jätä pois ”targets” ja ”times”.
problem-one-or-other = Anna joko ”{ $one }” tai ”{ $other }”, ei molempia.
problem-shared-not-dice = Vain nopanheiton voi tehdä kerran koko toiminnolle, eikä { $name } ole sellainen.
problem-shared-roll-dice = { $name } heitetään kerran koko toiminnolle, joten kaavat voivat käyttää vain sen summaa.
problem-hand-without-cards = Kädestä voi pelata vain heitossa, jossa nostetaan kortteja.
problem-endless-triggers = Laukaisimet laukaisevat toisiaan loputtomasti: { $name } ylitti rajan { $limit }. Anna jollekin niistä ”when”, joka katkaisee ketjun.
problem-endless-turn = Taktiikka on tehnyt yhdellä vuorolla { $limit } toimintoa, joista viimeinen oli { $action }. Anna sille hinta tai toimintolaji, joka loppuu.
problem-cannot-pay = { $who } ei voi tehdä sitä, koska tätä on liian vähän: { $what }.
problem-unknown-choice = Tässä ei ole valintaa ”{ $name }”. Valinnat ovat: { $known }.
problem-of-without-expires = ”of” nimeää tilan vain, kun on ”on: expires”. Kirjoita muulloin: when: self.TILA
problem-choice-not-offered = { $who } ei saa nyt tätä valintaa: { $choice }.
problem-card-not-in-hand = { $who }: kädessä ei ole korttia { $card }.
problem-card-not-in-deck = { $card } ei ole nyt pakassa: se on jonkun kädessä tai jo pelattu.
problem-too-many-cards = Tässä pelattavien korttien enimmäismäärä on { $limit }.
problem-total-not-enough = Säännöt käyttävät tämän heiton yksittäisiä noppia. Anna niiden silmäluvut.
problem-impossible-total = { $dice } ei voi antaa tulosta { $total }.
problem-unknown-trigger = Laukaisinta ”{ $name }” ei ole. Laukaisimet ovat: { $known }.
problem-extends-itself = Nämä sääntökirjat laajentavat toisiaan kehässä. Yhden niistä on laajennettava jotain muuta tai ei mitään.
problem-role-in-trigger = Laukaisimessa ei ole nimeä ”{ $name }”. Sen kokija on ”self”, haavoittaja tai parantaja on ”source”, ja ”target” on se, jonka ”aims” löytää.
problem-save-reads-others = Pelastusheiton tekee ”self” yksin, kauan iskun jälkeen. Talleta toiselta tarvittava arvo kohtaan ”remembers”, kuten dc: attacker.dc, ja käytä sitä nimeä.
problem-target-afterwards = ”afterwards” tulee kaikkien kohteiden jälkeen, joten se ei voi lukea eikä muuttaa kohdetta. Siirrä tämä kohtaan ”always”.
problem-tactic-without-target = Toiminnolla ”{ $name }” ei ole valittavaa kohdetta. Kerro avaimella ”when”, milloin se tehdään.
problem-key-needs-stat = ”{ $name }” merkitsee jotain vain kohdassa ”stats” tai ”state”.
problem-key-needs-type = ”{ $name }” merkitsee jotain vain ominaisuudelle, jonka tyyppi on ”{ $type }”.
problem-several-needs-list = Jotta ”{ $name }” ottaisi useita noppia, se tarvitsee rivin ”type: list”.
problem-needs-later-format = Tämä käyttää osaa, jonka laajennettava sääntökirja sai myöhemmin. Saat sen aloittamalla tiedoston rivillä ”format: { $format }”.
problem-implied-not-here = ”{ $name }” ei ole käytössä tässä. Toiminnot ja laukaisimet tuntevat ryhmät ja nimen ”attempt”, ”aims” ja taktiikka nimet ”side” ja ”enemies”. Nimen ”amount” tuntee vain hurt- tai healed-laukaisin, nimen ”felled” vain hurt-laukaisin, eikä laukaisimella, jolla on ”aims”, ole nimeä ”source”.
