serve-url = 游戏网址：{ $url }
serve-share-url = 朋友请访问：{ $url }
serve-stop = 按 Ctrl-C 停止服务器。
serve-cannot-listen = 无法监听 { $address }。{ $reason }
serve-in-use = 这个端口已被占用，请用 --listen 换一个。
serve-cannot-open = 无法启动浏览器，请自行打开上面的网址。
serve-folder-in-use = 另一个 cowbell 服务器正在使用这个文件夹。请先停止它，或用 --data-dir 换一个文件夹。
