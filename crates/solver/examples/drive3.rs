use cowbell_rules::*;
use cowbell_solver::*;
fn main() {
    let b = Budget { work: Budget::default().work / 2, ..Budget::default() };
    for (z, text) in [
        (false, include_str!("../books/1a2b.txt")),
        (true, include_str!("../books/1a2b-no-leading-zero.txt")),
    ] {
        let rules = Settings { no_leading_zero: z, ..Default::default() }.rules().unwrap();
        let Rules::Codes(r) = rules else { panic!() };
        let all: Vec<Code> = r.guesses().collect();
        let (mut n, mut bad) = (0, 0);
        for (i, line) in text.lines().enumerate().skip(1) {
            let clues: Vec<Clue> = line
                .split(':')
                .next()
                .unwrap()
                .split(' ')
                .map(|c| rules.read_clue(c).unwrap())
                .collect();
            let set = Advisor::new(r).unwrap().candidates(&clues);
            if set.len() < if z { 1000 } else { 700 } {
                continue;
            }
            let big = |g: Code| {
                let mut h = [0usize; 32];
                for &s in &set {
                    let f = Feedback::score(s, g);
                    h[(f.a * 5 + f.b) as usize] += 1
                }
                *h.iter().max().unwrap()
            };
            let mut gs: Vec<_> = all.iter().map(|&g| (big(g), g)).collect();
            gs.sort();
            gs.dedup_by_key(|x| x.0);
            gs.reverse();
            for &(size, g) in gs.iter().take(2).chain(gs.get(5 + i % 9)) {
                n += 1;
                let t = std::time::Instant::now();
                let mut more = clues.clone();
                let s = *set
                    .iter()
                    .max_by_key(|&&s| {
                        set.iter()
                            .filter(|&&o| Feedback::score(o, g) == Feedback::score(s, g))
                            .count()
                    })
                    .unwrap();
                more.push(Clue::scored(Guess::Code(s), Guess::Code(g)));
                let t0 = t.elapsed();
                let e = Advisor::new(r).unwrap().best_guess(&more, &b).unwrap().value.exact;
                print!("{}{} ", (t.elapsed() - t0).as_millis(), if e { "" } else { "?" });
                if !Advisor::new(r).unwrap().guess_value(&clues, g, &b).unwrap().exact {
                    bad += 1;
                    println!(
                        "{z} {line} n {} g {g} big {size} full budget exact {}",
                        set.len(),
                        Advisor::new(r)
                            .unwrap()
                            .guess_value(&clues, g, &Budget::default())
                            .unwrap()
                            .exact
                    );
                }
            }
        }
        println!("{n} tried, {bad} inexact at half budget");
    }
}
