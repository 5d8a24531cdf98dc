words-practice =
    猜测    你现在会怎么猜
    c       跳过这个局面
    q       离开
words-puzzle =
    hint    下一步推理
    giveup  （或 0）看答案
    q       离开
hint-for-lesson = 再输入一次 hint，会告诉你能推出什么。
hint-again = 再输入一次 hint，会建议你下一步猜什么。
offer-puzzle = c：再来一题   q：离开
place-certain = 第 { $place } 位：{ $symbol }（确定）
place-open = 第 { $place } 位：可能是 { $symbols }
nothing-to-review = 没有可以复盘的记录。请先玩一局，或提供 0123=1A1B 这样的线索。
column-before = 原有
column-after = 剩下
review-legend-counts = “原有”和“剩下”：猜之前和猜之后，还有几种可能的答案。
review-note = 第 { $row } 次：{ $note }
puzzle-no-more-hints = 已经是最后一步了，把各个位置拼起来吧。
puzzle-answer-line = 第 { $number } 题的答案是 { $answer }。
puzzle-sheet-written = 练习卷有 { $count } 题，用浏览器打开就能打印。
puzzle-pass-on = 这一题的链接，可以交给“cowbell puzzle”，或接在 cowbell 服务器的网址后面：{ $link }
practice-command = 第 { $turn } 次再试一次：cowbell practice --id { $id } --turn { $turn }
