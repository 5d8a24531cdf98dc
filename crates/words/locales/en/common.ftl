## Punctuation

between-items = { ", " }
between-sentences = { " " }
between-parts = { " · " }
between-choices = { ", or " }
as-sentence = { $text }.

## Rules

preset-1a2b = 1A2B
preset-highlow = Higher/lower
preset-mastermind = Mastermind
preset-baseball = Baseball
secret-number = a number from { $low } to { $high }
secret-different = { $length } different { $kind ->
        [digits] digit
        [pegs] peg
       *[symbols] symbol
    }{ $length ->
        [one] {""}
       *[other] s
    } ({ $alphabet })
secret-repeating = { $length } { $kind ->
        [digits] digit
        [pegs] peg
       *[symbols] symbol
    }{ $length ->
        [one] {""}
       *[other] s
    } ({ $alphabet }), repeats allowed
secret-no-leading-zero = { $rules }, not starting with 0
secret-free-guesses = { $rules }, repeats allowed in guesses
mode-solo = Classic
mode-daily = Daily
mode-evil = Evil host
mode-friend = Take turns
mode-duel = Duel
mode-computer = Duel the computer
mode-race = Race
mode-bomb = Bomb
level-easy = Easy
level-normal = Normal
level-perfect = Perfect
goal-solo = Guess my secret: { $rules }.
goal-daily = The secret of the day, the same for all: { $rules }.
goal-evil = I dodge, but I never lie. Corner me: { $rules }.
goal-friend = One hides, the other guesses, then you swap: { $rules }.
goal-duel = Find each other's secret, in equal turns: { $rules }.
goal-computer = Find my secret before I find yours: { $rules }.
goal-race = The first to find the secret wins: { $rules }.
goal-bomb = The bomb is { $rules }.
goal-challenge = One game, and no hints. Find the secret: { $rules }.
legend-codes = A: in the right place. B: in the secret, but elsewhere.
legend-pegs = Black: a peg in the right place. White: a right peg in the wrong place.
legend-strikes = S (strike): in the right place. B (ball): in the secret, but elsewhere. OUT: none.
legend-numbers = Each guess is too high, too low or correct.
legend-bomb = Each miss narrows the range. Whoever hits it loses.

## Help texts that pages show too

command-practice = Try your costliest guesses again
flag-repeats = A symbol may stand twice
flag-no-repeats = All symbols differ
flag-no-leading-zero = The secret never starts with 0
flag-free-guesses = Guesses may repeat a symbol, though secrets don't
