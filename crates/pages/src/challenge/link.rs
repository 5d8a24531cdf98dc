//! A challenge that is wholly in its link, and so needs no server.

use cowbell_middle::play::own_game::Start;
use cowbell_middle::saved::ChallengeCode;
use cowbell_middle::{Host, Result, challenge};
use cowbell_words::t;
use maud::html;

use super::make;
use crate::ui::layout::Main;
use crate::ui::share;
use crate::{Fields, Response, Route, Visit, play};

/// The part of a link that follows a static site's address and a `#`.
pub fn write(code: &ChallengeCode) -> String {
    Route::Challenge.address(&Fields::of_code(code))
}

pub(crate) fn make(host: &impl Host, visit: &Visit, form: &Fields) -> Result<Response> {
    let (setup, secret) = make::read(visit, form)?;
    let fields = Fields::of_code(&challenge::hide(setup, secret, host)?);
    let fields = fields.with("made", if secret.is_some() { "chosen" } else { "random" });
    Ok(Response::redirect_with(visit, &Route::Challenge, &fields))
}

pub(crate) fn open(host: &impl Host, visit: &Visit) -> Result<Response> {
    let code = ChallengeCode::find(visit.query.get("code").unwrap_or_default())?;
    match visit.query.get("made") {
        Some(made) => Ok(Response::page(visit, ready_to_share(visit, &code, made == "random"))),
        None => play::start(host, visit, &Start::Challenge(code)),
    }
}

fn ready_to_share(visit: &Visit, code: &ChallengeCode, is_random: bool) -> Main {
    let (lang, title) = (visit.lang, t!(visit.lang, "challenge-ready"));
    let address = visit.address(&Route::Challenge, &Fields::of_code(code));
    let content = html! {
        section.panel.narrow {
            (share::invitation(visit, &address, &lang.challenge_line(&code.setup())))
            p.quiet { (t!(lang, "challenge-in-link")) }
            // Friends land here too, if the maker passes on this page's own address.
            a #play-too .button href=(address) { (t!(lang, if is_random { "challenge-play-too" } else { "challenge-play" })) }
        }
    };
    Main::inner(visit, title, content)
}
