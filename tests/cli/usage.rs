use crate::support::{Cowbell, finish};

#[test]
fn score() {
    let cowbell = Cowbell::new();
    assert_eq!(cowbell.run("score 5234 5346", "").out, "1A2B\n");
    assert_eq!(cowbell.run("score 941 9999 --free-guesses", "").out, "1A0B\n");
    assert_eq!(cowbell.run("--lang zh-CN score 42 50 --game highlow", "").out, "大了\n");
    assert_eq!(cowbell.json("score 42 50 --game highlow --lang zh-CN")["feedback"], "too_high");
}

#[test]
fn the_version_is_the_changelogs_latest() {
    let latest = include_str!("../../CHANGELOG.md").lines().find_map(|it| it.strip_prefix("## "));
    assert_eq!(Cowbell::new().run("--version", "").out, format!("cowbell {}\n", latest.unwrap()));
}

#[test]
fn wrong_usage_exits_2_with_the_reason() {
    let cowbell = Cowbell::new();
    for (arguments, reason) in [
        ("--length 5 --alphabet 0-3", "4 symbols can't fill 5 places"),
        ("play --game mastermind --alphabet 1-10", "write 0-9"),
        ("solve --alphabet 2,4,6,8,10 --lang zh-TW", "請寫 0-9"),
        ("play --secret 1123", "1 is repeated"),
        ("play --secret 0123 --no-leading-zero", "can't start with 0"),
        ("play --tries 0", "1 to 10000"),
        ("play --range 1-9", "--game highlow"),
        ("play --evil --daily", "can't be used with"),
        ("play --date 2026-02-30", "--date"),
        ("play --evil --length 10 --repeats", "4000000"),
        ("crack --length 7 --repeats", "4000000"),
        ("hint --game highlow --length 18 --all", "4000000"),
        ("solve --length 7", "300000"),
        ("bomb --players A", "2 to 12"),
        ("bomb --players A,A", "same name"),
        ("bomb --players A,\u{1b}[2J", "printable"),
        ("bomb --game 1a2b", "range of numbers"),
        ("score 5234", "GUESS"),
        ("score 5234 2255", "2 is repeated"),
        ("plya", "Did you mean play?"),
        ("--lang fr", "zh-TW"),
        ("play --game chess --lang zh-TW", "不能是「chess」"),
        ("--lang=zh-CN play --bogus", "无法识别"),
    ] {
        let ran = cowbell.run(arguments, "");
        ran.assert_fails(2, reason);
        assert_eq!(ran.out, "", "{arguments}");
    }
}

#[test]
fn help_and_completions() {
    let cowbell = Cowbell::new();
    assert!(cowbell.run("--help", "").out.contains("Let the computer guess"));
    assert!(cowbell.run("help solve --lang zh-TW", "").out.contains("幾秒後停止"));
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(
            cowbell.run(&format!("completions {shell}"), "").out.contains("no-leading-zero"),
            "{shell}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_comes_from_the_locale() {
    let cowbell = Cowbell::new();
    for (locale, said) in
        [("zh_HK.UTF-8", "你放棄了。"), ("zh_CN.UTF-8", "你放弃了。"), ("fr_FR", "You gave up.")]
    {
        let mut command = cowbell.command("");
        command.env("LANG", locale);
        assert_eq!(finish(command, b"0").lines()[0], said);
    }
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    let has_colour = |flags: &str| {
        finish(Cowbell::new().command(&format!("play {flags}")), b"0").out.contains('\x1b')
    };
    assert_eq!(["", "--color always"].map(has_colour), [false, true]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_variables_have_their_usual_order() {
    let (english, chinese) = ("You gave up.", "你放棄了。");
    for (variables, expected) in [
        ("LANGUAGE=ja:zh_TW", chinese),
        ("LC_ALL= LANG=zh_TW.UTF-8", chinese),
        ("LC_ALL=C LANG=zh_TW.UTF-8", english),
        ("LC_ALL=C.UTF-8 LANGUAGE=zh_TW", english),
        ("LC_ALL=en_US LANGUAGE=zh_TW", chinese),
        ("LC_ALL=zh_TW LC_MESSAGES=C", chinese),
        ("LC_MESSAGES=fr_FR LANG=zh_TW", english),
    ] {
        let cowbell = Cowbell::new();
        let mut command = cowbell.command("");
        command.envs(variables.split(' ').filter_map(|pair| pair.split_once('=')));
        assert_eq!(finish(command, b"0").lines()[0], expected, "{variables}");
    }
}

#[test]
fn text_is_written_in_the_locales_encoding_and_json_in_utf_8() {
    let cowbell = Cowbell::new();
    for (locale, lang, encoding, word) in [
        ("zh_TW.Big5", "zh-TW", encoding_rs::BIG5, "對了"),
        ("zh_CN.GBK", "zh-CN", encoding_rs::GBK, "对了"),
    ] {
        let run = |flags: &str| {
            let mut command =
                cowbell.command(&format!("score --game highlow --lang {lang} {flags}"));
            command.env("LANG", locale).output().unwrap()
        };
        assert_eq!(run("42 42").stdout, *encoding.encode(&format!("{word}\n")).0);
        assert!(encoding.decode(&run("42 1").stderr).0.contains("超出"));
        // A rejected guess is quoted in the event. `finish` fails on anything but UTF-8.
        let mut play = cowbell.command("play --json --no-save");
        play.env("LANG", locale);
        let rejected = finish(play, &encoding.encode("小\n").0).events("rejected");
        assert!(rejected[0]["reason"].as_str().unwrap().contains('小'), "{rejected:?}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_the_flags_of_play_without_the_command() {
    let script = Cowbell::new().run("completions bash", "").out;
    let ask =
        "COMP_WORDS=(cowbell --dai); COMP_CWORD=1; _cowbell cowbell --dai cowbell; echo $COMPREPLY";
    assert_eq!(
        finish(std::process::Command::new("bash"), format!("{script}\n{ask}").as_bytes()).out,
        "--daily\n"
    );
}

#[test]
fn solve_refuses_rules_that_are_too_large_without_a_warning_first() {
    assert_eq!(Cowbell::new().run("solve --length 7", "").err.lines().count(), 1);
}
