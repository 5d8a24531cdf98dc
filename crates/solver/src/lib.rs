//! An exact solver for 1A2B, Mastermind and higher/lower.
