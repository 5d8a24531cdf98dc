## Playing

too-high = 大了
too-low = 小了
correct = 對了
reply-pegs = { $black } 黑 { $white } 白
reply-strikes = { $strikes }S
reply-balls = { $balls }B
reply-out = OUT
you = 你
computer = 電腦
player = 玩家 { $number }
guess-count = { $guesses } 次
open-range = { $count ->
        [1] 只剩下 { $low } 了。
       *[other] 目前範圍：{ $low } 到 { $high }。
    }
tries-left = 還有 { $tries } 次機會。
tries-unlimited = 不限次數。
tries-allowed = 最多猜 { $tries } 次。
last-chance = { $name } 猜中了。最後一次機會，猜中就平手！
hide-from-computer = 請設定你的答案。電腦不會偷看，只知道每次猜的結果。
hide-illegal = 答案必須是 { $rules }。
confirm-padded = 位數不夠。你是指 { $guess } 嗎？是的話請再送出一次。
confirm-repeated = 第 { $row } 次已經猜過 { $guess } 了。確定要再猜的話，請再送出一次。
marks-certain = 你圈起來的：{ $symbols }。
marks-out = 你劃掉的：{ $symbols }。
marks-none = 目前沒有標記。
prompt-guess = 第 { $number } 次
prompt-reply = 結果
daily-again = 這一天的每日挑戰已經玩過了，這一局不列入統計。
secret-again = 這個題目你玩過了，這一局是重玩，不列入統計。
players-need-friend = --players 是給多人同玩用的。請加上 --friend，或拿掉它。

## Endings

end-won = 恭喜你，猜對了！一共猜了 { $guesses } 次。
end-gave-up = 你放棄了。
end-out-of-tries = 機會用完了。
end-abandoned = 這一局已中止，不分勝負。
end-computer-won = 電腦贏了，猜了 { $guesses } 次。
end-beat-computer = 你贏了，猜了 { $guesses } 次！
end-friend-found = { $name }，恭喜你，猜對了！一共猜了 { $guesses } 次。
end-winner = { $name } 贏了，猜了 { $guesses } 次！
end-winner-by-default = 對手認輸，{ $name } 獲勝。
end-resigned = { $name } 放棄了。
end-draw = 平手：雙方都在第 { $guesses } 回合猜中。
end-draw-unfound = 平手：機會用完了，沒有人猜中。
end-bomb = 砰！{ $name } 猜中終極密碼，輸了。
end-replay = 這一天的題目之前玩過，這一局是重玩，不列入統計。
secret-was = 答案是 { $secret }。
computer-secret-was = 電腦的答案是 { $secret }。
their-secret-was = { $name } 的答案是 { $secret }。
score-wins = { $wins } 勝
score-survived = 過關 { $wins } 次
score-found = 猜中 { $found } 題，共猜 { $guesses } 次
share-title = cowbell { $game } { $occasion }：{ $result }
share-unsolved = 沒猜中
with-hints = { $result }（用了提示）
as-replay = { $result }（重玩）
as-uncounted = { $result }，不列入統計

## Choosing a game

mode-crack = 讓電腦猜
about-solo = 猜出電腦的答案
about-daily = 每天一題，大家都一樣
about-evil = 能躲就躲，但絕不說謊
about-computer = 各出一題，輪流猜
about-crack = 你想答案，回答它的猜測
about-duel = 兩人各出一題，輪流猜
about-friend = 一人出題一人猜，然後交換
about-race = 2 到 12 人同時猜同一題
about-bomb = 2 到 12 人，猜中的人輸
about-easy = 有點健忘，隨興亂猜
about-normal = 會利用每一條線索
about-perfect = 每一步都挑最有效的猜
web-mode = 玩法
web-level = 難度
web-game = 題型
web-custom = 進階設定
web-length = 位數（1 到 10）
web-alphabet = 可用的符號
web-repeats = 重複
web-as-preset = 依題型而定
web-range = 範圍
web-digits = 幾位數
web-digit-count = { $digits } 位數
web-tries = 次數上限
web-no-limit = 不限
web-such-as = 例如 { $example }
web-start = 開始
web-invite = 和朋友一起玩
web-share-result = 分享成績
web-share = 分享
web-copy-link = 複製連結
web-qr = 連結的 QR 碼
web-nickname = 你的暱稱
web-other-games = 其他玩法
web-resume = 繼續上次未完成的遊戲

## On a page

web-board = 猜過的
web-example = 舉個例子，假如答案是 { $secret }：
web-example-why = 5 的位置正確，是 1A；3 和 4 有出現但位置不對，是 2B。
web-guess = 猜
web-hide = 出題
web-random = 幫我選
web-your-guess = 你的猜測
web-your-secret = 你出的題目
web-peek = 顯示
web-keypad = 鍵盤
web-erase = 刪除
web-type-first = 請先用下面的按鍵輸入。
web-hint = 提示
web-hint-again = 建議下一步
web-mark = 標記
web-mark-out = 已排除
web-mark-certain = 一定有
web-key-out = { $symbol }，已排除
web-key-certain = { $symbol }，一定有
web-mark-help = 按一下劃掉，按兩下圈起來表示確定。
web-withheld = 不公開
web-give-up = 放棄
web-give-up-sure = 確定放棄，看答案
web-resign = 認輸
web-resign-sure = 確定認輸
web-turn-hide = 請出一題給對方猜。
web-turn-yours = 輪到你了。
web-turn-race = 開始！最先猜中的人獲勝。
web-turn-out = 你已出局，其他人還在猜。
web-turn-hiding = { $name } 正在出題。
web-turn-theirs = 輪到 { $name }。
web-again = 再玩一局
web-play-ordinary = 改玩經典模式
