## A player's own page

player-bad-link = This link is not a whole invitation. Scan the code again, or ask the game master for the link.
player-out-of-date = Out of date.
player-no-line = There is no connection to the table. Trying again…
player-not-let-in = The game master didn't give you that character.

## Taking a seat

player-join = Join the table
player-name = Your name
player-characters = Who do you play?
player-taken = has a player
player-no-characters = Nobody is on the players' side yet.
player-watch = Only watch
player-ask = Ask to play
player-asked = You have asked for { $characters }. Waiting for the game master…
player-change-seat = Change character
player-no-fight = The game master has no fight open.
player-not-in-fight = Not in this fight: { $characters }.

## The fight

player-round = Round { $round }
player-panels = Show
# These three share one line of a phone: keep them short.
player-order = Order
player-log = Log
player-sheet = Sheet
player-log-empty = Nothing has happened yet.
player-log-earlier = Show earlier
