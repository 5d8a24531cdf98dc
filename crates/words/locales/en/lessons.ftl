## Check my guess

check-switch = Check my guess
check-is-on = “Check my guess” is on: I'll tell you if a guess doesn't fit the rows.
confirm-ruled-out = Look at row { $row }. { $why } Change it, or send it again to play it anyway.
check-only-alone = “Check my guess” is only for games that you play alone, and not for challenges.
as-checked = { $result }, guesses checked

## The path and its screens

path-offer = New to this? Take a two-minute lesson
path-finished = Finished:
path-game = Play a game
path-game-about = With each guess checked against the rows
path-more = Keep going
path-all = All lessons
path-up-next = Up next: { $title }
path-go-on = Go on
path-take = Take the lesson “{ $title }”
slide-example = Example
slide-previous = Back
slide-next = Next
slide-your-turn = Your turn
slide-try-another = Try another
exercise-number = Exercise { $number } of { $count }
exercise-a = In the right place
exercise-b = In the secret, but in another place
exercise-check = Check
exercise-show-me = Show me
exercise-wrong = Not quite.
exercise-right = Correct!
exercise-last-right = Lesson finished!
exercise-next = Next exercise
board-secret = Secret
board-supposed = Secret?

## The lessons

topic-reply = Read a reply
gist-reply = What A and B tell you
intro-secret = I hide a secret of four different digits, and you try to guess it. In this lesson, you can see the secret.
intro-reply = Each guess gets a reply, such as 1A2B. That means: 1 digit is in the right place, and 2 more are in the secret, but in other places.
topic-rule-out = Rule digits out
gist-rule-out = Start from a guess that misses
intro-in-or-out = From now on, the secret is hidden. First find which digits are in it, and which are out. Their order can wait.
intro-right = So add the two numbers of a reply. Both 0A2B and 1A1B mean that two digits are somewhere in the secret. We say that the row has “two right”.
topic-count = Count across rows
gist-count = The secret has only four digits
intro-count = If two rows share no digit, add up how many they have right. If the total is under four, the rest of the secret is among the digits in neither row.
topic-compare = Compare two rows
gist-compare = One digit changed
intro-compare = Look for two rows that are nearly the same. If one has more right, the digits that changed are the reason.
topic-cases = Split into cases
gist-cases = Try it both ways
intro-cases = Stuck? Pick a digit that several rows share, and try two cases: it is in, or it is out.
intro-both-cases = If one case is impossible, the other is true. If both lead to the same result, that result is certain.
topic-order = Find the order
gist-order = Four digits, four places
intro-order = Once you know the four digits, look only at the number before A. It says how many digits of that row are in the right place. 0A means that none is.
topic-choose = Choose a guess
gist-choose = The habit that matters most
intro-choose = Make it a habit to play a guess that could be the secret. It may win, and it never wastes a turn on what you already know.
intro-check = If a row has two right, use two of its digits. Then check: if your guess were the secret, would each row get the reply that it shows?
topic-halve = Halve the range
gist-halve = For guessing a number from 1 to 100
intro-halve = Another game: I hide a number from 1 to 100, and say whether each guess is too high or too low. Always guess the middle of what is left.

## Exercises

task-score = What reply does this guess get?
task-cross-out = Tap every digit that can't be in the secret.
task-ring = Tap every digit that must be in the secret.
task-count = How many of { $symbols } are in the secret?
task-order = The digits are { $symbols }. Type them in the one order that fits every row.
task-fit = Type any guess that could be the secret.
task-halve = Guess the middle of the numbers that are left.
tip-cases = Try two cases: { $symbol } is in, or { $symbol } is out.
tip-case-fails = Suppose that { $symbol } is out. Would four digits be enough for these rows?
tip-halve = Add the two ends, and divide by 2. Round up or down.
remark-gets = The guess { $guess } gets { $reply }.
remark-a = { $count ->
        [0] No digit is
        [one] { $symbols } is
       *[other] { $symbols } are
    } in the right place: { $count }A.
remark-b = { $count ->
        [0] No other digit is in the secret
        [one] { $symbols } is in the secret, but in another place
       *[other] { $symbols } are in the secret, but in other places
    }: { $count }B.
remark-found = The secret has { $symbols }.
remark-neither = Neither row has { $symbols }.
remark-group = The secret has { $number } of { $symbols }.
remark-rest = To make four, it needs { $number } of { $symbols }.
remark-case-breaks = If { $facts }, { $row } can't get its reply.
remark-case-gives = If { $facts }, then { $found }.
remark-case-fails = So this case is impossible.
remark-missed = You missed { $symbols }.
remark-could-be-in = { $symbol } could be in: the secret { $secret } would give every row its reply.
remark-could-be-out = { $symbol } could be out: the secret { $secret } would give every row its reply.
remark-breaks = Check { $guess }. If it were the secret, { $row } would get { $would }. But it got { $reply }, so { $guess } doesn't fit.
remark-fits = Check { $guess }. If it were the secret, each row would get the reply that it shows. So it is a good guess.
remark-lopsided = { $guess } isn't the middle: it could leave { $left } numbers. The middle leaves at most { $half }.
imported-lessons = New finished lessons: { $count }.
