//! A challenge through a whole lesson: the projector, closing, revealing and going again.

use crate::challenges::{SECRET, guess, joined, make, tells};
use crate::support::web::Server;

#[test]
fn the_secret_reaches_the_projector_and_those_cut_off_only_when_it_is_revealed() {
    let mut server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}"));
    let (live, screen) = (format!("{path}/live"), format!("{path}/screen"));
    let [quick, slow, idle] = ["Quick", "Slow", "Idle"].map(|name| joined(&server, &path, name));
    for player in [&quick, &slow] {
        // The second guess goes against the first row.
        guess(player, &path, 0, "VWXY");
        guess(player, &path, 1, "VWYX");
    }
    guess(&quick, &path, 2, SECRET);
    let projector = server.stranger();
    assert_eq!(projector.get(&live).header("location"), screen);
    assert_eq!(maker.post(&live, "action=reveal").status, 409);
    assert!(maker.get(&live).body.contains("Still playing (2): Slow, Idle."));

    for order in ["close", "reopen", "close"] {
        maker.act(&live, &format!("action={order}"));
        server.restart(|_| ());
        assert_eq!(slow.post(&live, "action=reveal").status, 403);
        // The maker's browser and that of a winner get the same screen as any other.
        for viewer in [&projector, &maker, &quick] {
            let shown = viewer.get(&screen);
            assert!(
                shown.body.contains("Finished: 1 of 3")
                    && !tells(&shown, SECRET)
                    && !tells(&shown, "VWXY")
            );
            assert!(
                ["<form", "<button", "<a ", "<input"].iter().all(|it| !shown.body.contains(it))
            );
        }
        let page = slow.get(&path);
        assert!(!tells(&page, SECRET) && page.rows() == 2);
        assert_eq!(page.body.contains("id=\"paused\""), order == "close");
    }
    assert_eq!(maker.post(&screen, "action=reveal").status, 405);

    maker.act(&live, "action=reveal");
    assert_eq!(maker.post(&live, "action=reopen").status, 409);
    for (player, guesses) in [(&slow, "2 guesses"), (&idle, "0 guesses")] {
        assert!(tells(&player.get(&path), SECRET) && player.get(&path).body.contains("Time is up"));
        assert!(player.get("/history").body.contains(&format!("ended, not counted · {guesses}")));
    }
    let review = slow.get(&path).between("data-review=\"", "\"").to_owned();
    assert_eq!(slow.get(&review).status, 200);
    // The download waits for the reviews.
    assert_eq!(maker.get(&format!("{path}/results.csv")).status, 200);
    let shown = projector.get(&screen);
    assert!(tells(&shown, SECRET) && shown.body.contains("In 3: 1"));
    assert!(shown.between("id=\"slip\"", "</p>").contains("by 2 players"), "{shown:?}");
}

#[test]
fn going_again_takes_the_class_along_and_keeps_the_last_table() {
    let server = Server::start("");
    let maker = server
        .visitor()
        .with("cookie", &format!("cowbell_seat={}; cowbell_offset=840", "m".repeat(32)));
    let path = make(&maker, 1, &format!("code={SECRET}&title=7B/七班"));
    let live = format!("{path}/live");
    let amy = joined(&server, &path, "Amy");
    let old_game = amy.get(&path).between("name=\"game_id\" value=\"", "\"").to_owned();
    guess(&amy, &path, 0, SECRET);
    for order in ["close", "reveal"] {
        maker.act(&live, &format!("action={order}"));
    }
    assert_eq!(maker.post(&live, "action=again&code=ZQW").status, 422);
    // The second tap changes nothing.
    for _ in 0..2 {
        maker.act(&live, "action=again&code=ZQWK");
    }
    assert_eq!(amy.post(&path, &format!("step=0&action=give-up&game_id={old_game}")).status, 409);
    let (page, screen) = (amy.get(&path), amy.get(&format!("{path}/screen")));
    assert!(page.rows() == 0 && page.body.contains("id=\"entry\"") && !tells(&page, "ZQWK"));
    assert!(screen.body.contains("Finished: 0 of 1") && !tells(&screen, "ZQWK"));
    guess(&amy, &path, 0, SECRET);
    guess(&amy, &path, 1, "ZQWK");
    assert_eq!(amy.get("/history").body.matches("won, not counted").count(), 2);

    let list = maker.get("/challenges").body;
    assert_eq!([list.matches("7B/七班").count(), list.matches("1 player<").count()], [2, 2]);
    let mut ids = list.split("href=\"/challenges/").skip(1).filter_map(|it| it.split('/').next());
    let archived = ids.find(|id| !path.ends_with(id)).unwrap();
    let csv = maker.get(&format!("/challenges/{archived}/results.csv"));
    let time = csv.body.trim_end().rsplit_once("\r\n1,Amy,found,1,0.00,").unwrap().1;
    let ahead = time
        .parse::<jiff::civil::DateTime>()
        .unwrap()
        .duration_since(jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()));
    assert_eq!((ahead.as_mins() + 30) / 60, 14);
    let name = csv.header("content-disposition");
    assert!(
        name.contains("cowbell%207B_%E4%B8%83%E7%8F%AD%2020") && name.ends_with(".csv"),
        "{name}"
    );
}

#[test]
fn a_removed_name_comes_back_with_its_result() {
    let server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}"));
    let live = format!("{path}/live");
    let amy = joined(&server, &path, "Amy");
    guess(&amy, &path, 0, SECRET);
    for name in ["amy", "ＡＭＹ"] {
        assert!(
            server
                .visitor()
                .post(&path, &format!("action=join&name={name}"))
                .body
                .contains("the same name")
        );
    }
    // An undone removal doesn't count towards being out for good.
    for _ in 0..3 {
        maker.act(&live, "remove=1");
        assert!(maker.get(&live).body.contains("Bring back Amy"));
        assert_eq!(amy.post(&live, "restore=1").status, 403);
        maker.act(&live, "restore=1");
    }
    assert!(maker.get(&format!("{path}/results.csv")).body.contains("\r\n1,Amy,found,1,"));
}
