//! The textbook methods at work, as text and pictures.
