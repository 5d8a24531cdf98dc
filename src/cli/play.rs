//! `cowbell play`

use cowbell_game::{Mode, MoveError, Setup};
use cowbell_middle::play::Series;
use cowbell_middle::saved::ChallengeCode;
use cowbell_middle::{Error, SavedGame, history};
use cowbell_words::t;
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::context::{Context, Done, Failure};
use super::game_args::GameArgs;
use super::rule_args::RuleArgs;
use crate::terminal::ui::layout::warn;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N")]
    tries: Option<usize>,
    #[arg(long, group = "mode", conflicts_with = "secret")]
    friend: bool,
    #[arg(long, group = "mode", conflicts_with = "secret")]
    evil: bool,
    #[arg(long, group = "mode", conflicts_with_all = ["secret", "seed"])]
    daily: bool,
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["secret", "seed", "friend", "evil", "resume"])]
    date: Option<Date>,
    #[arg(long, group = "mode", conflicts_with_all = ["secret", "tries", "players"])]
    resume: bool,
    #[arg(long, requires = "resume", conflicts_with_all = ["friend", "evil", "daily", "date", "challenge", "secret", "tries", "players"])]
    id: Option<String>,
    #[arg(long, value_name = "CODE", group = "mode", conflicts_with_all = ["secret", "tries", "players", "date"])]
    challenge: Option<String>,
    #[arg(long, conflicts_with_all = ["friend", "challenge"])]
    check: bool,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let rules = args.rules.rules(context)?;
    if let Some(text) = &args.challenge {
        let code = ChallengeCode::find(text).map_err(|error| context.refuse(error))?;
        args.rules.warn_if_overruled(code.setup().rules, context);
        return args.game.take_up(&code, context);
    }
    let mode = match args.date.or_else(|| args.daily.then(|| ZonedDateTime::now().date())) {
        Some(date) => Mode::Daily { date },
        None if args.friend => Mode::Friend,
        None if args.evil => Mode::Evil,
        None => Mode::Solo,
    };
    let run = |mut series: Series| {
        if args.check {
            context.answer(series.saved.check_guesses(true))?;
        }
        args.game.run(series, context)
    };
    if args.resume {
        let found = match &args.id {
            Some(id) => Ok(Some(unfinished_game(id, context)?)),
            None => history::last_unfinished(&context.host),
        };
        match found {
            Ok(Some(saved)) => {
                args.rules.warn_if_overruled(saved.game.setup().rules, context);
                return run(args.game.resume(saved, context));
            }
            Ok(None) => {
                let message = t!(context.lang, "nothing-to-resume");
                return Err(Failure::Refused { code: "nothing_to_resume", message });
            }
            // If the store can't be read, a new game starts instead.
            Err(error) => {
                let reason = context.host.explain(&error, context.lang);
                warn(&t!(context.lang, "cannot-resume", reason = reason));
            }
        }
    }
    run(args.game.begin(Setup { tries: args.tries, ..Setup::new(rules, mode) }, context)?)
}

fn unfinished_game(id: &str, context: &Context) -> Done<SavedGame> {
    match context.answer(SavedGame::load(&context.host, id))? {
        Some(saved) if saved.game.is_over() => Err(context.refuse(Error::Move(MoveError::Over))),
        Some(saved) => Ok(saved),
        None => Err(context.no_such_game(id)),
    }
}
