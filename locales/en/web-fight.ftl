## The first visit, and the list of fights

web-welcome = Run the fight. Know the odds.
web-welcome-about = A combat tracker that knows your rules and explains every attack. It needs no account: everything stays on this device.
web-welcome-offline = It works offline too.
web-start-title = Start a fight
web-start-example = Play the example
web-start-empty = Empty fight
web-more-systems = More systems, and your own
web-own-rules = Your own rulebook.
web-your-fights = Your fights
web-untitled = Untitled fight
web-origin-copy = copy
web-origin-import = imported
web-combatant-count =
    { $count ->
        [one] { $count } combatant
       *[other] { $count } combatants
    }
web-show-all = Show all ({ $count })
web-export-of = Export: { $name }
web-delete-of = Delete: { $name }
web-delete = Delete
web-delete-title = Delete this fight?
web-delete-warning = This can't be undone. Export it first if you may want it again.
web-fight-missing = This browser holds no such fight. To move a fight between devices, export it there and import it here.

## Import

web-import-title = Bring your own
web-import-about = Open a saved fight or an encounter, from another device or from the command line.
web-import = Import a file
web-import-roster = From a spreadsheet
web-import-failed = Nothing was imported
web-import-unreadable = The file could not be read.
problem-nothing-to-import = This is neither a saved fight nor an encounter. To bring in a rulebook, go to Rules.
problem-rules-not-chosen = This encounter needs the rulebook "{ $file }". Choose both files together.

## Saving

web-saved = Saved
web-saving = Saving
web-not-saved = Not saved
web-not-saved-advice = Not saved: the browser's storage is full or turned off. You can play on, but download the fight before you close this page.
web-download = Download
web-try-again = Try again
web-fight-deleted = Not saved: this fight was deleted in another tab, and is gone once you close this page. Playing on saves it again.
web-save-again = Save it again
web-forked = Another tab changed this fight at the same moment. Nothing was lost: this tab goes on with a copy, and both are in the list of fights.
web-store-failed = The browser's storage can't be used just now.
web-mended = The rulebook "{ $title }" has changed since this fight took it up.
web-mended-take = Go on with the new rules
web-mended-keep = Keep the old ones

## The menu of a fight

web-fight-menu = Fight menu
web-all-fights = All fights
web-players-view = Players' view
web-players-stale =
    { $why ->
        [unsaved] This view is out of date: the game master's window can't save the fight.
       *[closed] This view is paused: the fight is not open in the game master's window.
    }
web-add-roster = Add from a spreadsheet
web-add-bestiary = Add from the bestiary
web-export-roster = Export the roster as CSV
web-export-fight = Export the fight
web-export-encounter = Export as an encounter
web-end-fight = After the fight
web-next-fight = New fight with the party
web-undo = Undo
web-redo = Redo
# $what is a line of the log.
web-undone = Undone. { $what }
web-redone = Redone. { $what }

## The order of turns

web-order = Order of turns
# A small badge beside a name.
web-condition-until = { $condition } · to round { $round }
web-hit-points-of = { $hp }/{ $fullHp }. Damage or heal: { $name }
web-duplicate-of = Duplicate: { $name }
web-sheet-of = Details: { $name }

## The turn

web-this-turn = This turn
web-preparing = Not started yet
web-preparing-note = Setting up uses nobody's turn. The first roll starts the fight too.
web-begin = Start the fight
web-over = The fight is over
web-play-on = Play on
# Roll and Next turn share one line of a phone with two icons: keep them short.
web-roll =
    { $by ->
        [cards] Draw
       *[dice] Roll
    }
web-next-turn = Next turn
web-play-turn = Play this turn
web-play-monsters = Play up to a player
web-give-turn = Turn to…
web-left = Left this turn
web-takes = Takes: { $kinds }
web-cannot-act = { $name } can't act now.
web-repeat = Repeat the last action
web-action = Action
web-weapon-in-hand = Weapon in hand
web-out-of-turn = Out of turn
web-burst = Targets: { $count } of { $most }
web-targets = Targets: { $count }
web-split = Split
web-split-note = Tap a target for each attempt, in order. The last one takes the rest.
web-together-with = Together: { $name }
web-choose-target = Choose a target in the order of turns.
# Captions of three figures, on one line of a phone: keep them short.
web-chance-hit = To hit
web-chance-damage = Mean damage
web-chance-fell = To fell
web-chance-healing = Mean healing
web-chance-too-heavy = These odds take too long to work out here. See Odds.
web-chance-of-first = Odds of the first attempt of { $count }
web-chance-one-target = Odds for one target: { $name }
web-chance-by-deck = A card not yet picked counts as one off the deck
web-modifiers = Modifiers
web-just-once = Other stats, just this once: { $name }
web-ally = Nearest ally
web-ally-nearest = By the list
web-ally-nobody = Nobody
web-reset = Reset
web-done = Done
web-question = { $label }?
web-no-target = Leave the rest unused
web-hand = In hand
web-pick-cards = Pick cards
web-play-cards =
    { $count ->
        [0] Play no card
        [one] Play { $count } card
       *[other] Play { $count } cards
    }

