# Model-made translation.

balance-count = Liczba
balance-counted = { $entry } × { $value }
balance-statted = { $entry }, { $stat } { $value }
balance-answer =
    { $aim ->
        [losesNobody] { $setting }: drużyna nikogo nie traci w około { $chance } walk.
       *[wins] { $setting }: drużyna wygrywa około { $chance } walk.
    }
balance-between = Bliżej { $goal } się nie da: między sąsiednimi wartościami szansa przeskakuje ten próg.
balance-too-easy = Żadna wartość z tego zakresu nie daje { $goal }: walka jest zawsze łatwiejsza.
balance-too-hard = Żadna wartość z tego zakresu nie daje { $goal }: walka jest zawsze trudniejsza.
balance-unsteady = Więcej nie znaczy tu zawsze trudniej: szansa raz rośnie, raz maleje, więc sprawdzono każdą wartość.
balance-aim =
    { $aim ->
        [losesNobody] Drużyna nikogo nie traci
       *[wins] Drużyna wygrywa
    }
balance-effort = Strona graczy: { $side }. Sprawdzone wartości: { $values }. Symulowane walki: { $runs }.
problem-balance-vary-what = Podaj jedną rzecz do zmieniania: pozycję potyczki oraz count lub współczynnik, np. Ork.count=1..20 albo Ogr.hp=10..60.
problem-balance-one-goal = Podaj jeden cel: { $wins } dla szansy na wygraną albo { $losesNobody } dla szansy na brak strat.
problem-not-a-chance = „{ $text }” to nie jest szansa. Podaj wartość od 0% do 100%, np. 75% albo 0,75.
