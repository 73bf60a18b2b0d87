//! The unused space of a SQLite b-tree page, as laid out in <https://sqlite.org/fileformat2.html#b_tree_pages>.

// The first byte of each kind of page.
const INTERIOR_OF_INDEX: u8 = 2;
const INTERIOR_OF_TABLE: u8 = 5;
const LEAF_OF_INDEX: u8 = 10;
const LEAF_OF_TABLE: u8 = 13;

/// A copy of `page` with zeros between its cell pointers and its cells, and in its free blocks. SQLite reads neither.
/// `None` if it is no b-tree page.
pub fn zero_unused_space(page: &[u8]) -> Option<Vec<u8>> {
    let number_at = |at: usize| Some(usize::from(u16::from_be_bytes(*page.get(at..)?.first_chunk()?)));
    let header = match *page.first()? {
        INTERIOR_OF_INDEX | INTERIOR_OF_TABLE => 12,
        LEAF_OF_INDEX | LEAF_OF_TABLE => 8,
        _ => return None,
    };
    let (mut block, cells, first_cell) = (number_at(1)?, number_at(3)?, number_at(5)?);
    let mut clean = page.to_vec();
    clean.get_mut(header + 2 * cells..first_cell)?.fill(0);
    // A free block starts with the place of the next one, which is further on, and its own size.
    while block != 0 {
        let (next, size) = (number_at(block)?, number_at(block + 2)?);
        clean.get_mut(block + 4..block + size)?.fill(0);
        block = Some(next).filter(|&next| next == 0 || next > block)?;
    }
    Some(clean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_gap_and_the_free_blocks_are_zeroed() {
        let header = [13, 0, 16, 0, 1, 0, 14, 0, 0, 14];
        let page = |stale| [&header[..], &[stale; 4], &[7, 7], &[0, 0, 0, 6], &[stale; 2], &[7]].concat();
        assert_eq!(zero_unused_space(&page(9)), Some(page(0)));
    }

    #[test]
    fn any_other_page_is_left_alone() {
        let overflow = [0, 0, 0, 5, 9, 9, 9, 9, 9, 9];
        let circular = [13, 0, 8, 0, 0, 0, 8, 0, 0, 8, 0, 4];
        let too_short = [13, 0, 0, 0, 0, 0, 99, 0];
        assert_eq!([&overflow[..], &circular, &too_short].map(zero_unused_space), [None, None, None]);
    }
}
