## The best guess

remaining = 还有 { $remaining } 种可能。
hint-only = 答案一定是 { $secret }。
hint-best = 最有效的下一步是 { $guess }：算上这一次，平均还要猜 { $expected } 次。
hint-estimate = 建议猜 { $guess }：算上这一次，估计还要猜 { $expected } 次。
hint-cannot-win = 它不可能是答案，但最能区分剩下的可能，平均反而更快猜中。
hint-no-best = 这个规则有 { $secrets } 种答案，超过能分析的 { $limit } 种，所以无法建议下一步。
symbols-certain = 一定有：{ $symbols }
symbols-ruled-out = 一定没有：{ $symbols }
and-more = 还有另外 { $count } 个

## Reviews

column-guess = 猜测
column-reply = 结果
column-loss = 失误
column-luck = { $source ->
        [host] 庄家
       *[luck] 运气
    }
review-legend = “失误”：比起最好的一步，平均多花了几次。{ $source ->
        [host] “庄家”：庄家的回答让你少猜（+）或多猜（-）几次。
       *[luck] “运气”：这个结果让你少猜（+）或多猜（-）几次。
    }
review-ignores = 第 { $row } 次的结果（{ $earlier }：{ $reply }）已经排除了 { $guess }。
review-better = 猜 { $best } 会更好。
review-probe = { $guess } 不可能是答案，但用来试探是最好的一步。
review-par-and-loss = 每一步都完美的话，平均要猜 { $par } 次。这一局的失误多花了 { $loss } 次，
review-luck = { $source ->
        [host] 庄家的回答
       *[luck] 运气
    }{ $effect ->
        [cost] 又多花了
       *[saved] 则省下了
    } { $luck } 次。
review-sum = 合计：{ $par } + { $loss } { $effect ->
        [cost] +
       *[saved] -
    } { $luck } = { $total }。
review-so-far = 已猜 { $guesses } 次 + 估计还要 { $more } 次
review-estimated = 这个规则的可能性太多，算不完，所以部分数值是估计的。
skill-perfect = 你每一步都是最好的。
skill-strong = 你猜得非常好。
skill-fair = 你猜得不错，不过有几步还能更好。
skill-loose = 多利用已有的线索，可以少猜好几次。
luck-lucky = 这一局运气很好。
luck-even = 这一局运气一般。
luck-unlucky = 这一局运气不太好。
luck-none = 邪恶庄家专挑最难的回答，没有运气可言。
web-review = 复盘
web-review-of = 复盘：{ $name }
web-review-loading = 打开复盘
web-candidates = 可能的答案
web-back-to-game = 回到这一局

## Facts

noun = { $kind ->
        [digits] 数字
        [pegs] 彩珠
       *[symbols] 符号
    }{ $count ->
       *[other] {""}
    }
series-and = { $first } 和 { $last }
series-nor = { $first } 和 { $last }
clauses-and = { $first }，{ $last }
between-clauses = ，
fact-in = { $count ->
       *[other] 答案有
    } { $symbols }
fact-out = { $count ->
       *[other] 答案没有
    } { $symbols }
fact-at = 第 { $places } 位{ $count ->
        [1] 是
       *[other] 都是
    } { $symbol }
fact-not-at = 第 { $places } 位{ $count ->
        [1] 不是
       *[other] 都不是
    } { $symbol }
fact-none-at = 第 { $place } 位不是 { $symbols }
fact-taken = 第 { $places } 位{ $count ->
        [1] 已经
       *[other] 都已经
    }有别的了
fact-at-least = 答案至少有 { $times } 个 { $symbol }
fact-at-most = 答案最多只有 { $times } 个 { $symbol }
fact-above = 答案比 { $number } 大
fact-below = 答案比 { $number } 小
fact-equals = 答案就是 { $number }

## Steps

