## The live table: the game master's invitation

table-invite = Invite
table-title = Live table
table-invite-advice = Players scan the code or open the link. Anyone who has it can watch; to play, they need you to let them in.
table-qr-code = QR code of the invitation
table-address = This computer's address
table-link = Invitation link
table-copy-link = Copy link
table-renew = New link
table-renewed = The old link lets nobody new in. Everyone at the table keeps their seat.
table-only-here = This link works only on this computer. For phones, join a network, stop tohit and start it with "{ $command }". Your fights and this table will still be here.
table-unserved = A live table needs tohit's own server, and none answers at this address. Either it has stopped, or this copy of the app is on a static site.
table-unserved-advice = Run "{ $command }" on a computer in the same network as the phones, and open the address that it prints. To take this fight along, export it here and import it there.
table-offline = The table's server doesn't answer. Play on: the phones catch up when it is back.
table-elsewhere = Another tab is running the live table.
table-host-here = Run it here
table-back = Back to the fight
table-close = Close the table
table-close-warning = Everyone loses their seat, and the link stops working. The fight stays.
table-close-really = Yes, close it

## Seats

table-seats = At the table
table-nobody = Nobody has come yet.
table-connected = Connected: { $count }
# Someone who gave no name.
table-guest = Guest { $number }
table-watches = watches
table-here = connected
table-away = away
table-seat-away = { $name } is away
table-request = { $name } asks to play { $characters }.
table-request-takes = That takes a character from { $names }.
table-let-in = Let in
table-turn-down = Refuse
table-remove = Remove { $name }
table-removed = Removed: { $name }. The link is new, so the old one lets nobody back in.

## Players' actions

table-waiting = Waiting for { $name }
table-approval = Players' actions wait for my approval
table-held = { $name } wants to act: { $action }
table-approve = Allow

## What the game master's browser words for a phone

table-preparing = Getting ready
table-no-foe = No foe stands in sight.
table-wields = Weapon in hand
table-your-turn = Your turn, { $name }
table-no-target = Nobody
# $label is a choice of the rulebook, such as "Shield".
table-ask-choice = { $name }: { $label }?
table-ask-cards = { $name }: { $label } (up to { $most })
table-ask-initiative = Initiative: { $name }
table-initiative-total = With real dice, type the total of { $dice }.
