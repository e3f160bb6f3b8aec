## Choosing what to import. A roster is a table of combatants.

web-roster-title = Import a roster
web-roster-back = Back
web-roster-about = Bring combatants from a spreadsheet: a row of headings, then a row for each.
web-roster-into = Import into
web-roster-into-new = A new fight
web-roster-into-open = The open fight
web-roster-rules = Rulebook
web-roster-rules-of-fight = { $title } (as in the open fight)
web-roster-drop = Drop a CSV, JSON, TSV or xlsx file here
web-roster-pick = Choose a file
web-roster-clear = Remove
web-roster-one-file = One file is read at a time. This one was taken: { $file }
web-roster-paste = Or paste the cells
# A combatant and its side, in an example of a roster. No commas.
web-roster-example-name = Goblin
web-roster-example-side = foes
web-roster-sheet = Sheet
web-roster-encoding = Encoding
web-roster-encoding-auto = Automatic
web-roster-encoding-used = Read as { $encoding }. If letters look wrong, choose another.
web-roster-side = Side
web-roster-side-note = For the rows that name none.

## The preview

web-roster-preview = Preview
# A list of headings follows.
web-roster-empty = Nothing is imported until you have seen it here. Under these rules, a column can have any of these headings:
web-roster-errors =
    { $count ->
        [one] Mend { $count } error to import this roster.
       *[other] Mend { $count } errors to import this roster.
    }
web-roster-more-errors = The others are marked among the cells.
web-roster-skip = Go on without the rows that have errors ({ $count })
web-roster-roll-hp = Roll hit points for each, where dice are given
web-roster-view-result = Result
web-roster-view-cells = Rows
web-roster-view-columns = Columns
web-roster-combatants =
    { $count ->
        [one] { $count } combatant
       *[other] { $count } combatants
    }
web-roster-cells = The cells as they are written
web-roster-cells-note = Tick the rows to import. Tap a cell to change it.
web-roster-find = Find by name
web-roster-pick-all = Tick all
web-roster-pick-none = Untick all
web-roster-pick-row = Import row { $row }
web-roster-only-bad = Only with errors
web-roster-show-more = Show more
web-roster-mend = Change { $address }: { $text }
web-roster-mend-note = Your file stays as it is.
web-roster-mend-all = Change all the cells of this column that say the same ({ $count })
web-roster-more-rows =
    { $count ->
        [one] { $count } more row is not shown.
       *[other] { $count } more rows are not shown.
    }
web-roster-columns = What each column holds
# Said of a column that is not imported.
web-roster-left-out = left out
web-roster-start = Start the fight
web-roster-add = Add to the fight
web-roster-added =
    { $count ->
        [one] { $count } combatant joined the fight.
       *[other] { $count } combatants joined the fight.
    }
