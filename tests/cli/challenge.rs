use crate::support::Cowbell;

#[test]
fn a_code_carries_the_rules_the_tries_and_the_secret() {
    let (maker, player) = (Cowbell::new(), Cowbell::new());
    let made = maker.json("challenge --game highlow --tries 2 --secret 42 --url https://a.example");
    let (code, link) = (made["code"].as_str().unwrap(), made["link"].as_str().unwrap());
    assert_eq!(link, format!("https://a.example/#/challenge?code={code}"));
    for (given, is_replay) in [(code, false), (link, true)] {
        let ran = player.run(&format!("play --json --challenge {given}"), "hint\n50\n40\n");
        assert_eq!(ran.events("rejected")[0]["reason"], "This game has no hints.");
        let end = &ran.events("end")[0];
        assert!(end["outcome"] == "lost" && end["secret"] == "42" && end["replay"] == is_replay);
        assert!(
            end["share"]
                .as_str()
                .unwrap()
                .ends_with(&format!("\n⬇️⬆️\ncowbell play --challenge {code}"))
        );
    }
    assert_eq!(player.json("stats")["played"], 0);
}

#[test]
fn a_left_challenge_goes_on_without_hints() {
    let cowbell = Cowbell::new();
    let code = cowbell.run("challenge", "５２３４\n").out;
    cowbell.run(&format!("play --challenge {}", code.trim()), "5346\nq\n");
    let ran = cowbell.run("play --resume --json", "hint\n5234\n");
    assert!(ran.events("rejected").len() == 1 && ran.events("end")[0]["guesses"] == 2);
}

#[test]
fn a_code_of_version_1_opens() {
    let ran = Cowbell::new().run("play --json --challenge 1f7z4sgvfxdkwddm1rpd1zhr", "0\n");
    assert!(ran.events("start")[0]["tries"] == 8 && ran.events("end")[0]["secret"] == "5234");
}

#[test]
fn what_is_no_challenge_is_refused() {
    let cowbell = Cowbell::new();
    let code = cowbell.run("challenge --random", "").out;
    cowbell
        .run(&format!("play --challenge {}", &code[..code.len() - 2]), "")
        .assert_fails(2, "cut or mistyped");
    cowbell.run("challenge", "").assert_fails(2, "--random");
    cowbell.run("challenge", "1123\n").assert_fails(2, "can't be the secret");
    cowbell.run("challenge --random --tries 0", "").assert_fails(2, "tries");
    cowbell.run("bomb --range 5-5", "").assert_fails(2, "more than one number");
}
