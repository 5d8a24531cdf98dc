//! Challenges that the server keeps.

use std::thread;

use crate::support::web::{Client, Page, Server};

/// Letters that no markup has in a row, so that a search for them means something.
pub const SECRET: &str = "QZXJ";
const RULES: &str = "alphabet=JKQVWXYZ";

pub fn make(maker: &Client, ticket: usize, more: &str) -> String {
    let live = maker.act("/challenges", &format!("ticket={ticket}&name=Teacher&{RULES}&{more}"));
    live.trim_end_matches("/live").into()
}

pub fn guess(player: &Client, path: &str, step: usize, code: &str) {
    player.act(path, &format!("step={step}&action=guess&code={code}"));
}

pub fn joined(server: &Server, path: &str, name: &str) -> Client {
    let player = server.visitor();
    player.act(path, &format!("action=join&name={name}"));
    player
}

/// Whether anything in the answer has the code, in an attribute or spelt over several tiles.
pub fn tells(page: &Page, code: &str) -> bool {
    let whole = format!("{:?}{}", page.headers, page.body);
    let text: String =
        page.body.split('<').filter_map(|part| Some(part.split_once('>')?.1.trim())).collect();
    whole.contains(code) || text.contains(code)
}

#[test]
fn two_hundred_play_from_one_address_and_only_those_who_have_finished_get_the_secret() {
    let mut server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}"));
    let (live, results) = (format!("{path}/live"), format!("{path}/results.csv"));
    let slow = joined(&server, &path, "slow");
    guess(&slow, &path, 0, "VQKJ");
    thread::scope(|scope| {
        for first in 0..8 {
            let (server, path) = (&server, &path);
            scope.spawn(move || {
                for number in (first..199).step_by(8) {
                    let player = joined(server, path, &format!("學生{number}"));
                    let misses = &["WXYZ", "QZJX"][..number % 3];
                    for (step, code) in misses.iter().enumerate() {
                        guess(&player, path, step, code);
                    }
                    assert!(!tells(&player.get(&format!("{path}?player=2")), SECRET));
                    guess(&player, path, misses.len(), SECRET);
                    assert!(tells(&player.get(path), SECRET));
                }
            });
        }
    });
    let late = server.visitor();
    assert!(late.post(&path, "action=join&name=late").body.contains("it takes 200 players"));
    server.restart(|_| ());

    for (client, guesses) in [(&slow, "QZJX"), (&late, "VQKJ"), (&maker, "VQKJ")] {
        let asked = [
            &path,
            &live,
            &results,
            &format!("{path}/screen"),
            &format!("{path}?player=3"),
            &format!("{live}?player=3"),
        ];
        let others = ["/", "/challenges", "/history", "/export", "/practice"];
        let mut pages: Vec<Page> =
            asked.iter().map(|it| it.as_str()).chain(others).map(|it| client.get(it)).collect();
        pages.extend(
            ["step=1&action=hint", "step=1&action=guess&code=Q", "step=7&action=give-up"]
                .map(|it| client.post(&path, it)),
        );
        assert!(pages.iter().all(|page| !tells(page, SECRET) && !tells(page, guesses)));
    }
    assert_eq!([&live, &results].map(|it| slow.get(it).status), [303, 403]);
    assert!(maker.get(&live).body.contains("Finished: 199 of 200"));
    let csv = maker.get(&results).body;
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let ranks = [0, 66, 67, 133, 199].map(|row| (rows[row][0], rows[row][3]));
    assert_eq!(ranks, [("1", "1"), ("1", "1"), ("68", "2"), ("134", "3"), ("", "1")]);
    assert!(rows[..199].iter().all(|row| row[4].parse::<f64>().is_ok()), "each has a loss");

    guess(&slow, &path, 1, SECRET);
    let mut rivals = (2..12).map(|number| slow.get(&format!("{path}?player={number}")));
    assert!(rivals.any(|page| tells(&page, "QZJX")));
    assert_eq!(slow.post(&path, "step=2&action=guess&code=VQKJ").status, 409);
}

#[test]
fn the_maker_removes_a_name_and_closes_and_nobody_else_can() {
    let server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}&tries=3"));
    let live = format!("{path}/live");
    assert_eq!(make(&maker, 1, &format!("code={SECRET}&tries=3")), path);
    assert_eq!(maker.get(&path).header("location"), live);
    assert_eq!(maker.post(&path, "action=join&name=me").status, 403);
    let preview = server.stranger().get(&path);
    assert!(preview.between("og:title\" content=\"", "\"").starts_with("A challenge from Teacher"));
    assert!(preview.between("og:description\" content=\"", "\"").ends_with("At most 3 tries."));
    assert!(maker.get(&live).body.contains("Finished: 0 of 0"));

    let rude = joined(&server, &path, "<i>rude");
    joined(&server, &path, "%3D1%2B1");
    guess(&rude, &path, 0, "VQKJ");
    assert!(maker.get(&live).body.contains("&lt;i&gt;rude"));
    assert_eq!(["remove=2", "action=close"].map(|form| rude.post(&live, form).status), [403, 403]);
    maker.act(&live, "remove=1");
    let csv = maker.get(&format!("{path}/results.csv")).body;
    assert!(
        csv.starts_with("\u{feff}Rank,Name")
            && csv.contains("\r\n,'=1+1,")
            && !csv.contains("rude")
    );
    assert_eq!(rude.post(&path, "step=1&action=guess&code=WXYZ").status, 409);
    assert!(
        rude.post(&path, "action=join&name=<i>rude").body.contains("has removed that nickname")
    );
    assert!(
        server.visitor().post(&path, "action=join&name=%3D1%2B1").body.contains("the same name")
    );
    rude.act(&path, "action=join&name=polite");
    assert_eq!(rude.get(&path).rows(), 1);

    maker.act(&live, "action=close");
    assert!(rude.post(&path, "step=1&action=give-up").body.contains("challenge is closed"));
    assert_eq!(server.visitor().post(&path, "action=join&name=late").status, 409);
    maker.act(&live, "action=reopen");
    guess(&rude, &path, 1, SECRET);
    assert!(rude.get("/history").body.contains("not counted"));
    maker.act(&live, "remove=1");
    assert_eq!(rude.post(&path, "action=join&name=third").status, 403);
}

