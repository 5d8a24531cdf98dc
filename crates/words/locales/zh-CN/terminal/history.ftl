no-such-game = 找不到编号“{ $id }”的记录，请看“cowbell history”。
history-more = 还有更早的记录，请加大 --limit。
no-stats = 还没有可以统计的记录。
