## Rules

rules-unknown-game = 游戏必须是 1a2b、highlow、mastermind 或 baseball。
rules-bad-length = 长度必须是 1 到 { $most }。
rules-bad-alphabet = 符号必须是 2 到 36 个数字或英文字母，例如 0-9、0-9A-F 或 RGBYOP。不能用单词：每种颜色请用一个字母代表，例如用 RBP 代表红、蓝、粉红。
rules-number-as-symbol = 每个符号只能是一个数字或英文字母，不能是 10 这样的多位数。要十个符号请写 0-9；要更多就加上字母，例如 0-9A-F。
rules-listed-twice = 符号 { $symbol } 列了两次，每个符号请只列一次。
rules-too-few-symbols = { $symbols } 个符号排不出 { $length } 位不重复的答案。请缩短长度、增加符号或允许重复。
rules-bad-range = 范围请从小写到大，例如 1-100 或 100到999，最大到 10^18。
rules-range-with-codes = 只有猜大小能设置范围，请加上 --game highlow。
rules-symbols-with-numbers = 猜大小不能设置符号，数字也一定可以重复。请改设范围或长度。
rules-range-and-length = 范围和长度只能设置其中一个。
too-many-secrets = 共有 { $secrets } 种可能的答案，超过这项功能的上限 { $limit }。请改用较小的规则。
setup-seats = 这个游戏需要 { $least } 到 { $most } 位玩家。
setup-seats-exactly = 这个游戏需要正好 { $count } 位玩家。
setup-tries = 次数上限必须是 1 到 { $most }。
setup-bomb-needs-numbers = 数字炸弹只能用数字范围来玩，例如 1-100。
name-unfit = 名字要有 1 到 { $most } 个看得见的字。
name-taken = 玩家的名字不能相同。

## Guesses and replies

guess-unknown-symbol = 不能用“{ $found }”，只能用 { $alphabet }。
guess-too-long = 太长了：需要 { $length } 位，你输入了 { $found } 位。
guess-too-short = 太短了：需要 { $length } 位，你输入了 { $found } 位。
guess-grouped = 请连着输入，或每一位之间都空一格。
guess-repeated = { $symbol } 重复了，每一位都要不一样。
guess-leading-zero = 这一局的答案不能以 0 开头。
guess-not-a-number = 请输入 { $low } 到 { $high } 的整数。
guess-out-of-range = 超出范围，请输入 { $low } 到 { $high }。
bad-secret = 这不能当作答案。{ $reason }
setup-bomb-one-number = 数字炸弹的范围不能只有一个数。
reply-not-feedback = 结果请写成 1A2B 这样，全都没中是 0A0B。
reply-not-a-direction = 请回答“大了”、“小了”或“对了”。
reply-ambiguous = 你的意思是猜的数字“大了”，还是“小了”？
reply-too-many = A 和 B 加起来不能超过 { $length }。
reply-too-few = 符号只有这么多，A 和 B 加起来至少是 { $least }。
reply-last-misplaced = 不可能是 { $reply }：其他位置都对了，最后一个不可能只是放错位置。
move-over = 这一局已经结束了。
move-not-your-turn = 还没轮到你。
move-no-hints = 这一局不能用提示。

## Clues and files

clue-incomplete = 线索要有猜测和结果，例如 0123=1A1B 或 50=大了。
clue-ambiguous = 这有两种读法。请写成“猜测=结果”，不要空格或行号。
bad-clue = 第 { $row } 条线索“{ $text }”：{ $reason }
too-many-clues = 线索太多了，上限是 { $most } 条。
in-file = { $file }：{ $reason }
file-too-large = 文件太大了，上限是 { $mebibytes } MiB。
file-no-clues = 从第 1 行起都找不到线索。请每行写一条，例如 0123=1A1B。
file-line-too-long = 第 { $line } 行太长了，上限是 4 KiB。
file-bad-line = 第 { $line } 行“{ $text }”不清楚：{ $reason }
review-after-win = 第 { $row } 行出现在猜中之后。一次只能复盘一局。
bomb-has-no-review = 数字炸弹的目标不是猜中，所以没有复盘。
verify-misses = 这个策略不成立：它猜不到答案 { $secret }。
verify-illegal = 答案是 { $secret } 时这个策略不成立：“{ $guess }”不是合法的猜测。
verify-too-deep = 文件的嵌套层数比任何真正的策略都深。
verify-unknown-format = 这个版本的 cowbell 读不了第 { $format } 版的策略文件，请更新。
verify-damaged = 策略文件已损坏（第 { $line } 行，第 { $column } 列）。请用“cowbell solve --out”重新生成。
io-not-found = 找不到这个文件或文件夹，请检查路径。
io-denied = 没有权限，请换个位置。
io-is-a-folder = 这是文件夹，请指定一个文件。
io-full = 磁盘已满。
io-other = 系统报告错误：{ $detail }

## Saved games

store-no-folder = 找不到存放记录的文件夹，请用 --data-dir 设置。
store-damaged = 文件已损坏，内容没有被改动。先用“cowbell export”救出还能读的记录，再把文件移走，然后导入。
store-newer = 记录文件来自较新版的 cowbell，因此没有改动它。请更新。
store-busy = 记录文件正被其他程序锁定。
store-inaccessible = 无法打开或写入记录文件。请检查磁盘空间和权限，或用 --data-dir 换个位置。
game-damaged = 记录 { $id } 已损坏，无法读取。其他记录不受影响。
