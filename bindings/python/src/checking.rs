//! `check`, `trace` and `hint`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use make24::api::options::definitions::HINT;
use make24::api::{CheckRow, HintRow};
use make24::judge::{self, Verdict};
use make24::{Budget, Lang, Puzzle, Stopped, Watch};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};
use serde_json::Value;

use crate::convert::{answer_string, from_json, from_row, json, text_of};
use crate::errors::{InputError, at_item, bad_input};
use crate::settings::{Keywords, Settings};
use crate::values::Target;

/// A text of up to this many bytes is judged sooner than a busy interpreter hands the GIL back.
const SHORT_TEXT: usize = 1 << 14;

struct Judged {
    puzzle: Puzzle,
    text: Py<PyString>,
    judgement: judge::Judgement,
    lang: Lang,
}

/// The verdict on an answer. It is true if the answer is right.
#[pyclass(frozen, module = "make24")]
pub struct Judgement {
    /// `None` once it has been pickled, when the row says it all.
    judged: Option<Judged>,
    /// Made when first needed, since most callers want only the verdict.
    row: OnceLock<Value>,
}

impl Judgement {
    fn new(puzzle: Puzzle, text: Bound<'_, PyString>, judgement: judge::Judgement, lang: Lang) -> Judgement {
        Judgement {
            judged: Some(Judged { puzzle, text: text.unbind(), judgement, lang }),
            row: OnceLock::new(),
        }
    }

    fn row(&self, py: Python<'_>) -> PyResult<&Value> {
        let row = match (self.row.get(), &self.judged) {
            (None, Some(Judged { puzzle, text, judgement, lang })) => {
                json(&CheckRow::new(puzzle, &text_of(text.bind(py))?, judgement, *lang))?
            }
            _ => Value::Null,
        };
        Ok(self.row.get_or_init(|| row))
    }

    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
        from_json(py, name, &self.row(py)?[name])
    }

    fn judgement(&self) -> Option<&judge::Judgement> {
        self.judged.as_ref().map(|judged| &judged.judgement)
    }

    fn is_set(&self, name: &str) -> bool {
        self.row.get().is_some_and(|row| row[name] == true)
    }
}

#[pymethods]
impl Judgement {
    /// Whether the answer is right.
    #[getter]
    fn correct(&self) -> bool {
        self.judgement().map_or_else(|| self.is_set("correct"), judge::Judgement::is_correct)
    }

    /// `correct`, or the name of the fault, such as `wrong_value`.
    #[getter]
    fn verdict(&self) -> &str {
        let restored = || self.row.get().and_then(|row| row["verdict"].as_str()).unwrap_or_default();
        self.judgement().map_or_else(restored, |judgement| judgement.verdict().name())
    }

    /// Whether the answer is one ASCII expression with every operator written.
    #[getter]
    fn plain(&self) -> bool {
        self.judgement().map_or_else(|| self.is_set("plain"), |judgement| judgement.plain)
    }

