cli-simulate-progress = Fights simulated: { $done } of { $runs } ({ $share }). Ctrl-C stops and shows the result so far.
cli-simulate-stopped = Stopped early. Fights simulated: { $done } of { $runs }.