why-no-leading-zero = 答案不能以 0 开头
why-nothing = { $row } 的{ $noun }一个都没中
why-none-in-place = { $row } 没有一个位置是对的
why-rest-of-row = { $row } 中了 { $count } 个{ $noun }
why-row-full = { $row } 只中了 { $count } 个{ $noun }
why-rest-of-places = { $row } 有 { $count } 个{ $noun }位置对
why-places-full = { $row } 只有 { $count } 个{ $noun }位置对
why-none-misplaced = { $row } 的{ $noun }只要有中，位置就一定对
why-misplaced = { $row } 刚好有 { $count } 个{ $noun }中了但位置不对
why-all-found = { $count } 个{ $noun }都找到了
why-length = 答案有 { $count } 个{ $noun }
why-sum = 答案有 { $length } 个{ $noun }，{ $rows } 一共中了 { $counts } = { $sum } 个
why-sum-apart = { $sum }（两次{ $count ->
       *[other] 都有
    }的 { $shared } 不在答案里，不会重复算）
why-sum-leaves = { $sum }，{ $left ->
        [0] 剩下的 { $symbols } 就不会中
       *[other] 剩下的 { $left } 个就在 { $symbols } 之中
    }
why-overlap = 答案有 { $length } 个{ $noun }，{ $rows } 一共中了 { $counts } = { $sum } 个，而只有{ $shared_noun } { $shared } 可能被算两次
why-overlap-short = 答案要有 { $length } 个{ $noun }，{ $rows } 一共只中了 { $counts } = { $sum } 个（如果 { $shared } 被算了两次就更少），而{ $count ->
        [0] 已经没有别的{ $rest_noun }了
       *[other] 别的{ $rest_noun }只剩 { $rest }
    }
why-two-counts = { $row } 中了 { $count } 个{ $noun }，{ $other } 中了 { $others } 个
why-difference = { $counts }，差别只是 { $own } 换成了 { $others }
why-same-symbols = { $counts }，两次猜的{ $noun }却完全一样
why-place-difference = { $row } 有 { $count } 个位置对，{ $other } 有 { $others } 个，而两次{ $differing ->
       *[other] 只有
    }第 { $places } 位不同
why-bound = 猜 { $row } { $reply }
given-misses = { $given }，{ $count ->
       *[other] 位置对的
    }就不会是 { $symbols }
given-misplaced = { $given }，{ $symbols } { $count ->
        [1] 就是
       *[other] 就都是
    }位置不对的
given-leaves = { $given }，只剩下 { $symbols }
step-so = { $why }，所以{ $facts }。
step-but = 可是{ $why }，这就矛盾了。
step-too-many = 可是{ $why }，这样就太多了，矛盾了。
step-too-few = 可是{ $why }，这样就凑不够，矛盾了。
step-no-room = 这样 { $symbol } 就没有位置可以放，矛盾了。
step-no-symbol = 这样第 { $place } 位就没有{ $noun }可以放，矛盾了。
supposed-not-at = 第 { $place } 位不是 { $symbol }
step-suppose = 假设{ $supposed }，就会{ $count ->
        [0] 出现
       *[other] 和线索 { $rows }{" "}
    }矛盾，所以{ $facts }。
step-middle = 剩下 { $low } 到 { $high }，共 { $count } 个数。猜中间的 { $middle } 最好：不管大了还是小了，最多只剩 { $half } 个，猜别的都不能保证更少。
step-no-number = 所以{ $given }。但答案是 { $rules }，这就矛盾了。
explain-legend = 位置从左边数起，最左边是第 1 位。
explain-answer = 所以答案是 { $secret }。
explain-open = 能确定的就是这些，还有 { $remaining } 种可能。
explain-nothing-yet = 目前还不能确定有没有哪个{ $noun }，还有 { $remaining } 种可能。
explain-contradiction = 所以这些线索不可能全部都对。
explain-incomplete = 剩下的要试太多种情况，就不一一说明了。
explain-title = 一步一步推理
explain-next = 下一步

## Hints and reasons

lesson-test = 目前的线索推不出新东西了。下一次可以试试{ $count ->
       *[other] 答案里
    }有没有 { $symbols }。
