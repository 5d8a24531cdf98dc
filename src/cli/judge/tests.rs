//! The ways in which programs word a guess, a reply and a question. `tests/cli` runs whole programs.

use cowbell_rules::{Clue, Preset, Rules, Settings};

use super::guesser::finding::find;
use super::host::reading;
use super::opening::{self, Role};
use super::program::Screen;

fn numbers() -> Rules {
    Settings { game: Preset::HighLow, range: Some("1-100".into()), ..Settings::default() }
        .rules()
        .unwrap()
}

fn screen(text: &str) -> Screen {
    Screen::of(text.as_bytes(), &[], cowbell_words::Lang::English)
}

/// Checks every case, so that one run shows all that are wrong. "" stands for none.
#[track_caller]
fn check(cases: &[(&str, &str)], read: impl Fn(&Screen) -> Option<String>) {
    let results = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(&screen(text)).unwrap_or_default()));
    let wrong = Vec::from_iter(results.filter(|(_, expected, found)| expected != found));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn guess_after(rules: Rules, clue: &str) -> impl Fn(&Screen) -> Option<String> {
    let clues: [Clue; 1] = [rules.read_clue(clue).unwrap()];
    move |screen| {
        let found = find(screen, &rules, &clues)?;
        let guess = found.guess.map_or("illegal".into(), |it| it.to_string());
        Some(if found.is_doubtful { guess + "?" } else { guess })
    }
}

fn reply_to(rules: Rules, guess: &str) -> impl Fn(&Screen) -> Option<String> {
    let guess = rules.read_guess(guess).unwrap();
    let greeting = screen("== 1A2B ==\nGuess higher or lower (1): ");
    move |screen| {
        reading::read(screen, &greeting, guess, &[], &rules).reply.map(|it| it.to_string())
    }
}

#[test]
fn a_code_is_found_among_chatter() {
    let cases = [
        ("我猜：１４５６", "1456"),
        ("Guess 2: 1456", "1456"),
        ("2. 1456", "1456"),
        ("第2次猜測 1456 請輸入結果(例如 1A2B 或 0A0B):", "1456"),
        ("剩下1260個可能\n電腦：1456", "1456"),
        ("guess=1456 candidates=1260", "1456"),
        ("Possible answers: 1260\nIs it 1456?", "1456"),
        ("My guess 0123 got 0A1B\nNow 1456", "1456"),
        ("上次猜 0123，這次 1456", "1456"),
        ("請輸入 1456 的結果：", "1456"),
        ("('1', '4', '5', '6')\nA:", "1456"),
        ("I guess 1 4 5 6", "1456"),
        ("\x1b[1;32m1456\x1b[0m", "1456"),
        ("耗時 0.1234 秒\n1456 -> ?A?B", "1456"),
        ("如果答案是 1234，我猜 5678，請回答 0A0B\n我猜 1456", "1456"),
        ("我猜 456", "0456"),
        ("我猜 1156", "illegal"),
        ("1456 or 1457", "1457?"),
        ("請輸入 1000~9999 的數字，例如 1234", ""),
        ("格式錯誤，請輸入如 1A2B", ""),
    ];
    check(&cases, guess_after(Rules::default(), "0123=0A1B"));
}

#[test]
fn a_number_is_found_among_chatter() {
    let cases = [
        ("Guess 2: 25", "25"),
        ("Guess #2\n25", "25"),
        ("Guess 2:\n25", "25"),
        ("Attempt 2 of 7. Is your number 25? (1 = higher, 2 = lower, 3 = yes)", "25"),
        ("Is 25 too high?", "25"),
        ("Are you thinking of 25?", "25"),
        ("50 was too high.\nHow about 25", "25"),
        ("Between 1 and 49, I try 25. Enter 1 if right", "25"),
        ("第2次：我猜25\n1:猜大了 2:猜小了 3:猜對了", "25"),
        ("如果太大請輸入1，我猜 25", "25"),
        ("low=1 high=49 guess=25", "25"),
        ("My guess is 2.", "2"),
        ("Range 1-49, 6 tries left", ""),
    ];
    check(&cases, guess_after(numbers(), "50=too_high"));
}

