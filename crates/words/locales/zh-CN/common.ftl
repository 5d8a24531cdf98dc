## Punctuation

between-items = 、
between-sentences = { "" }
between-parts = { " · " }
between-choices = { " 或 " }
as-sentence = { $text }。

## Rules

preset-1a2b = 1A2B
preset-highlow = 猜大小
preset-mastermind = 珠玑妙算
preset-baseball = 数字棒球
secret-number = { $low } 到 { $high } 的整数
secret-different = { $length } 个不重复的{ $kind ->
        [digits] 数字
        [pegs] 彩珠
       *[symbols] 符号
    }（{ $alphabet }）
secret-repeating = { $length } 个可重复的{ $kind ->
        [digits] 数字
        [pegs] 彩珠
       *[symbols] 符号
    }（{ $alphabet }）
secret-no-leading-zero = { $rules }，开头不是 0
secret-free-guesses = { $rules }，猜的时候可以重复
mode-solo = 经典
mode-daily = 每日挑战
mode-evil = 邪恶庄家
mode-friend = 轮流出题
mode-duel = 对决
mode-computer = 和电脑对决
mode-race = 竞速
mode-bomb = 数字炸弹
level-easy = 简单
level-normal = 普通
level-perfect = 完美
goal-solo = 猜数字：答案是 { $rules }。
goal-daily = 每日挑战，大家的答案都一样：{ $rules }。
goal-evil = 我会躲闪，但不说谎。把我逼到无路可退：{ $rules }。
goal-friend = 一人出题，一人猜，然后交换：{ $rules }。
goal-duel = 互猜对方的答案，一人一次轮流猜：{ $rules }。
goal-computer = 在我猜中之前，先猜中我的答案：{ $rules }。
goal-race = 最先猜中的人获胜：{ $rules }。
goal-bomb = 炸弹是 { $rules }。
goal-challenge = 只能玩一次，没有提示。答案是 { $rules }。
legend-codes = A：数字对、位置也对。B：数字对、位置不对。
legend-pegs = 黑：颜色对、位置也对。白：颜色对、位置不对。
legend-strikes = S（好球）：数字对、位置也对。B（坏球）：数字对、位置不对。OUT：全都没中。
legend-numbers = 每猜一次，会告诉你大了还是小了。
legend-bomb = 没猜中就缩小范围，猜中的人输。

## Help texts that pages show too

command-practice = 重新练习失误最大的几步
flag-repeats = 符号可以重复
flag-no-repeats = 符号不重复
flag-no-leading-zero = 答案不以 0 开头
flag-free-guesses = 答案不重复，但猜的时候可以重复
