//! Symmetries of a set of codes. Renaming the digits or reordering the positions changes no answer. So sets
//! that differ only in that way have the same shape and cost the same, and guesses that such a relabelling
//! maps to each other within a set are equally good.

use std::array;
use std::cmp::Reverse;

use super::catalog::{Catalog, MAX_LENGTH, Number};
use crate::game::{Code, MAX_COLORS};

/// A permutation of the positions: for each new position, the old one that fills it.
type Order = [usize; MAX_LENGTH];

/// How often each digit occurs in each position, as `counts[digit - 1][position]`.
type Counts = [[u16; MAX_LENGTH]; MAX_COLORS];

/// A new order of the positions, and a new name for each digit.
#[derive(Clone, Copy)]
pub struct Relabel {
    order: Order,
    names: [u8; MAX_COLORS],
}

impl Relabel {
    /// The relabelling that puts the positions in `order`, and renames the digits in descending order of
    /// their counts in those positions. Unused digits come last.
    fn sorting(counts: &Counts, order: Order) -> Self {
        let mut digits: [usize; MAX_COLORS] = array::from_fn(|digit| digit);
        let keys = counts.map(|counts| order.iter().fold(0, |key, &at| key << 16 | u64::from(counts[at])));
        digits.sort_by_key(|&digit| Reverse(keys[digit]));
        let mut names = [0; MAX_COLORS];
        digits.into_iter().zip(1..).for_each(|(digit, name)| names[digit] = name);
        Self { order, names }
    }

    pub fn apply(&self, catalog: &Catalog, number: Number) -> Number {
        let code = catalog.code(number);
        let digit =
            |from: usize| code.digits().get(from).map_or(0, |digit| self.names[usize::from(digit - 1)]);
        catalog.number(&self.order.map(digit)[..code.digits().len()])
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        self.order.into_iter().enumerate().for_each(|(to, from)| inverse.order[from] = to);
        self.names
            .into_iter()
            .zip(1..)
            .for_each(|(name, digit)| inverse.names[usize::from(name - 1)] = digit);
        inverse
    }

    /// Whether this relabelling turns `shape` into itself.
    fn keeps(&self, catalog: &Catalog, shape: &[Number]) -> bool {
        shape.iter().all(|&code| shape.binary_search(&self.apply(catalog, code)).is_ok())
    }
}

/// The shape of `set` (its codes, relabelled and sorted), and the relabelling used. Most equivalent sets get
/// the same shape. When two do not, the only cost is a repeated search.
pub fn shape_of(catalog: &Catalog, set: &[Number]) -> (Box<[Number]>, Relabel) {
    let counts = counts(catalog, set);
    // Order the positions by a weight that no renaming of the digits changes. Any such weight would be
    // correct.
    let mut weights = [0u64; MAX_LENGTH];
    for counts in &counts {
        let anywhere: u64 = counts.iter().copied().map(u64::from).sum();
        weights
            .iter_mut()
            .zip(counts)
            .for_each(|(sum, &here)| *sum += u64::from(here).pow(2) * (anywhere + 7));
    }
    let mut order = IN_ORDER;
    order.sort_by_key(|&at| Reverse(weights[at]));
    let relabel = Relabel::sorting(&counts, order);
    let mut shape: Box<[_]> = set.iter().map(|&code| relabel.apply(catalog, code)).collect();
    shape.sort_unstable();
    (shape, relabel)
}

const IN_ORDER: Order = [0, 1, 2, 3];

fn counts(catalog: &Catalog, set: &[Number]) -> Counts {
    let mut counts = Counts::default();
    for &code in set {
        let code = catalog.code(code);
        code.digits().iter().enumerate().for_each(|(at, digit)| counts[usize::from(digit - 1)][at] += 1);
    }
    counts
}

/// The relabellings that turn a shape into itself.
pub struct Symmetries {
    /// For each digit, the lowest digit that it can be swapped with. In a shape, such digits are consecutive.
    lowest_twins: [u8; MAX_COLORS],
    /// One relabelling for each order of the positions that, with some renaming, leaves the shape unchanged.
    reorderings: Vec<Relabel>,
}

impl Symmetries {
    pub fn of(catalog: &Catalog, shape: &[Number]) -> Self {
        let unchanged = Relabel { order: IN_ORDER, names: array::from_fn(|digit| digit as u8 + 1) };
        let mut lowest_twins = unchanged.names;
        for digit in 1..usize::from(catalog.rules.colors()) {
            let mut trade = unchanged;
            trade.names.swap(digit - 1, digit);
            if trade.keeps(catalog, shape) {
                lowest_twins[digit] = lowest_twins[digit - 1];
            }
        }
        let counts = counts(catalog, shape);
        let reorderings =
            orders(catalog.rules.length().into()).into_iter().map(|it| Relabel::sorting(&counts, it));
        Self { lowest_twins, reorderings: reorderings.filter(|it| it.keeps(catalog, shape)).collect() }
    }

    /// Whether none of these relabellings maps `guess` to a lower code.
    pub fn is_lowest(&self, catalog: &Catalog, guess: Number) -> bool {
        let mut images = self.reorderings.iter().map(|relabel| catalog.code(relabel.apply(catalog, guess)));
        images.all(|image| self.with_lowest_equivalent_digits(image) >= catalog.code(guess))
    }

    /// The lowest code that can be made from `code` by swapping interchangeable digits.
    fn with_lowest_equivalent_digits(&self, code: Code) -> Code {
        let mut names = [None; MAX_COLORS];
        let mut taken = [0; MAX_COLORS];
        code.digits().iter().fold(Code::unchecked(&[]), |start, digit| {
            let lowest = self.lowest_twins[usize::from(digit - 1)];
            let taken = &mut taken[usize::from(lowest - 1)];
            start.followed_by(*names[usize::from(digit - 1)].get_or_insert_with(|| {
                *taken += 1;
                lowest + *taken - 1
            }))
        })
    }
}

/// Every order of the first `length` positions.
fn orders(length: usize) -> Vec<Order> {
    let mut orders = vec![IN_ORDER];
    for last in 1..length {
        for order in std::mem::take(&mut orders) {
            for to in 0..=last {
                let mut swapped = order;
                swapped.swap(to, last);
                orders.push(swapped);
            }
        }
    }
    orders
}
