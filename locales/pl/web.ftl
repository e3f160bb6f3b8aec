# Model-made translation.

web-navigation = Ekrany
web-tab-fight = Walka
web-tab-campaign = Kampania
web-tab-odds = Szanse
web-tab-rules = Zasady
web-unknown-page = Nie ma takiej strony
web-unknown-page-advice = Link mógł zostać ucięty. Poproś o niego ponownie albo wybierz ekran powyżej.
web-load-failed = Nie udało się wczytać części aplikacji. Sprawdź połączenie i odśwież stronę.
web-language-failed = Nie udało się wczytać twojego języka, więc aplikacja jest po angielsku. Odśwież stronę, aby spróbować ponownie.
web-fault = Coś poszło nie tak w samym programie tohit. To, co zapisano, jest bezpieczne. ({ $detail })
web-reload = Odśwież

web-settings = Język i motyw
web-language = Język
web-theme = Motyw
web-theme-system = Systemowy
web-theme-light = Jasny
web-theme-dark = Ciemny
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] Aplikacja jest zapisana na tym urządzeniu i działa bez sieci.
        [updated] Nowsza wersja jest gotowa. Uruchomi się po zamknięciu wszystkich kart z obecną.
        [unavailable] Ta przeglądarka nie może zapisać aplikacji do pracy bez sieci. Potrzebny jest do tego adres HTTPS.
       *[unready] Aplikacja nie jest jeszcze zapisana do pracy bez sieci.
    }
web-translations = Tłumaczenia wykonał model językowy.

web-close = Zamknij
web-cancel = Anuluj
web-save = Zapisz
web-copied = Skopiowano.
web-copy-failed = Przeglądarka nie pozwoliła na kopiowanie.

web-decrease = { $label }: o jeden mniej
web-increase = { $label }: o jeden więcej
web-roll-stat = { $label }: rzuć { $dice }
web-roll-stat-other = { $label }: rzuć inną kością
web-computed = auto
web-more-stats =
    { $count ->
        [0] Więcej współczynników
       *[other] Więcej współczynników (podano: { $count })
    }

## The bin

web-bin = Kosz ({ $count })
web-binned = Przeniesiono do kosza: { $title }
web-bin-restore = Przywróć
web-bin-erase = Usuń na zawsze
web-bin-erase-about = Tego nie da się cofnąć.
