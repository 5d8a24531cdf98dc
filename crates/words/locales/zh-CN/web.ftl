## Every page

nav-label = 主菜单
nav-language = 语言
nav-helper = 小助手
web-home = 玩 1A2B
web-copied = 已复制
web-waiting = 请稍候……
web-unsent = 这一局已经结束，所以没有提交。
web-about = { $text }：{ $reason }
web-cancel = 取消
web-reconnecting = 正在重新连接……
nav-play = 游戏
nav-learn = 学习
nav-me = 我的
nav-menu = 菜单
nav-back = 返回
nav-more = 更多玩法
web-close = 关闭
web-sound = 音效

## The static site

site-description = 猜数字：1A2B 和猜大小，还有教练陪你复盘。
site-unsupported = 这个浏览器无法运行 cowbell。请开启 JavaScript，并使用 Safari 15、Chrome 90 或更新的版本。
site-not-loaded = 游戏加载失败。请检查网络后刷新，记录都还在。
site-app-empty = Safari 里的记录不在这个应用里，迁移方法请看“{ nav-me }”。
site-not-saving = 这个浏览器的存储空间已关闭或已满，无法存档。你可以继续玩，但关闭或刷新后，新的进度就会消失。

## Refusals

web-refused = 无法完成
web-offline = 连不上服务器。进度都还在，请再试一次。
web-not-found = 找不到这一页，或它属于另一个浏览器。
web-too-large = 内容太大了：表单上限 4 KiB，粘贴的文字编码后上限 1 MiB，导入上限 { $mebibytes } MiB。
web-head-too-large = 网址太长了，上限是 32 KiB。请少粘贴几行。
web-too-many = 请求太频繁了，请稍等一下再试。
web-busy = 服务器正忙，请稍后再试。
web-history-full = 这个浏览器在服务器上的记录已经满了，所以没有新增。原有的记录都还在，也可以导出。
web-host-full = 服务器的空间不够了，所以没有新增。进行中的游戏可以继续。请通知管理员。
web-bad-request = 无法理解这个请求，请刷新后再试。
web-cannot-save = 服务器暂时无法读写记录，请再试一次。
web-stale = 游戏已经有新的进展，请看一下再试。
web-foreign = 不接受来自其他网站的操作。若使用代理，请用 --public-url 启动服务器。
web-no-cookie = 需要 Cookie 才能保留你的座位。请允许后刷新。
web-too-many-guesses = 这里每局最多猜 { $most } 次。你仍然可以放弃。
web-review-later = 这一局结束后才能复盘。
web-lone-zero = 请输入完整的猜测。想放弃的话，请点“放弃”。
