//! Random games as chats, with random names, times and talk.

use cowbell_rules::{Clue, Feedback, Preset, Reader, Reading, Reply, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::pasted::open;
use crate::seeded;

/// `T` is the time, `N` the name and `M` the message.
const LAYOUTS: [&str; 10] = [
    "21:T\tN\tM",
    "下午09:T\tN\tM",
    "上午 9:T\tN\tM",
    "9:T PM\tN\tM",
    "21:T N M",
    "N：M",
    "[3/7/26, 9:T:11 PM] N: M",
    "07/03/2026, 21:T - N: M",
    "N 2026-03-07 21:T:11\nM",
    "[21:T] <N> M",
];

const NAMES: [&str; 12] = [
    "Mia",
    "阿明",
    "小白",
    "大雄",
    "Tom Wu",
    "amy1987",
    "小華2468",
    "2B 小美",
    "Player",
    "A",
    "老高",
    "🐱喵",
];

const TALK: [&str; 16] = [
    "哈哈",
    "[貼圖]",
    "等我 10 分鐘",
    "好難喔，我想想",
    "沒有啦",
    "對了，明天要考試嗎",
    "字太小了",
    "我住 1203 號",
    "see you at 7",
    "that was a hard one",
    "the font is too small",
    "no idea",
    "+1",
    "is it 2A?",
    "brb, my 2B pencil broke",
    "恭喜你考上大學",
];

fn in_words(reply: Reply, style: usize) -> String {
    match (reply, style) {
        (Reply::Feedback(Feedback { a: 0, b: 0 }), 1) => "都沒有".into(),
        (Reply::Feedback(Feedback { a: 0, b }), 1) => format!("只有{b}B"),
        (Reply::Feedback(Feedback { a, b: 0 }), 1) => format!("{a}A喔"),
        (Reply::Feedback(Feedback { a, b }), 2) => format!("{a} bulls, {b} cows"),
        (Reply::Feedback(counts), _) => counts.to_string(),
        (Reply::TooHigh, _) => ["太大", "小一點", "too high"][style].into(),
        (_, _) => ["太小了", "答案較大", "higher"][style].into(),
    }
}

#[derive(Clone, Debug)]
struct Chat {
    rules: Rules,
    names: Vec<&'static str>,
    /// The clues of each guesser. The second has none unless it is a duel.
    games: [Vec<Clue>; 2],
    text: String,
}

fn chats(is_duel: bool, most_talk: usize) -> impl Strategy<Value = Chat> {
    let game = || (any::<u64>(), prop::collection::btree_set(0..90_u64, 3..7));
    let talk =
        prop::collection::vec((any::<Index>(), 0..2_usize, select(&TALK[..])), 0..=most_talk);
    let rules = select(vec![Rules::default(), Preset::HighLow.rules()]);
    let names = subsequence(&NAMES[..], 2).prop_shuffle();
    (rules, names, select(&LAYOUTS[..]), 0..3_usize, [game(), game()], talk).prop_map(
        move |(rules, names, layout, style, games, talk)| {
            let mut games = games.map(|(secret, guesses)| {
                let guesses = guesses.into_iter().map(|it| rules.secret_at(it * 53));
                let clues = guesses.map(|guess| Clue::scored(rules.secret_at(secret), guess));
                Vec::from_iter(clues.filter(|clue| !clue.is_win()))
            });
            games[1].retain(|_| is_duel);
            let mut said = Vec::new();
            for (round, who) in (0..7).flat_map(|round| [(round, 0), (round, 1)]) {
                if let Some(clue) = games[who].get(round) {
                    said.extend([
                        (who, clue.guess.to_string()),
                        (1 - who, in_words(clue.reply, style)),
                    ]);
                }
            }
            for (at, who, words) in talk {
                said.insert(at.index(said.len() + 1), (who, words.into()));
            }
            let part = |it: char, minute: usize, who: usize, message: &str| match it {
                'T' => minute.to_string(),
                'N' => names[who].into(),
                'M' => message.into(),
                _ => it.to_string(),
            };
            let line = |(minute, (who, message)): (usize, &(usize, String))| {
                let layout = layout.replace("PM", "pm");
                layout.chars().map(|it| part(it, minute, *who, message)).collect::<String>() + "\n"
            };
            let text = (10..).zip(&said).map(line).collect();
            Chat { rules, names, games, text }
        },
    )
}

/// The clues, or `None` if there is a question.
fn read(reader: &Reader, text: &str) -> Option<Vec<Clue>> {
    let read = reader.read(text).unwrap();
    read.questions.is_empty().then(|| read.clues())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn a_chat_without_talk_is_read(Chat { rules, games: [game, _], text, .. } in chats(false, 0)) {
        prop_assert_eq!(read(&open(rules), &text), Some(game), "{}", text);
    }

    #[test]
    fn a_chat_with_talk_gives_its_game_or_a_question(chat in chats(false, 3)) {
        let read = read(&open(chat.rules), &chat.text);
        prop_assert!(read.as_ref().is_none_or(|it| *it == chat.games[0]), "{}{:?}", chat.text, read);
    }

    #[test]
    fn a_duel_gives_the_chosen_speakers_game_or_a_question(chat in chats(true, 2), who in 0..2_usize) {
        let mut reader = open(chat.rules);
        prop_assert_eq!(read(&reader, &chat.text), None, "{}", chat.text);
        reader.answer(0, Reading::Speakers(vec![chat.names[who].into()]));
        let read = read(&reader, &chat.text);
        prop_assert!(read.as_ref().is_none_or(|it| *it == chat.games[who]), "{}{:?}", chat.text, read);
    }
}