    /// The cards, in the order given.
    #[getter]
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "cards")
    }

    /// The target.
    #[getter]
    fn target<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "target")
    }

    /// Every target that wins, or `None` if only one does.
    #[getter]
    fn target_choices<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "target_choices")
    }

    /// The answer as it was read, in ASCII, or `None`.
    #[getter]
    fn expression<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "expression")
    }

    /// What the answer works out to, or `None`.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "value")
    }

    /// What is wrong and what to fix, in words.
    #[getter]
    fn message<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "message")
    }

    /// The start and end of the fault in the text, or `None`.
    #[getter]
    fn span<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "span")
    }

    /// The start and end of the answer in the text, or `None`.
    #[getter]
    fn answer_span<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "answer_span")
    }

    /// `expression`, `steps`, `no_solution` or `None`.
    #[getter]
    fn form<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "form")
    }

    /// How the answer is marked: `tags`, `boxed`, `label`, `unclosed` or `None`.
    #[getter]
    fn marking<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.field(py, "marking")
    }

    /// The row that `make24 check --json` prints.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.row(py)?.to_string(),))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, row: &str) -> PyResult<Judgement> {
        let row: Value = serde_json::from_str(row).map_err(|error| InputError::new_err(error.to_string()))?;
        Ok(Judgement { judged: None, row: row.into() })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Judgement>().getattr("_restore")?, (self.row(py)?.to_string(),)))
    }

    fn __bool__(&self) -> bool {
        self.correct()
    }

    fn __eq__(&self, py: Python<'_>, other: &Judgement) -> PyResult<bool> {
        Ok(self.row(py)? == other.row(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<u64> {
        let mut hasher = DefaultHasher::new();
        self.row(py)?.hash(&mut hasher);
        Ok(hasher.finish())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let shown = |name| Ok(format!("{name}={}", self.field(py, name)?.repr()?));
        let fields: PyResult<Vec<_>> =
            ["correct", "verdict", "expression", "plain"].map(shown).into_iter().collect();
        Ok(format!("Judgement({})", fields?.join(", ")))
    }
}

/// Stops any search that is long enough to ask.
struct Impatient;

impl Watch for Impatient {
    fn check(&self) -> Result<(), Stopped> {
        Err(Stopped::Cancelled)
    }
}

/// A budget for work on `text` that keeps the GIL, if the text is short and no limit was given.
pub fn impatient_budget(text: &str, settings: &Settings) -> Option<&'static Budget> {
    static IMPATIENT: OnceLock<Budget> = OnceLock::new();
    let is_quick = text.len() <= SHORT_TEXT && !settings.has_limits();
    is_quick.then(|| IMPATIENT.get_or_init(|| Budget::default().with_watch(Arc::new(Impatient))))
}

/// The judgement of a short text, unless it takes a search to test a claim that there is no solution.
fn judge_at_once(puzzle: &Puzzle, text: &str, settings: &Settings) -> Option<judge::Judgement> {
    let budget = impatient_budget(text, settings)?;
    Some(judge::check(puzzle, text, budget)).filter(|judgement| judgement.verdict() != Verdict::Unknown)
}

fn strictly(strict: bool, judgement: judge::Judgement) -> judge::Judgement {
    if strict { judgement.strict() } else { judgement }
}

/// Judges `answer`, exactly, and never runs it.
///
/// It may be an expression, a list of steps, a model's whole reply or a list of chat messages.
/// Any text gets a verdict; bad cards or a bad target raise. `strict` also demands plain notation.
#[pyfunction]
#[pyo3(signature = (cards, answer, target = Target(None), *, strict = false, **options))]
pub fn check(
    cards: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    target: Target<'_>,
    strict: bool,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Judgement> {
    let settings = Settings::of_puzzle(options, &[])?;
    let (puzzle, string) = (settings.puzzle(cards, &target)?, answer_string(answer)?);
    let text = text_of(&string)?;
    let judgement = match judge_at_once(&puzzle, &text, &settings) {
        Some(judgement) => judgement,
        None => settings.search(cards.py(), |budget| Ok(judge::check(&puzzle, &text, budget)))?,
    };
    Ok(Judgement::new(puzzle, string, strictly(strict, judgement), settings.lang))
}

#[pyfunction]
pub fn check_batch(
    py: Python<'_>,
    hands: Vec<Bound<'_, PyAny>>,
    answers: Vec<Bound<'_, PyAny>>,
    targets: Vec<Target<'_>>,
    strict: bool,
    options: Keywords<'_, '_>,
) -> PyResult<Vec<Judgement>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let puzzles = settings.puzzles(&hands, &targets)?;
    let strings = answers
        .iter()
        .enumerate()
        .map(|(at, answer)| answer_string(answer).map_err(|error| at_item(py, at, error, settings.lang)));
    let strings: Vec<_> = strings.collect::<PyResult<_>>()?;
    let pairs = puzzles.iter().zip(&strings).map(|(puzzle, string)| Ok((puzzle, text_of(string)?)));
    let judgements = settings.each(py, &pairs.collect::<PyResult<Vec<_>>>()?, |(puzzle, text), budget| {
        Ok(strictly(strict, judge::check(puzzle, text, budget)))
    })?;
    let each = puzzles.into_iter().zip(strings).zip(judgements);
    Ok(each
        .map(|((puzzle, string), judgement)| Judgement::new(puzzle, string, judgement, settings.lang))
        .collect())
}

#[pyfunction]
pub fn trace<'py>(
    cards: &Bound<'py, PyAny>,
    answer: &Bound<'py, PyAny>,
    target: Target<'py>,
    strict: bool,
    options: Keywords<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let settings = Settings::of_puzzle(options, &[])?;
    let (puzzle, string) = (settings.puzzle(cards, &target)?, answer_string(answer)?);
    let text = text_of(&string)?;
    let mut trace = settings.search(cards.py(), |budget| Ok(judge::trace(&puzzle, &text, budget)))?;
    trace.judgement = strictly(strict, trace.judgement);
    from_row(cards.py(), &CheckRow::traced(&puzzle, &text, &trace, settings.lang))
}

#[pyfunction]
pub fn hint<'py>(
    cards: &Bound<'py, PyAny>,
    target: Target<'py>,
    options: Keywords<'_, 'py>,
) -> PyResult<Bound<'py, PyAny>> {
    let settings = Settings::of_puzzle(options, &[HINT])?;
    let position = settings.options.position(settings.puzzle(cards, &target)?);
    let position = position.map_err(|(_, fault)| bad_input(&fault, settings.lang))?;
    let level = settings.options.reveal.unwrap_or_default();
    let hint = settings.search(cards.py(), |budget| judge::hint(&position, level, budget))?;
    from_row(cards.py(), &HintRow::new(position.puzzle(), &hint, settings.lang))
}
