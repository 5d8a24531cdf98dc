no-such-game = 找不到編號「{ $id }」的紀錄，請看「cowbell history」。
history-more = 還有更早的紀錄，請加大 --limit。
no-stats = 還沒有可以統計的紀錄。
