cli-simulate-progress = Fights simulated: { $done } of { $runs } ({ $share }). Ctrl-C stops and shows the result so far.
cli-simulate-stopped = Stopped early. Fights simulated: { $done } of { $runs }.
cli-balance-progress = Balancing: about { $share } done. Ctrl-C stops and shows the nearest so far.
cli-balance-stopped = Stopped early. This is only the nearest of the values tried so far.
cli-simulate-more = --intervals shows every figure, and --log one fight like these.
