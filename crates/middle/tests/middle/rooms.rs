use cowbell_game::{Mode, MoveError, Setup};
use cowbell_middle::error::RoomError;
use cowbell_middle::play::Score;
use cowbell_middle::play::moves::{Intent, MoveRequest};
use cowbell_middle::room::{Action, Begin, Ended, Inside, NewRoom, Offer, Presence, Room};
use cowbell_middle::{Error, Owner, Result, World};
use cowbell_rules::{Preset, Rules};
use jiff::SignedDuration;

use crate::{device, wait};

/// The seats whose players have left.
struct Gone<'a>(&'a [usize]);

impl Presence for Gone<'_> {
    fn away_for(&self, owner: &Owner) -> Option<SignedDuration> {
        self.has_hung_up(owner).then_some(SignedDuration::from_secs(15))
    }

    fn has_hung_up(&self, owner: &Owner) -> bool {
        self.0.iter().any(|&seat| visitor(seat) == *owner)
    }
}

fn visitor(seat: usize) -> Owner {
    Owner::visitor(&seat.to_string())
}

fn act(room: &mut Room, seat: usize, action: Action, gone: &[usize]) -> Result<Ended> {
    let (changed, ended) = room.after(&visitor(seat), &action, &Gone(gone), &device(0))?;
    *room = changed;
    Ok(ended)
}

fn start(round: usize) -> Action {
    Action::Start { round: Some(round), begin: Begin::WhenAllAreReady }
}

fn join(room: &mut Room, seat: usize, name: &str, gone: &[usize]) -> Result<Ended> {
    act(room, seat, Action::Join { name: name.into() }, gone)
}

/// Seats 0, 1 and so on belong to the visitors "0", "1" and so on.
fn gathered(mode: Mode, players: usize) -> Room {
    let rules = if mode == Mode::Bomb { Preset::HighLow.rules() } else { Rules::default() };
    let form = NewRoom { setup: Setup::new(rules, mode), name: "0".into(), ticket: "t".into() };
    let mut room = Room::new(&form, visitor(0), &device(0)).unwrap();
    for seat in 1..players {
        join(&mut room, seat, &seat.to_string(), &[]).unwrap();
    }
    room
}

fn started(mode: Mode, players: usize) -> Room {
    let mut room = gathered(mode, players);
    act(&mut room, 0, start(0), &[]).unwrap();
    room
}

fn seated(room: &Room) -> Vec<String> {
    room.round.iter().flat_map(|round| &round.names).map(ToString::to_string).collect()
}

fn play(room: &mut Room, seat: usize, intent: Intent, gone: &[usize]) -> Result<Ended> {
    let request = MoveRequest::from_page(room.round.as_ref().unwrap().scene(seat).step, intent);
    act(room, seat, Action::Move { round: Some(room.rounds), request: request.into() }, gone)
}

#[test]
fn one_sleeping_phone_does_not_end_a_race() {
    let mut room = started(Mode::Race, 3);
    assert!(play(&mut room, 1, Intent::GiveUp, &[]).is_ok());
    assert!(play(&mut room, 1, Intent::Abandon, &[2]).is_err());
    assert!(act(&mut room, 1, Action::Leave, &[]).is_ok());
    assert!(act(&mut room, 2, Action::Leave, &[]).is_err());
    assert!(play(&mut room, 0, Intent::Abandon, &[2]).is_ok());
}

#[test]
fn the_loser_of_a_duel_cannot_end_it_as_deserted() {
    let (mut room, code) = (started(Mode::Duel, 2), || "0123".to_owned());
    for (seat, intent) in
        [(0, Intent::Hide(code())), (1, Intent::Hide(code())), (1, Intent::Guess(code()))]
    {
        assert!(play(&mut room, seat, intent, &[]).is_ok());
    }
    assert!(play(&mut room, 0, Intent::Abandon, &[1]).is_err());
    assert!(play(&mut room, 1, Intent::Abandon, &[0]).is_ok());
    assert_eq!(room.members[1].score.wins, 1);
    assert!(act(&mut room, 0, Action::Leave, &[]).is_ok());
    assert_eq!(room.members[0].score, Score::default());
}

