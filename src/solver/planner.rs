//! Writes the opening book, by branch and bound over the most promising guesses in each position.

use std::collections::HashMap;
use std::fmt::Write;
use std::rc::Rc;

use super::advice::PROBE_MARGIN;
use super::book;
use super::kernel::Block;
use super::search::{Measure, Search, partition};
use super::symmetry::distinct_guesses;
use crate::game::{Board, Clue, Code, Rules, Score};

const MAX_GUESSES: usize = 7;

/// How many guesses are searched to the end in each position.
const BREADTH: usize = 25;

/// Searches the standard board, and returns the text of `book.txt`.
pub fn write_book() -> String {
    let mut text = String::new();
    if let Some(plan) = plan_for(Rules::STANDARD, 1) {
        plan.write("", &mut text);
    }
    text
}

/// Tries the best few `openings` that differ in more than the order of their digits.
fn plan_for(rules: Rules, openings: usize) -> Option<Rc<Plan>> {
    let codes: Vec<_> = rules.codes().collect();
    let all_guesses = Block::all(&codes).collect();
    Planner { board: Board::new(rules), openings, all_guesses, known: HashMap::new() }.plan(&codes, u32::MAX)
}

struct Plan {
    /// The guesses from here on, summed over the codes.
    total: u32,
    guess: Code,
    replies: Vec<(Score, Rc<Plan>)>,
}

impl Plan {
    fn write(&self, path: &str, text: &mut String) {
        if !self.replies.is_empty() {
            let _ = writeln!(text, "{path} {}", self.guess.compact());
            self.replies.iter().for_each(|(score, plan)| plan.write(&book::extended(path, *score), text));
        }
    }
}

/// What has been learnt about a set of codes: that its total is at least this, and perhaps a plan that meets it.
type Knowledge = (u32, Option<Rc<Plan>>);

struct Planner {
    board: Board,
    openings: usize,
    all_guesses: Vec<Block>,
    /// By the codes, and the number of guesses made.
    known: HashMap<(Vec<Code>, usize), Knowledge>,
}

impl Planner {
    /// The cheapest plan found for `codes`, if its total is under `limit`.
    fn plan(&mut self, codes: &[Code], limit: u32) -> Option<Rc<Plan>> {
        let made = self.board.clues().len();
        let (floor, plan) = self.knowledge(codes, made);
        if floor >= limit || plan.is_some() {
            return plan.filter(|_| floor < limit);
        }
        let (mut best, mut limit) = (None, limit);
        for guess in self.promising_guesses(codes) {
            if limit > floor
                && let Some(plan) = self.plan_with(guess, codes, limit)
            {
                limit = plan.total;
                best = Some(Rc::new(plan));
            }
        }
        self.known.insert((codes.to_vec(), made), (limit, best.clone()));
        best
    }

    fn plan_with(&mut self, guess: Code, codes: &[Code], limit: u32) -> Option<Plan> {
        let (rules, made) = (*self.board.rules(), self.board.clues().len() + 1);
        let mut parts = partition(codes, &guess);
        parts.retain(|(score, _)| !score.wins(&rules));
        // Each part's floor is replaced by a better one, and then by its plan's total, while the sum allows.
        let mut floors: Vec<_> =
            parts.iter().map(|(_, part)| fewest_guesses(part.len(), MAX_ANSWERS)).collect();
        let slack = |floors: &[u32]| {
            let total = floors.iter().fold(codes.len() as u32, |sum, &floor| sum.saturating_add(floor));
            limit.checked_sub(total).filter(|&slack| slack > 0)
        };
        for (at, (_, part)) in parts.iter().enumerate() {
            slack(&floors).filter(|_| part.len() < codes.len())?;
            floors[at] = self.knowledge(part, made).0;
        }
        let mut replies = Vec::new();
        for (at, (score, part)) in parts.iter().enumerate() {
            let limit = floors[at] + slack(&floors)?;
            self.board.push(Clue { guess, score: *score });
            let reply = self.plan(part, limit);
            self.board.pop();
            floors[at] = reply.as_ref()?.total;
            replies.push((*score, reply?));
        }
        Some(Plan { total: limit - slack(&floors)?, guess, replies })
    }

    fn knowledge(&mut self, codes: &[Code], made: usize) -> Knowledge {
        let size = codes.len();
        if size.min(2) > MAX_GUESSES - made {
            return (u32::MAX, None);
        }
        if size <= 2 {
            let total = fewest_guesses(size, MAX_ANSWERS);
            return (total, Some(Rc::new(Plan { total, guess: codes[0], replies: Vec::new() })));
        }
        let first_look = || {
            let mut search = Search::new(self.board.rules(), codes, Measure::FewParts);
            let mut floor =
                |blocks: &[Block]| size - search.best(blocks, u64::MAX).map_or(0, |best| best.cost as usize);
            // No later guess splits a subset into more parts than the best splits the whole.
            let (by_possible, by_any) =
                (floor(&Block::all(codes).collect::<Vec<_>>()), floor(&self.all_guesses));
            let cannot_win_and_split_best = u32::from(by_possible < by_any);
            (fewest_guesses(size, by_any) + cannot_win_and_split_best, None)
        };
        self.known.entry((codes.to_vec(), made)).or_insert_with(first_look).clone()
    }

    fn promising_guesses(&self, codes: &[Code]) -> Vec<Code> {
        let mut search = Search::new(self.board.rules(), codes, Measure::Entropy);
        // A guess that tells all the codes apart cannot be bettered, except by one of them that does.
        if codes.len() <= MAX_ANSWERS
            && let Some(perfect) =
                search.best(Block::all(codes), 1).or_else(|| search.best(&self.all_guesses, 1))
        {
            return vec![perfect.guess];
        }
        let mut rated = search.rate(&distinct_guesses(&self.board, codes));
        rated
            .iter_mut()
            .filter(|it| codes.binary_search(&it.guess).is_err())
            .for_each(|it| it.cost += PROBE_MARGIN);
        rated.sort_unstable();
        // Early on, guesses of equal cost are one another's mirror images.
        if codes.len() > 100 {
            rated.dedup_by_key(|rated| rated.cost);
        }
        let breadth = if self.board.clues().is_empty() { self.openings } else { BREADTH };
        rated.iter().take(breadth).map(|rated| rated.guess).collect()
    }
}

/// The scores that a guess of four digits can get.
const MAX_ANSWERS: usize = 14;

/// No plan does better than to win once with each guess, and to use each of the other `answers` every time.
fn fewest_guesses(codes: usize, answers: usize) -> u32 {
    let (mut left, mut wins, mut total) = (codes, 1, 0);
    while left > 0 {
        total += left;
        left = left.saturating_sub(wins);
        wins *= answers - 1;
    }
    total as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_within_a_whisker_of_the_known_optimum_for_six_colors() {
        let total = plan_for(Rules::new(4, 6, 10).unwrap(), 2).unwrap().total;
        assert!((5625..=5630).contains(&total), "{total}");
    }
}
