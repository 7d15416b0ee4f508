//! The module that answers the questions of Battleships.

#![cfg(target_family = "wasm")]

mod solver;

use parlour::internal::solvers::Solver;

/// The solver behind the exports.
const SOLVER: Solver = Solver::BATTLESHIPS;
