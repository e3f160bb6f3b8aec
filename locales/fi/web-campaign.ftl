## The list of campaigns, and their settings

web-campaigns = Kampanjat
web-campaign-one = Kampanja
web-campaign-about = Kampanja säilyttää sääntösi, seurueesi ja hirviösi peli-illasta toiseen. Pikataistelu ei tarvitse kampanjaa.
web-campaign-new = Uusi kampanja
web-campaign-new-title = Uuden kampanjan nimi
web-campaign-untitled = Oma kampanja
web-campaign-create = Luo
web-campaign-stock = Aloita esimerkin sankareilla ja hirviöillä
web-campaign-party-count = Seurue: { $count }
web-campaign-bestiary-count = Hirviökirja: { $count }
web-campaign-unreadable = Sitä ei voi avata.
web-campaign-missing = Tässä selaimessa ei ole tällaista kampanjaa. Siirrä se laitteesta toiseen tekemällä siellä varmuuskopio ja palauttamalla se täällä.
web-campaign-menu = Kampanjan valikko
web-campaign-settings = Nimi, säännöt ja tulkinnat
web-campaign-rules-note = Aloitetut taistelut säilyttävät sääntönsä. Mikään olento ei katoa: jos uudet säännöt eivät osaa lukea sitä, syy näytetään.
web-campaign-foes = Vihollisten osapuoli
web-campaign-export-party = Vie seurue
web-campaign-export-bestiary = Vie hirviökirja
problem-sides-alike = Anna osapuolille eri nimet.
problem-campaign-gone = Tämä kampanja on poistettu toisella välilehdellä.
problem-not-stored = Selaimen tallennustila on täynnä tai pois käytöstä. Mitään ei muutettu.

## The party and the bestiary

web-campaign-encounters = Kohtaamiset
web-campaign-party = Seurue
web-campaign-bestiary = Hirviökirja
web-campaign-new-hero = Uusi sankari
web-campaign-new-creature = Uusi olento
web-campaign-import = Tuo
web-campaign-import-encounter = Tai kohtaamistiedostosta
web-campaign-add-party = Lisää seurueeseen
web-campaign-add-bestiary = Lisää hirviökirjaan
web-campaign-imported = Tuotu: { $count }
web-campaign-clashes = Käytössä olevat nimet
web-campaign-clashes-about = Jo täällä eri ominaisuuksilla: { $count }. Se, minkä korvaat, siirtyy roskakoriin.
web-campaign-no-party = Lisää pelaajien hahmot. Heidän haavansa säilyvät taistelusta toiseen.
web-campaign-no-bestiary = Hirviökirja on tyhjä. Tuo hirviötaulukko, kirjoita olento itse tai tallenna sellainen taistelusta.
web-campaign-present-of = Osallistuu taisteluihin: { $name }
web-campaign-present-note = Poista valinta poissaolijoilta. He eivät osallistu taisteluihin, ennen kuin valitset heidät taas.
web-campaign-search = Hae hirviökirjasta
web-campaign-found = Löytyi: { $count }
web-campaign-show-more = Näytä lisää
web-campaign-strays = Kampanjan säännöissä ei ole näitä ominaisuuksia, joten tallennus poistaa ne: { $names }.
web-campaign-when-rested = Levänneenä
web-campaign-list = Tallennuspaikka
web-campaign-replaces = Tämä korvaa olennon ”{ $name }”, joka siirtyy roskakoriin. Jos haluat pitää molemmat, vaihda nimi.
web-campaign-kept = Tallennettu kampanjaan: { $title }
web-clash-both = Pidä molemmat
web-clash-keep = Pidä nykyinen
web-clash-replace = Korvaa

## Encounters

