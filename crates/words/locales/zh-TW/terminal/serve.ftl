serve-url = 遊戲網址：{ $url }
serve-share-url = 朋友請連到：{ $url }
serve-stop = 按 Ctrl-C 停止伺服器。
serve-cannot-listen = 無法監聽 { $address }。{ $reason }
serve-in-use = 這個連接埠已被佔用，請用 --listen 換一個。
serve-cannot-open = 無法啟動瀏覽器，請自行開啟上面的網址。
serve-folder-in-use = 另一個 cowbell 伺服器正在使用這個資料夾。請先停止它，或用 --data-dir 換一個資料夾。
