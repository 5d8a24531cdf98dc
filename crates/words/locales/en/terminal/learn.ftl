words-practice =
    GUESS   the guess that you would play now
    c       skip this position
    q       leave
words-puzzle =
    hint    the next step
    giveup  (or 0) show the answer
    q       leave
hint-for-lesson = Type hint again for what follows.
hint-again = Type hint again for the best guess.
offer-puzzle = c: another puzzle   q: leave
place-certain = Place { $place }: { $symbol } (certain)
place-open = Place { $place }: one of { $symbols }
nothing-to-review = There is no saved game to review. Play one, or give clues such as 0123=1A1B.
column-before = before
column-after = after
review-legend-counts = Before, after: the secrets that were possible.
review-note = Guess { $row }: { $note }
puzzle-no-more-hints = That was the last step. Put the places together.
puzzle-answer-line = The answer to puzzle { $number } is { $answer }.
puzzle-sheet-written = The sheet has { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }. Open it in a browser to print it.
puzzle-pass-on = Its link, for "cowbell puzzle" or after a cowbell server's address: { $link }
practice-command = Try turn { $turn } again: cowbell practice --id { $id } --turn { $turn }
