//! The words that the reader knows, and what each can mean.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The length in characters of the longest Chinese, Japanese or Korean word below.
pub(crate) const LONGEST_UNSPACED: usize = 5;

/// A meaning that a word can have. [`WORDS`] lists the words for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    // Replies.
    LabelA,
    LabelB,
    /// May stand between a count and its label, or between two counts.
    Filler,
    PegA,
    PegB,
    Nothing,
    /// Announces a win wherever it stands.
    Triumph,
    // Sentences.
    Right,
    Wrong,
    Not,
    Place,
    /// A small word that doesn't change the meaning of "place", as in "in its own place".
    Plain,
    InPlace,
    OutOfPlace,
    Symbol,
    All,
    TheRest,
    /// Says that the second count is a part of the first.
    OfThose,
    Verb,
    Total,
    // Higher/lower.
    TooHigh,
    TooLow,
    High,
    Low,
    Higher,
    Lower,
    Than,
    Yours,
    Guessed,
    Secrets,
    Advice,
    // What a number beside the word is.
    Guessing,
    Row,
    Secret,
    Answer,
    Example,
    Counted,
    Counter,
    Title,
    /// An end of the range, which a program asks for before the game.
    Limit,
    Month,
    To,
    Between,
    // What a line is.
    Comment,
    Explaining,
    Inferring,
    Supposing,
    Hedge,
    Retraction,
    Rejection,
    Menu,
    Game,
    Order,
    You,
    Computer,
    // Headers.
    GuessColumn,
    ReplyColumn,
}

// An entry has a bit for each sense.
const _: () = assert!((ReplyColumn as u32) < u64::BITS);

use Sense::*;

