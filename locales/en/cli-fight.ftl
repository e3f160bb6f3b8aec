cli-undone = Undone:
cli-redone = Done again:

problem-fight-exists = { $file } already exists, and starting a fight never replaces a file. Choose another name. The new file comes first, then the encounter.
problem-file-busy = { $file } is being written by another tohit command. Nothing was changed. Try again.
cli-fight-waiting = Waiting for another tohit command to finish with { $file }…
problem-nothing-to-repeat = There is no action to repeat, or someone who took part in it has left.
