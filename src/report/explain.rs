//! The textbook methods at work, as JSON.
