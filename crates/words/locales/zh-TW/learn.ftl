## The best guess

remaining = 還有 { $remaining } 種可能。
hint-only = 答案一定是 { $secret }。
hint-best = 最有效的下一步是 { $guess }：包含這一次，平均還要猜 { $expected } 次。
hint-estimate = 建議猜 { $guess }：包含這一次，估計還要猜 { $expected } 次。
hint-cannot-win = 它不可能是答案，但最能分辨剩下的可能，平均反而更快猜中。
hint-no-best = 這個規則有 { $secrets } 種答案，超過能分析的 { $limit } 種，所以無法建議下一步。
symbols-certain = 一定有：{ $symbols }
symbols-ruled-out = 一定沒有：{ $symbols }
and-more = 還有另外 { $count } 個

## Reviews

column-guess = 猜測
column-reply = 結果
column-loss = 失誤
column-luck = { $source ->
        [host] 莊家
       *[luck] 運氣
    }
review-legend = 「失誤」：比起最好的一步，平均多花了幾次。{ $source ->
        [host] 「莊家」：莊家的回答讓你少猜（+）或多猜（-）幾次。
       *[luck] 「運氣」：這個結果讓你少猜（+）或多猜（-）幾次。
    }
review-ignores = 第 { $row } 次的結果（{ $earlier }：{ $reply }）已經排除了 { $guess }。
review-better = 猜 { $best } 會更好。
review-probe = { $guess } 不可能是答案，但拿來試探是最好的一步。
review-par-and-loss = 每一步都完美的話，平均要猜 { $par } 次。這一局的失誤多花了 { $loss } 次，
review-luck = { $source ->
        [host] 莊家的回答
       *[luck] 運氣
    }{ $effect ->
        [cost] 又多花了
       *[saved] 則省下了
    } { $luck } 次。
review-sum = 合計：{ $par } + { $loss } { $effect ->
        [cost] +
       *[saved] -
    } { $luck } = { $total }。
review-so-far = 已猜 { $guesses } 次 + 估計還要 { $more } 次
review-estimated = 這個規則的可能性太多，算不完，所以部分數值是估計的。
skill-perfect = 你每一步都是最好的。
skill-strong = 你猜得非常好。
skill-fair = 你猜得不錯，不過有幾步還能更好。
skill-loose = 多利用已有的線索，可以少猜好幾次。
luck-lucky = 這一局運氣很好。
luck-even = 這一局運氣普通。
luck-unlucky = 這一局運氣不太好。
luck-none = 邪惡莊家專挑最難的回答，沒有運氣可言。
web-review = 復盤
web-review-of = 復盤：{ $name }
web-review-loading = 開啟復盤
web-candidates = 可能的答案
web-back-to-game = 回到這一局

## Facts

noun = { $kind ->
        [digits] 數字
        [pegs] 彩珠
       *[symbols] 符號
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
       *[other] 答案沒有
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
        [1] 已經
       *[other] 都已經
    }有別的了
fact-at-least = 答案至少有 { $times } 個 { $symbol }
fact-at-most = 答案最多只有 { $times } 個 { $symbol }
fact-above = 答案比 { $number } 大
fact-below = 答案比 { $number } 小
fact-equals = 答案就是 { $number }

## Steps

why-no-leading-zero = 答案不能以 0 開頭
why-nothing = { $row } 的{ $noun }一個都沒中
why-none-in-place = { $row } 沒有一個位置是對的
why-rest-of-row = { $row } 中了 { $count } 個{ $noun }
why-row-full = { $row } 只中了 { $count } 個{ $noun }
why-rest-of-places = { $row } 有 { $count } 個{ $noun }位置對
why-places-full = { $row } 只有 { $count } 個{ $noun }位置對
why-none-misplaced = { $row } 的{ $noun }只要有中，位置就一定對
why-misplaced = { $row } 剛好有 { $count } 個{ $noun }中了但位置不對
why-all-found = { $count } 個{ $noun }都找到了
why-length = 答案有 { $count } 個{ $noun }
why-sum = 答案有 { $length } 個{ $noun }，{ $rows } 一共中了 { $counts } = { $sum } 個
why-sum-apart = { $sum }（兩次{ $count ->
       *[other] 都有
    }的 { $shared } 不在答案裡，不會重複算）
why-sum-leaves = { $sum }，{ $left ->
        [0] 剩下的 { $symbols } 就不會中
       *[other] 剩下的 { $left } 個就在 { $symbols } 之中
    }
why-overlap = 答案有 { $length } 個{ $noun }，{ $rows } 一共中了 { $counts } = { $sum } 個，而只有{ $shared_noun } { $shared } 可能被算兩次
why-overlap-short = 答案要有 { $length } 個{ $noun }，{ $rows } 一共只中了 { $counts } = { $sum } 個（如果 { $shared } 被算了兩次就更少），而{ $count ->
        [0] 已經沒有別的{ $rest_noun }了
       *[other] 別的{ $rest_noun }只剩 { $rest }
    }
why-two-counts = { $row } 中了 { $count } 個{ $noun }，{ $other } 中了 { $others } 個
why-difference = { $counts }，差別只是 { $own } 換成了 { $others }
why-same-symbols = { $counts }，兩次猜的{ $noun }卻完全一樣
why-place-difference = { $row } 有 { $count } 個位置對，{ $other } 有 { $others } 個，而兩次{ $differing ->
       *[other] 只有
    }第 { $places } 位不同
why-bound = 猜 { $row } { $reply }
given-misses = { $given }，{ $count ->
       *[other] 位置對的
    }就不會是 { $symbols }
given-misplaced = { $given }，{ $symbols } { $count ->
        [1] 就是
       *[other] 就都是
    }位置不對的
