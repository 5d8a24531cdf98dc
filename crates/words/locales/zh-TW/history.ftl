## Games and statistics

outcome-won = 獲勝
outcome-lost = 落敗
outcome-gave-up = 放棄
outcome-draw = 平手
outcome-abandoned = 中止
outcome-unfinished = 未完成
no-games = 還沒有任何紀錄。
stats-alone = 單人：玩了 { $played } 局，猜中 { $won } 局。
stats-versus = 對戰：{ $played } 局，{ $won } 勝，{ $drawn } 平手。
stats-streak = 每日挑戰：連續 { $streak } 天（最長 { $best } 天）。
stats-wins = { $played } 局猜中 { $won } 局。
stats-hinted = { $games } 局用了提示。
stats-average = 你平均猜 { $average } 次。
stats-par = 完美玩法平均 { $par } 次。
stats-par-estimate = 完美玩法平均約 { $par } 次。
imported = 匯入完成：新增 { $added } 局，更新 { $updated } 局，{ $known } 局原本就有。
imported-puzzles = 新增 { $count } 個謎題。
trend-title = 每局的失誤
trend-legend = 每一局因為猜法而多花的次數，由舊到新，越低越好。
trend-pending = 還有 { $count } 局沒分析，再看一次就會加進來一些。
stats-puzzles = 解開的謎題：{ $count } 題。

## Errors

export-nothing = 這裡沒有可以匯出的紀錄。
import-not-an-export = 這不是完整的 cowbell 匯出檔（第 { $line } 行），沒有匯入任何紀錄。
import-newer = 這個匯出檔來自較新版的 cowbell，請更新。沒有匯入任何紀錄。
import-clashes = 檔案裡有太多紀錄和這裡很長的紀錄編號相同，沒有匯入任何紀錄。
import-bad-game = 檔案中的第 { $number } 局已損壞，沒有匯入任何紀錄。
import-bad-puzzle = 檔案中的第 { $number } 個謎題已損壞，沒有匯入任何紀錄。

## On a page

history-intro = 紀錄只屬於這個瀏覽器，匯出後可以帶到別處。
history-stats = 統計
history-games = { $page ->
        [1] 最近的遊戲
       *[other] 遊戲紀錄，第 { $page } 頁
    }
history-newer = 較新的
history-older = 更早的
history-fewer-charts = 上一頁圖表
history-more-charts = 更多圖表
history-chart = 你猜中時各用了幾次
history-export = 匯出
history-import = 匯入
history-in-app = 這個 App 和 Safari 的紀錄是分開的。要搬過來，請用 Safari 開啟網站，在「我的」按「匯出」，再回到這裡匯入那個檔案。
history-no-files = App 內建的瀏覽器無法儲存檔案。請複製紀錄，再用 Safari 或 Chrome 開啟網站，從這一頁的選單選「{ history-paste }」。
history-copy = 複製我的紀錄
history-paste = 貼上紀錄
history-paste-here = 請貼上從別的瀏覽器複製的紀錄。
history-played = 已玩
history-won = 猜中
history-streak = 連續天數
history-best-streak = 最長連續
history-column = { $guesses } 次：{ $games } 局
