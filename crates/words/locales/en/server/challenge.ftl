hosted-title = A challenge from { $name }
hosted-yours = Your challenges
hosted-is-closed = closed
hosted-kept-until = Kept until:
hosted-download = Download the table (CSV)
hosted-close = Close the challenge
hosted-reopen = Open it again
hosted-remove-name = Remove { $name }
hosted-remove-warning = { $name } can go on under another nickname. You can undo this under the table.
hosted-remove-sure = Yes, remove { $name }
hosted-name-removed = The challenge's maker has removed your nickname. Give another, and your game goes on where it was.
hosted-progress = Finished: { $finished } of { $players }
hosted-ranking = Fewer guesses rank higher, and then less loss: what the choices cost against perfect play.
hosted-tap-name = Tap a name to see that player's guesses.
hosted-column-rank = Rank
hosted-column-name = Name
hosted-column-result = Result
hosted-column-guesses = Guesses
hosted-column-loss = Loss
hosted-column-time = Last move
hosted-found = found
hosted-not-found = There is no such challenge. Check that the link is whole. A challenge is kept for { $days } days.
hosted-closed = This challenge is closed.
hosted-full = This challenge is full: it takes { $most } players.
hosted-not-entered = Give a nickname first. Load the page again to do so.
hosted-removed = The challenge's maker has removed you.
hosted-not-the-maker = Only the maker of this challenge can do that, in the browser that made it.
hosted-knows-secret = You chose this secret, so you can't play for it.
hosted-too-many = You have too many challenges open. Close one first.
hosted-not-ready = The ranks are not ready, as some games are still being reviewed. Try again in a moment.
hosted-terms = You play once, without hints. The others will see your nickname and result.
hosted-title-field = A title, if you like
hosted-title-example = such as Class 7B
hosted-players = { $players } { $players ->
        [one] player
       *[other] players
    }
hosted-projector = For the projector
hosted-projector-about = Open this on any computer. It has no buttons, and no secret until you reveal it.
hosted-projector-share = Send this link
hosted-projector-legend = On the right: the guesses so far. Fewer guesses rank higher, and then better ones.
hosted-none-playing = Nobody is still playing.
hosted-still-playing = Still playing ({ $count }): { $names }.
hosted-close-warning = Closing stops every game. You can open it again.
hosted-close-sure = Yes, close it
hosted-closed-for-maker = Closed: nobody can guess. Reveal the secret, or open it again.
hosted-paused = The challenge is closed. Stay here to see the secret, or to go on if it opens again.
hosted-reveal = Reveal the secret
hosted-reveal-warning = Everybody will see the secret, so the challenge can't be opened again.
hosted-reveal-sure = Yes, reveal it
hosted-revealed = The secret has been revealed, so this challenge can't be opened again.
hosted-close-first = Close the challenge first.
hosted-again = Again, with a new secret
hosted-again-about = The same players go on, with the same link. This table stays in your list of challenges.
hosted-spread = How many guesses the finders took
hosted-slip = The most common slip, by { $players } { $players ->
        [one] player
       *[other] players
    }:
hosted-slip-rows = A guess that an earlier row had ruled out
hosted-slip-facts = Overlooking what the rows had already shown
hosted-slip-symbols = Not trying enough new digits
hosted-slip-places = Leaving digits in places that had been tried
hosted-slip-apart = A guess that couldn't tell the possibilities apart
hosted-slip-middle = A guess far from the middle
hosted-restore = Bring back { $name }
hosted-name-barred = The challenge's maker has removed that nickname. Choose another.
