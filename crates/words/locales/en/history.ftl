## Games and statistics

outcome-won = won
outcome-lost = lost
outcome-gave-up = gave up
outcome-draw = draw
outcome-abandoned = ended
outcome-unfinished = unfinished
no-games = No games yet.
stats-alone = Alone: { $played } played, { $won } won.
stats-versus = Against others: { $played } played, { $won } won, { $drawn } drawn.
stats-streak = Daily streak: { $streak } (best { $best }).
stats-wins = Won { $won } of { $played }.
stats-hinted = { $games } with hints.
stats-average = Average { $average }.
stats-par = Par { $par }.
stats-par-estimate = Par about { $par }.
imported = Imported: { $added } new, { $updated } updated, { $known } here already.
imported-puzzles = New puzzles: { $count }.
trend-title = Loss per game
trend-legend = The guesses that your choices cost in a game, oldest first. Lower is better.
trend-pending = { $count } more { $count ->
        [one] game is
       *[other] games are
    } still to be reviewed. Look again to add some.
stats-puzzles = Puzzles solved: { $count }.

## Errors

export-nothing = There are no games to export here.
import-not-an-export = Not a whole cowbell export (line { $line }). Nothing was imported.
import-newer = A newer cowbell wrote this export. Please upgrade. Nothing was imported.
import-clashes = Too many of the file's games have the ids of very long games here. Nothing was imported.
import-bad-game = Game { $number } in the file is damaged. Nothing was imported.
import-bad-puzzle = Puzzle { $number } in the file is damaged. Nothing was imported.

## On a page

history-intro = These games are in this browser only. Export them to take them elsewhere.
history-stats = Statistics
history-games = { $page ->
        [1] Latest games
       *[other] Games, page { $page }
    }
history-newer = Newer games
history-older = Older games
history-fewer-charts = Previous charts
history-more-charts = More charts
history-chart = How many guesses your wins took
history-export = Export
history-import = Import
history-in-app = This app keeps its games apart from Safari's. To bring those over, open the site in Safari, tap Me and Export, and import that file here.
history-no-files = This app's browser can't save a file. Copy your games instead. Then open the site in Safari or Chrome, and choose “{ history-paste }” in this page's menu.
history-copy = Copy my games
history-paste = Paste games
history-paste-here = Paste the games that you copied in another browser.
history-played = played
history-won = won
history-streak = daily streak
history-best-streak = best streak
history-column = In { $guesses }: { $games }
