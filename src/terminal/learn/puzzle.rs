//! Solving a puzzle: answers, hints and marks, and then the worked solution.

use std::io;

use cowbell_middle::learn::puzzles::{Attempt, PuzzleEvent};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::play::moves::MoveRequest;
use cowbell_middle::saved::Marks;
use cowbell_pages::learn::puzzle_link;
use cowbell_reason::puzzle::Puzzle;
use cowbell_rules::{Clue, Word};
use cowbell_words::{Lang, Teacher, Wording, t};
use serde_json::{Value, json};

use super::steps;
use crate::terminal::codes::WithCode;
use crate::terminal::ui::layout::{BAD, FAINT, GOOD, STRONG, paint, table};
use crate::terminal::ui::{Console, board};
use crate::terminal::{TerminalHost, json};

pub struct Solving<'a> {
    pub console: Console,
    /// Where a solved puzzle is saved, if anywhere.
    pub host: Option<&'a TerminalHost>,
    pub in_words: bool,
}

pub fn teacher(puzzle: &Puzzle, lang: Lang) -> Teacher<'_> {
    Teacher { lang, rules: puzzle.rules, clues: &puzzle.clues }
}

pub fn rows(puzzle: &Puzzle, marks: Marks, in_words: bool, lang: Lang) -> Vec<String> {
    if !in_words {
        return board::clues(&puzzle.rules, &puzzle.clues, marks, lang);
    }
    let row = |(number, clue): (usize, &Clue)| {
        let guess = board::guess(clue.guess, BoardStyle::of(&puzzle.rules), marks);
        vec![board::row_number(number), guess, teacher(puzzle, lang).reply_in_words(clue.reply)]
    };
    table(&(1..).zip(&puzzle.clues).map(row).collect::<Vec<_>>(), "><<")
}

pub fn fields(puzzle: &Puzzle) -> Value {
    let clues: Vec<String> = puzzle.clues.iter().map(Clue::to_string).collect();
    json!({ "clues": clues, "level": puzzle.level, "link": puzzle_link::write(puzzle) })
}

impl Solving<'_> {
    /// Returns whether the player wants another.
    pub fn solve(&mut self, puzzle: &Puzzle, title: &str) -> io::Result<bool> {
        let (lang, rules) = (self.console.lang, puzzle.rules);
        self.introduce(puzzle, title)?;
        let mut attempt = Attempt::default();
        while attempt.answer != Some(puzzle.answer) && !attempt.gave_up {
            let rows = rows(puzzle, attempt.marks, self.in_words, lang);
            let hinted =
                steps::numbered(teacher(puzzle, lang), &puzzle.solution.steps[..attempt.hints]);
            let gap = vec![String::new(); attempt.hints.min(1)];
            self.console.board(|| [rows, gap, hinted].concat());
            let text = self.console.ask(&t!(lang, "puzzle-your-answer"), false)?;
            let Some(text) = text.filter(|text| rules.read_word(text) != Some(Word::Quit)) else {
                return self.console.keep().map(|()| false);
            };
            if rules.read_word(&text) == Some(Word::Help) {
                let words =
                    |lang: Lang| [t!(lang, "words-marks"), t!(lang, "words-puzzle")].join("\n");
                self.console.help(words)?;
                continue;
            }
            match attempt.play(
                puzzle,
                &MoveRequest::from_line(&text, self.console.input()),
                self.host,
            ) {
                Ok(event) => self.report(puzzle, event)?,
                Err(error) => self.console.refuse(&error)?,
            }
        }
        self.console.board(|| rows(puzzle, attempt.marks, self.in_words, lang));
        self.conclude(
            puzzle,
            !attempt.gave_up,
            json!({ "tries": attempt.tries, "hints": attempt.hints }),
        )?;
        let offer = |lang: Lang| t!(lang, "offer-puzzle");
        let wants_another = self.console.ask_word(offer)? == Some(Word::Continue);
        self.console.keep().map(|()| wants_another)
    }

    fn report(&mut self, puzzle: &Puzzle, event: PuzzleEvent) -> io::Result<()> {
        let (lang, teacher) = (self.console.lang, teacher(puzzle, self.console.lang));
        match (event, self.host) {
            (PuzzleEvent::Hint(index), _) => {
                let step = &puzzle.solution.steps[index];
                self.console.line(steps::lines(&teacher.step(step)).join("\n"))?;
                self.console.event("step", steps::step(teacher, step))
            }
            (PuzzleEvent::NoMoreHints, _) => {
                let words = |lang: Lang| t!(lang, "puzzle-no-more-hints");
                self.console.refuse(&WithCode("no_hints", words))
            }
            (PuzzleEvent::Wrong(answer, row), _) => {
                self.console.say(paint(BAD, teacher.broken(answer, row, BoardStyle::Plain)))?;
                self.console.event("wrong", json!({ "guess": answer, "row": row + 1 }))
            }
            (PuzzleEvent::Solved(Err(error)), Some(host)) => {
                self.console.warn(&t!(lang, "not-saving", reason = host.explain(&error, lang)))
            }
            _ => Ok(()),
        }
    }

    fn introduce(&mut self, puzzle: &Puzzle, title: &str) -> io::Result<()> {
        let lang = self.console.lang;
        let title = lang.parts([title.into(), puzzle.level.text(lang)]);
        let goal = t!(lang, "puzzle-goal", rules = puzzle.rules.text(lang));
        let legend = (!self.in_words).then(|| lang.legend(BoardStyle::of(&puzzle.rules)));
        let help = lang.sentences(legend.into_iter().chain([t!(lang, "type-for-help")]));
        self.console.banner(&[paint(STRONG, title), goal, paint(FAINT, help)])?;
        let line = |clue: &Clue| match self.in_words {
            true => format!("{} {}", clue.guess, teacher(puzzle, lang).reply_in_words(clue.reply)),
            false => clue.to_string(),
        };
        self.console.line(puzzle.clues.iter().map(line).collect::<Vec<_>>().join("\n"))?;
        self.console.event("start", json::merged(json!({ "rules": puzzle.rules }), fields(puzzle)))
    }

    fn conclude(&mut self, puzzle: &Puzzle, is_solved: bool, counts: Value) -> io::Result<()> {
        let (lang, answer) = (self.console.lang, puzzle.answer);
        let teacher = teacher(puzzle, lang);
        let (style, key) =
            if is_solved { (GOOD, "puzzle-solved") } else { (STRONG, "puzzle-shown") };
        let link = t!(lang, "puzzle-pass-on", link = puzzle_link::write(puzzle));
        let head = [
            paint(style, t!(lang, key, answer = answer)),
            String::new(),
            t!(lang, "puzzle-solution"),
            paint(FAINT, t!(lang, "explain-legend")),
        ];
        let lines = [
            head.into(),
            steps::numbered(teacher, &puzzle.solution.steps),
            vec![String::new(), paint(FAINT, link)],
        ];
        self.console.say(lines.concat().join("\n"))?;
        let outcome = json!({ "outcome": if is_solved { "won" } else { "gave_up" } });
        let solution = steps::explanation(teacher, &puzzle.solution);
        self.console.event("end", json::merged(json::merged(outcome, counts), solution))?;
        self.console.keep()
    }
}
