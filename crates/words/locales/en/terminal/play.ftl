type-for-help = Type ? for help.
legend-shapes = ● is black, and ○ is white.
prompt-player = { $name }, your guess
prompt-secret = Secret
line-named = { $name }: { $guess } { $reply }
line-with-range = { $line } ({ $range })
hide-unseen = { $name }, type your secret and press Enter. It won't be shown.
words-play =
    hint    where to look, what follows, then the best guess
    giveup  (or 0) show the secret
    q       leave
words-versus =
    giveup  (or 0) resign
    q       leave
words-marks =
    out 789 cross symbols out
    in 3    mark a symbol as certain
    clear   rub out all marks, or those named
words-after = The game is over. Type one of these, then Enter:
offer-review = c: { $again ->
        [ordinary] play a classic game
       *[same] play again
    }   r: review   q: leave
offer-another = c: { $again ->
        [ordinary] play a classic game
       *[same] play again
    }   q: leave
saved-for-later = Saved. Go on with: cowbell play --resume
enter-to-close = Press Enter to close this window.
not-saving = Warning: this game isn't being saved. { $reason }
cannot-resume = Warning: can't resume, so this is a new game. { $reason }
nothing-to-resume = There is no unfinished game. Start one with "cowbell play".
rules-overruled = That game has its own rules: { $rules }.
score-line = { $name }: { $score }
bad-guess = That can't be a guess. { $reason }
line-too-long = That line is too long: the limit is { $most } bytes.
line-empty = That line is empty.
line-garbled = That couldn't be read as text. Type it again, or set LANG to match your terminal, such as zh_TW.Big5.
