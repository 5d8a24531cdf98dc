//! `cowbell puzzle`

use std::path::PathBuf;

use cowbell_middle::learn::puzzles::{self, Draw, SHEET_PUZZLES};
use cowbell_middle::saved::Marks;
use cowbell_pages::learn::{puzzle_link, worksheet};
use cowbell_reason::puzzle::{Level, Puzzle};
use cowbell_words::{Lang, Wording, t};
use jiff::ZonedDateTime;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::clue_args::ClueArgs;
use super::context::{Context, Done};
use super::out_file::OutFile;
use crate::terminal::json;
use crate::terminal::learn::puzzle::{Solving, fields, rows};
use crate::terminal::ui::layout::{STRONG, paint};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
    #[arg(id = "puzzle_level", long = "level", value_name = "LEVEL", conflicts_with_all = ["clues", "file"],
          value_parser = |name: &str| Level::named(name).ok_or("no such level"))]
    level: Option<Level>,
    #[arg(id = "puzzle_daily", long = "daily", conflicts_with_all = ["clues", "file", "puzzle_seed"])]
    daily: bool,
    #[arg(id = "puzzle_date", long = "date", value_name = "YYYY-MM-DD", conflicts_with_all = ["clues", "file", "puzzle_seed"])]
    date: Option<Date>,
    #[arg(id = "puzzle_seed", long = "seed", value_name = "N", conflicts_with_all = ["clues", "file"])]
    seed: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with_all = ["clues", "file"], value_parser = clap::value_parser!(u16).range(1..=1000))]
    count: Option<u16>,
    #[arg(id = "puzzle_sheet", long = "sheet", value_name = "FILE")]
    sheet: Option<PathBuf>,
    #[arg(long)]
    words: bool,
    #[arg(long)]
    no_save: bool,
}

impl Args {
    fn draw(&self) -> Draw {
        let date = self.date.or_else(|| self.daily.then(|| ZonedDateTime::now().date()));
        date.map(Draw::Daily).or(self.seed.map(Draw::Seed)).unwrap_or(Draw::Random)
    }

    /// The puzzle of the clues or the link, if any were given.
    fn given(&self, context: &Context) -> Done<Option<Puzzle>> {
        let (rules, clues) = match self.clues.only_argument().and_then(puzzle_link::read) {
            Some(linked) => context.answer(linked)?,
            None if self.clues.is_empty() => return Ok(None),
            None => self.clues.read(context).map(|given| (given.rules, given.clues))?,
        };
        context.answer(puzzles::of_clues(&context.host, rules, clues)).map(Some)
    }
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, host, mut given) = (context.lang, &context.host, args.given(context)?);
    let rules =
        given.as_ref().map_or_else(|| args.clues.rules.rules(context), |it| Ok(it.rules))?;
    let level = given.as_ref().map_or(args.level.unwrap_or_default(), |it| it.level);
    let mut dice = args.draw().dice(host);
    let mut next = |count| match given.take() {
        Some(puzzle) => Ok(vec![puzzle]),
        None => context.answer(puzzles::draw(host, rules, level, &mut dice, count)),
    };
    if args.count.is_some() || args.sheet.is_some() {
        let out = args.sheet.as_deref().map(|path| OutFile::new(path, context)).transpose()?;
        out.iter().try_for_each(check_replaceable)?;
        let puzzles = next(args.count.map_or(SHEET_PUZZLES, usize::from))?;
        if let Some(out) = &out {
            check_replaceable(out)?;
            out.write(worksheet::document(&puzzles, args.words, lang).as_bytes())?;
        }
        let as_text = || match out {
            Some(_) => vec![t!(lang, "puzzle-sheet-written", count = puzzles.len())],
            None => listed(&puzzles, args.words, lang),
        };
        let with_answer = |it: &Puzzle| json::merged(fields(it), json!({ "answer": it.answer }));
        return context.show(|| json!({ "puzzles": Value::from_iter(puzzles.iter().map(with_answer)), "rules": rules }), as_text);
    }
    let mut title = match args.draw() {
        Draw::Daily(date) => format!("{} {date}", t!(lang, "puzzle-daily")),
        _ => t!(lang, "puzzle-title"),
    };
    let mut puzzle = next(1)?.remove(0);
    let mut solving = Solving {
        console: context.console(),
        host: (!args.no_save).then_some(host),
        in_words: args.words,
    };
    while solving.solve(&puzzle, &title)? {
        (puzzle, title) = (next(1)?.remove(0), t!(lang, "puzzle-title"));
    }
    Ok(())
}

/// Refuses a file that holds anything but an earlier sheet of puzzles.
fn check_replaceable(out: &OutFile) -> Done {
    let is_sheet = |page: &String| page.contains(r#"</head><body><main><div class="paper">"#);
    out.earlier("out-not-a-puzzle-sheet", |old| String::from_utf8(old).ok().filter(is_sheet))?;
    Ok(())
}

/// The answers come last, so that the puzzles can be read without them.
fn listed(puzzles: &[Puzzle], in_words: bool, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let title =
            lang.parts([t!(lang, "puzzle-numbered", number = number), puzzle.level.text(lang)]);
        lines.push(paint(STRONG, title));
        lines.extend(rows(puzzle, Marks::default(), in_words, lang));
        lines.push(String::new());
    }
    let answers = (1..)
        .zip(puzzles)
        .map(|(number, it)| t!(lang, "puzzle-answer-line", number = number, answer = it.answer));
    lines.into_iter().chain(answers).collect()
}