lesson-place = 有哪些{ $noun }已经知道了。下一次可以试试 { $symbols } 该放在哪几位。
lesson-finish = 线索已经够了：只有一个答案符合全部的线索。
lesson-halve = 答案在 { $low } 到 { $high } 之间。下一次可以试试它在前半还是后半。
lesson-mark = 帮我标记
split = 它可能得到 { $replies } 种不同的结果：最坏剩下 { $worst } 种可能，一般剩下 { $typical } 种。
reason-missed = 猜 { $guess } 没用上这一点，猜 { $best } 会更好。
reason-can-win = 猜 { $best } 会更好，因为有机会直接猜中。
reason-split = 猜 { $best } 会更好：最坏剩下 { $worst } 种可能，一般剩下 { $typical } 种；猜 { $guess } 则是 { $own_worst } 种和 { $own_typical } 种。
reason-deeper = 猜 { $best } 之后剩下的可能比较容易分辨。

## Puzzles

level-medium = 中等
level-hard = 困难
about-puzzle-easy = 一次看一条线索
about-puzzle-medium = 比较两条线索
about-puzzle-hard = 先假设，再找矛盾
puzzle-title = 开锁谜题
puzzle-daily = 每日谜题
puzzle-numbered = 第 { $number } 题
puzzle-goal = 来开锁！只有一个答案符合全部的线索：{ $rules }。
puzzle-needs-codes = 猜大小没有谜题，请改选几A几B这类的游戏。
puzzle-answers = { $count ->
        [0] 没有答案
       *[other] 有 { $count } 个答案
    }符合这些线索，而谜题必须刚好有一个答案。如果是从链接来的，链接可能不完整。
puzzle-none-found = 这个规则出不了“{ $level }”的谜题。请换个难度，或增加位数。
puzzle-wrong = 不是 { $answer }，它不符合第 { $row } 条线索：如果答案是它，{ $guess } 会得到 { $would }，而不是 { $reply }。
puzzle-solved = 锁开了！答案是 { $answer }。
puzzle-shown = 答案是 { $answer }。
puzzle-solution = 推理过程
puzzle-answers-title = 解答
puzzle-your-answer = 答案
puzzle-name-line = 姓名
puzzle-known = 这一题你解开过了。
puzzle-unsaved = 这次的结果没能存进你的记录。
puzzle-clues = 线索
puzzle-open = 开锁
puzzle-another = 再来一题
puzzle-hints-so-far = 目前的提示
puzzle-as-words = 用文字显示线索
puzzle-as-counts = 用几A几B显示线索
puzzle-share = 分享这一题
puzzle-more = 更多谜题
puzzle-sheet = 打印练习卷
puzzle-print = 打印
puzzle-history = 解开的谜题
clue-nothing = 全部都不对
clue-placed = { $count } 个{ $noun }对，位置也对
clue-misplaced = { $count } 个{ $noun }对，但位置不对
clue-mixed = { $count } 个{ $noun }对，其中 { $a } 个位置对，{ $b } 个位置不对

## Practice and progress

practice-title = 练习
practice-goal = 你遇到过这个局面，当时猜了 { $played }。这次找个更好的猜法。答案是 { $rules }。
practice-waiting = 还有 { $count } 个局面可以练习。
practice-best = { $guess } 是最好的一步，太棒了！
practice-good = { $guess } 很好：只比 { $best } 多花 { $loss } 次，过关！
practice-loses = 猜 { $guess } 平均会多花 { $loss } 次。这个局面之后会再出现。
practice-none = 目前没有需要练习的局面。先玩一局吧，失误最大的几步会出现在这里。
practice-done = 这一轮的局面都练完了。
practice-ungraded = 还有一些对局没分析，下次再来会有更多题目。
practice-no-turn = 请选第 1 到 { $turns } 次。
practice-again = 这一步再试一次
practice-once-more = 再练一轮
practice-skip = 跳过这一个
practice-next = 下一个局面
