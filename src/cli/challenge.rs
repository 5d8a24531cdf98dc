//! `cowbell challenge`

use std::ffi::OsString;

use cowbell_game::{Mode, Setup};
use cowbell_middle::challenge;
use cowbell_pages::challenge::link;
use cowbell_words::t;
use serde_json::json;
use url::{Position, Url};

use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use crate::terminal::play::secret;
use crate::terminal::ui::layout::{FAINT, STRONG, paint};
use crate::terminal::ui::qr::qr_code;
use crate::web::web_url;

#[derive(clap::Args)]
pub struct Args {
    #[arg(id = "challenge_secret", long = "secret", value_name = "CODE")]
    secret: Option<OsString>,
    #[arg(long, conflicts_with = "challenge_secret")]
    random: bool,
    #[arg(long, value_name = "N")]
    tries: Option<usize>,
    #[arg(long, value_name = "URL", value_parser = web_url)]
    url: Option<Url>,
    #[command(flatten)]
    rules: RuleArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, rules) = (context.lang, args.rules.rules(context)?);
    let setup = Setup { tries: args.tries, ..Setup::new(rules, Mode::Solo) };
    setup.check().map_err(|error| context.refuse(error))?;
    let secret = match &args.secret {
        Some(secret) => Some(context.decode(secret)?),
        None if args.random => None,
        None => {
            let typed = secret::ask(context.console(), rules)?;
            Some(typed.ok_or_else(|| Failure::Usage(t!(lang, "challenge-no-secret")))?)
        }
    };
    let code = context.answer(challenge::hide(setup, secret.as_deref(), &context.host))?;
    let link =
        args.url.map(|site| format!("{}#{}", &site[..Position::AfterQuery], link::write(&code)));
    let as_text = || {
        if !context.console().is_interactive() {
            return vec![link.clone().unwrap_or_else(|| code.to_string())];
        }
        let invitation = link.clone().unwrap_or_else(|| format!("cowbell play --challenge {code}"));
        let mut lines = vec![lang.challenge_line(&setup), paint(STRONG, invitation)];
        lines.extend(link.iter().flat_map(|link| qr_code(link)));
        lines.extend([String::new(), paint(FAINT, t!(lang, "challenge-pass-on"))]);
        lines
    };
    context.show(|| json!({ "code": code, "link": link }), as_text)
}
