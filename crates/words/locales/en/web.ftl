## Every page

nav-label = Main
nav-language = Language
nav-helper = Helper
web-home = Play 1A2B
web-copied = Copied
web-waiting = One moment…
web-unsent = Not played, because the game had ended.
web-about = { $text }: { $reason }
web-cancel = Cancel
web-reconnecting = Reconnecting…
nav-play = Play
nav-learn = Learn
nav-me = Me
nav-menu = Menu
nav-back = Back
nav-more = More ways to play
web-close = Close
web-sound = Sound

## The static site

site-description = 1A2B (Bulls and Cows) and higher/lower, with a coach.
site-unsupported = This browser can't run cowbell. It needs JavaScript and WebAssembly, as in Safari 15 or Chrome 90 and later.
site-not-loaded = The game couldn't be loaded. Check the connection and reload the page. Your games are kept.
site-app-empty = Games from Safari aren't in this app. “{ nav-me }” says how to bring them over.
site-not-saving = This browser isn't saving games: its storage is off or full. You can play on until you close or reload the page.

## Refusals

web-refused = That didn't work
web-offline = The server can't be reached. Nothing is lost: try again.
web-not-found = There is no such page, or it belongs to another browser.
web-too-large = That is too large. A form takes 4 KiB, a pasted text 1 MiB once it is encoded, and an import { $mebibytes } MiB.
web-head-too-large = That is too long for an address: the limit is 32 KiB. Paste fewer lines.
web-too-many = Too many requests. Wait a moment and try again.
web-busy = The server is busy. Try again in a moment.
web-history-full = This browser's history on this server is full, so nothing was added. Its games are kept, and can be exported.
web-host-full = The server has no room for this, so nothing was added. Games under way can go on. Please tell whoever runs it.
web-bad-request = The request made no sense. Reload the page and try again.
web-cannot-save = The server can't reach its saved games just now. Try again.
web-stale = The game has moved on since this page was drawn. Look again, then retry.
web-foreign = Moves from other sites are refused. Behind a proxy, start the server with --public-url.
web-no-cookie = A cookie holds your seat. Allow cookies for this site, then reload.
web-too-many-guesses = A game here takes at most { $most } guesses. You can still give up.
web-review-later = The review comes when the game is over.
web-lone-zero = Type a whole guess. To stop, press "Give up".
