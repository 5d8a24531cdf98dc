//! The history page: a visitor's statistics and games, with export and import.

use cowbell_game::Par;
use cowbell_middle::history::stats::{self, RulesStats, Stats};
use cowbell_middle::history::{self, Export, Import, Imported, Page};
use cowbell_middle::learn::puzzles::Solved;
use cowbell_middle::{Error, Host, Result, Summary};
use cowbell_words::{Lang, Wording, t, two_places};
use jiff::Timestamp;
use maud::{Markup, html};

use crate::play::resume;
use crate::ui::layout::Main;
use crate::ui::{charts, parts, popups, share};
use crate::{Fields, Response, Route, Visit};

const PUZZLES_LISTED: usize = 20;

pub fn show(host: &impl Host, visit: &Visit, imported: Option<Imported>) -> Result<Response> {
    let stats = Stats::gather(host, visit.today)?;
    let (games, charts) = (Paging::of_games(visit), Paging::of_charts(visit));
    let pars = stats::pars(host, charts.part(&stats.by_rules));
    let games = history::page(host, games.skipped(), games.size)?;
    let can_export = !Export::of_finished().is_empty(host)?;
    Ok(Response::page(visit, page(visit, &stats, &pars, &games, imported, can_export)))
}

pub fn export(host: &impl Host) -> Result<Response> {
    let export = Export::of_finished();
    if export.is_empty(host)? { Err(Error::NothingToExport) } else { Ok(Response::Export(export)) }
}

pub fn import(host: &impl Host, visit: &Visit, file: &[u8]) -> Result<Response> {
    show(host, visit, Some(Import::read(file)?.merge(host)?))
}

/// One page of a long list.
#[derive(Clone, Copy)]
struct Paging {
    /// The field that holds its number, which counts from 1.
    field: &'static str,
    number: usize,
    size: usize,
}

impl Paging {
    fn of_games(visit: &Visit) -> Self {
        Self::new(visit, "page", 50)
    }

    fn of_charts(visit: &Visit) -> Self {
        Self::new(visit, "charts", 12)
    }

    fn new(visit: &Visit, field: &'static str, size: usize) -> Self {
        Self { field, number: visit.query.number(field).unwrap_or(1).max(1), size }
    }

    fn skipped(self) -> usize {
        (self.number - 1).saturating_mul(self.size)
    }

    /// This page's part of `all`.
    fn part<T>(self, all: &[T]) -> &[T] {
        let rest = all.get(self.skipped()..).unwrap_or_default();
        &rest[..rest.len().min(self.size)]
    }

    fn links(self, visit: &Visit, has_more: bool, [back, on]: [&str; 2]) -> Markup {
        let link = |number: usize, key| {
            let address =
                visit.address(&Route::History, &Fields::default().with(self.field, number));
            html! { a.button href=(address) { (t!(visit.lang, key)) } }
        };
        html! {
            div.actions hidden[self.number == 1 && !has_more] {
                @if self.number > 1 { (link(self.number - 1, back)) }
                @if has_more { (link(self.number + 1, on)) }
            }
        }
    }
}

/// `pars` are those of this page's charts.
fn page(
    visit: &Visit,
    stats: &Stats,
    pars: &[Option<Par>],
    listed: &Page,
    imported: Option<Imported>,
    can_export: bool,
) -> Main {
    let lang = visit.lang;
    let (games, charts) = (Paging::of_games(visit), Paging::of_charts(visit));
    let notice = imported.map(|imported| imported.text(lang));
    let has_more_charts = stats.by_rules.len() > charts.skipped().saturating_add(charts.size);
    let content = html! {
        div.columns {
            div {
                (headline_figures(stats, lang))
                (transfer(visit, can_export, notice.as_deref()))
                // Later pages of games leave the charts out, as a phone would have to scroll past them.
                @if games.number == 1 {
                    section #stats {
                        h2.unseen { (t!(lang, "history-stats")) }
                        @for line in lang.stats_with_others(stats) { p.quiet { (line) } }
                        @for (stats, &par) in charts.part(&stats.by_rules).iter().zip(pars) { (chart(stats, par, lang)) }
                        @if !stats.trend.is_empty() && charts.number == 1 { (trend(visit, stats)) }
                        (charts.links(visit, has_more_charts, ["history-fewer-charts", "history-more-charts"]))
                    }
                }
            }
            section #games {
                h2 { (t!(lang, "history-games", page = games.number)) }
                (resume::links(visit, None))
                @if listed.games.is_empty() {
                    div.empty { p { (t!(lang, "no-games")) } a.button.primary href=(visit.link(&Route::Home)) { (t!(lang, "web-home")) } }
                }
                ul.list {
                    @for game in &listed.games {
                        @match game {
                            Ok(game) => li { (line(visit, game)) },
                            Err(id) => li.quiet { (Error::DamagedGame(id.clone()).text(lang)) },
                        }
                    }
                }
                (games.links(visit, listed.has_older, ["history-newer", "history-older"]))
                @if !stats.puzzles.is_empty() && games.number == 1 {
                    h2 { (t!(lang, "puzzle-history")) }
                    ul #puzzles .list { @for solved in stats.puzzles.iter().take(PUZZLES_LISTED) { li { (puzzle_line(visit, solved)) } } }
                }
            }
        }
        p #version .quiet { "cowbell " (env!("CARGO_PKG_VERSION")) }
    };
    Main {
        announcement: notice.unwrap_or_default(),
        menu: paste_box(lang),
        ..Main::new(t!(lang, "nav-me"), content)
    }
}

