//! The call of the worksheet screen.

use make24::worksheet::{self, WorksheetOptions};

use crate::request::Request;
use crate::{OrRefuse, Reply, reply};

/// The document as a JSON string. The options are set one by one because their own reader is large.
pub(crate) fn worksheet(request: &Request) -> Reply {
    let (mut options, lang) = (WorksheetOptions::default(), request.lang());
    options.game = request.flags.clone();
    options.layout = request.layout.clone();
    options.paper = request.paper.clone();
    options.title = request.title.clone();
    options.level = request.level.clone();
    options.seed = Some(request.seed()?);
    options.model = Some(request.model()?.number());
    options.rate = request.rate;
    options.unsolvable = request.unsolvable;
    if let Some(text) = &request.copies {
        options.copies = Some(text.parse().map_err(|_| request.unknown("number of copies", "份数", text))?);
    }
    reply(&worksheet::worksheet(&options, lang, &request.budget()).or_refuse(lang)?)
}
