## Check my guess

check-switch = 帮我检查
check-is-on = 已开启“帮我检查”：猜的和前面对不上时，我会先提醒你。
confirm-ruled-out = 看看第 { $row } 行。{ $why }可以改一下；还是要猜的话，请再提交一次。
check-only-alone = “帮我检查”只能在自己一个人玩的时候用，挑战也不能用。
as-checked = { $result }，开了检查

## The path and its screens

path-offer = 第一次玩？花两分钟学一下
path-finished = 已学完：
path-game = 实际玩一局
path-game-about = 猜之前，我会帮你检查
path-more = 继续练习
path-all = 全部课程
path-up-next = 接下来：{ $title }
path-go-on = 继续
path-take = 学这一课：{ $title }
slide-example = 示例
slide-previous = 上一步
slide-next = 下一步
slide-your-turn = 你来试试
slide-try-another = 再试一题
exercise-number = 第 { $number } 题，共 { $count } 题
exercise-a = 数字对、位置也对
exercise-b = 数字对、位置不对
exercise-check = 确定
exercise-show-me = 看解法
exercise-wrong = 还不对。
exercise-right = 答对了！
exercise-last-right = 这一课学完了！
exercise-next = 下一题
board-secret = 答案
board-supposed = 如果是它

## The lessons

topic-reply = 看懂几A几B
gist-reply = A 和 B 是什么意思
intro-secret = 我会藏一组答案，是四个不重复的数字，由你来猜。这一课先把答案给你看。
intro-reply = 每猜一次，我会告诉你几A几B。数字对、位置也对，算一个 A；数字对、位置不对，算一个 B。
topic-rule-out = 排除数字
gist-rule-out = 从 0A0B 入手
intro-in-or-out = 从现在起，答案就看不到了。先找出答案里有哪些数字、没有哪些数字，顺序以后再说。
intro-right = 所以先把 A 和 B 加起来看。0A2B 和 1A1B 都叫“中了两个”：那一行有两个数字在答案里。
topic-count = 几行一起算
gist-count = 加起来一定是四个
intro-count = 答案一共四个数字。两行的数字都不一样时，把中的个数加起来；还差几个，就在这两行没用到的数字里。
topic-compare = 比较两行
gist-compare = 只换了一个数字
intro-compare = 找两行几乎一样的来比。中的个数如果变了，原因就出在换掉的数字上。
topic-cases = 分情况试
gist-cases = 有或没有，各试一次
intro-cases = 卡住了？挑一个好几行都有的数字，分两种情况试：答案里有它，或者没有它。
intro-both-cases = 一种情况不可能，那就是另一种。两种情况都推出同一个结论，这个结论就一定对。
topic-order = 排出顺序
gist-order = 四个数字，四个位置
intro-order = 四个数字都找到以后，只用看 A：它表示那一行有几个位置对。0A 就是全都要换位置。
topic-choose = 下一步猜什么
gist-choose = 最重要的一个习惯
intro-choose = 养成习惯：只猜“有可能是答案”的。这样有机会直接猜中，也不会白问已经知道的事。
intro-check = 先按每一行中的个数，挑四个数字。再检查：如果它就是答案，每一行的几A几B都对得上吗？
topic-halve = 每次砍一半
gist-halve = 猜大小的窍门
intro-halve = 换个游戏：我藏一个 1 到 100 的数，你每猜一次，我就说大了还是小了。窍门是每次都猜剩下范围的正中间。

## Exercises

task-score = 这样猜，会得到几A几B？
task-cross-out = 哪些数字一定不在答案里？全部点出来。
task-ring = 哪些数字一定在答案里？全部点出来。
task-count = { $symbols } 当中，有几个在答案里？
task-order = 答案的数字是 { $symbols }。只有一种顺序符合每一行，把它排出来。
task-fit = 输入任意一组有可能是答案的数字。
task-halve = 剩下的范围，正中间是多少？
tip-cases = 分两种情况试：有 { $symbol }，或没有 { $symbol }。
tip-halve = 把头尾两个数加起来，除以 2。
remark-gets = 猜 { $guess } 会得到 { $reply }。
remark-a = { $count ->
        [0] 没有数字在对的位置上
       *[other] { $symbols } 在答案里，位置也对
    }：{ $count }A。
remark-b = { $count ->
        [0] 其他数字都不在答案里
       *[other] { $symbols } 在答案里，但位置不对
    }：{ $count }B。
remark-found = 答案里有 { $symbols }。
remark-group = { $symbols } 当中，答案用了{ $number }。
remark-rest = 要凑满四个，还得从 { $symbols } 里拿{ $number }。
remark-case-breaks = 如果{ $facts }，{ $row } 那一行就对不上。
remark-case-gives = 如果{ $facts }，就{ $found }。
remark-case-fails = 所以这种情况不可能。
remark-missed = 还漏了 { $symbols }。
remark-could-be-in = 答案里可能有 { $symbol }：比如答案是 { $secret }，每一行也都对得上。
remark-could-be-out = 答案里不一定有 { $symbol }：比如答案是 { $secret }，每一行也都对得上。
remark-breaks = 检查 { $guess }：如果它是答案，{ $row } 应该得到 { $would }，而不是 { $reply }，对不上。
remark-fits = 检查 { $guess }：如果它是答案，每一行都对得上。就猜这一组！
remark-lopsided = { $guess } 不是正中间：猜完可能还剩 { $left } 个数。猜正中间的话，最多只剩 { $half } 个。
imported-lessons = 新增 { $count } 节学完的课。