#[test]
fn counts_are_read_as_people_print_them() {
    let cases = [
        ("1A2B", "1A2B"),
        ("== 1A2B ==\n0a1b\nGuess higher or lower (2): ", "0A1B"),
        ("56781A2B", "1A2B"),
        ("第3次 5678 1 A 2 B 5 left", "1A2B"),
        ("Round 3 A:1 B:2", "1A2B"),
        ("2B1A", "1A2B"),
        ("A 1 B 2", "1A2B"),
        ("有1個A，有2個B", "1A2B"),
        ("A的數量：1\nB的數量：2", "1A2B"),
        ("You have 2 cows and 1 bull.", "1A2B"),
        ("Bulls: 1 | Cows: 2", "1A2B"),
        ("1 strike 2 balls", "1A2B"),
        ("Result: (1, 2)", "1A2B"),
        ("1 2", "1A2B"),
        ("結果是2B，還有5次機會", "0A2B"),
        ("位置和數字都正確: 0 個，數字正確但位置錯誤: 2 個", "0A2B"),
        ("Wrong place: 2\nRight place: 1", "1A2B"),
        ("Wrong! 1 digit in the right spot, 2 in the wrong spot", "1A2B"),
        ("3A3B", "3A3B"),
        ("12A14B", "12A14B"),
        ("猜對了2個", ""),
        ("數字都正確: 1", ""),
        ("位置正確: 1\n其他: 2", ""),
        ("1A2B\n0A1B", ""),
        ("請輸入四位數（例如 1234 得到 1A2B）", ""),
        ("還沒猜中", ""),
        ("Incorrect!", ""),
        ("Out of tries. The correct answer was 1234.", ""),
        ("Correct!", "4A0B"),
        ("恭喜你，第 5 次就猜中了", "4A0B"),
        ("You got it in 4 tries", "4A0B"),
    ];
    check(&cases, reply_to(Rules::default(), "5678"));
}

#[test]
fn directions_are_read_as_people_print_them() {
    let high = [
        "Too high! Try a lower number.",
        "50 is too big",
        "Your guess is too large, 6 tries left",
        "Lower!",
        "The number is less than 50",
        "Your guess is higher than the number",
        "Wrong, guess lower\nGuess higher or lower (2): ",
        "太大了，再小一點",
        "你猜的數字大了",
        "猜大了",
        "答案比 50 小",
        "比正確答案大",
        "请往小了猜",
        "請猜小一點",
        "範圍 1 到 50",
        "恭喜安全過關！1~49",
    ];
    check(&high.map(|text| (text, "too_high")), reply_to(numbers(), "50"));
    let others = [
        ("too_low", "too_low"),
        ("小了！", "too_low"),
        ("51 < ? < 100", "too_low"),
        ("Yes! 50 is correct.", "correct"),
        ("猜对啦", "correct"),
        ("Right!", "correct"),
        ("That's it! You found my number in 3 guesses", "correct"),
        ("大", ""),
        ("Too high\nToo low", ""),
        ("請輸入 50 到 70 之間的數字", "too_low"),
    ];
    check(&others, reply_to(numbers(), "50"));
    check(&[("Invalid! Stay within 1-100.", "")], reply_to(numbers(), "1"));
}

#[test]
fn questions_before_a_game_are_told_from_a_prompt_for_a_guess() {
    let cases = [
        ("請輸入你的名字：", "Amy"),
        ("Want to read the rules? (Y/N)", "N"),
        ("準備好了嗎(是/否)", "是"),
        ("1.遊戲說明 2.開始遊戲 3.離開\n請選擇：", "2"),
        ("1) Computer guesses\n2) You guess\nSelect: ", "2"),
        ("難度\n1. 3位數\n2. 4位數\n請輸入數字選擇難度：", "2"),
        ("請輸入位數(3-5)：", "4"),
        ("How many tries do you want? ", "100"),
        ("1. I choose 4 digits\n2. Type quit to leave\nYour guess: ", ""),
        ("Type your guess and press Enter: ", ""),
        ("請輸入 4 位數字：", ""),
        ("請輸入一個四位數", ""),
    ];
    check(&cases, |screen| opening::answer(screen, &Rules::default(), Role::Host));
    let cases = [("Lower bound: ", "1"), ("請輸入最大值", "100"), ("Guess (max 7 tries): ", "")];
    check(&cases, |screen| opening::answer(screen, &numbers(), Role::Host));
}
