## Rules

rules-unknown-game = 遊戲必須是 1a2b、highlow、mastermind 或 baseball。
rules-bad-length = 長度必須是 1 到 { $most }。
rules-bad-alphabet = 符號必須是 2 到 36 個數字或英文字母，例如 0-9、0-9A-F 或 RGBYOP。不能用單字：每種顏色請用一個字母代表，例如用 RBP 代表紅、藍、粉紅。
rules-number-as-symbol = 每個符號只能是一個數字或英文字母，不能是 10 這樣的多位數。要十個符號請寫 0-9；要更多就加上字母，例如 0-9A-F。
rules-listed-twice = 符號 { $symbol } 列了兩次，每個符號請只列一次。
rules-too-few-symbols = { $symbols } 個符號排不出 { $length } 位不重複的答案。請縮短長度、增加符號或允許重複。
rules-bad-range = 範圍請由小寫到大，例如 1-100 或 100到999，最大到 10^18。
rules-range-with-codes = 只有猜大小能設定範圍，請加上 --game highlow。
rules-symbols-with-numbers = 猜大小不能設定符號，數字也一定可以重複。請改設範圍或長度。
rules-range-and-length = 範圍和長度只能設定其中一個。
too-many-secrets = 共有 { $secrets } 種可能的答案，超過這項功能的上限 { $limit }。請改用較小的規則。
setup-seats = 這個遊戲需要 { $least } 到 { $most } 位玩家。
setup-seats-exactly = 這個遊戲需要剛好 { $count } 位玩家。
setup-tries = 次數上限必須是 1 到 { $most }。
setup-bomb-needs-numbers = 終極密碼只能用數字範圍來玩，例如 1-100。
name-unfit = 名字要有 1 到 { $most } 個看得見的字。
name-taken = 玩家的名字不能相同。

## Guesses and replies

guess-unknown-symbol = 不能用「{ $found }」，只能用 { $alphabet }。
guess-too-long = 太長了：需要 { $length } 位，你輸入了 { $found } 位。
guess-too-short = 太短了：需要 { $length } 位，你輸入了 { $found } 位。
guess-grouped = 請連著輸入，或每一位之間都空一格。
guess-repeated = { $symbol } 重複了，每一位都要不一樣。
guess-leading-zero = 這一局的答案不能以 0 開頭。
guess-not-a-number = 請輸入 { $low } 到 { $high } 的整數。
guess-out-of-range = 超出範圍，請輸入 { $low } 到 { $high }。
bad-secret = 這不能當作答案。{ $reason }
setup-bomb-one-number = 終極密碼的範圍不能只有一個數。
reply-not-feedback = 結果請寫成 1A2B 這樣，全都沒中是 0A0B。
reply-not-a-direction = 請回答「大了」、「小了」或「對了」。
reply-ambiguous = 你的意思是猜的數字「大了」，還是「小了」？
reply-too-many = A 和 B 加起來不能超過 { $length }。
reply-too-few = 符號只有這麼多，A 和 B 加起來至少是 { $least }。
reply-last-misplaced = 不可能是 { $reply }：其他位置都對了，最後一個不可能只是放錯位置。
move-over = 這一局已經結束了。
move-not-your-turn = 還沒輪到你。
move-no-hints = 這一局不能用提示。

## Clues and files

clue-incomplete = 線索要有猜測和結果，例如 0123=1A1B 或 50=大了。
clue-ambiguous = 這有兩種讀法。請寫成「猜測=結果」，不要空格或編號。
bad-clue = 第 { $row } 條線索「{ $text }」：{ $reason }
too-many-clues = 線索太多了，上限是 { $most } 條。
in-file = { $file }：{ $reason }
file-too-large = 檔案太大了，上限是 { $mebibytes } MiB。
file-no-clues = 從第 1 行起都找不到線索。請每行寫一條，例如 0123=1A1B。
file-line-too-long = 第 { $line } 行太長了，上限是 4 KiB。
file-bad-line = 第 { $line } 行「{ $text }」不清楚：{ $reason }
review-after-win = 第 { $row } 筆出現在猜中之後。一次只能復盤一局。
bomb-has-no-review = 終極密碼的目標不是猜中，所以沒有復盤。
verify-misses = 這個策略不成立：它猜不到答案 { $secret }。
verify-illegal = 答案是 { $secret } 時這個策略不成立：「{ $guess }」不是合法的猜測。
verify-too-deep = 檔案的巢狀層數比任何真正的策略都深。
verify-unknown-format = 這個版本的 cowbell 讀不了第 { $format } 版的策略檔，請更新。
verify-damaged = 策略檔已損壞（第 { $line } 行，第 { $column } 字）。請用「cowbell solve --out」重新產生。
io-not-found = 找不到這個檔案或資料夾，請檢查路徑。
io-denied = 沒有權限，請換個位置。
io-is-a-folder = 這是資料夾，請指定一個檔案。
io-full = 磁碟已滿。
io-other = 系統回報錯誤：{ $detail }

## Saved games

store-no-folder = 找不到存放紀錄的資料夾，請用 --data-dir 設定。
store-damaged = 檔案已損壞，內容沒有被更動。先用「cowbell export」救出還能讀的紀錄，再把檔案移走，然後匯入。
store-newer = 紀錄檔來自較新版的 cowbell，因此沒有更動它。請更新。
store-busy = 紀錄檔正被其他程式鎖定。
store-inaccessible = 無法開啟或寫入紀錄檔。請檢查磁碟空間和權限，或用 --data-dir 換個位置。
game-damaged = 紀錄 { $id } 已損壞，無法讀取。其他紀錄不受影響。
