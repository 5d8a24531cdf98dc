## Solving and verifying

figure-secrets = 答案数
figure-total = 总次数
figure-average = 平均
figure-worst = 最多
figure-chart = 各次数猜中的答案数
solve-may-not-finish = 这个规则的可能性很多，证明可能跑不完。按 Ctrl-C 或用 --time-limit 可以得到目前最好的策略。
solve-progress = { $bound } 到 { $best }
solve-proven = 已证明这是最好的策略。
solve-unproven = 还没证明这是最好的策略。总次数不可能低于 { $bound }。
solve-first-guess = 第一步：{ $guess }
solve-effort = 搜索了 { $nodes } 个局面，耗时 { $seconds } 秒。
solve-no-strategy = 没有任何策略能保证在 { $guesses } 次内猜中。请加大 --max-guesses。
solve-none-found = 没找到能在 { $guesses } 次内猜中的策略，但它可能存在。请用 --strategy optimal 搜索久一点。
verify-ok = 这个策略能猜中每一个答案。
verify-not-best = 这只表示策略可行，不表示它是最好的。想和最优解比较，请加上 --compare。

## Long searches

solve-unproven-within = 还没证明这是最好的策略。限 { $guesses } 次内猜中的话，总次数不可能低于 { $bound }。
solve-hasty = 停得太早，这个策略有些步骤只是从可能的答案里随便挑一个。请多给一点时间，才能算出完整的结果。
solve-settled = 第一步得到这些回答之后，已证明是最好的走法：{ $replies }
solve-go-on = 再运行一次同样的命令，就会接着算。
checkpoint-damaged = 这不是进度文件，或者已经损坏。文件没有被改动；要从头开始，请换一个文件名。
checkpoint-newer = 这个进度文件是新版 cowbell 写的，所以没有改动。请升级，或换一个文件名。
checkpoint-other-question = 这个进度文件的规则、线索、--objective 或 --max-guesses 和这次不同。请改回原来的设置，或换一个文件名。
checkpoint-unsaved = 进度没有保存成功。{ $why }
checkpoint-needs-search = --checkpoint 只能配合 --strategy optimal 使用。
solve-same-file = --out、--sheet、--checkpoint 和 --file 不能用同一个文件。
openings-unlisted = 无法列出这个游戏的开局：可猜的组合太多，或者根本不需要搜索。
flag-openings = 只列出各种不同的第一步，以及每个回答之后剩下几个答案
flag-checkpoint = 边搜索边把进度存到这个文件；文件已存在就接着算
checkpoint-changed = 搜索期间有别的程序改了这个文件，所以没有覆盖。请让每个搜索各用一个进度文件。
flag-compact = 结束时，进度文件只保留策略和主要的下界，让文件变小

## Files that are written

out-is-database = 这是游戏记录使用的文件名。请换一个文件名。
out-not-this-strategy = 这个文件里不是相同规则、线索、--objective 和 --max-guesses 的策略，所以没有覆盖。请换一个文件名，或先把它移走。
out-not-a-puzzle-sheet = 这个文件不是 cowbell 的练习卷，所以没有覆盖。请换一个文件名，或先把它移走。
out-kept-better = 这个文件里已经有更好的策略（总次数 { $total }，最多 { $worst } 次），所以没有覆盖。

## A strategy as a page

strategy-title = 猜法策略：{ $rules }
strategy-secret = 答案是 { $rules }。
strategy-summary = 平均猜 { $average } 次，最多 { $worst } 次。
strategy-clues = 从这些线索之后开始：{ $clues }。
strategy-follow = 一步一步照着猜
strategy-how = 照着猜，再选你得到的结果，直到猜中。选错了就再点一次。如果找不到那个结果，表示之前有一次回答错了。
strategy-guess = 猜
strategy-found = 答案一定是
strategy-opening = 开局：先猜 { $guess }
strategy-opening-how = 在左边找到它的结果，就是第二次要猜的；再到右边找第二次的结果，就是第三次要猜的。打印这一页会印出这张表。
flag-strategy-sheet = 把策略写成网页，让人可以照着猜
