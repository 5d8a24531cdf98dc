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
board-supposed = 假设答案

## The lessons

topic-reply = 看懂几A几B
gist-reply = A 和 B 是什么意思
intro-secret = 我会想好四个不重复的数字，让你来猜。这一课先把答案给你看。
intro-reply = 每猜一次，我会告诉你几A几B。数字对、位置也对，算一个 A；数字对、位置不对，算一个 B。
topic-rule-out = 排除数字
gist-rule-out = 从完全没中的一行入手
intro-in-or-out = 从现在起，答案就看不到了。先不用管顺序，只找出答案里有哪些数字、没有哪些数字。
intro-right = 所以先把 A 和 B 加起来看。0A2B 和 1A1B 都叫“中了两个”：那一行有两个数字在答案里。
topic-count = 几行一起算
gist-count = 答案一共只有四个数字
intro-count = 如果两行没有相同的数字，就看它们一共猜中几个。加起来不到四个的话，还差的数字要从这两行没用过的数字里找。
topic-compare = 比较两行
gist-compare = 只换了一个数字
intro-compare = 找出几乎一样的两行比一比。如果猜中的数字变多或变少了，原因就是换掉的那个数字。
topic-cases = 假设一下
gist-cases = 有或没有，各试一次
intro-cases = 卡住了？挑一个好几行都有的数字，分两种情况试：答案里有它，或者没有它。
intro-both-cases = 如果其中一种不成立，就一定是另一种。如果两种得出同一个结论，这个结论就一定对。
topic-order = 排出顺序
gist-order = 四个数字，四个位置
intro-order = 四个数字都找到以后，只要看 A：它表示那一行有几个数字放对了位置。0A 就是全都要换位置。
topic-choose = 下一步猜什么
gist-choose = 最重要的一个习惯
intro-choose = 养成习惯：只猜有可能是答案的组合。这样有机会直接猜中，也不会白猜一次。
intro-check = 一行中了几个，就从那一行挑几个数字。挑满四个再检查：如果它就是答案，每一行的几A几B都对得上吗？
topic-halve = 每次砍一半
gist-halve = 猜 1 到 100 的窍门
intro-halve = 换个游戏：我想好一个 1 到 100 的数，你每猜一次，我就说你猜大了还是猜小了。窍门是每次都猜剩下范围的正中间。

## Exercises

task-score = 这样猜，会得到几A几B？
task-cross-out = 哪些数字“一定不在”答案里？全部点出来。
task-ring = 哪些数字“一定在”答案里？全部点出来。
task-count = { $symbols } 当中，有几个在答案里？
task-order = 答案的数字是 { $symbols }。只有一种顺序符合每一行，把它排出来。
task-fit = 输入任意一组有可能是答案的数字。
task-halve = 剩下的范围，正中间是多少？
tip-cases = 分两种情况试：有 { $symbol }，或没有 { $symbol }。
tip-case-fails = 假设没有 { $symbol }。四个数字还够这几行用吗？
tip-halve = 把头尾两个数加起来，除以 2。算出 12.5 的话，填 12 或 13 都可以。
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
remark-neither = 这两行都没用到 { $symbols }。
remark-group = { $symbols } 当中，答案用了{ $number }。
remark-rest = 要凑满四个，还得从 { $symbols } 里拿{ $number }。
remark-case-breaks = 如果{ $facts }，{ $row } 那一行就对不上。
remark-case-gives = 如果{ $facts }，就{ $found }。
remark-case-fails = 所以这种情况不可能。
remark-missed = 还漏了 { $symbols }。
remark-could-be-in = 答案里可能有 { $symbol }：比如答案是 { $secret }，每一行也都对得上。
remark-could-be-out = 答案里不一定有 { $symbol }：比如答案是 { $secret }，每一行也都对得上。
remark-breaks = 检查 { $guess }：如果它是答案，{ $row } 会得到 { $would }，但实际上是 { $reply }，所以不是它。
remark-fits = 检查 { $guess }：如果它是答案，每一行都对得上。就猜这一组！
remark-lopsided = { $guess } 不是正中间：猜完可能还剩 { $left } 个数。猜正中间的话，最多只剩 { $half } 个。
imported-lessons = 新增 { $count } 节学完的课。
