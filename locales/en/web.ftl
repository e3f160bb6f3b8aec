## The frame of the web app

web-navigation = Screens
# The four tabs share one line of a phone: keep them short.
web-tab-fight = Fight
web-tab-campaign = Campaign
web-tab-odds = Odds
web-tab-rules = Rules
web-unknown-page = There is no such page
web-unknown-page-advice = The link may have been cut short. Ask for it again, or choose a screen above.
web-load-failed = A part of the app could not be loaded. Check your connection, then reload.
web-language-failed = Your language could not be loaded, so the app is in English. Reload to try again.
web-fault = Something went wrong in tohit itself. What was saved is safe. ({ $detail })
web-reload = Reload

## Settings

web-settings = Language and theme
web-language = Language
web-theme = Theme
web-theme-system = System
web-theme-light = Light
web-theme-dark = Dark
web-version = tohit { $version }.
web-offline =
    { $state ->
        [ready] It is stored on this device and works without a network.
        [updated] A newer version is ready. It starts once you have closed every tab of this one.
        [unavailable] This browser can't store it for use without a network. That needs an HTTPS address.
       *[unready] It is not yet stored for use without a network.
    }
web-translations = The translations are model-made.

## Controls

web-close = Close
web-cancel = Cancel
web-save = Save
web-copied = Copied.
web-copy-failed = The browser didn't allow copying.

## Forms

# $label is the name of a field, such as "Armour".
web-decrease = { $label }: one less
web-increase = { $label }: one more
web-roll-stat = { $label }: roll { $dice }
web-roll-stat-other = { $label }: roll another die
# Stands in an empty field whose value follows from other stats. Keep it very short.
web-computed = auto
# $count is how many of the folded stats have been given a value.
web-more-stats =
    { $count ->
        [0] More stats
       *[other] More stats ({ $count } set)
    }

## The bin

web-bin = Bin ({ $count })
web-binned = Moved to the bin: { $title }
web-bin-restore = Restore
web-bin-erase = Delete for good
web-bin-erase-about = It will be gone, with no way back.
