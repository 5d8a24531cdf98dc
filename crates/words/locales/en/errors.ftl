## Rules

rules-unknown-game = The game must be 1a2b, highlow, mastermind or baseball.
rules-bad-length = The length must be 1 to { $most }.
rules-bad-alphabet = An alphabet is 2 to 36 digits or letters, such as 0-9, 0-9A-F or RGBYOP. Words are no symbols: use one letter for each, as RBP for red, blue and pink.
rules-number-as-symbol = A symbol is one digit or letter, so a number such as 10 is not one. For ten symbols write 0-9, and for more add letters, as in 0-9A-F.
rules-listed-twice = The alphabet has { $symbol } twice. List each symbol once.
rules-too-few-symbols = { $symbols } symbols can't fill { $length } places without repeats. Shorten the code, add symbols or allow repeats.
rules-bad-range = Write a range as LOW-HIGH, such as 1-100, with ends from 0 to 10^18.
rules-range-with-codes = Only higher/lower takes a range. Add --game highlow.
rules-symbols-with-numbers = Higher/lower has no alphabet, and its digits may repeat. Give it a range or a length.
rules-range-and-length = Give a range or a length, not both.
too-many-secrets = There are { $secrets } possible secrets, and the limit for this is { $limit }. Choose smaller rules.
setup-seats = This game takes { $least } to { $most } players.
setup-seats-exactly = This game takes exactly { $count } players.
setup-tries = The limit on tries must be 1 to { $most }.
setup-bomb-needs-numbers = The bomb is played on a range of numbers, such as 1-100.
name-unfit = A name is 1 to { $most } printable characters, and can't look blank.
name-taken = Two players can't have the same name.

## Guesses and replies

guess-unknown-symbol = "{ $found }" isn't allowed. Use only { $alphabet }.
guess-too-long = Too long: it takes { $length } { $length ->
        [one] place
       *[other] places
    }, not { $found }.
guess-too-short = Too short: it takes { $length } { $length ->
        [one] place
       *[other] places
    }, not { $found }.
guess-grouped = Type it without gaps, or with a gap after every place.
guess-repeated = { $symbol } is repeated. All places must differ.
guess-leading-zero = In this game a secret can't start with 0.
guess-not-a-number = Type a whole number from { $low } to { $high }.
guess-out-of-range = Out of range. Choose from { $low } to { $high }.
bad-secret = That can't be the secret. { $reason }
setup-bomb-one-number = The bomb needs a range of more than one number.
reply-not-feedback = Write the reply like 1A2B, or 0A0B for nothing.
reply-not-a-direction = Answer "too high", "too low" or "correct".
reply-ambiguous = Which do you mean: is the guess "too high" or "too low"?
reply-too-many = A and B can't add up to more than { $length }.
reply-too-few = With so few symbols, A and B add up to at least { $least }.
reply-last-misplaced = { $reply } can't happen: with all the others right, the last has no other place to be.
move-over = This game is over.
move-not-your-turn = It isn't your turn.
move-no-hints = This game has no hints.

## Clues and files

clue-incomplete = A clue is a guess and its reply, such as 0123=1A1B or 50=too high.
clue-ambiguous = This can be read in two ways. Write it as GUESS=REPLY, with no gaps or row number.
bad-clue = Clue { $row }, "{ $text }": { $reason }
too-many-clues = Too many clues: the limit is { $most }.
in-file = { $file }: { $reason }
file-too-large = The file is too large: the limit is { $mebibytes } MiB.
file-no-clues = From line 1 on, no line is a clue. Write one on each line, such as 0123=1A1B.
file-line-too-long = Line { $line } is too long: the limit is 4 KiB.
file-bad-line = Unclear line { $line }, "{ $text }": { $reason }
review-after-win = Row { $row } comes after the winning guess. Review one game at a time.
bomb-has-no-review = The bomb has no review: its aim is not to find the number.
verify-misses = The strategy fails: it never finds the secret { $secret }.
verify-illegal = The strategy fails for the secret { $secret }: "{ $guess }" is not a legal guess.
verify-too-deep = The file is nested deeper than any real strategy.
verify-unknown-format = This cowbell can't read strategy format { $format }. Try a newer one.
verify-damaged = Not a sound strategy file (line { $line }, column { $column }). Write one with "cowbell solve --out".
io-not-found = No such file or folder. Check the path.
io-denied = No permission. Choose another place.
io-is-a-folder = That is a folder. Name a file.
io-full = The disk is full.
io-other = The system reports an error: { $detail }

## Saved games

store-no-folder = There is no data folder. Choose one with --data-dir.
store-damaged = The file is damaged, and was left as it is. "cowbell export" rescues the games that can be read. Then move the file away, and import them.
store-newer = A newer cowbell wrote this file, so it was left as it is. Please upgrade.
store-busy = Another program is keeping the saved games locked.
store-inaccessible = The saved games can't be opened or written. Check for free space and permissions, or use --data-dir.
game-damaged = The saved game { $id } is damaged, and can't be read. The others aren't affected.
