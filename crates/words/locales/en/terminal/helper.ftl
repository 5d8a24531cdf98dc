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
prompt-choice = Choose
prompt-choice-or-row = Choose, or type the row
choose-from = Type a number from 1 to { $most }, or q to leave.
remedy-flags = Add { $flags }.
remedy-no-speaker = No guess has a name before it, so leave out --speaker.
remedy-rows = Write the row as { $rows }, or take the line out.
remedy-row = Write the row like { $example }, or take the line out.
remedy-correction = Keep one line with the guess and its true reply, and take out the rest.
remedy-new-game = If so, take out the lines above it. If not, take out this one.
remedy-utf-8 = If the file looks right in your editor, save it as UTF-8.
