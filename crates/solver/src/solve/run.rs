//! Runs a job in short *phases*. No thread works between two of them, so that is when the focus
//! changes and a checkpoint is saved. Starting the next phase is the same as resuming from a file.

use std::num::NonZero;

use super::checkpoint::{self, Checkpoint, Saver, State};
use super::gauge::Gauge;
use super::job::Job;
use super::notes::{self, Recorder};
use super::proof::Proof;
use super::schedule::{Focus, Step};
use crate::plan::Pass;
use crate::search::{IMPOSSIBLE, Meter, Search, Searcher, Table, Width, size_bound};
use crate::{Method, Objective, Solution, SolveError};

/// What lasts from phase to phase, but isn't saved in a checkpoint.
struct Process<'a> {
    threads: usize,
    table: Table,
    table_bytes: usize,
    gauge: Option<Gauge>,
    saver: Option<Saver<'a>>,
    nodes: u64,
    phases: u64,
}

impl Job<'_> {
    pub fn run(&self, checkpoint: Option<Checkpoint>) -> Result<Solution, SolveError> {
        let state = match checkpoint.and_then(|checkpoint| checkpoint.saved) {
            Some(saved) => checkpoint::read(self, saved)?,
            None => State::default(),
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads =
            NonZero::new(self.options.threads).map_or(cores, |it| it.get().min(4 * cores));
        let (table, saver) = (Table::new(0), checkpoint.map(Saver::new));
        let process =
            Process { threads, table, table_bytes: 0, gauge: None, saver, nodes: 0, phases: 0 };
        // A waiting thread takes other work on top of its own recursion, so stacks get deep.
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(16 << 20);
        match (threads > 1).then(|| builder.build()) {
            Some(Ok(workers)) => workers.install(|| self.run_phases(state, process)),
            _ => self.run_phases(state, Process { threads: 1, ..process }),
        }
    }

    fn run_phases(&self, mut state: State, mut process: Process) -> Result<Solution, SolveError> {
        state.proof.raise_bound(size_bound(&self.pool, self.set.len(), self.options.goal().cap()));
        while !self.is_finished(&state.proof) {
            self.report(&state.proof, process.nodes, 0.0);
            if process.phases > 0 && self.options.cancel.is_cancelled() {
                break;
            }
            if let Some(saver) = process.saver.as_mut().filter(|saver| saver.is_due()) {
                saver.save(self, &state);
            }
            self.grow_table(&state, &mut process);
            self.run_phase(&mut state, &mut process);
        }
        // Before the save, so that the file shows the proof to a search with other steps too.
        if self.is_proven(&state.proof) && self.options.objective == Objective::Total {
            state.proof.raise_bound(state.proof.total(self.options.goal()));
        }
        if let Some(saver) = &mut process.saver {
            saver.save_last(self, &state);
        }
        self.conclude(state.proof, process.nodes)
    }

    fn is_proven(&self, proof: &Proof) -> bool {
        self.schedule.full_pass().is_some_and(|step| {
            self.pool.complete && proof.steps_done > step || proof.meets_bound(self.options.goal())
        })
    }

    fn is_finished(&self, proof: &Proof) -> bool {
        let is_search = self.options.method == Method::Optimal;
        proof.steps_done == self.schedule.steps.len()
            || proof.lower_bound == IMPOSSIBLE
            || is_search && proof.meets_bound(self.options.goal())
    }

    /// Gives the table the size that the next step needs, and fills it with the noted bounds.
    fn grow_table(&self, state: &State, process: &mut Process) {
        let bytes = self.schedule.table_bytes(state.proof.steps_done);
        if bytes > process.table_bytes || process.phases == 0 {
            // Free the old table first, so that the two never take memory together.
            process.table = Table::new(0);
            (process.table, process.table_bytes) = (Table::new(bytes), bytes);
            for (&key, &bound) in state.notes.bounds.lock().iter() {
                process.table.put(key, bound);
            }
        }
    }

    fn run_phase(&self, state: &mut State, process: &mut Process) {
        let State { proof, notes, gauge_readings } = state;
        let (index, set, goal) = (proof.steps_done, &self.set[..], self.options.goal());
        let step = self.schedule.steps[index];
        // The other steps are short, and can't resume from the middle.
        let is_long = matches!(step, Step::Pass(_) | Step::LeastTotal);
        let (focus, budget) = match is_long && self.pool.complete {
            true => self.schedule.next_phase(proof.work),
            false => (Focus::Plan, u64::MAX),
        };
        let is_full_pass = step == Step::Pass(Width::All);
        if is_full_pass && process.gauge.is_none() {
            let meter = Meter::new(&self.options.cancel, u64::MAX, &|_| ());
            let search = Search::new(&self.pool, &process.table, &meter, &self.rating);
            process.gauge = Gauge::new(&mut Searcher::new(search), set, goal.cap()).ok();
            process.gauge.iter().for_each(|gauge| gauge.restore(gauge_readings));
        }

        let (gauge, saver) = (process.gauge.as_ref(), process.saver.as_ref());
        let on_work = |meter: &Meter| {
            self.update_progress(|progress| {
                progress.nodes = process.nodes + meter.nodes();
                progress.fraction = gauge.map_or(0.0, Gauge::fraction).max(progress.fraction);
            });
            if is_long && saver.is_some_and(Saver::is_due) {
                meter.pause();
            }
        };
        let mut meter = Meter::new(&self.options.cancel, budget, &on_work);
        if saver.is_some() && (is_long || process.phases == 0) {
            meter = meter.waiting_for_progress();
        }
        let (bookmarks, watching) = match focus {
            Focus::Plan => (&notes.plan_bookmarks, gauge.filter(|_| is_full_pass)),
            Focus::Bound => (&notes.bound_bookmarks, None),
        };
        let bounds = saver.map(|_| &notes.bounds);
        let recorder = Recorder { meter: &meter, bookmarks, bounds, gauge: watching };
        let mut searcher = Searcher::new(Search {
            thresholds: self.thresholds,
            threads: process.threads,
            journal: Some(&recorder),
            ..Search::new(&self.pool, &process.table, &meter, &self.rating)
        });
        let is_bound_at_top = match focus {
            Focus::Bound => proof.search_for_bound(&mut searcher, set, goal).is_ok(),
            Focus::Plan => {
                // Being stopped is no error: the proof records how far the step came.
                _ = proof.take_step(step, &mut searcher, set, goal);
                false
            }
        };
        drop(searcher);

        // A bound that can rise no further counts its whole budget as spent, so the plan goes next.
        proof.work += meter.work().max(if is_bound_at_top { budget } else { 0 });
        (process.nodes, process.phases) = (process.nodes + meter.nodes(), process.phases + 1);
        if let Some(gauge) = gauge {
            *gauge_readings = gauge.readings();
        }
        notes.trim(notes::USUAL);
        // The notes of a narrow pass are of no use to a wider one.
        if proof.steps_done > index && !is_full_pass || self.is_finished(proof) {
            notes.bounds.lock().clear();
            notes.plan_bookmarks.lock().clear();
        }
    }

    fn conclude(&self, proof: Proof, nodes: u64) -> Result<Solution, SolveError> {
        let (goal, full_pass) = (self.options.goal(), self.schedule.full_pass());
        let (proven, stopped) = (self.is_proven(&proof), !self.is_finished(&proof));
        let Some(plan) = proof.plan.as_ref().filter(|plan| plan.worst <= goal.cap().0) else {
            let is_hopeless = proven || proof.lower_bound == IMPOSSIBLE;
            return Err(if is_hopeless { SolveError::NoStrategy } else { SolveError::NoneFound });
        };
        assert!(proof.lower_bound <= plan.total, "a strategy beats the lower bound");
        self.report(&proof, nodes, 1.0);
        let mut histogram = vec![0; plan.worst as usize];
        let tree = plan.tree(&self.pool, &self.set, 0, &mut histogram);
        let is_proving = self.pool.complete
            && goal.objective == Objective::Total
            && (Some(proof.steps_done), &proof.pass) == (full_pass, &Pass::LoweringTotal);
        let parts = tree.next.iter().zip(&plan.next);
        let settled = parts.filter(|(_, part)| stopped && is_proving && part.is_settled);
        Ok(Solution {
            settled: settled.map(|(&(reply, _), part)| (reply, part.total.into())).collect(),
            proven,
            lower_bound: proof.lower_bound.into(),
            nodes,
            stopped,
            hasty: proof.is_hasty && !proven,
            ..Solution::new(histogram, Some(tree))
        })
    }

    fn report(&self, proof: &Proof, nodes: u64, least_fraction: f64) {
        let total = proof.total(self.options.goal());
        self.update_progress(|progress| {
            progress.fraction = progress.fraction.max(least_fraction);
            progress.nodes = nodes;
            progress.best_total = (total < IMPOSSIBLE).then_some(total.into());
            progress.lower_bound = proof.lower_bound.into();
        });
    }
}