fn headline_figures(stats: &Stats, lang: Lang) -> Markup {
    let figures = [
        (stats.played(), "history-played"),
        (stats.won(), "history-won"),
        (stats.streak, "history-streak"),
        (stats.best_streak, "history-best-streak"),
    ];
    charts::headline_figures(figures.map(|(count, key)| [count.to_string(), t!(lang, key)]))
}

/// Export and import. `imported` says what the last import brought.
fn transfer(visit: &Visit, can_export: bool, imported: Option<&str>) -> Markup {
    let lang = visit.lang;
    html! {
        div #transfer .transfer {
            p.quiet { (t!(lang, "history-intro")) }
            @if visit.hosting.is_static() { p #in-app .warning { (t!(lang, "history-in-app")) } }
            @if can_export { a.button.small href=(visit.link(&Route::Export)) download { (t!(lang, "history-export")) } }
            label.button.small {
                (t!(lang, "history-import"))
                input #import .unseen type="file" accept=".json,application/json" data-limit=(visit.hosting.import_bytes()) data-action=(visit.link(&Route::Import));
            }
            (parts::error_slot())
            @if let Some(imported) = imported { p #imported .success { (imported) } }
            (share::file_as_text(t!(lang, "history-no-files"), t!(lang, "history-copy"), lang))
        }
    }
}

/// Imports an export that was copied as text.
fn paste_box(lang: Lang) -> Markup {
    let content = html! {
        label { (t!(lang, "history-paste-here")) textarea rows="2" spellcheck="false" {} }
        (parts::error_slot())
        button #import-text .primary type="button" { (t!(lang, "history-import")) }
    };
    popups::panel("paste-games", &t!(lang, "history-paste"), content, lang)
}

fn chart(stats: &RulesStats, par: Option<Par>, lang: Lang) -> Markup {
    let [title, figures] = lang.rules_stats(stats, par);
    html! { div.panel.chart { h3 { (title) } p.quiet { (figures) } (charts::spread(stats, None, "history-chart", lang)) } }
}

fn trend(visit: &Visit, stats: &Stats) -> Markup {
    let lang = visit.lang;
    let points = Lang::trend_labels(&stats.trend).into_iter().zip(&stats.trend);
    let bars: Vec<_> = points.map(|(label, it)| (label, two_places(it.loss), it.loss)).collect();
    html! {
        div #trend .panel.chart {
            h3 { (t!(lang, "trend-title")) }
            (charts::bars(&t!(lang, "trend-legend"), &bars))
            @if stats.ungraded > 0 { p.quiet { (t!(lang, "trend-pending", count = stats.ungraded)) } }
            a.more href=(visit.link(&Route::Practice)) { (t!(lang, "command-practice")) }
        }
    }
}

fn line(visit: &Visit, game: &Summary) -> Markup {
    let lang = visit.lang;
    let result =
        lang.parts([lang.summary_result(game), t!(lang, "guess-count", guesses = game.guesses)]);
    dated_link(
        visit.link(&Route::Game(game.id.clone())),
        lang.summary_title(game),
        result,
        game.updated,
    )
}

fn puzzle_line(visit: &Visit, solved: &Solved) -> Markup {
    let (lang, clues) = (visit.lang, solved.read_clues().unwrap_or_default());
    let address = visit.address(&Route::Puzzle, &Fields::of_puzzle(solved.rules, &clues));
    dated_link(address, lang.rules_name(&solved.rules), solved.level.text(lang), solved.solved)
}

fn dated_link(address: String, title: String, result: String, time: Timestamp) -> Markup {
    // The script rewrites the time in the visitor's own zone and format.
    let time = format!("{time:.0}");
    html! { a href=(address) { b { (title) } span { (result) } time datetime=(time) { (time) } } }
}
