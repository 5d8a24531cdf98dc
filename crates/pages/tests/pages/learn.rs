use crate::visitor::{TODAY, on_both_hosts};

#[test]
fn a_puzzle_is_one_link_from_the_first_page_and_leads_to_others() {
    on_both_hosts(|mut visitor| {
        visitor.open("/");
        for link in ["Puzzle", "Hard", "5 digits"] {
            visitor.follow(link);
        }
        visitor.see("h1", "Hard");
        visitor.press("show the secret");
        let outcome = visitor.texts("#outcome").concat();
        let answer = outcome.strip_prefix("The answer is ").expect(&outcome);
        assert_eq!(answer.chars().take_while(char::is_ascii_digit).count(), 5);
        visitor.follow("Daily puzzle");
        assert!(visitor.address.contains(&format!("date={TODAY}")), "{}", visitor.address);
    });
}