const WORDS: &[(Sense, &str)] = &[
    (
        LabelA,
        "a bull bulls black blacks h hit hits ヒット eat s strike strikes 스트라이크 б бык быка быков \
         быки 黑 好球 公牛",
    ),
    (
        LabelB,
        "c cow cows w white whites blow blows ブロー bite ball balls 볼 к корова коровы коров 白 壞球 \
         坏球 母牛 奶牛",
    ),
    (Filler, "and и peg pegs pin pins 個 个 顆 颗 頭 头 和 數 数 數量 数量 count"),
    (PegA, "● ⚫ ⬤ 🐂 fermi"),
    (PegB, "○ ⚪ ◯ 🐄 🐮 pico"),
    (Nothing, "out 아웃 낫싱 nothing none bagels 沒有 没有 都沒有 都没有 沒中 没中"),
    (
        Triumph,
        "congratulations congrats congratz bingo boom 恭喜 猜對了 猜对了 答對了 答对了 猜中了 猜對啦 \
         猜对啦 答對啦 答对啦 猜中啦 爆炸 정답입니다 맞히셨습니다",
    ),
    (
        Right,
        "correct correctly right rightly perfectly well good proper match matches appear appears 對 对 正確 正确 中",
    ),
    (
        Wrong,
        "wrong wrongly incorrect incorrectly bad badly poorly improperly false different 有誤 \
         有误 不符 錯 错 錯誤 错误 不同",
    ),
    (Not, "not isn't aren't wasn't weren't didn't don't doesn't never 不 不算 沒 没 未 非"),
    (
        Place,
        "place places placed placement position positions positioned pos spot spots location \
         locations located order 位置 位子 順序 顺序",
    ),
    (Plain, "in at on its it's their own same too also 在 上 也 都 相同 一樣 一样"),
    (InPlace, "exact perfect 全對 全对 完全正確 完全正确"),
    (OutOfPlace, "misplaced mispositioned elsewhere else partial near 錯位 错位 放錯 放错"),
    (
        Symbol,
        "number numbers digit digits color colors colour colours symbol symbols value values 數字 \
         数字 號碼 号码 數 数 顏色 颜色",
    ),
    (All, "all both everything 全部 全 都 所有 皆 均"),
    (TheRest, "others rest 其他 其它 其餘 其余"),
    (OfThose, "but only which them those these 其中 但 只有"),
    (Verb, "is are was were 有 是 個 个"),
    (Total, "total totals sum average 總數 总数 合計 合计 總計 总计 平均"),
    (TooHigh, "toohigh toobig 大了 太大 高了 太高 過大 过大 偏大 偏高"),
    (TooLow, "toolow toosmall 小了 太小 低了 太低 過小 过小 偏小 偏低"),
    (High, "high big large h 大 高"),
    (Low, "low small little l 小 低"),
    (
        Higher,
        "higher bigger larger greater above 大於 大于 往上 往大 往大了 往高了 大一點 大一点 大點 大点 高一點 高一点 更大",
    ),
    (
        Lower,
        "lower smaller less below 小於 小于 往下 往小 往小了 往低了 小一點 小一点 小點 小点 低一點 低一点 更小",
    ),
    (Than, "than above below 大於 大于 小於 小于 比"),
    (Yours, "your yours 你"),
    (Guessed, "guess guessed entered input typed 猜 猜測 猜测 輸入 输入"),
    (Secrets, "my mine secret answer target it it's the 我 答案 目標 目标"),
    (Advice, "go try aim think need should 再 請 请 要"),
    (
        Guessing,
        "guess guessed guessing try tried enter input 猜 猜測 猜测 輸入 输入 嗎 吗 입력 입력해주세요 入力",
    ),
    (Row, "guess try turn round attempt row step move clue hint line no 第 回合 線索 线索 提示"),
    (Secret, "secret solution target 謎底 谜底 正解 正確答案 正确答案 정답"),
    (Answer, "answer picks picked chooses chose generated 答案 密碼 密码"),
    (Example, "example eg like such 例如 比如 例"),
    (
        Counted,
        "possible possibilities candidates secrets options codes combinations solutions left \
         remain remains remaining guesses tries attempts turns chances lives points pts digit \
         digits times more s sec seconds ms min mins minutes am pm st nd rd th 種 种 個 个 組 组 \
         次 回 輪 轮 步 局 位 分 秒 點 点 年 月 日 元 %",
    ),
    (
        Counter,
        "remaining left candidates possibilities leaves player 剩 剩下 剩餘 剩余 還有 还有 玩家",
    ),
    (Title, "room game id pin seed version year copyright score level 房間 房间 編號 编号"),
    (Limit, "min max minimum maximum bound limit 上限 下限 最大值 最小值"),
    (
        Month,
        "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june \
         july august september october november december",
    ),
    (To, "- ~ 〜 to 到 至"),
    (Between, "between 介於 介于"),
    (
        Comment,
        "best better strong suggest suggested suggestion recommend recommended ruled 最好 更好 建議 \
         建议 最有效 排除",
    ),
    (
        Rejection,
        "invalid illegal error must repeated duplicate duplicates unique short long already \
         range 重複 重复 無效 \
         无效 不合法 重新 輸入錯誤 输入错误 錯誤輸入 错误输入 太短 太長 太长 範圍 范围",
    ),
    (Menu, "choice option difficulty mode tries 選項 选项 難度 难度 模式"),
    (Explaining, "if means mean example 表示 代表 如果 例如"),
    (Inferring, "so suppose can't 所以 因此 假設 假设 矛盾"),
    (Supposing, "if unless suppose imagine example eg 如果 假如 假設 假设 要是 例如 比如"),
    (
        Hedge,
        "maybe perhaps probably might would could think thought hope hoped hoping wish expected \
         least most 應該 应该 可能 也許 也许 以為 以为 希望 至少 最多",
    ),
    (
        Retraction,
        "ignore disregard scratch typo miscounted 不算 反了 說反 说反 說錯 说错 講錯 讲错 看錯 看错 \
         算錯 算错 打錯 打错 更正",
    ),
    (Game, "game games play playing cowbell 遊戲 游戏 玩 猜數字 猜数字"),
    (Order, "first second format 先 第一 第二 前面 後面 后面 格式"),
    (You, "you 你"),
    (Computer, "computer 電腦 电脑"),
    (
        GuessColumn,
        "guess guesses try attempt number code input digits 猜 猜測 猜测 猜數字 猜数字 數字 数字 輸入 输入 \
         號碼 号码 입력",
    ),
    (
        ReplyColumn,
        "reply result feedback response hint score clue 結果 结果 回答 回覆 回复 提示 反饋 反馈",
    ),
];

/// The words for 0, 1, 2 and so on.
const NUMBERS: [&str; 11] = [
    "no none nothing zero neither 零 沒有 没有 沒有一個 没有一个 無 无",
    "one single another other 一 另一",
    "two 二 兩 两",
    "three 三",
    "four 四",
    "five 五",
    "six 六",
    "seven 七",
    "eight 八",
    "nine 九",
    "ten 十",
];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    senses: u64,
    pub number: Option<u8>,
}

impl Entry {
    pub fn has(self, sense: Sense) -> bool {
        self.senses >> sense as u32 & 1 == 1
    }
}

static ENTRIES: LazyLock<HashMap<&str, Entry>> = LazyLock::new(|| {
    let mut entries = HashMap::<_, Entry>::new();
    for &(sense, words) in WORDS {
        for word in words.split(' ') {
            entries.entry(word).or_default().senses |= 1 << sense as u32;
        }
    }
    for (number, words) in (0..).zip(NUMBERS) {
        for word in words.split(' ') {
            entries.entry(word).or_default().number = Some(number);
        }
    }
    entries
});

/// The meanings of a word, which must be in lower case.
pub(crate) fn look_up(word: &str) -> Option<Entry> {
    ENTRIES.get(word).copied()
}
