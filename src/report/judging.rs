//! Rows for verdicts and hints.
