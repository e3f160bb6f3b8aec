cli-serving =
    Open { $address } in your browser.
    Press Ctrl+C to stop.
cli-serving-network = Phones on your network reach it at { $addresses }. Tap Invite in a fight to show them a code.
cli-serving-no-network = This computer is on no network, so no phone can reach it yet.

problem-bad-host = "{ $value }" is not an IP address of this computer. To listen on all of them, run "tohit serve --lan".
problem-bad-port = "{ $value }" is not a port. Give a whole number from 0 to 65535.
problem-app-not-built = The web app has not been built. Run "npm run build" first.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Port { $port } is taken. If tohit is already running, open { $address } in your browser.
       *[other] Port { $port } can't be used ({ $code }).
    } To use another, run "tohit serve --port { $other }". A browser keeps the fights of each port apart.
