## The list of campaigns, and their settings

web-campaigns = Campaigns
web-campaign-one = Campaign
web-campaign-about = A campaign keeps your rules, your party and your monsters from one evening to the next. A quick fight needs none.
web-campaign-new = New campaign
web-campaign-new-title = Title of the new campaign
web-campaign-untitled = My campaign
web-campaign-create = Create
web-campaign-stock = Begin with the example's heroes and monsters
web-campaign-party-count = Party: { $count }
web-campaign-bestiary-count = Bestiary: { $count }
web-campaign-unreadable = It can't be opened.
web-campaign-missing = This browser holds no such campaign. To move one between devices, make a backup there and restore it here.
web-campaign-menu = Campaign menu
web-campaign-settings = Title, rules and rulings
web-campaign-rules-note = Fights that have begun keep their rules. No creature is lost: one that the new rules can't read says why.
web-campaign-foes = Their foes' side
web-campaign-export-party = Export the party
web-campaign-export-bestiary = Export the bestiary
problem-sides-alike = Give the two sides different names.
problem-campaign-gone = This campaign has been deleted in another tab.
problem-not-stored = The browser's storage is full or turned off. Nothing was changed.

## The party and the bestiary

# These three share one line of a phone: keep them short.
web-campaign-encounters = Encounters
web-campaign-party = Party
web-campaign-bestiary = Bestiary
web-campaign-new-hero = New hero
web-campaign-new-creature = New creature
web-campaign-import = Import
web-campaign-import-encounter = Or from an encounter file
web-campaign-add-party = Add to the party
web-campaign-add-bestiary = Add to the bestiary
web-campaign-imported = Imported: { $count }
web-campaign-clashes = Names that are taken
web-campaign-clashes-about = Already here with other stats: { $count }. Whatever you replace goes to the bin.
web-campaign-no-party = Add the players' characters. Their wounds are kept from one fight to the next.
web-campaign-no-bestiary = The bestiary is empty. Import a table of monsters, type one in, or save one from a fight.
web-campaign-present-of = Joins fights: { $name }
web-campaign-present-note = Switch off anyone who is away. They join no fight until you switch them on.
web-campaign-search = Search the bestiary
web-campaign-found = Found: { $count }
web-campaign-show-more = Show more
web-campaign-strays = The campaign's rules don't have these stats, so saving drops them: { $names }.
web-campaign-when-rested = When rested
web-campaign-list = Save to
web-campaign-replaces = It takes the place of "{ $name }", which goes to the bin. To keep both, change the name.
web-campaign-kept = Saved in the campaign: { $title }
web-clash-both = Keep both
web-clash-keep = Keep mine
web-clash-replace = Replace

## Encounters

web-campaign-new-encounter = New encounter
web-campaign-no-encounters = Pick creatures from the bestiary, see the party's chances, and start the fight or save it for later.
web-campaign-prepared = Prepared encounters
web-campaign-fights = Fights
web-campaign-nobody = Nobody yet
web-campaign-start = Start
web-campaign-start-of = Start: { $name }
# It stands in the empty search box of a phone: keep it short.
web-campaign-search-counted = Search, or type "8 orc"
web-campaign-met = Whom the party meets
web-campaign-no-groups = Tap a creature to add it.
web-campaign-count-of = How many: { $name }
web-campaign-remove-of = Remove: { $name }
web-campaign-hidden = Hidden
web-campaign-ally = Ally
# A badge on a creature that is not the bestiary's.
web-campaign-own-stats = own stats
web-campaign-rolls-hp = Roll hit points for each one
web-campaign-wins = Party wins
web-campaign-loses-anyone = Loses anyone
web-campaign-runs = Estimated from { $runs } simulated fights.
web-campaign-no-chances = Add heroes to the party to see its chances.
web-campaign-reinforcements = Reinforcements
web-campaign-none-kindred = No campaign has these rules yet, so there is no bestiary to add from.
web-campaign-start-tuned = Start this fight
web-campaign-save-tuned = Save the encounter
web-campaign-tuned-note = Saved as they are here: { $names }. The campaign's party and rulings are used as they are on the day.
web-campaign-down = Down
web-campaign-fled = Fled
web-campaign-dead = Dead
web-campaign-nobody-fell = Nobody has fallen or fled.
web-campaign-carry = Carry the party back
web-campaign-carry-about = The campaign takes the party's wounds, what it has spent, its cards and its lasting conditions. The fight stays as it is.
web-campaign-carried-before = The party has been carried back from this fight before. Doing it again undoes any rest or fight since.
web-campaign-unchanged = No change
web-campaign-joins-party = Joins the party
web-campaign-rest-about = A rest restores what the rules say. For anything else, edit the hero.

## Backups

web-backup-title = Back up or restore
web-backup-make = Make a backup
web-backup-about = One file holds everything in this browser: campaigns, fights, your own rulebooks, the bins and your settings. Keep it somewhere else.
web-backup-download = Download a backup
web-backup-never = No backup has been made yet.
web-backup-last = Last backup: { $when }.
web-backup-promised = This browser has promised to keep what is stored here. Clearing its site data would still erase it.
web-backup-unpromised = This browser has not promised to keep what is stored here.
web-backup-safari = Safari clears a site after seven days without a visit, unless it is installed: Share, then Add to Home Screen. The installed app starts empty, so restore a backup in it.
web-backup-ask = Ask it to
web-backup-declined = The browser declined. Installing the app often changes its mind.
web-backup-restore = Restore a backup
web-backup-restore-about = You first see what it holds. Nothing here is replaced unless you say so.
web-backup-choose = Choose a backup
web-backup-made = Made: { $when }
web-backup-rulebooks = Your own rulebooks
web-backup-tally = New: { $fresh } · Already here: { $same } · Different here: { $differs }
web-backup-differences = These differ from the backup. Whatever you replace goes to the bin.
web-backup-dates = Here: { $mine }. In the backup: { $theirs }.
web-backup-settings = Also take its settings and its last question of odds
web-backup-restored = The backup has been restored.
problem-not-a-backup = This is not a backup of tohit. A single fight or encounter is imported from the list of fights.
problem-backup-damaged = This backup is damaged or cut short (at "{ $part }"). Nothing was restored.
