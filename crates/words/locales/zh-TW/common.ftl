## Punctuation

between-items = 、
between-sentences = { "" }
between-parts = { " · " }
between-choices = { " 或 " }
as-sentence = { $text }。

## Rules

preset-1a2b = 1A2B
preset-highlow = 猜大小
preset-mastermind = 珠璣妙算
preset-baseball = 數字棒球
secret-number = { $low } 到 { $high } 的整數
secret-different = { $length } 個不重複的{ $kind ->
        [digits] 數字
        [pegs] 彩珠
       *[symbols] 符號
    }（{ $alphabet }）
secret-repeating = { $length } 個可重複的{ $kind ->
        [digits] 數字
        [pegs] 彩珠
       *[symbols] 符號
    }（{ $alphabet }）
secret-no-leading-zero = { $rules }，開頭不是 0
secret-free-guesses = { $rules }，猜的時候可以重複
mode-solo = 經典
mode-daily = 每日挑戰
mode-evil = 邪惡莊家
mode-friend = 輪流出題
mode-duel = 對決
mode-computer = 和電腦對決
mode-race = 競速
mode-bomb = 終極密碼
level-easy = 簡單
level-normal = 普通
level-perfect = 完美
goal-solo = 猜數字：答案是 { $rules }。
goal-daily = 每日挑戰，大家的答案都一樣：{ $rules }。
goal-evil = 我會閃躲，但不說謊。把我逼到無路可退：{ $rules }。
goal-friend = 一人出題，一人猜，然後交換：{ $rules }。
goal-duel = 互猜對方的答案，一人一次輪流猜：{ $rules }。
goal-computer = 在我猜中之前，先猜中我的答案：{ $rules }。
goal-race = 最先猜中的人獲勝：{ $rules }。
goal-bomb = 終極密碼是 { $rules }。
goal-challenge = 只能玩一次，沒有提示。答案是 { $rules }。
legend-codes = A：數字對、位置也對。B：數字對、位置不對。
legend-pegs = 黑：顏色對、位置也對。白：顏色對、位置不對。
legend-strikes = S（好球）：數字對、位置也對。B（壞球）：數字對、位置不對。OUT：全都沒中。
legend-numbers = 每猜一次，會告訴你大了還是小了。
legend-bomb = 沒猜中就縮小範圍，猜中的人輸。

## Help texts that pages show too

command-practice = 重新練習失誤最大的幾步
flag-repeats = 符號可以重複
flag-no-repeats = 符號不重複
flag-no-leading-zero = 答案不以 0 開頭
flag-free-guesses = 答案不重複，但猜的時候可以重複
