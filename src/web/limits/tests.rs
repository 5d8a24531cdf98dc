//! Each limit at its exact edge. Most are too high to reach through a real server.

use std::net::Ipv4Addr;
use std::pin::pin;
use std::task::{Context, Waker};

use super::*;

fn asker(visitor: usize, address: usize) -> Asker {
    let address = Ipv4Addr::from_bits(address as u32).into();
    Asker { owner: Owner::visitor(&visitor.to_string()), address }
}

/// One visitor; all the visitors of an address; everybody.
const CROWDS: [fn(usize) -> Asker; 3] = [|_| asker(0, 0), |n| asker(n, 0), |n| asker(n, n)];

#[test]
fn each_lane_has_its_places_and_gets_them_back() {
    let limits = Limits::new(2);
    for (lane, places) in [
        (&limits.sockets, [16, 500, 20_000]),
        (&limits.uploads, [1, 2, 6]),
        (&limits.downloads, [2, 8, 32]),
        (&limits.threads, [32, 2000, 10_000]),
        (&limits.bulk.lane, [4, 16, 64]),
        (&limits.slow_moves, [4, 48, 256]),
        (&limits.advice.lane, [4, 64, 256]),
        (&limits.long_searches.lane, [4, 8, 24]),
        (&limits.huge_searches, [2, 4, 6]),
    ] {
        let refusals = [Error::TooOften, Error::TooOften, Error::Busy];
        for ((crowd, places), refusal) in CROWDS.iter().zip(places).zip(refusals) {
            let mut held: Vec<_> = (0..places).map(|n| lane.enter(&crowd(n)).unwrap()).collect();
            assert_eq!(lane.enter(&crowd(places)).err(), Some(refusal), "{places}");
            held.pop();
            assert!(lane.enter(&crowd(places)).is_ok());
        }
    }
}

#[test]
fn connections_have_their_places() {
    let (limits, address) = (Limits::new(2), asker(0, 0).address);
    let all: Vec<_> = (0..=10_000).map_while(|_| limits.connections.enter(())).collect();
    let own: Vec<_> = (0..=2000).map_while(|_| limits.address_connections.enter(address)).collect();
    assert_eq!((all.len(), own.len()), (10_000, 2000));
}

#[test]
fn each_allowance_grants_its_burst_and_no_more() {
    let limits = Limits::new(2);
    for (allowance, visitor, address) in [
        (&limits.requests, 200, 3000),
        (&limits.new_rooms, 60, 200),
        (&limits.new_challenges, 60, 200),
        (&limits.new_games, 1000, 5000),
        (&limits.imports, 20, 60),
        (&limits.imported_kib, 96 << 10, 128 << 10),
    ] {
        // Whole bursts at once, because an allowance grows back as the test runs.
        let burst = |amount| NonZeroU32::new(amount).unwrap();
        let Asker { owner, address: ip } = asker(0, 0);
        assert!(allowance.visitor.check_key_n(&owner, burst(visitor + 1)).is_err());
        assert!(allowance.address.check_key_n(&ip, burst(address + 1)).is_err());
        assert_eq!(allowance.take_many(&asker(0, 0), visitor.into()), Ok(()));
        assert_eq!(allowance.take_many(&asker(0, 0), visitor.into()), Err(Error::TooOften));
        // That refusal took nothing from the address.
        assert!(matches!(allowance.address.check_key_n(&ip, burst(address - visitor)), Ok(Ok(()))));
        assert_eq!(allowance.take_many(&asker(1, 0), visitor.into()), Err(Error::TooOften));
    }
}

#[test]
fn a_crowd_from_one_address_has_one_turn_ahead_of_another_address() {
    let limits = Limits::new(2);
    let wait = |asker| Box::pin(limits.bulk.lane.enter(&asker).unwrap().turn());
    let mut context = Context::from_waker(Waker::noop());
    let mut crowd: Vec<_> = (0..8).map(|visitor| wait(asker(visitor, 0))).collect();
    let turns: Vec<_> = crowd.iter_mut().map(|it| it.as_mut().poll(&mut context)).collect();
    assert_eq!(turns.iter().position(|turn| turn.is_pending()), Some(1));
    let mut other = pin!(wait(asker(9, 1)));
    assert!(other.as_mut().poll(&mut context).is_pending());

    // Ordinary games have lanes of their own.
    for lane in [&limits.slow_moves, &limits.advice.lane] {
        let turn = pin!(lane.enter(&asker(0, 0)).unwrap().turn());
        assert!(turn.poll(&mut context).is_ready());
    }
    drop(turns);
    assert!(crowd[1].as_mut().poll(&mut context).is_pending());
    assert!(other.poll(&mut context).is_ready());
}

#[test]
fn a_long_search_waits_only_for_its_own_visitors() {
    let limits = Limits::new(2);
    let mut context = Context::from_waker(Waker::noop());
    let mut start =
        |asker| pin!(limits.long_searches.lane.enter(&asker).unwrap().turn()).poll(&mut context);
    let first = start(asker(0, 0));
    assert!(first.is_ready() && start(asker(0, 0)).is_pending());
    let others: Vec<_> = (1..24).map(|visitor| start(asker(visitor, visitor / 8))).collect();
    assert!(others.iter().all(|turn| turn.is_ready()));
    assert_eq!(limits.long_searches.threads.current_num_threads(), 24);
}
