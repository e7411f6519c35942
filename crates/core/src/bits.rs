//! A fixed-size set of small integers.

/// A set of the integers below `64 * WORDS`. The generator picks the width that a spec needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

/// The width of the sets for tables that are only known at run time: 4,096 members.
pub const WIDE: usize = 64;

impl<const WORDS: usize> Default for Bits<WORDS> {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! wordwise {
    ($(#[$doc:meta])* $name:ident, $($operator:tt)+) => {
        $(#[$doc])*
        #[inline]
        #[must_use]
        pub const fn $name(mut self, other: Self) -> Self {
            let mut word = 0;
            while word < WORDS {
                self.0[word] $($operator)+ other.0[word];
                word += 1;
            }
            self
        }
    };
}

impl<const WORDS: usize> Bits<WORDS> {
    /// The set with no member.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set with these words, of which there may be fewer than `WORDS`.
    #[inline(always)]
    pub const fn from_words(words: &[u64]) -> Self {
        let mut set = Self::EMPTY;
        assert!(words.len() <= WORDS, "the set is too narrow");
        // A copy of unknown length would be a call, which costs more than a lookup.
        let mut word = 0;
        while word < WORDS {
            if word < words.len() {
                set.0[word] = words[word];
            }
            word += 1;
        }
        set
    }

    /// The integers below `count`.
    #[inline]
    pub const fn below(count: usize) -> Self {
        let mut set = Self::EMPTY;
        let mut word = 0;
        while 64 * word < count {
            set.0[word] = u64::MAX >> (64 * (word + 1)).saturating_sub(count);
            word += 1;
        }
        set
    }

    /// This set and `member`.
    #[inline]
    #[must_use]
    pub const fn with(self, member: usize) -> Self {
        self.with_if(member, true)
    }

    /// This set, and `member` if it `is_added`, without a branch.
    #[inline]
    #[must_use]
    pub const fn with_if(mut self, member: usize, is_added: bool) -> Self {
        self.0[member / 64] |= (is_added as u64) << (member % 64);
        self
    }

    /// This set less `member`.
    #[inline]
    #[must_use]
    pub const fn without(mut self, member: usize) -> Self {
        self.0[member / 64] &= !(1 << (member % 64));
        self
    }

    wordwise!(
        /// The members of either set.
        union, |=
    );
    wordwise!(
        /// The members of both sets.
        intersection, &=
    );
    wordwise!(
        /// The members that `other` lacks.
        difference, &= !
    );

    /// Whether `member` is in the set.
    #[inline]
    pub const fn contains(self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// `==`, for a `const fn`.
    #[inline]
    pub const fn is_same(self, other: Self) -> bool {
        self.is_subset(other) && other.is_subset(self)
    }

    /// Whether the set has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let mut any = 0;
        let mut word = 0;
        while word < WORDS {
            any |= self.0[word];
            word += 1;
        }
        any == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        let mut count = 0;
        let mut word = 0;
        while word < WORDS {
            count += self.0[word].count_ones() as usize;
            word += 1;
        }
        count
    }

    /// The lowest member.
    #[inline]
    pub const fn first(self) -> Option<usize> {
        let mut word = 0;
        while word < WORDS {
            if self.0[word] != 0 {
                return Some(64 * word + self.0[word].trailing_zeros() as usize);
            }
            word += 1;
        }
        None
    }

    /// The members, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.0.into_iter().enumerate().flat_map(|(position, word)| members(position, word))
    }
}

/// The members that `word` holds, as the word at `position` of a set.
#[inline]
pub(crate) fn members(position: usize, mut word: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = core::num::NonZero::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(64 * position + lowest as usize)
    })
}
