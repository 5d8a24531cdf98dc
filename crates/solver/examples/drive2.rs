use cowbell_rules::*;
use cowbell_solver::*;
use std::time::Instant;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let s = Settings {
        length: Some(a[1].parse().unwrap()),
        alphabet: Some(a[2].clone()),
        repeats: Some(a[3].contains('r')),
        no_leading_zero: a[3].contains('z'),
        free_guesses: a[3].contains('f'),
        ..Default::default()
    };
    let Rules::Codes(r) = s.rules().unwrap() else { panic!() };
    let games: usize = a[4].parse().unwrap();
    let b = Budget::default();
    let mut x = 88172645463325252u64;
    let mut rnd = move || {
        x ^= x << 13;
        x ^= x >> 7;
        x ^= x << 17;
        x >> 8
    };
    if a[3].contains('p') {
        for _ in 0..games {
            let secret = r.secret_at(rnd());
            let mut clues = vec![];
            loop {
                let t = Instant::now();
                let ad = Advisor::new(r).unwrap().best_guess(&clues, &b).unwrap();
                let e = t.elapsed().as_millis();
                let t = Instant::now();
                let q = Advisor::new(r).unwrap().guess_value(&clues, ad.guess, &b).unwrap();
                print!(
                    "[{} {:.2}{}/{:.2} {e}/{}ms] ",
                    ad.value.secrets,
                    ad.value.expected(),
                    if ad.value.exact { "!" } else { "" },
                    q.expected(),
                    t.elapsed().as_millis()
                );
                clues.push(Clue::scored(Guess::Code(secret), Guess::Code(ad.guess)));
                if ad.guess == secret {
                    break;
                }
            }
            println!("= {}", clues.len());
        }
        return;
    }
    let (mut hints, mut reviews, mut inexact) = (vec![], vec![], 0);
    let all: Vec<Code> = r.guesses().collect();
    for _ in 0..games {
        let secret = r.secret_at(rnd());
        let mut clues: Vec<Clue> = vec![];
        let mut ad = Advisor::new(r).unwrap();
        while !clues.last().is_some_and(|c| c.is_win()) {
            let c = ad.candidates(&clues);
            let mut g = c[rnd() as usize % c.len()];
            if a[3].contains('d') && clues.len() < 5 {
                g = all[rnd() as usize % all.len()];
                if let Some(l) = clues.last() {
                    loop {
                        let f = Feedback::score(g, l.guess.code().unwrap());
                        if f.a + f.b >= 3 {
                            break;
                        }
                        g = all[rnd() as usize % all.len()];
                    }
                }
            }
            clues.push(Clue::scored(Guess::Code(secret), Guess::Code(g)));
        }
        for i in 0..clues.len() {
            let t = Instant::now();
            let v = Advisor::new(r).unwrap().best_guess(&clues[..i], &b).unwrap();
            hints.push(t.elapsed());
            if !v.value.exact {
                inexact += 1;
                println!(
                    "inexact {:?}",
                    clues[..i].iter().map(|c| c.to_string()).collect::<Vec<_>>()
                );
            }
        }
        let t = Instant::now();
        let mut ad = Advisor::new(r).unwrap();
        for i in 0..clues.len() {
            let v = ad.best_guess(&clues[..i], &b).unwrap();
            let q = ad.guess_value(&clues[..i], clues[i].guess.code().unwrap(), &b).unwrap();
            if !v.value.exact || !q.exact {
                inexact += 1;
                println!(
                    "inexact review {i} {:?}",
                    clues.iter().map(|c| c.to_string()).collect::<Vec<_>>()
                );
            }
        }
        reviews.push(t.elapsed());
    }
    for (n, v) in [("hint", &mut hints), ("review", &mut reviews)] {
        v.sort();
        println!(
            "{n} median {:?} p95 {:?} max {:?}",
            v[v.len() / 2],
            v[v.len() * 95 / 100],
            v[v.len() - 1]
        );
    }
    println!("inexact {inexact}");
}