#[test]
fn challenges_are_limited_and_expire() {
    let mut server = Server::start("");
    let maker = server.visitor();
    let paths: Vec<String> = (0..30).map(|ticket| make(&maker, ticket, "")).collect();
    assert_eq!(maker.post("/challenges", "ticket=x&name=Teacher").status, 429);
    maker.act(&format!("{}/live", paths[0]), "action=close");
    make(&maker, 30, "");
    assert_eq!(maker.post(&format!("{}/live", paths[0]), "action=reopen").status, 429);
    maker.act(&paths[1], "action=join&name=Teacher");
    let age = "UPDATE challenges SET expires = 0, challenge = json_set(challenge, '$.expires', '1970-01-01T00:00:00Z')";
    server.restart(|cowbell| _ = cowbell.sql().execute(age, []).unwrap());
    assert!(maker.get(&paths[1]).body.contains("kept for 30 days"));
    assert!((0..600).any(|_| {
        thread::sleep(std::time::Duration::from_millis(100));
        server.cowbell.number(
            "SELECT count(*) FROM (SELECT 1 FROM challenges UNION ALL SELECT 1 FROM entrants)",
        ) == 0
    }));
}

#[test]
fn a_challenge_stored_in_version_2_goes_on() {
    let mut server = Server::start("");
    crate::restart_with_new_store(&mut server, |cowbell| {
        std::fs::write(cowbell.database(), include_bytes!("../formats/database-2.db")).unwrap();
    });
    let player = server.stranger().with("cookie", &format!("cowbell_seat={}", "c".repeat(32)));
    let path =
        format!("/challenges/{}", player.get("/challenges").between("href=\"/challenges/", "\""));
    guess(&player, &path, 1, "5234");
    let page = player.get(&path).body;
    assert!(
        page.contains("you got it in 2 guesses") && page.contains("Finished: 2 of 2"),
        "{page}"
    );
    assert!(player.get(&format!("{path}/screen")).body.contains("Finished: 2 of 2"));
}

#[test]
fn the_shared_table_masks_what_could_be_a_secret_and_the_csv_has_the_names_whole() {
    let server = Server::start("");
    let maker = server.visitor();
    let live = maker.act("/challenges", "ticket=1&name=Teacher&code=0965");
    let path = live.trim_end_matches("/live");
    let names = [
        ("0965", "••••"),
        ("Amy1234", "Amy••••"),
        ("x９６５", "x•••"),
        ("0-9-6-5", "•-•-•-•"),
        ("答案零九六五", "答案••••"),
        ("110965", "••••••"),
        ("❾❻❺⓿!", "••••!"),
        ("07號", "07號"),
        ("3-12", "3-12"),
        ("3年2班15號", "3年2班15號"),
        ("Bob2026", "Bob2026"),
    ];
    let players = names.map(|(name, _)| joined(&server, path, name));
    guess(&players[0], path, 0, "0965");
    for page in [maker.get(&live), server.visitor().get(path)] {
        let cells = page.body.split("<th scope=\"row\">").skip(1);
        let shown = Vec::from_iter(cells.filter_map(|cell| cell.split('<').next()));
        assert_eq!(shown, names.map(|(_, masked)| masked));
        assert!(!page.body.contains("Amy1234"));
    }
    let csv = maker.get(&format!("{path}/results.csv")).body;
    assert!(names.iter().all(|(name, _)| csv.contains(name)), "{csv}");
}

#[test]
fn in_higher_lower_the_table_masks_any_number_in_the_range() {
    let server = Server::start("");
    let maker = server.visitor();
    let live = maker.act("/challenges", "ticket=1&name=Teacher&game=highlow&code=42");
    for name in ["Amy42", "四十二", "Bob7"] {
        joined(&server, live.trim_end_matches("/live"), name);
    }
    let table = maker.get(&live).body;
    assert!([">Amy••<", ">•十•<", ">Bob7<"].iter().all(|name| table.contains(name)), "{table}");
}

#[test]
fn the_csv_waits_for_final_ranks() {
    let server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}"));
    guess(&joined(&server, &path, "Amy"), &path, 0, SECRET);
    // While the stored game can't be read, its review can't be made.
    let change = |sql| server.cowbell.sql().execute(sql, []).unwrap();
    change("UPDATE entrants SET saved = '!' || saved");
    let early = maker.get(&format!("{path}/results.csv"));
    assert!(early.status == 503 && early.body.contains("not ready"), "{early:?}");
    change("UPDATE entrants SET saved = substr(saved, 2)");
    assert!(maker.get(&format!("{path}/results.csv")).body.contains("\r\n1,Amy,found,1,0.00,"));
}

#[test]
fn a_second_tap_that_lacks_the_secret_makes_no_second_challenge() {
    let server = Server::start("");
    let maker = server.visitor();
    let path = make(&maker, 1, &format!("code={SECRET}"));
    assert_eq!(make(&maker, 1, "code="), path);
    // After Back, the same form may be sent with another secret.
    let other = make(&maker, 1, "code=WXYZ");
    assert!(other != path && make(&maker, 1, "code=WXYZ") == other);
    assert_eq!(server.cowbell.number("SELECT count(*) FROM challenges"), 2);
}
