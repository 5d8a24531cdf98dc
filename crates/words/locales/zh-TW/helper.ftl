## The computer guesses

crack-goal = 請想一個答案，讓我來猜：{ $rules }。
crack-legend-codes = 請回答幾A幾B，例如 1A2B。
crack-legend-pegs = 請回答幾黑幾白：1A2B 就是 1 黑（位置對）2 白（位置不對）。
crack-legend-strikes = 請回答幾好球幾壞球，例如 1S2B；全都沒中是 OUT。
crack-legend-numbers = 請回答我猜的數字是「大了」、「小了」還是「對了」。
crack-guess = 我猜 { $guess }。（還有 { $remaining } 種可能）
crack-solved = 你的答案是 { $secret }，一共猜了 { $guesses } 次。
contradiction = 沒有任何答案符合全部的結果，應該有一筆寫錯了：
contradiction-several = 沒有任何答案符合這些結果，而且不只一筆有錯。請逐筆檢查，也確認一下規則。
suspect = 第 { $row } 筆若是 { $replies } 就說得通。
crack-start-over = 重新開始
crack-start-over-warning = 你給過的回答都會清除。
crack-start-over-sure = 確定重來
crack-found = 我第 { $guesses } 次猜中！

## Reading replies and pasted texts

crack-fix-first = 請先用「edit 編號 結果」修改其中一筆，或用「undo」收回最後一筆。
crack-no-rows = 目前還沒有任何一筆。
crack-no-such-row = 編號必須是 1 到 { $rows }。
read-no-reply = { $guess } 沒有結果，或結果的寫法看不懂。請補上，或把這個猜測刪掉。
read-no-guess = 這個結果前面沒有猜測。
read-no-place = 這句話說了對幾個，但沒說位置對不對。
read-no-count = 這句話沒說清楚一共對了幾個。請補上，或寫成 1A2B 這樣。
read-counts-disagree = 裡面的數量互相矛盾。
read-unclear-pair = 看不出這兩個數量各代表什麼。
read-unclear-b = B 有時指位置對，有時指位置不對。請把這個結果寫成 1A0B 這樣。
read-in-doubt = 這句話像是疑問、假設或否定。請只寫結果，或把這一行刪掉。
read-taken-back = 這句話像是在更正前面的內容。請改好那一筆，再把這一行刪掉。
read-other-meaning = 這句話的定義和一般的相反。請把結果改成一般的寫法，再把這一行刪掉。
read-other-flags = 加上 { $flags }，這些線索就說得通。
read-set-length = 依照猜測的位數，答案是 { $rules }。
read-padded = 位數不夠，前面補了 0：{ $guesses }。
read-rows = 讀到的線索：{ $rows }。
read-left-out = 略過第 { $line } 行：「{ $text }」
order-a-b = 先位置對，再位置不對
order-b-a = 先位置不對，再位置對
order-total-a = 先一共對幾個，再位置對

## The helper

helper-intro = 在別的地方玩嗎？輸入每次的猜測和結果。答案是 { $rules }。
helper-advice = 建議
helper-guess = 第 { $row } 筆的猜測
helper-reply = 第 { $row } 筆的結果
helper-delete = 刪除第 { $row } 筆
helper-paste = 貼上對局或謎題
helper-add = 加入這幾筆
helper-new-rows = 新增 { $added } 筆，{ $known } 筆原本就有。
helper-update = 更新
helper-clear = 清除
helper-undo = 收回上一步
helper-use = 下一步試試
helper-solved = 猜中了！答案是 { $secret }，一共猜了 { $guesses } 次。
crack-change = 修改這個結果
crack-changing = 我第 { $row } 次猜的 { $guess }，正確的結果是什麼？
helper-suspect = 寫錯了嗎？可以改成：
helper-would-fit = 還是規則不同？這些說得通：
helper-rules = 換個規則
helper-use-rules = 用這個規則重新開始
helper-grid = 每個符號在每一位的機率
helper-place = 第{ $place }位
