## Every page

nav-label = 主選單
nav-language = 語言
nav-helper = 小幫手
web-home = 玩 1A2B
web-copied = 已複製
web-waiting = 請稍候……
web-unsent = 這一局已經結束，所以沒有送出。
web-about = { $text }：{ $reason }
web-cancel = 取消
web-reconnecting = 正在重新連線……
nav-play = 遊戲
nav-learn = 學習
nav-me = 我的
nav-menu = 選單
nav-back = 返回
nav-more = 更多玩法
web-close = 關閉
web-sound = 音效

## The static site

site-description = 猜數字：1A2B 和猜大小，還有教練陪你復盤。
site-unsupported = 這個瀏覽器無法執行 cowbell。請開啟 JavaScript，並使用 Safari 15、Chrome 90 或更新的版本。
site-not-loaded = 遊戲載入失敗。請檢查網路後重新整理，紀錄都還在。
site-app-empty = Safari 裡的紀錄不在這個 App 裡，搬過來的方法請看「{ nav-me }」。
site-not-saving = 這個瀏覽器的儲存空間已關閉或已滿，無法存檔。你可以繼續玩，但關閉或重新整理後，新的進度就會消失。

## Refusals

web-refused = 無法完成
web-offline = 連不上伺服器。進度都還在，請再試一次。
web-not-found = 找不到這一頁，或它屬於另一個瀏覽器。
web-too-large = 內容太大了：表單上限 4 KiB，貼上的文字編碼後上限 1 MiB，匯入上限 { $mebibytes } MiB。
web-head-too-large = 網址太長了，上限是 32 KiB。請少貼幾行。
web-too-many = 請求太頻繁了，請稍等一下再試。
web-busy = 伺服器忙碌中，請稍後再試。
web-history-full = 這個瀏覽器在伺服器上的紀錄已經滿了，所以沒有新增。原有的紀錄都還在，也可以匯出。
web-host-full = 伺服器的空間不夠了，所以沒有新增。進行中的遊戲可以繼續。請通知架設的人。
web-bad-request = 看不懂這個請求，請重新整理後再試。
web-cannot-save = 伺服器暫時無法存取紀錄，請再試一次。
web-stale = 遊戲已經有新的進展，請看一下再試。
web-foreign = 不接受來自其他網站的操作。若使用代理，請用 --public-url 啟動伺服器。
web-no-cookie = 需要 Cookie 才能保留你的座位。請允許後重新整理。
web-too-many-guesses = 這裡每局最多猜 { $most } 次。你仍然可以放棄。
web-review-later = 這一局結束後才能復盤。
web-lone-zero = 請輸入完整的猜測。想放棄的話，請按「放棄」。