#[test]
fn taking_turns_has_no_hints_counts_for_the_guesser_and_swaps() {
    let mut room = started(Mode::Friend, 2);
    play(&mut room, 0, Intent::Hide("0123".into()), &[]).unwrap();
    assert_eq!(play(&mut room, 1, Intent::Hint, &[]).err(), Some(MoveError::NoHints.into()));
    play(&mut room, 1, Intent::Guess("4567".into()), &[]).unwrap();
    let ended = play(&mut room, 0, Intent::GiveUp, &[]).unwrap();
    assert!(ended.iter().map(|(_, saved)| saved.counted).eq([false, true]));
    assert_eq!(room.members[1].score, Score::default());
    for seat in [0, 1] {
        act(&mut room, seat, start(1), &[]).unwrap();
    }
    assert!(room.round.unwrap().game.may_hide(1));
}

#[test]
fn the_host_plays_a_bomb_to_its_end_for_those_who_are_away() {
    let (mut room, world, gone) = (started(Mode::Bomb, 3), device(0), Gone(&[0, 1, 2]));
    assert_eq!(
        play(&mut room, 0, Intent::Abandon, &[1]).err(),
        Some(RoomError::NotDeserted.into())
    );
    let mut ended = Ended::new();
    while room.is_playing() {
        let stand_in = |room: &Room, gone| room.after(&visitor(0), &Action::StandIn, gone, &world);
        let (_, left) = room.round.as_ref().unwrap().countdown(&gone, world.now()).unwrap();
        assert_eq!((left.as_secs(), stand_in(&room, &gone).err()), (5, Some(Error::Stale)));
        world.time.set(world.now() + left);
        assert_eq!(stand_in(&room, &Gone(&[])).err(), Some(Error::Stale), "they came back");
        (room, ended) = stand_in(&room, &gone).unwrap();
    }
    assert_eq!((ended.len(), room.members.iter().map(|it| it.score.wins).sum()), (3, 2));
}

#[test]
fn latecomers_end_a_deserted_race_and_start_the_next() {
    let mut room = gathered(Mode::Race, 3);
    act(&mut room, 0, start(0), &[2]).unwrap();
    assert_eq!(seated(&room), ["0", "1"]);
    join(&mut room, 3, "3", &[]).unwrap();
    let end = || Action::Move {
        round: Some(1),
        request: MoveRequest::from_page(0, Intent::Abandon).into(),
    };
    assert!(act(&mut room, 3, end(), &[0]).is_err());
    assert_eq!(act(&mut room, 3, end(), &[0, 1]).unwrap().len(), 2);
    act(&mut room, 2, start(1), &[0, 1]).unwrap();
    assert_eq!(seated(&room), ["2", "3"]);
}

#[test]
fn only_somebody_who_stayed_gives_a_seat_away() {
    let mut room = started(Mode::Duel, 2);
    let free = || Action::FreeSeat { name: "1".into() };
    assert!(act(&mut room, 0, free(), &[1]).is_err(), "in mid-game");
    play(&mut room, 0, Intent::GiveUp, &[]).unwrap();
    assert_eq!(join(&mut room, 2, "2", &[1]).err(), Some(RoomError::Full.into()));
    join(&mut room, 2, "1", &[1]).unwrap();
    assert!(room.member(&visitor(2)).is_none(), "knowing the name isn't enough");
    assert!(act(&mut room, 2, free(), &[1]).is_err() && act(&mut room, 0, free(), &[]).is_err());
    assert_eq!(room.members[1].score.wins, 1);
    act(&mut room, 0, free(), &[1]).unwrap();
    join(&mut room, 2, "2", &[]).unwrap();
    assert_eq!(seated(&room), ["0", "2"]);
}

#[test]
fn each_moves_on_when_ready() {
    let mut room = started(Mode::Bomb, 3);
    play(&mut room, 2, Intent::GiveUp, &[]).unwrap();
    let offer = |room: &Room, seat: usize| room.offer(&room.members[seat], &Gone(&[])).unwrap();
    for seat in [0, 0, 1, 1] {
        act(&mut room, seat, start(1), &[]).unwrap();
    }
    assert_eq!([0, 2].map(|seat| offer(&room, seat)), [Offer::StartWithout, Offer::Rematch]);
    act(&mut room, 0, Action::Start { round: Some(1), begin: Begin::WithTheReady }, &[]).unwrap();
    assert_eq!(seated(&room), ["0", "1"]);
    assert!(room.seat_of(&visitor(2)).unwrap().0.game.is_over(), "the result stays on their page");
}

