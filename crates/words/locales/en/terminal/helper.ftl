prompt-reply-to = Reply to { $guess }
prompt-fix = Mend
words-crack =
    REPLY         answer my guess
    GUESS REPLY   you played another guess
    undo          take the last row back
    edit N REPLY  correct row N
    q             leave
offer-fix = c: play again   undo: go back   q: leave
crack-fix = Mend one, as in "edit { $row } { $reply }", or type "undo".
read-ask-order = Add --pair-order a,b or b,a or total,a. A is the right place, B the wrong place, and the total is A + B.
read-b-again = So B means the right place, also in row { $rows }.
