//! The verdict on an answer, the label of each step, and hints.
