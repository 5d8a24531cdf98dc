use cowbell_pages::Method;
use serde_json::json;

use crate::visitor::on_both_hosts;

#[test]
fn a_history_moves_to_another_visitor_by_export_and_import() {
    on_both_hosts(|mut visitor| {
        visitor.open("/");
        visitor.press("Yes, give up");
        visitor.follow("Me");
        visitor.follow("Export");
        let mut other = visitor.stranger();
        other.open("/history");
        other.see("main", "No games yet");
        other.request("/import", Method::Post(visitor.body.as_bytes()));
        other.see("#imported", "1 new");
        other.see(".list", "gave up");
    });
}

#[test]
fn games_and_charts_are_paged_and_a_game_that_does_not_count_is_marked() {
    // One more than two pages of games, under one more set of rules than a page of charts has.
    let games = (0..101).map(|number| {
        let time = jiff::Timestamp::from_second(1_000_000_000 + number).unwrap();
        let rules = json!({ "game": "highlow", "range": format!("1-{}", number % 13 + 1) });
        json!({
            "id": format!("{number:012}"), "started": time, "updated": time,
            "seat": 0, "players": [], "counted": number > 0,
            "game": {
                "rules": rules, "mode": "solo", "seats": 1, "first": 0, "tries": null,
                "secret": "1", "moves": ["0 guess 1"],
            },
        })
    });
    let file = json!({ "format": 1, "games": games.collect::<Vec<_>>() }).to_string();
    on_both_hosts(|mut visitor| {
        visitor.request("/import", Method::Post(file.as_bytes()));
        visitor.follow("More charts");
        assert_eq!(visitor.texts(".chart").len(), 1);
        visitor.follow("Older games");
        visitor.follow("Older games");
        assert_eq!(visitor.texts("time").len(), 1);
        visitor.see(".list", "won, not counted · 1 guess");
    });
}
