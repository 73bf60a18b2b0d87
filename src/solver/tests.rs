//! Tests of the solver against brute force and published results.

use proptest::prelude::*;

use super::advice::generator;
use super::census::Census;
use super::{AVERAGE_GUESSES, Advice, Grade, Luck, Rule, advise, review, strategy, write_book};
use crate::game::testing::{board, code, rules_with_codes, seeded};
use crate::game::{Board, Clue, Code, Rules, Score};

fn rules(digits: u8, colors: u8) -> Rules {
    Rules::new(digits, colors, 100).unwrap()
}

fn by_brute_force(board: &Board) -> Vec<Code> {
    board.rules().codes().filter(|code| board.first_broken_clue(code).is_none()).collect()
}

#[test]
fn each_rule_gives_its_known_total() {
    for (digits, colors, rule, total, worst) in [
        (4, 6, Rule::Minimax, 5801, 5),
        (4, 6, Rule::Parts, 5668, 6),
        (4, 6, Rule::Entropy, 5722, 6),
        (4, 6, Rule::Optimal, 5625, 6),
        (4, 9, Rule::Minimax, 36120, 7),
        (4, 9, Rule::Entropy, 34926, 7),
    ] {
        let played = strategy(&rules(digits, colors), rule, None, || ()).unwrap();
        assert_eq!((played.total(), played.worst_case()), (total, worst), "{rule:?} on {digits}×{colors}");
    }
    let knuth = strategy(&rules(4, 6), Rule::Minimax, Some(code("1122")), || ()).unwrap();
    assert_eq!(knuth.wins_by_round, [1, 6, 62, 533, 694]);
    assert!(strategy(&rules(6, 9), Rule::Minimax, None, || ()).is_err());
    assert!(strategy(&rules(5, 2), Rule::Optimal, None, || ()).is_err());
}

#[test]
fn following_the_hints_takes_the_fewest_guesses_there_can_be() {
    let no_repeats = Rules::STANDARD.with_repeats(false).unwrap();
    for (rules, total, worst) in
        [(rules(4, 6), 5625, 6), (no_repeats, 14_914, 7), (Rules::STANDARD, 34_666, 7)]
    {
        let played = strategy(&rules, Rule::Best, None, || ()).unwrap();
        assert_eq!((played.total(), played.worst_case()), (total, worst));
    }
    assert_eq!(format!("{:.2}", 34_666.0 / 6561.0), AVERAGE_GUESSES.to_string());
}

#[test]
fn five_digits_open_with_the_best_pattern() {
    let patterns = ["11111", "11112", "11122", "11123", "11223", "11234", "12345"];
    for rules in (2..=5).map(|colors| rules(5, colors)) {
        let total = |opening| strategy(&rules, Rule::Best, opening, || ()).unwrap().total();
        let legal = patterns.into_iter().filter_map(|pattern| Code::from_compact(pattern, &rules));
        assert_eq!(legal.map(Some).map(total).min(), Some(total(None)), "{rules:?}");
    }
    // These take too long to play out here. docs/solver.md has their totals.
    let opening = |colors| advise(&Board::new(rules(5, colors))).unwrap().guess;
    assert_eq!([opening(8), opening(9)], ["11223", "11234"].map(code));
}

#[test]
fn a_book_is_what_the_search_writes() {
    let mut totals = Vec::new();
    let book = write_book(&rules(4, 6), |it| totals.extend(it.best.filter(|_| it.codes == 1296))).unwrap();
    assert!(book == include_str!("books/4x6.txt"), "the book is not the search's");
    assert!(totals.is_sorted_by(|a, b| a >= b) && totals.last() == Some(&5625), "{totals:?}");
}

#[test]
fn the_review_counts_knuths_worked_game() {
    let guesses = ["1122", "1344", "3526", "1462", "3632"].map(code);
    let turns = review(&board(rules(4, 6), code("3632"), &guesses)).turns;
    assert_eq!(turns.iter().map(|turn| turn.left).collect::<Vec<_>>(), [256, 44, 7, 1, 1]);
}

