//! The history page: a visitor's statistics and games, with export and import.

use cowbell_game::Par;
use cowbell_middle::history::stats::{self, RulesStats, Stats};
use cowbell_middle::history::{self, Export, Import, Imported, Page};
use cowbell_middle::learn::puzzles::Solved;
use cowbell_middle::{Error, Host, Result, Summary};
use cowbell_words::{Lang, Wording, t, two_places};
use jiff::Timestamp;
use maud::{Markup, html};

use crate::ui::layout::Main;
use crate::ui::parts::{self, Span};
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
    let (lang, title) = (visit.lang, t!(visit.lang, "nav-history"));
    let (games, charts) = (Paging::of_games(visit), Paging::of_charts(visit));
    let notice = imported.map(|imported| imported.text(lang));
    let has_more_charts = stats.by_rules.len() > charts.skipped().saturating_add(charts.size);
    let content = html! {
        div.heading { h1 { (title) } p { (t!(lang, "history-intro")) } }
        div #transfer .actions {
            @if can_export { a.button href=(visit.link(&Route::Export)) download { (t!(lang, "history-export")) } }
            label.button {
                (t!(lang, "history-import"))
                input #import .unseen type="file" accept=".json,application/json" data-limit=(visit.hosting.import_bytes()) data-action=(visit.link(&Route::Import));
            }
            (parts::error_slot())
            @if let Some(notice) = &notice { p #imported .hint { (notice) } }
        }
        div.columns {
            // Later pages of games leave the charts out, as a phone would have to scroll past them.
            @if games.number == 1 {
                section #stats {
                    h2 { (t!(lang, "history-stats")) }
                    @for line in lang.stats_totals(stats) { p { (line) } }
                    @if !stats.trend.is_empty() && charts.number == 1 { (trend(visit, stats)) }
                    @for (stats, &par) in charts.part(&stats.by_rules).iter().zip(pars) { (chart(stats, par, lang)) }
                    (charts.links(visit, has_more_charts, ["history-fewer-charts", "history-more-charts"]))
                }
            }
            section #games {
                h2 { (t!(lang, "history-games", page = games.number)) }
                @if listed.games.is_empty() { p.quiet { (t!(lang, "no-games")) } }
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
    };
    Main { announcement: notice.unwrap_or_default(), ..Main::new(title, content) }
}

fn chart(stats: &RulesStats, par: Option<Par>, lang: Lang) -> Markup {
    let [title, figures] = lang.rules_stats(stats, par);
    let bar = |(guesses, games): (String, u64)| {
        (t!(lang, "guess-count", guesses = guesses), games.to_string(), games as f64)
    };
    html! { div.chart { h3 { (title) } p.quiet { (figures) } (bars(t!(lang, "history-chart"), stats.bars().into_iter().map(bar).collect())) } }
}

fn trend(visit: &Visit, stats: &Stats) -> Markup {
    let (lang, title) = (visit.lang, t!(visit.lang, "trend-title"));
    let points = Lang::trend_labels(&stats.trend).into_iter().zip(&stats.trend);
    html! {
        div #trend .chart {
            h3 { (title) }
            p.quiet { (t!(lang, "trend-legend")) }
            (bars(title.clone(), points.map(|(label, it)| (label, two_places(it.loss), it.loss)).collect()))
            @if stats.ungraded > 0 { p.quiet { (t!(lang, "trend-pending", count = stats.ungraded)) } }
            p { a href=(visit.link(&Route::Practice)) { (t!(lang, "command-practice")) } }
        }
    }
}

/// Each bar has a label, a figure and a size.
fn bars(caption: String, bars: Vec<(String, String, f64)>) -> Markup {
    let most = bars.iter().map(|bar| bar.2).fold(f64::MIN_POSITIVE, f64::max);
    html! {
        @if !bars.is_empty() {
            table {
                caption.unseen { (caption) }
                @for (label, figure, size) in bars {
                    tr {
                        th scope="row" { (label) }
                        td { (parts::bar(&[Span { class: "after", start: 0.0, length: size / most }])) }
                        td { (figure) }
                    }
                }
            }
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
