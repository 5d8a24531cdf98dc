no-such-game = No saved game has the id "{ $id }". See "cowbell history".
history-more = There are older games: raise --limit.
no-stats = No finished games count yet.
