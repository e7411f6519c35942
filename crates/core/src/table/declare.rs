//! The macros with which a domain declares its tables.

/// Declares a table: its [`schema::Table`](crate::table::schema::Table), and a row type with a
/// `const fn` for each column.
///
/// The header gives the row type, its [`Style`](crate::table::schema::Style) with the noun for a
/// row, any of the table's settings, and the domain's schema, which must list `ROW::TABLE`.
///
/// A column is `name: Shape<Type> = Change`, then perhaps `+ key` or `+ in_spec`. The type is
/// `bool`, an integer, `str`, `Requirement`, `row OTHER_TABLE` or `enum CHOICE`. With `pub`, a
/// table or column is also in the generated crate. `Condition` is an example.
#[doc(hidden)]
#[macro_export]
macro_rules! table {
    (
        $(#[doc = $about:literal])+
        $visibility:vis struct $row:ident:
            $style:ident($noun:literal) $(.$setting:ident($argument:expr))* in $schema:path {$(
            $(#[doc = $column_about:literal])+
            $column_visibility:vis $column:ident:
                $shape:ident<$($type:ident)+> = $change:ident $(+ $flag:ident)*,
        )*}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Copy)]
        pub struct $row<'t> {
            tables: $crate::Tables<'t>,
            index: usize,
        }

        const _: () = {
            #[allow(unused_imports, reason = "a table need not have a column")]
            use $crate::table::schema::{self, Change};

            #[allow(non_camel_case_types, dead_code, reason = "it only numbers the columns")]
            enum Position { $($column),* }

            // A constant would be copied wherever it is used, and each copy relocated at start-up.
            static COLUMNS: [schema::Column; <[Position]>::len(&[$(Position::$column),*])] =
                [$(schema::Column {
                    about: concat!($($column_about),+),
                    is_public: !stringify!($column_visibility).is_empty(),
                    ..schema::Column::new(
                        stringify!($column),
                        schema::Shape::$shape,
                        <$crate::cell!(type 'static, $($type)+) as $crate::table::Cell>::TYPE,
                        Change::$change,
                    )$(.$flag())*
                }),*];

            impl<'t> $row<'t> {
                /// The table's schema.
                pub const TABLE: schema::Table = schema::Table {
                    about: concat!($($about),+),
                    is_public: !stringify!($visibility).is_empty(),
                    columns: &COLUMNS,
                    ..schema::Table::new(stringify!($row), $noun, schema::Style::$style)
                        $(.$setting($argument))*
                };

                const PLACE: usize = $schema.place_of(stringify!($row));

                /// The row at `index`, which must be below [`Self::count`].
                #[inline(always)]
                pub const fn at(tables: $crate::Tables<'t>, index: usize) -> Self {
                    Self { tables, index }
                }

                /// The number of rows.
                #[inline(always)]
                pub const fn count(tables: $crate::Tables<'t>) -> usize {
                    tables.rows(Self::PLACE)
                }

                /// Every row.
                #[inline]
                pub fn all(
                    tables: $crate::Tables<'t>,
                ) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
                    (0..Self::count(tables)).map(move |index| Self { tables, index })
                }

                /// The row's position in its table.
                #[inline(always)]
                pub const fn index(self) -> usize {
                    self.index
                }

                /// The tables that the row is from.
                #[inline(always)]
                pub const fn tables(self) -> $crate::Tables<'t> {
                    self.tables
                }

                $(
                    $(#[doc = $column_about])+
                    #[inline(always)]
                    pub const fn $column(self) -> $crate::cell!(shape 't, $shape, $($type)+) {
                        let position = schema::Table::PREAMBLE + Position::$column as usize;
                        let column = self.tables.column(Self::PLACE + position);
                        $crate::cell!($shape self.tables, column, self.index, $($type)+)
                    }
                )*
            }
        };

        $crate::cell!(impl $crate::table::schema::Type::Row(stringify!($row)), row $row);
        $crate::row_traits!($row);
        $crate::row_traits!($style $row);
    };
}

