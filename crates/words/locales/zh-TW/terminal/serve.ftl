serve-url = 遊戲網址：{ $url }
serve-share-url = 朋友請連到：{ $url }
serve-stop = 按 Ctrl-C 停止伺服器。
serve-cannot-listen = 無法監聽 { $address }。{ $reason }
serve-in-use = 這個連接埠已被佔用，請用 --listen 換一個。
serve-cannot-open = 無法啟動瀏覽器，請自行開啟上面的網址。
serve-not-saving = 注意：伺服器停止後，紀錄就會消失。{ $reason }
