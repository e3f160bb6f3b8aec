cli-serving =
    Open { $address } in your browser.
    Press Ctrl+C to stop.

problem-bad-port = "{ $value }" is not a port. Give a whole number from 0 to 65535.
problem-app-not-built = The web app has not been built. Run "npm run build" first.
problem-port-unusable =
    { $code ->
        [EADDRINUSE] Port { $port } is taken. If tohit is already running, open { $address } in your browser.
       *[other] Port { $port } can't be used ({ $code }).
    } To use another, run "tohit serve --port { $other }". A browser keeps the fights of each port apart.
