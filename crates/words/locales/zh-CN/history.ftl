## Games and statistics

outcome-won = 获胜
outcome-lost = 落败
outcome-gave-up = 放弃
outcome-draw = 平局
outcome-abandoned = 中止
outcome-unfinished = 未完成
no-games = 还没有任何记录。
stats-alone = 单人：玩了 { $played } 局，猜中 { $won } 局。
stats-versus = 对战：{ $played } 局，{ $won } 胜，{ $drawn } 平。
stats-streak = 每日挑战：连续 { $streak } 天（最长 { $best } 天）。
stats-wins = { $played } 局猜中 { $won } 局。
stats-hinted = { $games } 局用了提示。
stats-average = 你平均猜 { $average } 次。
stats-par = 完美玩法平均 { $par } 次。
stats-par-estimate = 完美玩法平均约 { $par } 次。
imported = 导入完成：新增 { $added } 局，更新 { $updated } 局，{ $known } 局原本就有。
imported-puzzles = 新增 { $count } 个谜题。
trend-title = 每局的失误
trend-legend = 每一局因为猜法而多花的次数，由旧到新，越低越好。
trend-pending = 还有 { $count } 局没分析，再看一次就会加进来一些。
stats-puzzles = 解开的谜题：{ $count } 题。

## Errors

export-nothing = 这里没有可以导出的记录。
import-not-an-export = 这不是完整的 cowbell 导出文件（第 { $line } 行），没有导入任何记录。
import-newer = 这个导出文件来自较新版的 cowbell，请更新。没有导入任何记录。
import-clashes = 文件里有太多记录和这里很长的记录编号相同，没有导入任何记录。
import-bad-game = 文件中的第 { $number } 局已损坏，没有导入任何记录。
import-bad-puzzle = 文件中的第 { $number } 个谜题已损坏，没有导入任何记录。

## On a page

history-intro = 记录只属于这个浏览器，导出后可以带到别处。
history-stats = 统计
history-games = { $page ->
        [1] 最近的游戏
       *[other] 游戏记录，第 { $page } 页
    }
history-newer = 较新的
history-older = 更早的
history-fewer-charts = 上一页图表
history-more-charts = 更多图表
history-chart = 你猜中时各用了几次
history-export = 导出
history-import = 导入
history-in-app = 这个应用和 Safari 的记录是分开的。要迁移过来，请用 Safari 打开网站，在“我的”点“导出”，再回到这里导入那个文件。
history-no-files = 应用内置的浏览器无法保存文件。请复制记录，再用 Safari 或 Chrome 打开网站，从这一页的菜单选“{ history-paste }”。
history-copy = 复制我的记录
history-paste = 粘贴记录
history-paste-here = 请粘贴从别的浏览器复制的记录。
history-played = 已玩
history-won = 猜中
history-streak = 连续天数
history-best-streak = 最长连续
history-column = { $guesses } 次：{ $games } 局