/// The traits of a row type. Rows compare by position, so both must be from the same tables.
#[doc(hidden)]
#[macro_export]
macro_rules! row_traits {
    ($row:ident) => {
        impl PartialEq for $row<'_> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.index == other.index
            }
        }

        impl Eq for $row<'_> {}

        impl PartialOrd for $row<'_> {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $row<'_> {
            #[inline]
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.index.cmp(&other.index)
            }
        }

        impl core::hash::Hash for $row<'_> {
            #[inline]
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.index.hash(state);
            }
        }
    };
    (Keyed $row:ident) => {
        impl core::fmt::Debug for $row<'_> {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($row)).field(&self.index).finish()
            }
        }
    };
    ($named:ident $row:ident) => {
        impl<'t> $row<'t> {
            /// The table's names.
            #[inline(always)]
            pub const fn names(tables: $crate::Tables<'t>) -> $crate::names::Names<'t> {
                tables.names(Self::PLACE)
            }

            /// The row with this name, in any of its spellings.
            #[inline(always)]
            pub const fn find(tables: $crate::Tables<'t>, name: &str) -> Option<Self> {
                match Self::names(tables).find(name) {
                    Some(index) => Some(Self { tables, index }),
                    None => None,
                }
            }

            /// The same, with an error that suggests a name.
            #[inline]
            pub const fn named(
                tables: $crate::Tables<'t>,
                name: &str,
            ) -> Result<Self, $crate::Unknown<'t>> {
                match Self::find(tables, name) {
                    Some(row) => Ok(row),
                    None => Err($crate::Unknown::among(Self::names(tables), name)),
                }
            }

            /// The canonical name.
            #[inline]
            pub const fn name(self) -> &'t str {
                Self::names(self.tables).name(self.index)
            }
        }

        $crate::shown_by_name!($row<'_>);
    };
}

/// Declares an enum whose values the logic knows, so that a spec cannot add to them. A column can
/// hold it, and shows it by the name given here.
#[doc(hidden)]
#[macro_export]
macro_rules! choice {
    (
        $(#[$attribute:meta])*
        pub enum $choice:ident { $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $choice { $($(#[$variant_attribute])* $variant),+ }

        impl $choice {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            const NAMES: &'static [&'static str] = &[$($name),+];

            /// The name.
            #[inline]
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The value with this name.
            #[inline]
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name() == name)
            }
        }

        impl core::fmt::Display for $choice {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        $crate::cell!(
            impl $crate::table::schema::Type::Choice(stringify!($choice), Self::NAMES),
            enum $choice
        );
        $crate::serde_as_text!($choice, |name| Self::from_name(name).ok_or("unknown name"));
    };
}

/// The Rust type of a declared cell, and how to read it. A `const fn` cannot leave that to a trait.
#[doc(hidden)]
#[macro_export]
macro_rules! cell {
    (type $t:lifetime, str) => { &$t str };
    (type $t:lifetime, Requirement) => { $crate::Requirement<$t> };
    (type $t:lifetime, row $row:ident) => { $row<$t> };
    (type $t:lifetime, enum $choice:ident) => { $choice };
    (type $t:lifetime, $primitive:ident) => { $primitive };

    (shape $t:lifetime, One, $($type:ident)+) => { $crate::cell!(type $t, $($type)+) };
    (shape $t:lifetime, Option, $($type:ident)+) => { Option<$crate::cell!(type $t, $($type)+)> };
    (shape $t:lifetime, $many:ident, $($type:ident)+) => {
        $crate::table::List<$t, $crate::cell!(type $t, $($type)+)>
    };

    (read $tables:expr, $column:expr, $value:expr, str) => { $column.text_of($value) };
    (read $tables:expr, $column:expr, $value:expr, bool) => { $value != 0 };
    (read $tables:expr, $column:expr, $value:expr, Requirement) => {
        $crate::Requirement::at($tables, $value as usize)
    };
    (read $tables:expr, $column:expr, $value:expr, row $row:ident) => {
        $row::at($tables, $value as usize)
    };
    (read $tables:expr, $column:expr, $value:expr, enum $choice:ident) => {
        $choice::ALL[$value as usize]
    };
    (read $tables:expr, $column:expr, $value:expr, $integer:ident) => { $value as $integer };

    (One $tables:expr, $column:expr, $row:expr, $($type:ident)+) => {
        $crate::cell!(read $tables, $column, $column.value($row), $($type)+)
    };
    (Option $tables:expr, $column:expr, $row:expr, $($type:ident)+) => {
        match $column.optional($row) {
            Some(value) => Some($crate::cell!(read $tables, $column, value, $($type)+)),
            None => None,
        }
    };

    (impl $schema:expr, $($type:ident)+) => {
        impl<'t> $crate::table::Cell<'t> for $crate::cell!(type 't, $($type)+) {
            const TYPE: $crate::table::schema::Type = $schema;

            #[inline(always)]
            fn read(_tables: $crate::Tables<'t>, _column: $crate::table::Column<'t>, value: u64) -> Self {
                $crate::cell!(read _tables, _column, value, $($type)+)
            }
        }

        impl<'t> $crate::table::List<'t, $crate::cell!(type 't, $($type)+)> {
            /// The value at `position`, which must be below [`Self::len`].
            #[inline(always)]
            pub const fn get(self, position: usize) -> $crate::cell!(type 't, $($type)+) {
                $crate::cell!(One self.tables, self.values, position, $($type)+)
            }
        }
    };

    ($many:ident $tables:expr, $column:expr, $row:expr, $($type:ident)+) => {
        $crate::table::List::new($tables, $column.list($row))
    };
}