#[test]
fn skill_and_luck_tell_a_good_guess_from_a_fluke() {
    let fluke = review(&board(Rules::STANDARD, code("1111"), &[code("1111")]));
    assert!(fluke.skill < 0.5 && fluke.luck > 11.0, "{fluke:?}");
    let by_the_book = review(&board(Rules::STANDARD, code("5516"), &[code("1234")]));
    assert!(by_the_book.skill == 1.0 && by_the_book.luck < 0.0, "{by_the_book:?}");
}

#[test]
fn each_guess_is_graded_and_the_worst_are_the_lessons() {
    use Grade::{Best, Good, Wasted, Weak};
    let reviewed = |rounds, guesses: &[&str]| {
        let guesses: Vec<_> = guesses.iter().copied().map(code).collect();
        let review = review(&board(Rules::new(4, 6, rounds).unwrap(), code("3632"), &guesses));
        (Vec::from_iter(review.verdicts.iter().map(|it| it.grade())), review.lessons())
    };
    assert_eq!(reviewed(10, &["1122", "1122", "1111"]), (vec![Good, Wasted, Wasted], vec![1, 2]));
    assert_eq!(reviewed(10, &["1111", "3632"]).0[0], Weak);
    // With one code left, any other guess is wasted, and so is a probe in the last round.
    let knuths = ["1122", "1344", "3526", "1462", "3631", "3632"];
    assert_eq!(reviewed(10, &knuths).0[3..], [Best, Wasted, Best]);
    assert_eq!((reviewed(10, &knuths).1, reviewed(4, &knuths[..4]).0[3]), (vec![4], Wasted));
    // This guess had a low expected value, but it won.
    assert_eq!(review(&board(Rules::STANDARD, code("1111"), &[code("1111")])).verdicts[0].grade(), Good);
}

#[test]
fn a_right_pick_among_a_few_codes_is_lucky() {
    let luck = |guesses: &[&str]| {
        review(&board(rules(1, 3), code("3"), &Vec::from_iter(guesses.iter().copied().map(code))))
            .luck_level()
    };
    assert_eq!(
        [luck(&["3"]), luck(&["1", "3"]), luck(&["1", "2", "3"])],
        [Luck::Good, Luck::Even, Luck::Bad]
    );
}

#[test]
fn the_largest_board_is_counted_exactly() {
    let rules = rules(12, 9);
    let secret = code("112345678999");
    assert_eq!(count(&Board::new(rules)), 9u64.pow(12));
    // Two 1s in any of C(12, 2) places, and anything else in the other ten.
    assert_eq!(count(&board(rules, secret, &[code("111111111111")])), 66 * 8u64.pow(10));
    // With every tally known, the count is that of the arrangements: 12! / (2! × 3!).
    let one_of_each: Vec<_> = (1..=9).map(|digit| code(&digit.to_string().repeat(12))).collect();
    assert_eq!(count(&board(rules, secret, &one_of_each)), 479_001_600 / 12);
}

fn count(board: &Board) -> u64 {
    Census::of(board).total()
}

#[test]
fn a_score_that_cannot_be_leaves_no_code() {
    let mut board = Board::new(Rules::STANDARD);
    board.push(Clue { guess: code("1234"), score: Score { in_place: 200, out_of_place: 200 } });
    assert_eq!((count(&board), advise(&board)), (0, None));
}

