//! `cowbell play`

use cowbell_game::{Mode, Setup};
use cowbell_middle::history;
use cowbell_middle::play::Series;
use cowbell_middle::saved::ChallengeCode;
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
        match history::last_unfinished(&context.host) {
            Ok(Some(saved)) => {
                args.rules.warn_if_overruled(saved.game.setup().rules, context);
                return run(args.game.resume(saved, context));
            }
            Ok(None) => return Err(Failure::Usage(t!(context.lang, "nothing-to-resume"))),
            // If the store can't be read, a new game starts instead.
            Err(error) => {
                let reason = context.host.explain(&error, context.lang);
                warn(&t!(context.lang, "cannot-resume", reason = reason));
            }
        }
    }
    run(args.game.begin(Setup { tries: args.tries, ..Setup::new(rules, mode) }, context)?)
}
