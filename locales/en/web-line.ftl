## The live table, at both its ends

table-connecting = Connecting…
table-refused =
    { $reason ->
        [no-host] The game master isn't connected. This page comes back by itself when they are.
        [not-invited] This invitation has been withdrawn. Ask the game master for a new one.
        [removed] The game master has removed you from the table.
        [closed] The game master has closed the table.
        [table-full] The table is full: it has { $seats } seats. Ask the game master to free one.
        [server-full] The server is full: it holds { $tables } tables. Yours opens once there is room.
        [other-version] The server has another version of tohit. Close every tab of tohit, then open it again.
        [too-fast] The server got too many messages at once. Connecting again…
        [too-large] A message was too large for the server. Connecting again…
       *[other] The server couldn't read a message. Connecting again…
    }
