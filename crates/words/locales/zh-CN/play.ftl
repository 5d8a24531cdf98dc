## Playing

too-high = 大了
too-low = 小了
correct = 对了
reply-pegs = { $black } 黑 { $white } 白
reply-strikes = { $strikes }S
reply-balls = { $balls }B
reply-out = OUT
you = 你
computer = 电脑
player = 玩家 { $number }
guess-count = { $guesses } 次
open-range = { $count ->
        [1] 只剩下 { $low } 了。
       *[other] 当前范围：{ $low } 到 { $high }。
    }
tries-left = 还有 { $tries } 次机会。
tries-unlimited = 不限次数。
tries-allowed = 最多猜 { $tries } 次。
last-chance = { $name } 猜中了。最后一次机会，猜中就是平局！
hide-from-computer = 请设置你的答案。电脑不会偷看，只知道每次猜的结果。
hide-illegal = 答案必须是 { $rules }。
confirm-padded = 位数不够。你是指 { $guess } 吗？是的话请再提交一次。
confirm-repeated = 第 { $row } 次已经猜过 { $guess } 了。确定要再猜的话，请再提交一次。
marks-certain = 你圈起来的：{ $symbols }。
marks-out = 你划掉的：{ $symbols }。
marks-none = 目前没有标记。
prompt-guess = 第 { $number } 次
prompt-reply = 结果
daily-again = 这一天的每日挑战已经玩过了，这一局不计入统计。
secret-again = 这个题目你玩过了，这一局是重玩，不计入统计。
players-need-friend = --players 是给多人同玩用的。请加上 --friend，或去掉它。

## Endings

end-won = 恭喜你，猜对了！一共猜了 { $guesses } 次。
end-gave-up = 你放弃了。
end-out-of-tries = 机会用完了。
end-abandoned = 这一局已中止，不分胜负。
end-computer-won = 电脑赢了，猜了 { $guesses } 次。
end-beat-computer = 你赢了，猜了 { $guesses } 次！
end-friend-found = { $name }，恭喜你，猜对了！一共猜了 { $guesses } 次。
end-winner = { $name } 赢了，猜了 { $guesses } 次！
end-winner-by-default = 对手认输，{ $name } 获胜。
end-resigned = { $name } 放弃了。
end-draw = 平局：双方都在第 { $guesses } 回合猜中。
end-draw-unfound = 平局：机会用完了，没有人猜中。
end-bomb = 砰！{ $name } 踩中炸弹，输了。
end-replay = 这一天的题目之前玩过，这一局是重玩，不计入统计。
secret-was = 答案是 { $secret }。
computer-secret-was = 电脑的答案是 { $secret }。
their-secret-was = { $name } 的答案是 { $secret }。
score-wins = { $wins } 胜
score-survived = 过关 { $wins } 次
score-found = 猜中 { $found } 题，共猜 { $guesses } 次
share-title = cowbell { $game } { $occasion }：{ $result }
share-unsolved = 没猜中
with-hints = { $result }（用了提示）
as-replay = { $result }（重玩）
as-uncounted = { $result }，不计入统计

## Choosing a game

mode-crack = 让电脑猜
about-solo = 猜出电脑的答案
about-daily = 每天一题，大家都一样
about-evil = 能躲就躲，但绝不说谎
about-computer = 各出一题，轮流猜
about-crack = 你想答案，回答它的猜测
about-duel = 两人各出一题，轮流猜
about-friend = 一人出题一人猜，然后交换
about-race = 2 到 12 人同时猜同一题
about-bomb = 2 到 12 人，猜中的人输
about-easy = 有点健忘，随性乱猜
about-normal = 会利用每一条线索
about-perfect = 每一步都挑最有效的猜
web-mode = 玩法
web-level = 难度
web-game = 题型
web-custom = 高级设置
web-length = 位数（1 到 10）
web-alphabet = 可用的符号
web-repeats = 重复
web-as-preset = 依题型而定
web-range = 范围
web-digits = 几位数
web-digit-count = { $digits } 位数
web-tries = 次数上限
web-no-limit = 不限
web-such-as = 例如 { $example }
web-start = 开始
web-invite = 和朋友一起玩
web-share-result = 分享成绩
web-share = 分享
web-copy-link = 复制链接
web-qr = 链接的二维码
web-nickname = 你的昵称
web-other-games = 其他玩法
web-resume = 继续上次未完成的游戏

## On a page

web-board = 猜过的
web-example = 举个例子，假如答案是 { $secret }：
web-example-why = 5 的位置正确，是 1A；3 和 4 有出现但位置不对，是 2B。
web-guess = 猜
web-hide = 出题
web-random = 帮我选
web-your-guess = 你的猜测
web-your-secret = 你出的题目
web-peek = 显示
web-keypad = 键盘
web-erase = 删除
web-type-first = 请先用下面的按键输入。
web-hint = 提示
web-hint-again = 建议下一步
web-mark = 标记
web-mark-out = 已排除
web-mark-certain = 一定有
web-key-out = { $symbol }，已排除
web-key-certain = { $symbol }，一定有
web-mark-help = 按一下划掉，按两下圈起来表示确定。
web-withheld = 不公开
web-give-up = 放弃
web-give-up-sure = 确定放弃，看答案
web-resign = 认输
web-resign-sure = 确定认输
web-turn-hide = 请出一题给对方猜。
web-turn-yours = 轮到你了。
web-turn-race = 开始！最先猜中的人获胜。
web-turn-out = 你已出局，其他人还在猜。
web-turn-hiding = { $name } 正在出题。
web-turn-theirs = 轮到 { $name }。
web-again = 再玩一局
web-play-ordinary = 改玩经典模式
