## Solving and verifying

figure-secrets = 答案數
figure-total = 總次數
figure-average = 平均
figure-worst = 最多
figure-chart = 各次數猜中的答案數
solve-may-not-finish = 這個規則的可能性很多，證明可能跑不完。按 Ctrl-C 或用 --time-limit 可以取得目前最好的策略。
solve-progress = { $bound } 到 { $best }
solve-proven = 已證明這是最好的策略。
solve-unproven = 還沒證明這是最好的策略。總次數不可能低於 { $bound }。
solve-first-guess = 第一步：{ $guess }
solve-effort = 搜尋了 { $nodes } 個局面，耗時 { $seconds } 秒。
solve-no-strategy = 沒有任何策略能保證在 { $guesses } 次內猜中。請加大 --max-guesses。
solve-none-found = 沒找到能在 { $guesses } 次內猜中的策略，但它可能存在。請用 --strategy optimal 搜尋久一點。
verify-ok = 這個策略能猜中每一個答案。
verify-not-best = 這只表示策略可行，不表示它是最好的。想和最佳解比較，請加上 --compare。

## Long searches

solve-unproven-within = 還沒證明這是最好的策略。限 { $guesses } 次內猜中的話，總次數不可能低於 { $bound }。
solve-hasty = 太早停止了，這個策略有些步驟只是從可能的答案裡隨便挑一個。請多給一點時間，才能算出完整的結果。
solve-settled = 第一步得到這些回答之後，已證明是最好的走法：{ $replies }
solve-go-on = 再執行一次同樣的指令，就會接著算。
checkpoint-damaged = 這不是進度檔，或是已經損壞。檔案沒有被更動；要從頭開始，請換一個檔名。
checkpoint-newer = 這個進度檔是新版 cowbell 寫的，所以沒有更動。請升級，或換一個檔名。
checkpoint-other-question = 這個進度檔的規則、線索、--objective 或 --max-guesses 和這次不同。請改回原本的設定，或換一個檔名。
checkpoint-unsaved = 進度沒有存成功。{ $why }
checkpoint-needs-search = --checkpoint 只能搭配 --strategy optimal。
solve-same-file = --out、--sheet、--checkpoint 和 --file 不能用同一個檔案。
openings-unlisted = 無法列出這個遊戲的開局：可猜的組合太多，或是根本不需要搜尋。
flag-openings = 只列出各種不同的第一步，以及每個回答之後剩下幾個答案
flag-checkpoint = 邊搜尋邊把進度存到這個檔案；檔案已存在就接著算
checkpoint-changed = 搜尋期間有別的程式改了這個檔案，所以沒有覆寫。請讓每個搜尋各用一個進度檔。
flag-compact = 結束時，進度檔只保留策略和主要的下界，讓檔案變小

## Files that are written

out-is-database = 這是遊戲紀錄使用的檔名。請換一個檔名。
out-not-this-strategy = 這個檔案裡不是相同規則、線索、--objective 和 --max-guesses 的策略，所以沒有覆寫。請換一個檔名，或先把它移走。
out-not-a-puzzle-sheet = 這個檔案不是 cowbell 的學習單，所以沒有覆寫。請換一個檔名，或先把它移走。
out-kept-better = 這個檔案裡已經有更好的策略（總次數 { $total }，最多 { $worst } 次），所以沒有覆寫。

## A strategy as a page

strategy-title = 猜法策略：{ $rules }
strategy-secret = 答案是 { $rules }。
strategy-summary = 平均猜 { $average } 次，最多 { $worst } 次。
strategy-clues = 從這些線索之後開始：{ $clues }。
strategy-follow = 一步一步照著猜
strategy-how = 照著猜，再選你得到的結果，直到猜中。選錯了就再點一次。如果找不到那個結果，表示之前有一次回答錯了。
strategy-guess = 猜
strategy-found = 答案一定是
strategy-opening = 開局：先猜 { $guess }
strategy-opening-how = 在左邊找到它的結果，就是第二次要猜的；再到右邊找第二次的結果，就是第三次要猜的。列印這一頁會印出這張表。
flag-strategy-sheet = 把策略寫成網頁，讓人可以照著猜
