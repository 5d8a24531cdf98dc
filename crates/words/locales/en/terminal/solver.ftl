## Solving and verifying

figure-secrets = Secrets
figure-total = Total guesses
figure-average = Average
figure-worst = Worst case
figure-chart = Secrets by guesses needed
solve-may-not-finish = This game is large, and the proof may not finish. Ctrl-C or --time-limit gives the best strategy so far.
solve-progress = { $bound } to { $best }
solve-proven = Proven optimal.
solve-unproven = Not proven optimal. No total is below { $bound }.
solve-first-guess = First guess: { $guess }
solve-effort = { $nodes } { $nodes ->
        [one] position
       *[other] positions
    } searched in { $seconds } s.
solve-no-strategy = No strategy finds every secret within { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }. Raise --max-guesses.
solve-none-found = No strategy within { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    } was found, though one may exist. Search longer with --strategy optimal.
verify-ok = The strategy finds every secret.
verify-not-best = That shows that it works, not that it is best. For that, add --compare.

## Long searches

solve-unproven-within = Not proven optimal. Within { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }, no total is below { $bound }.
solve-hasty = Stopped early, so some guesses of this strategy are just random possible secrets. Give it more time for a real one.
solve-settled = Proven best after these replies to it: { $replies }
solve-go-on = To go on, run the same command again.
checkpoint-damaged = This isn't a checkpoint, or it is damaged. It was left as it is; name another file to start afresh.
checkpoint-newer = A newer cowbell wrote this checkpoint, so it was left as it is. Please upgrade, or name another file.
checkpoint-other-question = This checkpoint is for other rules, clues, --objective or --max-guesses. Give the same ones as before, or name another file.
checkpoint-unsaved = The checkpoint wasn't saved. { $why }
checkpoint-needs-search = --checkpoint only goes with --strategy optimal.
solve-same-file = --out, --sheet, --checkpoint and --file each need a file of their own.
openings-unlisted = The openings of this game can't be listed: it has too many guesses, or needs no search.
flag-openings = Only list the different first guesses, with the secrets left after each reply
flag-checkpoint = Save the search here as it goes, and go on from the file if it is there
checkpoint-changed = Another program changed this file during the search, so it was left as it is. Give each search a checkpoint of its own.
flag-compact = At the end, keep only the strategy and the main bounds in the checkpoint, so that it is small

## Files that are written

out-is-database = This name belongs to the saved games. Name another file.
out-not-this-strategy = This file doesn't hold a strategy for the same rules, clues, --objective and --max-guesses, so it was left as it is. Name another file, or move this one away.
out-not-a-puzzle-sheet = This file isn't a sheet of puzzles, so it was left as it is. Name another file, or move this one away.
out-kept-better = This file already holds a better strategy (total { $total }, worst case { $worst }), so it was left as it is.

## A strategy as a page

strategy-title = A strategy: { $rules }
strategy-secret = The secret is { $rules }.
strategy-summary = Guesses needed: { $average } on average, and { $worst } at most.
strategy-clues = It starts after: { $clues }.
strategy-follow = Reply by reply
strategy-how = Play the guess and choose the reply that it gets, until you win. Choose a reply again to take it back. If yours isn't offered, an earlier one was wrong.
strategy-guess = Guess
strategy-found = It must be
strategy-opening = The opening: guess { $guess } first
strategy-opening-how = Find its reply on the left for the second guess, and the reply to that on the right for the third. Printing this page gives this table.
flag-strategy-sheet = Write the strategy as a page that a person can follow
