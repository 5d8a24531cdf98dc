## Playing

challenge-title = 挑戰
challenge-line = 你猜得到我的答案嗎？答案是 { $rules }。
challenge-again = 你玩過這個挑戰了，這一局算重玩。

## Errors

challenge-on-a-server = 這個挑戰放在伺服器上，請直接用瀏覽器開啟連結。
challenge-newer = 這個挑戰碼有誤，或來自較新版的 cowbell。請檢查一下，或更新 cowbell。
challenge-garbled = 這個挑戰碼不完整或打錯了，請對方重新傳一次完整的連結。

## On a page

challenge-make = 出題挑戰朋友
challenge-intro = 藏一個答案，把連結貼到群組或班級，大家有空再來猜。
challenge-secret = 答案。留白就隨機出題，你也可以一起猜
challenge-create = 產生挑戰
challenge-have-code = 收到挑戰碼了嗎？貼在這裡
challenge-play = 開始挑戰
challenge-ready = 題目出好了
challenge-in-link = 題目就藏在連結裡，所以沒有排行榜。請朋友猜完後分享成績。
challenge-play-too = 自己也來猜
challenge-back = 換我出題
challenge-enter-code = 輸入挑戰碼
