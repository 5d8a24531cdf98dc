//! Compares every kernel with the plain scorer, on every instruction set that this CPU has.

use std::collections::BTreeMap;

use cowbell_rules::{Code, CodeRules, Feedback, Rules, Settings};
use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Columns, Kernel, Limits, Scores};
use crate::mix::Sampler;
use crate::pool::{Id, LANES, Pool};
use crate::scorer::Scorer;

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [Some(Level::baseline())];
    lower.into_iter().flatten().chain([best]).collect()
}

fn any_rules() -> impl Strategy<Value = CodeRules> {
    let symbols = prop_oneof![2..=10_usize, 2..=36_usize];
    (1..=10_usize, symbols, any::<[bool; 2]>()).prop_filter_map(
        "too few symbols, or too many secrets",
        |(length, symbols, [repeats, free_guesses])| {
            let settings = Settings {
                length: Some(length),
                alphabet: Some("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[..symbols].into()),
                repeats: Some(repeats),
                free_guesses,
                ..Settings::default()
            };
            match settings.rules() {
                Ok(Rules::Codes(rules)) if rules.secret_count() <= crate::MAX_ADVICE_SECRETS => {
                    Some(rules)
                }
                _ => None,
            }
        },
    )
}

/// Up to `size` random secrets, in a pool of all guesses or of a sample.
fn position(rules: CodeRules, size: usize) -> (Pool, Vec<Code>) {
    let mut sampler = Sampler::default();
    let mut codes: Vec<Code> =
        (0..size).map(|_| rules.secret_at(sampler.below(usize::MAX) as u64)).collect();
    codes.sort();
    codes.dedup();
    let pool = if rules.guess_count() <= 5040 {
        Pool::of_all_guesses(rules)
    } else {
        Pool::sampled(rules, &codes)
    };
    (pool, codes)
}

/// For every guess, the class sizes in the order of the shape's scores.
fn plain_sizes(pool: &Pool, codes: &[Code]) -> BTreeMap<Id, Vec<u32>> {
    let replies: Vec<Feedback> =
        pool.shape.scores.iter().map(|&score| pool.shape.feedback(score)).collect();
    let sizes = |guess: Code| {
        let mut sizes = vec![0; replies.len()];
        for &secret in codes {
            sizes[replies.binary_search(&Feedback::score(secret, guess)).unwrap()] += 1;
        }
        sizes
    };
    let ids = pool.live.iter().enumerate().flat_map(|(block, &lanes)| Pool::ids(block, lanes));
    ids.map(|id| (id, sizes(pool.code(id)))).collect()
}

fn plain_shortfall(sizes: &[u32], limits: Limits) -> u32 {
    let sizes: Vec<u32> = sizes.iter().map(|&size| size.min(255)).collect();
    if sizes.iter().any(|&size| size > limits.largest.into()) {
        return 255;
    }
    let knee = u32::from(limits.knee);
    let cost =
        |size: u32| if limits.counts_room { knee - size.min(knee) } else { size.max(knee) - knee };
    let term = |&size: &u32| u32::from(size == 0) + cost(size);
    (sizes.iter().map(term).sum::<u32>() + 1 - sizes[sizes.len() - 1]).min(254)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn tallies_and_single_scores_are_the_plain_ones(rules in any_rules(), size in 1..600_usize) {
        let (mut pool, codes) = position(rules, size);
        let (set, expected) = (pool.set_of(&codes), plain_sizes(&pool, &codes));
        for &guess in expected.keys().step_by(97) {
            let scorer = Scorer::new(pool.code(guess));
            for (&secret, &code) in set.iter().zip(&codes) {
                let reply = pool.shape.feedback(pool.scorer(guess)(secret));
                prop_assert_eq!(reply, Feedback::score(code, pool.code(guess)));
                prop_assert_eq!(reply, scorer.feedback(&code));
            }
        }
        for level in levels() {
            pool.level = level;
            let mut kernel = Kernel::new(&pool);
            kernel.load(&set);
            let rates = super::Floor::Rates([[1; 16]; 3]);
            for floor in [None, Some((&rates, set.len() as u16))] {
                let mut tallied = BTreeMap::new();
                for (block, &lanes) in pool.live.iter().enumerate() {
                    kernel.tally(block, lanes, floor, |id, sizes| _ = tallied.insert(id, sizes.to_vec()));
                }
                prop_assert!(tallied == expected, "{level:?}");
            }
        }
    }

    #[test]
    fn columns_give_the_plain_classes(rules in any_rules(), size in 1..600_usize) {
        let (mut pool, codes) = position(rules, size);
        let (set, expected) = (pool.set_of(&codes), plain_sizes(&pool, &codes));
        for level in levels() {
            pool.level = level;
            let (columns, mut scores) = (Columns::new(&pool, &set), Scores::default());
            for (&guess, sizes) in expected.iter().step_by(97) {
                columns.score(guess, &mut scores);
                prop_assert_eq!(&scores.sizes, sizes);
                for &score in &pool.shape.scores {
                    let (mut listed, mut plain) = (Vec::new(), set.clone());
                    columns.list(&scores, score, &mut listed);
                    plain.retain(|&secret| pool.scorer(guess)(secret) == score);
                    prop_assert_eq!(listed, plain);
                }
            }
        }
    }

    #[test]
    fn spreads_and_bands_of_any_size_are_the_plain_ones(
        rules in any_rules(),
        size in 1..600_usize,
        (knee, most) in (1..20_u8, 1..6_u8),
    ) {
        let (mut pool, codes) = position(rules, size);
        let (set, plain) = (pool.set_of(&codes), plain_sizes(&pool, &codes));
        let shortfall = |sizes: &Vec<u32>| {
            sizes.iter().filter(|&&size| size == 0).count() as u32 + 1 - sizes[sizes.len() - 1]
        };
        let least = plain.values().map(shortfall).min().unwrap();
        for level in levels() {
            pool.level = level;
            let mut kernel = Kernel::new(&pool);
            kernel.load(&set);
            prop_assert_eq!(u32::from(kernel.least_shortfall(Limits::NONE, 0, 255)), least);
            for (&guess, sizes) in plain.iter().step_by(97) {
                let rises = kernel.past_knee(guess as usize / LANES, &pool.shape.scores, knee, most);
                let rise = |&size: &u32| (size as u8).saturating_sub(knee).min(most);
                let expected = sizes.iter().map(rise).fold(0, u8::saturating_add);
                prop_assert_eq!(rises[guess as usize % LANES], expected);
            }
        }
    }

    #[test]
    fn shortfalls_are_the_plain_ones(
        rules in any_rules(),
        size in prop_oneof![1..40_usize, 1..600_usize],
        counts_room: bool,
        knee in prop_oneof![2..20_u8, Just(255)],
        largest in prop_oneof![1..80_u8, Just(255)],
        margin in 0..6_u32,
    ) {
        let (mut pool, codes) = position(rules, size);
        let (set, limits) = (pool.set_of(&codes), Limits { knee, largest, counts_room });
        let plain = plain_sizes(&pool, &codes).into_iter();
        let mut expected: Vec<(u8, Id)> =
            plain.map(|(id, sizes)| (plain_shortfall(&sizes, limits) as u8, id)).collect();
        let least = expected.iter().map(|it| it.0).min().unwrap();
        let threshold = (u32::from(least) + margin).min(255) as u8;
        expected.retain(|&(shortfall, _)| shortfall < threshold);
        for level in levels() {
            pool.level = level;
            let mut kernel = Kernel::new(&pool);
            kernel.load(&set);
            prop_assert_eq!(kernel.least_shortfall(limits, 0, 255), least, "{:?}", level);
            let found = kernel.shortfalls_under(limits, threshold);
            prop_assert!(found == expected, "{level:?}");
        }
    }
}
