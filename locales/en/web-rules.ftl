## The list of rulebooks

web-rules-title = Rulebooks
web-rules-about = Read how a system works, give it house rules, or write the rules of your own game.
web-rules-own = Your rulebooks
web-rules-new = New rulebook
web-rules-import = Import a file
web-rules-unreadable = The file could not be read. Choose it again.
web-rules-missing = This browser has no such rulebook. To bring one from another device, export it there and import it here.

## Starting a rulebook

web-rules-way = Start from
web-rules-way-starter = A small game
web-rules-way-house = House rules
web-rules-way-copy = A copy
web-rules-way-about =
    { $way ->
        [house] A short file that builds on a built-in rulebook, and holds only what you change.
        [copy] The whole text of a built-in rulebook, to change as you please.
       *[starter] A small game that works as it is, with comments that explain each part.
    }
web-rules-based-on = Built-in rulebook
web-rules-create = Create
# The titles that new rulebooks get. $title is that of the original.
web-rules-starter-title = My rules
web-rules-copy-title = { $title } (copy)
web-rules-import-title = { $title } (imported)
web-rules-house-title = { $title } (house rules)
# Two comments in a new file, one line each. Leave "remove" as it is.
web-rules-house-advice = Write only what differs, under the same keys as in the original.
web-rules-house-advice-remove = The value "remove" takes something out.

## What can be done with a rulebook

web-rules-menu = More for this rulebook
web-rules-start = Start a fight
web-rules-try-example = Try the example fight
web-rules-house = Add house rules
web-rules-edit = Edit
web-rules-copy = Make a copy
web-rules-export = Download the file
web-rules-share = Share as a link
web-rules-print = Print
web-rules-delete = Move to the bin

## The bin, and failed saves

web-rules-in-bin = This rulebook is in the bin.
web-rules-erase-about = Fights and campaigns that use it keep their own copy.
web-rules-erase-failed = The browser didn't allow deleting it.
web-rules-unsaved = The rulebook "{ $title }" is not saved: the browser's storage is full or blocked. Download it before you close this tab.
web-rules-erased = The rulebook "{ $title }" is not saved: it was deleted for good in another tab, and is gone once you close this page.
web-rules-retry = Try again

## The reference

web-rules-all = All rulebooks
web-rules-of-fight = Rules of the open fight
web-rules-contents = Contents
# A tag before a sentence that tells what the rulebook had to decide, because the game's own rules leave it open.
web-rules-assumed = Assumed
web-rules-chosen = In this fight: { $value }

## The editor

web-editor-text-label = The rulebook's text
web-editor-keys = Ctrl+Space suggests names. Tab indents; to leave the text, press Esc and then Tab.
web-editor-undo = Undo
web-editor-redo = Redo
web-editor-read = Read as a reference
# Two tabs on a phone.
web-editor-pane = View
web-editor-pane-text = Text
web-editor-pane-results = Results
# Keep these very short.
web-editor-saving =
    { $state ->
        [binned] In the bin
        [saving] Saving…
        [failed] Not saved
       *[saved] Saved
    }
web-editor-original = Change a part of the original
web-editor-original-note = It is copied into your text, where you can edit it.
web-editor-original-choose = Choose a part
web-editor-original-insert = Insert
web-editor-forked = Another tab changed this rulebook at the same time. Both versions are kept, and you are now editing your own copy.
# For screen readers: the name of the list of suggested names, and what is said when selected text is deleted.
web-editor-completions = Suggestions
web-editor-cut = Selection deleted
# Stands beside a suggested name.
web-editor-kind =
    { $kind ->
        [stat] stat
        [situation] situation
        [ruling] ruling
        [condition] condition
        [choice] choice
        [roll] roll
        [step] step
        [table] table
        [column] column
        [deck] deck
        [formula] formula
        [function] function
       *[combatant] combatant
    }

## The editor's checks

web-editor-checking = Checking…
web-editor-failed = The text could not be checked. Change it or reload the page to try again.
web-editor-problems = Problems
web-editor-errors =
    { $count ->
        [0] No errors
        [one] { $count } error
       *[other] { $count } errors
    }
web-editor-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
# Said by a screen reader before a problem or an example.
web-editor-tone =
    { $tone ->
        [error] Error:
        [warning] Warning:
       *[sound] Holds:
    }
web-editor-line = line { $line }
web-editor-waiting = The odds and the examples appear once the text has no errors.
web-editor-stale = The results below are those of the last version without errors.
web-editor-examples = Examples
web-editor-examples-held = Examples that hold: { $held } of { $count }.
web-editor-examples-fail =
    { $count ->
        [one] { $count } example fails
       *[other] { $count } examples fail
    }
# Leave "examples" in quotation marks as it is.
web-editor-no-examples = Under the key "examples", list cases whose answers you know. They are run at every change.

## The editor's odds

web-editor-odds-title = Odds
web-editor-odds = Odds before and after the edit
# Three headings of narrow columns.
web-editor-before = Before
web-editor-after = After
web-editor-change = Change
web-editor-hits = Chance to hit
web-editor-damage = Mean damage
web-editor-fells = Chance to fell
# $label is a stat of the target's, such as "Stun".
web-editor-track = { $label }: mean change
web-editor-pin = Compare from here
web-editor-pin-about = Later edits will be compared with the text as it is now.
web-editor-compare = Compare with
web-editor-compare-base = The original rules
web-editor-compare-earlier = Before my edits
# A stat and its value, in a list.
web-editor-given = { $label }:{"\u00A0"}{ $value }
web-editor-defaults = Whatever is not given has its default.
web-editor-matchup = Change the matchup
web-editor-action = Action
# The reason follows.
web-editor-unweighed =
    { $version ->
        [before] This matchup has no odds under the earlier rules.
       *[after] This matchup has no odds under these rules.
    }
problem-several-bases = Several of your rulebooks go by "{ $name }". Write the title of the one that you mean: { $known }.