web-campaign-new-encounter = Uusi kohtaaminen
web-campaign-no-encounters = Valitse olentoja hirviökirjasta, katso seurueen mahdollisuudet ja aloita taistelu tai tallenna se myöhemmäksi.
web-campaign-prepared = Valmistellut kohtaamiset
web-campaign-fights = Taistelut
web-campaign-nobody = Ei vielä ketään
web-campaign-start = Aloita
web-campaign-start-of = Aloita: { $name }
web-campaign-search-counted = Hae tai kirjoita ”8 örkki”
web-campaign-met = Keitä seurue kohtaa
web-campaign-no-groups = Lisää olento napauttamalla sitä.
web-campaign-count-of = Määrä: { $name }
web-campaign-remove-of = Poista: { $name }
web-campaign-hidden = Piilossa
web-campaign-ally = Liittolainen
web-campaign-own-stats = omat arvot
web-campaign-rolls-hp = Heitä osumapisteet jokaiselle
web-campaign-wins = Seurue voittaa
web-campaign-loses-anyone = Menettää jonkun
web-campaign-runs = Arvio { $runs } simuloidusta taistelusta.
web-campaign-no-chances = Lisää seurueeseen sankareita, niin näet sen mahdollisuudet.
web-campaign-reinforcements = Vahvistukset
web-campaign-none-kindred = Millään kampanjalla ei vielä ole näitä sääntöjä, joten hirviökirjaa ei ole.
web-campaign-start-tuned = Aloita tämä taistelu
web-campaign-save-tuned = Tallenna kohtaaminen
web-campaign-tuned-note = Tallennetaan sellaisina kuin ne ovat tässä: { $names }. Seurue ja tulkinnat otetaan kampanjasta pelipäivänä.
web-campaign-down = Kaatunut
web-campaign-fled = Paennut
web-campaign-dead = Kuollut
web-campaign-nobody-fell = Kukaan ei ole kaatunut eikä paennut.
web-campaign-carry = Siirrä kampanjaan
web-campaign-carry-about = Kampanjaan siirtyvät seurueen haavat, käytetyt voimavarat, kortit ja pysyvät tilat. Taistelu pysyy ennallaan.
web-campaign-carried-before = Seurue on jo siirretty kampanjaan tästä taistelusta. Uusi siirto kumoaa sen jälkeiset levot ja taistelut.
web-campaign-unchanged = Ei muutoksia
web-campaign-joins-party = Liittyy seurueeseen
web-campaign-rest-about = Lepo palauttaa sen, minkä säännöt määräävät. Muun voit muuttaa muokkaamalla sankaria.

## Backups

web-backup-title = Varmuuskopio
web-backup-make = Tee varmuuskopio
web-backup-about = Yhdessä tiedostossa on kaikki tästä selaimesta: kampanjat, taistelut, omat sääntökirjat, roskakorit ja asetukset. Säilytä se muualla.
web-backup-download = Lataa varmuuskopio
web-backup-never = Varmuuskopiota ei ole vielä tehty.
web-backup-last = Viimeisin varmuuskopio: { $when }.
web-backup-promised = Tämä selain on luvannut säilyttää tänne tallennetut tiedot. Sivustotietojen tyhjentäminen poistaa ne silti.
web-backup-unpromised = Tämä selain ei ole luvannut säilyttää tänne tallennettuja tietoja.
web-backup-safari = Safari tyhjentää sivuston, jos siellä ei käydä seitsemään päivään, ellei sitä ole asennettu: Jaa ja sitten Lisää Koti-valikkoon. Asennettu sovellus on aluksi tyhjä, joten palauta siihen varmuuskopio.
web-backup-ask = Pyydä lupausta
web-backup-declined = Selain kieltäytyi. Sovelluksen asentaminen auttaa usein.
web-backup-restore = Palauta varmuuskopio
web-backup-restore-about = Näet ensin, mitä siinä on. Mitään ei korvata ilman lupaasi.
web-backup-choose = Valitse varmuuskopio
web-backup-made = Tehty: { $when }
web-backup-rulebooks = Omat sääntökirjat
web-backup-tally = Uusia: { $fresh } · Jo täällä: { $same } · Täällä erilaisia: { $differs }
web-backup-differences = Nämä eroavat varmuuskopiosta. Se, minkä korvaat, siirtyy roskakoriin.
web-backup-dates = Täällä: { $mine }. Varmuuskopiossa: { $theirs }.
web-backup-settings = Ota myös sen asetukset ja viimeisin ennuste
web-backup-restored = Varmuuskopio on palautettu.
problem-not-a-backup = Tämä ei ole tohit-varmuuskopio. Yksittäinen taistelu tai kohtaaminen tuodaan taistelujen luettelosta.
problem-backup-damaged = Tämä varmuuskopio on vioittunut tai katkennut (kohdassa ”{ $part }”). Mitään ei palautettu.
