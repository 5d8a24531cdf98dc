//! Who is in a room just now.

use jiff::SignedDuration;

use crate::Owner;

/// A player who has been away this long has left. A reload takes far less.
pub(super) const GRACE: SignedDuration = SignedDuration::from_secs(15);

/// The server implements this, as only it knows who is connected.
pub trait Presence {
    /// The time since their last sign of life. `None` while they are connected.
    fn away_for(&self, owner: &Owner) -> Option<SignedDuration>;

    /// Whether their last sign of life was their page closing.
    fn has_hung_up(&self, owner: &Owner) -> bool;

    fn has_left(&self, owner: &Owner) -> bool {
        self.away_for(owner).is_some_and(|away| away >= GRACE)
    }

    fn is_here(&self, owner: &Owner) -> bool {
        !self.has_left(owner) && !self.has_hung_up(owner)
    }
}
