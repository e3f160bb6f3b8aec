## Making a link

web-share = Share
web-share-title = Share a link
web-share-link = Link
web-share-copy = Copy the link
# Opens the device's own list of apps to send a link with.
web-share-send = Send…
web-share-about =
    { $kind ->
        [encounter] The link starts a new fight with these combatants as they are now, notes included. It doesn't hold the log.
        [rulebook] The link holds the whole text of this rulebook.
       *[odds] The link holds this question, with its combatants and its rules.
    }
web-share-private = Everything is in the link itself. Nothing is uploaded.
web-share-hidden = Whoever opens this link will see hidden combatants: { $names }.
web-share-leave-hidden = Leave out the hidden combatants
web-share-long = This link is long, and some chat programs will cut it. Characters: { $length }.
web-share-local = This link points to your own computer. It opens for others only if they run tohit at the same address.

## Opening a link

web-share-failed = This link can't be opened
web-share-go-on = Go to your fights
web-share-rulebook = A shared rulebook
web-share-rulebook-about = You can add it to your own rulebooks, and then read it, change it or fight by it. It replaces nothing.
web-share-rulebook-draft = It has mistakes, which the editor will point out.
web-share-rulebook-add = Add to my rulebooks
web-share-rulebook-not-saved = The rulebook could not be saved in this browser. You can download it instead.
web-share-rulebook-download = Download