given-leaves = { $given }，只剩下 { $symbols }
step-so = { $why }，所以{ $facts }。
step-but = 可是{ $why }，這就矛盾了。
step-too-many = 可是{ $why }，這樣就太多了，矛盾了。
step-too-few = 可是{ $why }，這樣就湊不夠，矛盾了。
step-no-room = 這樣 { $symbol } 就沒有位置可以放，矛盾了。
step-no-symbol = 這樣第 { $place } 位就沒有{ $noun }可以放，矛盾了。
supposed-not-at = 第 { $place } 位不是 { $symbol }
step-suppose = 假設{ $supposed }，就會{ $count ->
        [0] 出現
       *[other] 和線索 { $rows }{" "}
    }矛盾，所以{ $facts }。
step-middle = 剩下 { $low } 到 { $high }，共 { $count } 個數。猜中間的 { $middle } 最好：不管大了還是小了，最多只剩 { $half } 個，猜別的都不能保證更少。
step-no-number = 所以{ $given }。但答案是 { $rules }，這就矛盾了。
explain-legend = 位置從左邊數起，最左邊是第 1 位。
explain-answer = 所以答案是 { $secret }。
explain-open = 能確定的就是這些，還有 { $remaining } 種可能。
explain-nothing-yet = 目前還不能確定有沒有哪個{ $noun }，還有 { $remaining } 種可能。
explain-contradiction = 所以這些線索不可能全部都對。
explain-incomplete = 剩下的要試太多種情況，就不一一說明了。
explain-title = 一步一步推理
explain-next = 下一步

## Hints and reasons

lesson-test = 目前的線索推不出新東西了。下一次可以試試{ $count ->
       *[other] 答案裡
    }有沒有 { $symbols }。
lesson-place = 有哪些{ $noun }已經知道了。下一次可以試試 { $symbols } 該放在哪幾位。
lesson-finish = 線索已經夠了：只有一個答案符合全部的線索。
lesson-halve = 答案在 { $low } 到 { $high } 之間。下一次可以試試它在前半還是後半。
lesson-mark = 幫我標記
split = 它可能得到 { $replies } 種不同的結果：最壞剩下 { $worst } 種可能，一般剩下 { $typical } 種。
reason-missed = 猜 { $guess } 沒用上這一點，猜 { $best } 會更好。
reason-can-win = 猜 { $best } 會更好，因為有機會直接猜中。
reason-split = 猜 { $best } 會更好：最壞剩下 { $worst } 種可能，一般剩下 { $typical } 種；猜 { $guess } 則是 { $own_worst } 種和 { $own_typical } 種。
reason-deeper = 猜 { $best } 之後剩下的可能比較容易分辨。

## Puzzles

level-medium = 中等
level-hard = 困難
about-puzzle-easy = 一次看一條線索
about-puzzle-medium = 比較兩條線索
about-puzzle-hard = 先假設，再找矛盾
puzzle-title = 開鎖謎題
puzzle-daily = 每日謎題
puzzle-numbered = 第 { $number } 題
puzzle-goal = 來開鎖！只有一個答案符合全部的線索：{ $rules }。
puzzle-needs-codes = 猜大小沒有謎題，請改選幾A幾B這類的遊戲。
puzzle-answers = { $count ->
        [0] 沒有答案
       *[other] 有 { $count } 個答案
    }符合這些線索，而謎題必須剛好有一個答案。如果是從連結來的，連結可能不完整。
puzzle-none-found = 這個規則出不了「{ $level }」的謎題。請換個難度，或增加位數。
puzzle-wrong = 不是 { $answer }，它不符合第 { $row } 條線索：如果答案是它，{ $guess } 會得到 { $would }，而不是 { $reply }。
puzzle-solved = 鎖開了！答案是 { $answer }。
puzzle-shown = 答案是 { $answer }。
puzzle-solution = 推理過程
puzzle-answers-title = 解答
puzzle-your-answer = 答案
puzzle-name-line = 姓名
puzzle-known = 這一題你解開過了。
puzzle-unsaved = 這次的結果沒能存進你的紀錄。
puzzle-clues = 線索
puzzle-open = 開鎖
puzzle-another = 再來一題
puzzle-hints-so-far = 目前的提示
puzzle-as-words = 用文字顯示線索
puzzle-as-counts = 用幾A幾B顯示線索
puzzle-share = 分享這一題
puzzle-more = 更多謎題
puzzle-sheet = 列印學習單
puzzle-print = 列印
puzzle-history = 解開的謎題
clue-nothing = 全部都不對
clue-placed = { $count } 個{ $noun }對，位置也對
clue-misplaced = { $count } 個{ $noun }對，但位置不對
clue-mixed = { $count } 個{ $noun }對，其中 { $a } 個位置對，{ $b } 個位置不對

## Practice and progress

practice-title = 練習
practice-goal = 你遇過這個局面，當時猜了 { $played }。這次找個更好的猜法。答案是 { $rules }。
practice-waiting = 還有 { $count } 個局面可以練習。
practice-best = { $guess } 是最好的一步，太棒了！
practice-good = { $guess } 很好：只比 { $best } 多花 { $loss } 次，過關！
practice-loses = 猜 { $guess } 平均會多花 { $loss } 次。這個局面之後會再出現。
practice-none = 目前沒有需要練習的局面。先玩一局吧，失誤最大的幾步會出現在這裡。
practice-done = 這一輪的局面都練完了。
practice-ungraded = 還有一些對局沒分析，下次再來會有更多題目。
practice-no-turn = 請選第 1 到 { $turns } 次。
practice-again = 這一步再試一次
practice-once-more = 再練一輪
practice-skip = 跳過這一個
practice-next = 下一個局面
