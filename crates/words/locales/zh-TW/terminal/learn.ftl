words-practice =
    猜測    你現在會怎麼猜
    c       跳過這個局面
    q       離開
words-puzzle =
    hint    下一步推理
    giveup  （或 0）看答案
    q       離開
hint-for-lesson = 再輸入一次 hint，會告訴你推得出什麼。
hint-again = 再輸入一次 hint，會建議你下一步猜什麼。
offer-puzzle = c：再來一題   q：離開
place-certain = 第 { $place } 位：{ $symbol }（確定）
place-open = 第 { $place } 位：可能是 { $symbols }
nothing-to-review = 沒有可以復盤的紀錄。請先玩一局，或提供 0123=1A1B 這樣的線索。
column-before = 原有
column-after = 剩下
review-legend-counts = 「原有」和「剩下」：猜之前和猜之後，還有幾種可能的答案。
review-note = 第 { $row } 次：{ $note }
puzzle-no-more-hints = 已經是最後一步了，把各個位置拼起來吧。
puzzle-answer-line = 第 { $number } 題的答案是 { $answer }。
puzzle-sheet-written = 學習單有 { $count } 題，用瀏覽器開啟就能列印。
puzzle-pass-on = 這一題的連結，可以交給「cowbell puzzle」，或接在 cowbell 伺服器的網址後面：{ $link }
practice-command = 第 { $turn } 次再試一次：cowbell practice --id { $id } --turn { $turn }
