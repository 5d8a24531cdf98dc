## The best guess

remaining = { $remaining } { $remaining ->
        [one] secret is
       *[other] secrets are
    } still possible.
hint-only = It must be { $secret }.
hint-best = The best guess is { $guess }: { $expected } more guesses on average, this one included.
hint-estimate = A strong guess is { $guess }: an estimated { $expected } more guesses, this one included.
hint-cannot-win = It can't be the secret, but it splits the rest so well that you finish sooner on average.
hint-no-best = There is no best guess to give: these rules have { $secrets } secrets, and the coach can weigh { $limit }.
symbols-certain = In the secret for certain: { $symbols }
symbols-ruled-out = Ruled out: { $symbols }
and-more = and { $count } more

## Reviews

column-guess = guess
column-reply = reply
column-loss = loss
column-luck = { $source ->
        [host] host
       *[luck] luck
    }
review-legend = Loss: the guesses that a choice cost, against the best one. { $source ->
        [host] Host: the guesses that its reply saved (+) or cost (-).
       *[luck] Luck: the guesses that the reply saved (+) or cost (-).
    }
review-ignores = { $guess } was already ruled out by guess { $row } ({ $earlier }: { $reply }).
review-better = { $best } was better.
review-probe = { $guess } couldn't be the secret, but it was a best way to find out.
review-par-and-loss = Perfect play takes { $par } guesses on average (par). The choices made added { $loss } (loss).
review-luck = { $source ->
        [host] The host's replies
       *[luck] Luck
    } { $effect ->
        [cost] added
       *[saved] saved
    } { $luck }.
review-sum = So { $par } + { $loss } { $effect ->
        [cost] +
       *[saved] -
    } { $luck } = { $total }.
review-so-far = { $guesses } so far, and about { $more } to go
review-estimated = This game is too large to search in full, so some figures are estimates.
skill-perfect = Each of your guesses was a best one.
skill-strong = You played very well.
skill-fair = You played soundly, though sharper guesses would have been quicker.
skill-loose = Closer use of the clues would have saved you several guesses.
luck-lucky = Luck was on your side.
luck-even = Luck made little difference.
luck-unlucky = Luck was against you.
luck-none = The evil host leaves nothing to luck.
web-review = Review
web-review-of = Review: { $name }
web-review-loading = Open the review
web-candidates = Possible secrets
web-back-to-game = Back to the game

## Facts

noun = { $kind ->
        [digits] digit
        [pegs] peg
       *[symbols] symbol
    }{ $count ->
        [one] {""}
       *[other] s
    }
series-and = { $first } and { $last }
series-nor = { $first } or { $last }
clauses-and = { $first }, and { $last }
between-clauses = { ", " }
fact-in = { $symbols } { $count ->
        [one] is
       *[other] are
    } in
fact-out = { $symbols } { $count ->
        [one] is
       *[other] are
    } out
fact-at = { $symbol } goes in { $count ->
        [one] place
       *[other] places
    } { $places }
fact-not-at = { $symbol } can't go in place{ $count ->
       *[other] {" "}
    }{ $places }
fact-none-at = { $symbols } can't go in place { $place }
fact-taken = { $count ->
        [one] place { $places } is
       *[other] places { $places } are
    } taken
fact-at-least = { $symbol } is used at least { $times ->
        [2] twice
       *[other] { $times } times
    }
fact-at-most = { $symbol } is used { $times ->
        [1] once
        [2] twice
       *[other] { $times } times
    } at most
fact-above = the secret is above { $number }
fact-below = the secret is below { $number }
fact-equals = the secret is { $number }

## Steps

why-no-leading-zero = the secret doesn't start with 0
why-nothing = { $row } has no right { $noun }
why-none-in-place = nothing in { $row } is in its place
why-rest-of-row = { $row } has { $count } right { $noun }
why-row-full = { $row } has only { $count } right { $noun }
why-rest-of-places = { $row } has { $count } { $noun } in the right place
why-places-full = { $row } has only { $count } { $noun } in the right place
why-none-misplaced = in { $row }, each { $noun } is either in its place or out
why-misplaced = { $row } has exactly { $count } right { $noun } in a wrong place
why-all-found = that makes all { $count } { $noun }
why-length = the secret has { $count } { $noun }
why-sum = { $rows } together have { $counts } = { $sum } of the secret's { $length } { $noun }
why-sum-apart = { $sum } (they share only { $shared }, which { $count ->
        [one] is
       *[other] are
    } out)
why-sum-leaves = { $sum }, which leaves { $left ->
        [0] none
       *[other] { $left }
    } among { $symbols }
why-overlap = { $rows } together have { $counts } = { $sum } right { $noun }. The secret has just { $length }, and only the { $shared_noun } { $shared } can count twice
why-overlap-short = { $rows } together have { $counts } = { $sum } right { $noun }, or fewer if { $shared } counts twice. The secret needs { $length }, and { $count ->
        [0] there are no other { $rest_noun }
        [one] the only other { $rest_noun } is { $rest }
       *[other] the only other { $rest_noun } are { $rest }
    }
why-two-counts = { $row } has { $count } right { $noun } and { $other } has { $others }
why-difference = { $counts }, and the only change is { $own } to { $others }
why-same-symbols = { $counts }, though they have the same { $noun }
why-place-difference = { $row } has { $count } in the right place and { $other } has { $others }, and they differ only in { $differing ->
        [one] place
       *[other] places
    } { $places }
