# Model-made translation.

balance-count = Lukumäärä
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting }: seurue selviää ilman menetyksiä noin { $chance }:ssa taisteluista.
       *[wins] { $setting }: seurue voittaa noin { $chance } taisteluista.
    }
balance-between = Se on lähimpänä tavoitetta { $goal }: todennäköisyys hyppää sen yli arvosta seuraavaan.
balance-too-easy = Mikään tämän välin arvo ei saavuta tavoitetta { $goal }: taistelu on aina helpompi.
balance-too-hard = Mikään tämän välin arvo ei saavuta tavoitetta { $goal }: taistelu on aina vaikeampi.
balance-unsteady = Enemmän ei ole tässä aina vaikeampaa: todennäköisyys sekä nousee että laskee, joten jokainen arvo kokeiltiin.
balance-aim =
    { $aim ->
        [losesNobody] Seurue ei menetä ketään
       *[wins] Seurue voittaa
    }
balance-effort = Pelaajien osapuoli: { $side }. Arvoja kokeiltu: { $values }. Taisteluja simuloitu: { $runs }.
problem-balance-vary-what = Anna yksi vaihdeltava asia: kohtaamisen taistelija ja count tai ominaisuus, esim. Örkki.count=1..20 tai Jätti.hp=10..60.
problem-balance-one-goal = Anna yksi tavoite: { $wins } voiton todennäköisyydelle tai { $losesNobody } sille, ettei ketään menetetä.
problem-not-a-chance = ”{ $text }” ei ole todennäköisyys. Anna arvo väliltä 0–100 %, esim. 75% tai 0,75.
