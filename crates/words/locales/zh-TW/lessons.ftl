## Check my guess

check-switch = 幫我檢查
check-is-on = 已開啟「幫我檢查」：猜的和前面對不上時，我會先提醒你。
confirm-ruled-out = 看看第 { $row } 行。{ $why }可以改一下；還是要猜的話，請再送出一次。
check-only-alone = 「幫我檢查」只能在自己一個人玩的時候用，挑戰也不能用。
as-checked = { $result }，開了檢查

## The path and its screens

path-offer = 第一次玩？花兩分鐘學一下
path-finished = 已學完：
path-game = 實際玩一局
path-game-about = 猜之前，我會幫你檢查
path-more = 繼續練功
path-all = 全部課程
path-up-next = 接下來：{ $title }
path-go-on = 繼續
path-take = 上這一課：{ $title }
slide-example = 範例
slide-previous = 上一步
slide-next = 下一步
slide-your-turn = 換你試試
slide-try-another = 再試一題
exercise-number = 第 { $number } 題，共 { $count } 題
exercise-a = 數字對、位置也對
exercise-b = 數字對、位置不對
exercise-check = 確定
exercise-show-me = 看解法
exercise-wrong = 還不對。
exercise-right = 答對了！
exercise-last-right = 這一課學完了！
exercise-next = 下一題
board-secret = 答案
board-supposed = 假設答案

## The lessons

topic-reply = 看懂幾A幾B
gist-reply = A 和 B 是什麼意思
intro-secret = 我會想好四個不重複的數字，讓你來猜。這一課先把答案給你看。
intro-reply = 每猜一次，我會告訴你幾A幾B。數字對、位置也對，算一個 A；數字對、位置不對，算一個 B。
topic-rule-out = 排除數字
gist-rule-out = 從完全沒中的一行下手
intro-in-or-out = 從現在起，答案就看不到了。先不用管順序，只找出答案裡有哪些數字、沒有哪些數字。
intro-right = 所以先把 A 和 B 加起來看。0A2B 和 1A1B 都叫「中了兩個」：那一行有兩個數字在答案裡。
topic-count = 幾行一起算
gist-count = 答案一共只有四個數字
intro-count = 如果兩行沒有相同的數字，就看它們一共猜中幾個。加起來不到四個的話，還缺的數字要從這兩行沒用到的數字裡找。
topic-compare = 比較兩行
gist-compare = 只換了一個數字
intro-compare = 找出幾乎一樣的兩行來比較。如果猜中的數字變多或變少了，原因就是換掉的那個數字。
topic-cases = 假設看看
gist-cases = 有或沒有，各試一次
intro-cases = 卡住了？挑一個好幾行都有的數字，分成兩種情況試試看：答案裡有它，或是沒有它。
intro-both-cases = 如果其中一種不可能，就一定是另一種。如果兩種都得到同樣的結論，這個結論就一定對。
topic-order = 排出順序
gist-order = 四個數字，四個位置
intro-order = 四個數字都找到以後，只要看 A：它表示那一行有幾個數字放對位置。0A 就是全都要換位置。
topic-choose = 下一步猜什麼
gist-choose = 最重要的一個習慣
intro-choose = 養成習慣：只猜有可能是答案的組合。這樣有機會直接猜中，也不會白白浪費一次。
intro-check = 一行中了幾個，就從那一行挑幾個數字。挑滿四個再檢查：如果它就是答案，每一行的幾A幾B都對得上嗎？
topic-halve = 每次砍一半
gist-halve = 猜 1 到 100 的訣竅
intro-halve = 換個遊戲：我想好一個 1 到 100 的數字，你每猜一次，我就說猜得太大（大了）還是太小（小了）。訣竅是每次都猜剩下範圍的正中間。

## Exercises

task-score = 這樣猜，會得到幾A幾B？
task-cross-out = 哪些數字「一定不在」答案裡？全部點出來。
task-ring = 哪些數字「一定在」答案裡？全部點出來。
task-count = { $symbols } 之中，有幾個在答案裡？
task-order = 答案的數字是 { $symbols }。只有一種順序符合每一行，把它排出來。
task-fit = 輸入任何一組有可能是答案的數字。
task-halve = 剩下的範圍，正中間是多少？
tip-cases = 分兩種情況試：有 { $symbol }，或沒有 { $symbol }。
tip-case-fails = 假設沒有 { $symbol }。四個數字還夠這幾行用嗎？
tip-halve = 把頭尾兩個數字加起來，除以 2。算出 12.5 的話，填 12 或 13 都可以。
remark-gets = 猜 { $guess } 會得到 { $reply }。
remark-a = { $count ->
        [0] 沒有數字在對的位置上
       *[other] { $symbols } 在答案裡，位置也對
    }：{ $count }A。
remark-b = { $count ->
        [0] 其他數字都不在答案裡
       *[other] { $symbols } 在答案裡，但位置不對
    }：{ $count }B。
remark-found = 答案裡有 { $symbols }。
remark-neither = 這兩行都沒用到 { $symbols }。
remark-group = { $symbols } 之中，答案用了{ $number }。
remark-rest = 要湊滿四個，還得從 { $symbols } 裡拿{ $number }。
remark-case-breaks = 如果{ $facts }，{ $row } 那一行就對不上。
remark-case-gives = 如果{ $facts }，就{ $found }。
remark-case-fails = 所以這種情況不可能。
remark-missed = 還漏了 { $symbols }。
remark-could-be-in = 答案裡可能有 { $symbol }：例如答案是 { $secret }，每一行也都對得上。
remark-could-be-out = 答案裡不一定有 { $symbol }：例如答案是 { $secret }，每一行也都對得上。
remark-breaks = 檢查 { $guess }：如果它是答案，{ $row } 會得到 { $would }，但實際上是 { $reply }，所以不是它。
remark-fits = 檢查 { $guess }：如果它是答案，每一行都對得上。就猜這一組！
remark-lopsided = { $guess } 不是正中間：猜完可能還剩 { $left } 個數。猜正中間的話，最多只剩 { $half } 個。
imported-lessons = 新增 { $count } 堂學完的課。
