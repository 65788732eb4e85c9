//! Verdicts, step labels and hints in words.