#[test]
fn a_player_who_walks_off_with_the_page_open_holds_nobody_for_good() {
    let (world, all_here) = (device(0), Gone(&[]));
    let ask = |room: &Room, seat, action| {
        room.after(&visitor(seat), &action, &all_here, &world).map(|it| it.0)
    };
    let end = || Action::Move {
        round: Some(1),
        request: MoveRequest::from_page(1, Intent::Abandon).into(),
    };
    let (bomb, mut duel) = (started(Mode::Bomb, 3), started(Mode::Duel, 2));
    play(&mut duel, 0, Intent::HideRandom, &[]).unwrap();
    assert!(!ask(&bomb, 0, Action::Hurry).unwrap().round.unwrap().is_hurried());
    wait(&world, 60);
    let hurried = ask(&bomb, 0, Action::Hurry).unwrap();
    assert!(ask(&hurried, 0, Action::StandIn).is_err() && ask(&duel, 0, end()).is_err());
    wait(&world, 240);
    assert_eq!(ask(&hurried, 0, Action::StandIn).unwrap().round.unwrap().stood_in, [0]);
    assert!(!ask(&duel, 0, end()).unwrap().is_playing());
}

#[test]
fn a_newcomer_frees_no_seat() {
    let mut room = started(Mode::Bomb, 11);
    play(&mut room, 0, Intent::GiveUp, &[]).unwrap();
    let free = || Action::FreeSeat { name: "1".into() };
    assert!(act(&mut room, 0, free(), &[1]).is_err(), "there is room enough");
    join(&mut room, 11, "11", &[]).unwrap();
    assert!(act(&mut room, 11, free(), &[1]).is_err() && act(&mut room, 0, free(), &[1]).is_ok());
    assert_eq!(room.unseated, [visitor(1)]);
}

fn inside(room: &Room, seat: usize, gone: &[usize]) -> Inside {
    room.view(&visitor(seat), &Gone(gone), device(0).now()).inside.unwrap()
}

fn hand_back(room: &mut Room, by: usize, name: &str, gone: &[usize]) -> Result<Ended> {
    act(room, by, Action::HandBack { name: name.into(), is_granted: true }, gone)
}

#[test]
fn the_others_hand_a_seat_back_with_its_rows() {
    let mut room = started(Mode::Race, 3);
    play(&mut room, 1, Intent::Guess("0123".into()), &[]).unwrap();
    assert!(join(&mut room, 7, "1", &[]).is_err(), "its player is there");
    join(&mut room, 7, "1", &[1]).unwrap();
    assert!(room.member(&visitor(7)).is_none());
    assert_eq!(inside(&room, 0, &[1]).claims.len(), 1);
    join(&mut room, 8, "newcomer", &[1]).unwrap();
    assert!(hand_back(&mut room, 8, "1", &[1]).is_err(), "the claimant could be the newcomer");
    assert!(hand_back(&mut room, 0, "1", &[]).is_err(), "its player is back");
    play(&mut room, 1, Intent::Guess("4567".into()), &[]).unwrap();
    assert!(inside(&room, 0, &[1]).claims.is_empty(), "the claim lapsed when its player moved");
    join(&mut room, 7, "1", &[1]).unwrap();
    hand_back(&mut room, 0, "1", &[1]).unwrap();
    assert_eq!(inside(&room, 7, &[]).game.unwrap().scene.view.clues.len(), 2);
    assert!(room.view(&visitor(1), &Gone(&[]), device(0).now()).lost_seat);
}

#[test]
fn a_seat_with_a_secret_is_handed_back_only_between_games() {
    let mut room = started(Mode::Duel, 2);
    play(&mut room, 1, Intent::Hide("1234".into()), &[]).unwrap();
    join(&mut room, 7, "1", &[1]).unwrap();
    assert_eq!(hand_back(&mut room, 0, "1", &[1]).err(), Some(RoomError::SeatInUse.into()));
    play(&mut room, 0, Intent::GiveUp, &[1]).unwrap();
    hand_back(&mut room, 0, "1", &[1]).unwrap();
    let back = inside(&room, 7, &[]);
    assert!(back.game.is_none() && room.member(&visitor(7)).unwrap().score.wins == 1);
}

#[test]
fn somebody_who_was_left_out_is_not_ready_and_reads_no_news_of_that_game() {
    let mut room = started(Mode::Race, 4);
    (1..4).for_each(|seat| _ = play(&mut room, seat, Intent::GiveUp, &[]).unwrap());
    (0..3).for_each(|seat| _ = act(&mut room, seat, start(1), &[3]).unwrap());
    play(&mut room, 1, Intent::GiveUp, &[3]).unwrap();
    assert!(inside(&room, 0, &[3]).news.is_some() && inside(&room, 3, &[]).news.is_none());
    play(&mut room, 2, Intent::GiveUp, &[3]).unwrap();
    for gone in [&[3][..], &[]] {
        assert!(inside(&room, 0, gone).want_rematch.is_empty());
    }
}
