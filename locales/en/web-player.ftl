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

## Questions

player-weapon = Weapon in hand
player-action = Action
player-targets =
    { $most ->
        [1] Target
       *[other] Targets, up to { $most }
    }
player-situation = Situation
player-end-turn = End turn
player-hand = Cards in hand: { $name }
player-play-cards =
    { $count ->
        [0] Play no card
       *[other] Play cards ({ $count })
    }
player-roll-for-me = Roll for me
player-real-roll = What you got at the table
player-enter = Enter
player-held = Waiting for the game master's approval…
player-take-back = Take it back
player-not-approved = The game master didn't allow that.
player-too-late = The fight had moved on, so that answer was dropped.
player-not-offered = That wasn't one of your options.
player-answer-lost = Your answer didn't arrive. Give it again.
player-draw-for-me = Draw for me
player-real-dice = I roll real dice