## Real dice and cards

web-real-dice =
    { $by ->
        [cards] Real cards
       *[dice] Real dice
    }
web-real-for-all = All sides
web-real-sides = Who rolls real dice
web-real-sides-note = The app asks for the dice and cards of these sides, and rolls for the others.
# Confirms the number or card that was typed.
web-dice-enter = Enter
# Takes back the last die or card.
web-dice-back = Back
web-dice-rest =
    { $by ->
        [cards] Draw the rest for me
       *[dice] Roll the rest for me
    }
web-dice-target =
    { $count ->
        [1] Target: { $name }
       *[other] Target { $number } of { $count }: { $name }
    }
web-dice-attempt = Attempt { $number }: { $name }
web-dice-total = Type the total instead
web-dice-total-of = { $label }: the total of { $dice }
web-roller = Dice
web-roller-title = Roll any dice
web-roller-label = What for

## The result

web-last-action = Last action
web-first-hint =
    { $by ->
        [cards] Choose a target and draw. The result appears here, with every step that led to it.
       *[dice] Choose a target and roll. The result appears here, with every step that led to it.
    }
web-empty-hint = Add the players' characters first, then their enemies.
# These two stand beside the dice: one short word each.
web-why = Why
web-amend = Amend
web-amend-of = Amend: { $what }
web-amend-title = Amend the last action
web-amend-which = Attempt
web-amend-note =
    { $by ->
        [cards] The cards stay as they were drawn. Add a forgotten modifier, or overrule them.
       *[dice] The dice stay as they fell. Add a forgotten modifier, or overrule them.
    }
web-outcome = Outcome
web-outcome-dice =
    { $by ->
        [cards] As the cards say
       *[dice] As the dice say
    }

## The log

web-log = Log
web-log-players = For players
web-log-format = Format for copying
web-log-text = Text
web-log-earlier = Show earlier
web-copy-log = Copy the whole log
web-copy-round = Copy round { $round }
web-note = Add a note
web-note-text = Note
web-note-secret-badge = secret
problem-empty-note = Write the note first.

## Combatants

web-add = Add
web-add-title = Add combatants
web-name = Name
# The name of a weapon or a condition, for which some languages have another word.
web-thing-name = Name
problem-empty-name = Type a name first.
problem-combatant-gone = { $name } is no longer in the fight.
web-side = Side
# The names that sides get unless the user types others.
web-side-party = heroes
web-side-foes = foes
web-count = How many
web-leave-empty = Leave it empty
web-full-hp = Hit points when unhurt
web-notes = Notes
web-hidden = Hidden from the players
web-edit = Edit
web-edit-of = Edit: { $name }
web-act-now = Act now
web-hide = Hide
web-reveal = Reveal
web-duplicate = Duplicate
web-keep-creature = Save to a campaign
web-remove = Remove
web-weapons = Weapons and spells
web-weapon-add = Add a weapon
web-weapon-note = Give only the stats that differ while this weapon or spell is in use.

## Damage, healing and conditions

web-hit-points = Damage or heal
web-amount = Amount
web-amount-note = A number, or dice.
web-half = Only half for
# These two are verbs, on buttons.
web-damage = Deal damage
web-heal = Heal
web-choose-all = All
web-choose-none = None
problem-nobody-chosen = Choose at least one combatant.
web-condition = Condition
web-conditions = Conditions
web-condition-add = Add a condition
web-condition-set = Apply
web-condition-example = Stunned
web-lift-of = Remove the condition: { $condition }
web-rounds = Rounds
web-rounds-note = Empty: until you remove it.
web-rounds-by-rules = Empty: as the rules say.
web-reminder-note = Any other name is only a reminder.
web-caused-by = Caused by
web-rest = Rest
web-rest-note = A rest restores what the rules say.
web-ends-on-turn = Whose turn ends it
web-ends-at = When in that turn
web-ends-at-start = At the start
web-ends-at-end = At the end

## Initiative, rulings and the title

web-initiative = Initiative and order
web-initiative-note = Type an initiative to keep it, or move a combatant with the arrows. Nobody's turn is skipped or repeated.
web-initiative-of = Initiative: { $name }
web-initiative-roll = Roll again
web-initiative-round = Initiative, round { $round }
web-initiative-round-note = Type each result, with its bonus. An empty one is rolled for you.
web-earlier-of = Move up: { $name }
web-later-of = Move down: { $name }
web-rulings = Rulings
web-rulings-note = A ruling holds from now on. Past rounds stay as they were.
web-details = Title and players' side
web-title = Title
web-party = The players' side
web-party-note = Players are shown the numbers of this side only.

## The keyboard

web-keys = Keyboard shortcuts
web-next-target = Next target
web-keys-arrows = In the order of turns, the arrow keys move and Enter chooses a target.
web-keys-on = Use single-key shortcuts
web-advice = Advice for the game master
