//! The questions that a target answers.

#[doc(hidden)]
#[macro_export]
macro_rules! float_target_api {
    ($cell:ty, $stored:ident) => {
        /// A copy of its plan's cells for each target, so that a lookup need not find the plan.
        static CELLS: [[$cell; Format::COUNT * Format::COUNT * Mode::ALL.len()]; Target::COUNT] = {
            let mut cells = [[0; Format::COUNT * Format::COUNT * Mode::ALL.len()]; Target::COUNT];
            let mut target = 0;
            while target < Target::COUNT {
                let stored = Target::at(target).plan().lean().stored_cells().$stored;
                cells[target] = *stored.first_chunk().expect("a plan answers every question");
                target += 1;
            }
            cells
        };

        impl Target {
            /// How it converts `from` to `to`, if it can. This is one table access.
            #[inline]
            pub const fn route(self, from: Format, to: Format, mode: Mode) -> Option<Route> {
                let place =
                    $crate::float::Plan::place(Format::COUNT, from.index(), to.index(), mode);
                match CELLS[self.index()][place] {
                    0 => None,
                    number => Some(Route::at(number as usize - 1)),
                }
            }

            /// Whether it has a route from `from` to `to`.
            #[inline]
            pub const fn supports(self, from: Format, to: Format, mode: Mode) -> bool {
                self.route(from, to, mode).is_some()
            }

            /// How it converts `from` to `to`, and otherwise why it cannot.
            #[inline]
            pub const fn check(
                self,
                from: Format,
                to: Format,
                mode: Mode,
            ) -> Result<Route, Unsupported> {
                use $crate::float::Cause::*;

                if let Some(route) = self.route(from, to, mode) {
                    return Ok(route);
                }
                let cause = match self.lean().cause(from.lean(), to.lean(), mode) {
                    NoFormat(format) => NoFormat(Format::from_row(format)),
                    Declared(reason) => Declared(reason),
                    NotStrict(step) => NotStrict(Step::from_row(step)),
                    NotSaturating(step) => NotSaturating(Step::from_row(step)),
                    OnlySaturates(step) => OnlySaturates(Step::from_row(step)),
                };
                Err(Unsupported { target: self, from, to, cause })
            }

            /// Each pair of two of its formats that has a route, with that route.
            #[inline]
            pub fn routes(
                self,
                mode: Mode,
            ) -> impl Iterator<Item = (Format, Format, Route)> + Clone {
                self.lean().pairs().filter_map(move |(from, to)| {
                    let [from, to] = [from, to].map(Format::from_row);
                    Some((from, to, self.route(from, to, mode)?))
                })
            }

            /// Whether it has this format.
            #[inline]
            pub const fn has(self, format: Format) -> bool {
                self.supports(format, format, Mode::Plain)
            }

            /// All the steps between its formats, those that no route takes too.
            #[inline]
            pub const fn steps(self) -> &'static [Step] {
                self.plan().steps()
            }

            /// On an NVIDIA target, the first PTX version that has the target and all of `route`.
            #[inline]
            pub const fn ptx_for(self, route: Route) -> Option<Version> {
                self.lean().ptx_for(route.lean())
            }
        }
    };
}

/// The conversion from another domain's type for a GPU.
#[doc(hidden)]
#[macro_export]
macro_rules! float_gpu_api {
    ($convert:ident, $gpu:ty) => {
        impl Target {
            /// The target for this GPU, unless the spec gives it no formats.
            #[inline]
            pub const fn $convert(gpu: $gpu) -> Option<Self> {
                Self::from_name(gpu.name())
            }
        }
    };
}