why-bound = { $row } was { $reply }
given-misses = { $count ->
        [one] it isn't
       *[other] they aren't
    } the { $symbols }, as { $given }
given-misplaced = the { $symbols } { $count ->
        [one] is
       *[other] are
    } in the wrong place, as { $given }
given-leaves = { $given }, which leaves only { $symbols }
step-so = { $why }, so { $facts }.
step-but = But { $why }. That can't be.
step-too-many = But { $why }. That makes too many, which can't be.
step-too-few = But { $why }. That leaves too few, which can't be.
step-no-room = That leaves no room for { $symbol }, which can't be.
step-no-symbol = Then no { $noun } is left for place { $place }. That can't be.
supposed-not-at = { $symbol } doesn't go in place { $place }
step-suppose = Suppose { $supposed }. That goes wrong{ $count ->
        [0] {""}
        [one] {" "}with the clue { $rows }
       *[other] {" "}with the clues { $rows }
    }, so { $facts }.
step-middle = That leaves { $count } numbers, from { $low } to { $high }. The middle one, { $middle }, is best: whatever the reply, at most { $half } will be left, and no guess can promise fewer.
step-no-number = So { $given }. That can't be, for the secret is { $rules }.
explain-legend = "In" means in the secret, and "out" means not in it. Places count from the left.
explain-answer = So the secret is { $secret }.
explain-open = Nothing more is certain: { $remaining } secrets are still possible.
explain-nothing-yet = No { $noun } is certainly in or out yet: { $remaining } secrets are still possible.
explain-contradiction = So these clues can't all be true.
explain-incomplete = The rest takes too much trying out to explain.
explain-title = Step by step
explain-next = Next step

## Hints and reasons

lesson-test = Nothing new follows from the clues. Let your next guess find out whether { $symbols } { $count ->
        [one] is
       *[other] are
    } in.
lesson-place = You know which { $noun } are in. Let your next guess find out which places { $symbols } can take.
lesson-finish = You know enough: only one secret fits all the clues.
lesson-halve = The secret is from { $low } to { $high }. Let your next guess find out which half it is in.
lesson-mark = Mark it
split = It can get { $replies } different replies. The worst leaves { $worst } { $worst ->
        [one] secret
       *[other] secrets
    }, and a typical one { $typical }.
reason-missed = { $guess } missed that, and { $best } was better.
reason-can-win = { $best } was better, as it could have won at once.
reason-split = { $best } was better. Its worst reply leaves { $worst } { $worst ->
        [one] secret
       *[other] secrets
    } and a typical one { $typical }, against { $own_worst } and { $own_typical } for { $guess }.
reason-deeper = The secrets that { $best } leaves are easier to tell apart later.

## Puzzles

level-medium = Medium
level-hard = Hard
about-puzzle-easy = One clue at a time
about-puzzle-medium = Compare two clues
about-puzzle-hard = Try something, and see it fail
puzzle-title = Puzzle
puzzle-daily = Daily puzzle
puzzle-numbered = Puzzle { $number }
puzzle-goal = Open the lock. Just one secret fits all the clues: { $rules }.
puzzle-needs-codes = Higher/lower has no puzzles. Choose a game of digits or symbols.
puzzle-answers = { $count ->
        [0] No secret fits
       *[other] { $count } secrets fit
    } these clues, and a puzzle has exactly one. If they came in a link, it may have been cut.
puzzle-none-found = These rules gave no puzzle of the level "{ $level }". Try another level, or more places.
puzzle-wrong = Not { $answer }: it breaks clue { $row }. If it were the secret, { $guess } would get { $would }, not { $reply }.
puzzle-solved = The lock is open! The answer is { $answer }.
puzzle-shown = The answer is { $answer }.
puzzle-solution = How to work it out
puzzle-answers-title = Answers
puzzle-your-answer = Answer
puzzle-name-line = Name
puzzle-known = You have solved this one before.
puzzle-unsaved = This result couldn't be saved to your history.
puzzle-clues = Clues
puzzle-open = Open
puzzle-another = Another puzzle
puzzle-hints-so-far = The hints so far
puzzle-as-words = Show the clues in words
puzzle-as-counts = Show the clues as 1A2B
puzzle-share = Share this puzzle
puzzle-more = More puzzles
puzzle-sheet = A sheet to print
puzzle-print = Print
puzzle-history = Solved puzzles
clue-nothing = Nothing is right
clue-placed = { $count } { $noun } { $count ->
        [one] is right and in its place
       *[other] are right and in their places
    }
clue-misplaced = { $count } { $noun } { $count ->
        [one] is
       *[other] are
    } right but in the wrong place
clue-mixed = { $count } { $noun } are right: { $a } in the right place, { $b } in the wrong place

## Practice and progress

practice-title = Practice
practice-goal = You were here once, and guessed { $played }. Find a better guess. The secret is { $rules }.
practice-waiting = { $count } { $count ->
        [one] position waits
       *[other] positions wait
    } for you.
practice-best = { $guess } is a best guess. Well done!
practice-good = { $guess } is good: it loses only { $loss } against { $best }. Well done!
practice-loses = { $guess } loses { $loss } guesses on average. This position will come back.
practice-none = There is nothing to practise just now. Play a game: the guesses that lose most will come back here.
practice-done = That was the last position for now.
practice-ungraded = Some games haven't been looked at yet, so come back for more.
practice-no-turn = Choose a turn from 1 to { $turns }.
practice-again = Try this turn again
practice-once-more = Go through them again
practice-skip = Skip this one
practice-next = Next position