#[test]
fn the_last_round_is_never_spent_on_a_probe() {
    let guesses = ["1234", "1235"].map(code);
    let with_rounds =
        |rounds| advise(&board(Rules::new(4, 9, rounds).unwrap(), code("1239"), &guesses)).unwrap();
    assert!(with_rounds(4).probe && !with_rounds(3).probe);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_and_codes_agree_with_brute_force((rules, codes) in rules_with_codes(6, 6, 1..6), lie in 0..4usize) {
        let mut board = board(rules, codes[0], &codes[1..]);
        // One history in four has an answer that was given for another secret.
        if lie == 0 && codes.len() > 2 {
            board.push(Clue { guess: codes[0], score: codes[1].score(&codes[2]) });
        }
        let expected = by_brute_force(&board);
        prop_assert_eq!(count(&board), expected.len() as u64);
        prop_assert_eq!(&Census::of(&board).sample(usize::MAX, &mut generator()), &expected);
        let sample = Census::of(&board).sample(7, &mut generator());
        prop_assert_eq!(sample.len(), expected.len().min(7));
        prop_assert!(sample.iter().all(|code| expected.binary_search(code).is_ok()));
    }

    #[test]
    fn a_board_with_an_impossible_score_is_solved_rightly(
        (rules, codes) in rules_with_codes(4, 5, 2..6),
        lie in prop::option::weighted(0.5, (0..6u8, 0..6u8)),
        (rounds, hard) in (1..5u8, any::<bool>()),
    ) {
        let rules = Rules::new(rules.length(), rules.colors(), rounds).unwrap().with_hard(hard).with_repeats(rules.repeats()).unwrap();
        let guesses = &codes[1..];
        let mut board = board(rules, codes[0], guesses);
        if let Some((in_place, out_of_place)) = lie {
            board.push(Clue { guess: codes[0], score: Score { in_place, out_of_place } });
        }
        let expected = by_brute_force(&board).len() as u64;
        prop_assert_eq!(count(&board), expected);
        let advice = advise(&board);
        prop_assert_eq!(advice.map_or(0, |advice| advice.possible), expected);
        prop_assert!(advice.is_none_or(|advice| Code::new(advice.guess.digits(), &rules).is_ok()));
        let reviewed = review(&board);
        prop_assert!((0.0..=1.0).contains(&reviewed.skill) && reviewed.luck.is_finite());
        prop_assert_eq!(reviewed.turns.len() == board.clues().len(), expected > 0);
        let rule = [Rule::Minimax, Rule::Parts, Rule::Entropy, Rule::Best][usize::from(rounds) % 4];
        let [played, optimal] = [rule, Rule::Optimal].map(|rule| strategy(&rules, rule, guesses.last().copied(), || ()).unwrap());
        prop_assert_eq!([&played, &optimal].map(|it| it.wins_by_round.iter().sum::<u64>()), [rules.code_count(); 2]);
        prop_assert!(optimal.total() <= played.total());
    }

    #[test]
    fn long_histories_of_weak_clues_agree_with_brute_force((_, codes) in rules_with_codes(1, 2, 100..101)) {
        let bits: Vec<_> = codes.iter().flat_map(|code| code.digits()).copied().collect();
        let guesses: Vec<_> = bits.windows(7).map(Code::unchecked).collect();
        let board = board(rules(7, 4), code("3413443"), &guesses[..usize::from(bits[0] * bits[1]) * 23]);
        prop_assert_eq!(count(&board), by_brute_force(&board).len() as u64);
    }

    #[test]
    fn a_review_finds_no_fault_with_the_hints_and_lists_the_last_codes((rules, codes) in rules_with_codes(4, 6, 1..2)) {
let mut board = Board::new(rules);
let mut few_left = Vec::new();
        while board.rounds_left() > 0 && !board.clues().last().is_some_and(|clue| clue.score.wins(&rules)) {
            let Advice { guess, possible, .. } = advise(&board).unwrap();
            board.push(Clue { guess, score: codes[0].score(&guess) });
            few_left.push(Some(by_brute_force(&board)).filter(|left| left.len() <= 6 && possible > 1).unwrap_or_default());
        }
        let reviewed = review(&board);
        prop_assert_eq!((reviewed.skill, reviewed.lessons()), (1.0, vec![]));
        prop_assert_eq!(Vec::from_iter(reviewed.verdicts.into_iter().map(|it| it.few_left)), few_left);
    }

    #[test]
    fn advice_is_legal_and_repeats((rules, codes) in rules_with_codes(6, 7, 2..5), hard: bool) {
        let board = board(rules.with_hard(hard), codes[0], &codes[1..]);
        let advice = advise(&board).unwrap();
        prop_assert!(Code::new(advice.guess.digits(), &rules).is_ok());
        prop_assert!(!(hard && advice.probe));
        prop_assert_eq!(advise(&board), Some(advice));
    }
}
