//! Answers as people and language models write them.
